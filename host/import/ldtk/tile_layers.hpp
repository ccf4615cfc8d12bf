// The layers that are made of cells.
#pragma once

#include "import/ldtk/level_draft.hpp"

namespace kohaku::bake::ldtk {

/// How a layer moves with the camera.
struct Parallax {
  double x = 0;  ///< LDtk's factor: 0 moves with the level, and 1 stays with the camera.
  double y = 0;
  /// The layer shrinks with its distance, towards the level's middle.
  bool scaling = false;

  [[nodiscard]] static Parallax of(const Node* layer_definition);
};

/// A map's element for a layer, with the layer's visibility.
[[nodiscard]] Element begin_layer(const Node& layer, const char* kind, const std::string& name,
                                  Point offset, double opacity);

/// Adds the tiles of a Tiles or an auto layer, or those that an IntGrid's rules made.
void add_tiles(LevelDraft& draft, const Node& layer, const Parallax& parallax);
/// Adds an IntGrid's values, as a hidden layer of tiles without pictures.
void add_values(LevelDraft& draft, const Node& layer);

}  // namespace kohaku::bake::ldtk
