// A game's baked assets, read in place from flash or memory.
//
//   void draw(Canvas& canvas, const Pack& pack) { const Image pond = pack.get(assets::pond); }
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/base/bytes.hpp>
#include <kohaku/base/status.hpp>
#include <kohaku/ecs/services.hpp>
#include <kohaku/pack/handle.hpp>
#include <optional>
#include <string_view>

namespace kohaku {

namespace detail {

// The file: this header, the entries by ascending id and then kind, then the names and the data.
// Integers are little-endian, and each asset's data starts at a multiple of `pack_alignment`.
struct PackHeader {
  std::uint32_t magic;
  std::uint32_t version;
  std::uint32_t size;  ///< Of the whole pack.
  std::uint32_t crc;   ///< Of all that follows this field.
  std::uint32_t count;
};

struct PackEntry {
  std::uint32_t id;
  std::uint32_t kind;
  std::uint32_t name_offset;
  std::uint32_t name_size;
  std::uint32_t offset;
  std::uint32_t size;
};

inline constexpr std::uint32_t pack_magic = asset_tag("KPAK");
inline constexpr std::size_t pack_alignment = 4;

/// A link in the list of the kinds that this program reads. Only those are checked, or linked.
struct KindListing {
  std::uint32_t tag = 0;
  bool (*check)(Bytes) = nullptr;
  const KindListing* next = nullptr;

  /// Does nothing the second time.
  void add(std::uint32_t listed, bool (*checker)(Bytes));
};

template <class Asset>
inline constinit KindListing kind_listing;

/// Runs before `main`, once for each file that reads the kind.
template <class Asset>
[[gnu::constructor]] void list_kind() {
  kind_listing<Asset>.add(Asset::tag, Asset::check);
}

}  // namespace detail

class Pack {
 public:
  static constexpr ServiceInfo service{"Pack", true};
  static constexpr std::uint32_t format_version = 1;

  struct Entry {
    std::string_view name;
    std::uint32_t kind = 0;
    Bytes data;
  };

  /// Checks the whole pack, so that reading an asset needs no check. The bytes must start at a
  /// multiple of 4 and outlive the pack; none at all are an empty pack. A failure changes nothing.
  Status open(Bytes bytes);

  template <class Asset>
  [[nodiscard]] std::optional<Asset> find(Handle<Asset> handle) const {
    const std::optional<Entry> entry = find(handle.id, tag_of<Asset>());
    return entry ? std::optional(Asset::read(entry->data)) : std::nullopt;
  }

  /// Panics if the pack lacks it, which cannot happen with a generated handle.
  template <class Asset>
  [[nodiscard]] Asset get(Handle<Asset> handle) const {
    const std::optional<Entry> entry = find(handle.id, tag_of<Asset>());
    if (!entry) panic(missing(handle.id, Asset::tag));
    return Asset::read(entry->data);
  }

  [[nodiscard]] std::optional<Entry> find(std::uint32_t id, std::uint32_t kind) const;
  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] Entry operator[](std::size_t index) const;

  /// Changes whenever the contents do; 0 for no pack.
  [[nodiscard]] std::uint32_t checksum() const { return checksum_; }

 private:
  template <class Asset>
  static std::uint32_t tag_of() {
    static_cast<void>(&detail::list_kind<Asset>);
    return Asset::tag;
  }
  static Status missing(std::uint32_t id, std::uint32_t kind);

  Bytes bytes_;
  std::span<const detail::PackEntry> entries_;
  std::uint32_t checksum_ = 0;
};

}  // namespace kohaku
