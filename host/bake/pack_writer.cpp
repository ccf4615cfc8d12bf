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
  const std::size_t body_start =
      sizeof(detail::PackHeader) + assets_.size() * sizeof(detail::PackEntry);
  std::string checked;
  append_raw(checked, narrow(assets_.size()));
  std::string body;
  for (const Asset* asset : assets()) {
    const std::uint32_t name_offset = narrow(body_start + body.size());
    body += asset->name;
    pad_to(body, detail::pack_alignment);
    append_raw(checked,
               detail::PackEntry{name_hash(asset->name), asset->kind.tag, name_offset,
                                 narrow(asset->name.size()), narrow(body_start + body.size()),
                                 narrow(asset->data.size())});
    body += asset->data;
    pad_to(body, detail::pack_alignment);
  }
  checked += body;

  std::string pack;
  for (const std::uint32_t field : {detail::pack_magic, Pack::format_version,
                                    narrow(body_start + body.size()), crc32(bytes_of(checked))}) {
    append_raw(pack, field);
  }
  return pack + checked;
}

}  // namespace kohaku::bake
