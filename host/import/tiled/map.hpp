#pragma once

#include <string>

#include "import/tiled/element.hpp"

namespace kohaku::bake::tiled {

/// The data of a `Tilemap`. The images that it needs are added to the import.
[[nodiscard]] std::string bake_map(Import& import, const Element& map);

/// Fails for what Kohaku cannot draw.
void check_orientation(const Element& map);

}  // namespace kohaku::bake::tiled
