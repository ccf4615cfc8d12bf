// The C++ names of a pack's assets.
#pragma once

#include <kohaku/bake/pack_writer.hpp>
#include <string>
#include <vector>

namespace kohaku::bake {

struct NamedHandle {
  std::string identifier;
  const Asset* asset;
};

/// Valid and distinct whatever the assets are called, and in order. "Sounds/Café 2" gives
/// `sounds_cafe_2`. Where two would be the same they get their kind, and then a hash, on the end.
[[nodiscard]] std::vector<NamedHandle> handles_of(const PackWriter& pack);

/// "tile_map" for "kohaku::TileMap".
[[nodiscard]] std::string kind_word(const AssetKind& kind);

}  // namespace kohaku::bake
