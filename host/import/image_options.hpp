// Options for pictures. Those for sky.png stand in sky.png.ron, and those for a folder and the
// folders in it in images.options.ron. For each field, the nearest file that has it counts.
//
//   (prefer: Speed, format: Rgb565, dither: true, runs: false)
#pragma once

#include "bake/images.hpp"
#include "import/importer.hpp"

namespace kohaku::bake {

/// For a picture that came from `file`.
[[nodiscard]] ImageOptions image_options(Import& import, const std::filesystem::path& file);

}  // namespace kohaku::bake
