// Gives a map's layers their canvas layers: in Tiled's order, with the game's sprites among them.
#pragma once

#include <cstdint>
#include <vector>

namespace kohaku::bake::tiled {

/// What a visible layer shows. An object layer counts as the last of these that it has.
enum class Content : std::uint8_t {
  tiles,    ///< A layer of tiles, or an image.
  shapes,   ///< Objects that nothing draws, such as walls and routes.
  markers,  ///< Shapes with a class, which a game may draw; or no objects at all.
  scenery,  ///< Tile objects.
  actors,   ///< Objects with a prefab or a sprite.
};

/// The canvas layer of each, from the lowest. The actors' layer gets 0; it is `chosen` unless that
/// is beyond the last.
[[nodiscard]] std::vector<int> stack_layers(const std::vector<Content>& layers, std::size_t chosen);

}  // namespace kohaku::bake::tiled
