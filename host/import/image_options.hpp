// Options for the picture of one file, in a file beside it. For sky.png that is sky.png.ron:
//
//   (format: Rgb565, dither: true, runs: false)
#pragma once

#include "bake/images.hpp"
#include "import/importer.hpp"

namespace kohaku::bake {

/// Changes the colours of a picture that came from `file` as its options ask, and says how to
/// encode it.
Coding apply_image_options(Import& import, const std::filesystem::path& file,
                           host::Picture& picture);

}  // namespace kohaku::bake
