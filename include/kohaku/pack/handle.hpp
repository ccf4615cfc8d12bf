// Names an asset of one kind. The build generates one for each asset of a game, in `assets.hpp`.
//
// A handle is the hash of the asset's name, so components and saves can hold it, and it stays good
// when the pack is baked again.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/base/hash.hpp>
#include <string_view>

namespace kohaku {

/// Four letters that mark a kind of asset in a pack.
[[nodiscard]] constexpr std::uint32_t asset_tag(const char (&letters)[5]) {
  std::uint32_t tag = 0;
  for (int i = 3; i >= 0; --i) tag = tag << 8U | static_cast<unsigned char>(letters[i]);
  return tag;
}

/// `Asset` has three static members: its `tag`; `check(Bytes)`, which says whether data is sound;
/// and `read(Bytes)`, which gives a view of sound data.
template <class Asset>
struct Handle {
  static constexpr std::uint32_t asset_kind = Asset::tag;

  std::uint32_t id = 0;

  [[nodiscard]] static constexpr Handle named(std::string_view name) { return {name_hash(name)}; }

  constexpr explicit operator bool() const { return id != 0; }
  friend constexpr bool operator==(Handle, Handle) = default;
};

}  // namespace kohaku
