#pragma once

#include "import/importer.hpp"

namespace kohaku::bake::tiled {

/// The pack's map of that name, framed as Tiled's own rasteriser does it.
[[nodiscard]] host::Picture draw_map_picture(Import& import, const Pack& pack,
                                             const std::string& map_name);

}  // namespace kohaku::bake::tiled
