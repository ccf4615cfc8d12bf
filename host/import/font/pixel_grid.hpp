// A pixel font may be stored as outlines. They are then made of squares on a grid, and are crisp
// only at a size where each square is a whole number of pixels.
#pragma once

#include <optional>

#include "import/font/charmap.hpp"

namespace kohaku::bake {

/// How many of a pixel font's squares make an em, which need not be a whole number. Nothing for any
/// other font.
[[nodiscard]] std::optional<double> squares_per_em(FT_FaceRec_* face, const Charmap& charmap);

}  // namespace kohaku::bake
