// Options for the pictures of one file, in a file beside it. For sky.png that is sky.png.ron:
//
//   (format: Rgb565, dither: true)
#pragma once

#include "import/importer.hpp"

namespace kohaku::bake {

/// Changes the colours of a picture that came from `file`, if that has options.
void apply_image_options(Import& import, const std::filesystem::path& file, host::Picture& picture);

}  // namespace kohaku::bake
