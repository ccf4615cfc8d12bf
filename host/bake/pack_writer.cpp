#include <cstddef>
#include <cstring>
#include <kohaku/bake/pack_writer.hpp>
#include <kohaku/host/failure.hpp>
#include <kohaku/pack/pack.hpp>

#include "bake/raw.hpp"

namespace kohaku::bake {

std::size_t flash_cost(const Asset& asset) {
  return sizeof(detail::PackEntry) + rounded_up(asset.name.size(), detail::pack_alignment) +
         rounded_up(asset.data.size(), detail::pack_alignment);
}

void PackWriter::add(Asset asset) {
  const std::uint64_t key = std::uint64_t{name_hash(asset.name)} << 32U | asset.kind.tag;
  if (const auto taken = assets_.find(key); taken != assets_.end()) {
    if (taken->second.name == asset.name) {
      if (taken->second.data == asset.data) return;
      throw host::Failure("there is already another " + asset.kind.type + " named '" + asset.name +
                          "'; rename one");
    }
    throw host::Failure("the assets '" + asset.name + "' and '" + taken->second.name +
                        "' cannot be told apart by name; rename one");
  }
  assets_.emplace(key, std::move(asset));
}

std::vector<const Asset*> PackWriter::assets() const {
  std::vector<const Asset*> ordered;
  ordered.reserve(assets_.size());
  for (const auto& [key, asset] : assets_) ordered.push_back(&asset);
  return ordered;
}

std::string PackWriter::bytes() const {
  const auto narrow = [](std::size_t size) {
    if (size > INT32_MAX) throw host::Failure("the pack is over the limit of 2 GiB");
    return static_cast<std::uint32_t>(size);
  };
  std::size_t size = sizeof(detail::PackHeader);
  for (const auto& [key, asset] : assets_) size += flash_cost(asset);
  detail::PackHeader header{detail::pack_magic, Pack::format_version, narrow(size), 0,
                            narrow(assets_.size())};
  std::string pack;
  pack.reserve(size);
  append_raw(pack, header);
  std::size_t offset = sizeof header + assets_.size() * sizeof(detail::PackEntry);
  for (const auto& [key, asset] : assets_) {
    const std::size_t data_offset = offset + rounded_up(asset.name.size(), detail::pack_alignment);
    append_raw(pack, detail::PackEntry{name_hash(asset.name), asset.kind.tag, narrow(offset),
                                       narrow(asset.name.size()), narrow(data_offset),
                                       narrow(asset.data.size())});
    offset = data_offset + rounded_up(asset.data.size(), detail::pack_alignment);
  }
  for (const auto& [key, asset] : assets_) {
    for (const std::string* piece : {&asset.name, &asset.data}) {
      pack += *piece;
      pad_to(pack, detail::pack_alignment);
    }
  }
  header.crc = crc32(bytes_of(pack).subspan(offsetof(detail::PackHeader, count)));
  std::memcpy(pack.data(), &header, sizeof header);
  return pack;
}

}  // namespace kohaku::bake
