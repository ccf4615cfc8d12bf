#pragma once

#include <kohaku/bake/pack_writer.hpp>
#include <kohaku/math/rect.hpp>
#include <string>
#include <vector>

namespace kohaku::bake::tiled {

struct MapPlace {
  std::string map;  ///< The name of its asset.
  Rect area;        ///< In pixels of the world.
};

/// A `WorldMap`. It throws a `host::Failure` for a place beyond `WorldMap::farthest`.
[[nodiscard]] Asset world_asset(std::string name, const std::vector<MapPlace>& places);

}  // namespace kohaku::bake::tiled
