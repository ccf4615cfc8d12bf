// Translates a level into the tree of a Tiled map, so that one baker serves both editors.
#pragma once

#include "import/ldtk/resources.hpp"
#include "import/tiled/element.hpp"

namespace kohaku::bake::ldtk {

/// With `flat`, layers keep the sizes and places that they have without parallax.
[[nodiscard]] tiled::Element map_of(Resources& resources, const Level& level, bool flat = false);

}  // namespace kohaku::bake::ldtk
