#pragma once

#include <string>

#include "import/tiled/element.hpp"
#include "import/tiled/image_store.hpp"

namespace kohaku::bake::tiled {

/// The data of a `Tilemap`. The images that it needs are added to the import.
[[nodiscard]] std::string bake_map(Import& import, const Element& map);

/// For a tree that was made from another editor's file. Its maps share `images`, and take nothing
/// from a Tiled project. Beyond TMX, the tree may have these attributes, of which the rectangles
/// are as `Element::rect` reads them:
///
/// - `kohaku:bounds` on the map, in pixels;
/// - `kohaku:cell` on a tile layer, for the side of its own cells, which a tile must not share with
///   cells of another size;
/// - `kohaku:source` and `kohaku:target` on an image layer, for the part that it shows and its
/// size;
/// - `kohaku:target` on a tile, for where it is drawn, from the corner of its cell or its object;
/// - `kohaku:stored` on an image, for its name in `images`.
[[nodiscard]] std::string bake_foreign_map(Import& import, const Element& map, ImageStore& images);

/// Fails for what Kohaku cannot draw.
void check_orientation(const Element& map);

}  // namespace kohaku::bake::tiled
