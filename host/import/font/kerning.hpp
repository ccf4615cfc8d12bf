// The kerning of a TrueType or OpenType font, from its `kern` or `GPOS` table, through HarfBuzz.
#pragma once

#include "import/font/charmap.hpp"
#include "import/font/drawn_font.hpp"

namespace kohaku::bake {

/// The pairs among `glyphs`, in pixels at the face's present size.
[[nodiscard]] KerningPairs read_kerning(Import& import, FT_FaceRec_* face, const Charmap& charmap,
                                        const std::vector<DrawnGlyph>& glyphs);

}  // namespace kohaku::bake
