// The C++ names of a pack's assets.
#pragma once

#include <kohaku/bake/pack_writer.hpp>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace kohaku::bake {

/// Assets by their names and the tags of their kinds.
using AssetKeys = std::set<std::pair<std::string, std::uint32_t>>;

struct NamedHandle {
  std::string identifier;
  const Asset* asset;
};

/// Valid and distinct whatever the assets are called, and in order. "Sounds/Café 2" gives
/// `sounds_cafe_2`. Where two would be the same they get their kind, and then a hash, on the end.
/// The `secondary` assets change no other asset's handle.
[[nodiscard]] std::vector<NamedHandle> handles_of(const PackWriter& pack,
                                                  const AssetKeys& secondary = {});

/// "tile_map" for "kohaku::TileMap".
[[nodiscard]] std::string kind_word(const AssetKind& kind);

}  // namespace kohaku::bake
