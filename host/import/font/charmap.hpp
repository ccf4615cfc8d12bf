// Which glyph of a font file stands for which Unicode character.
#pragma once

#include <map>
#include <string>

struct FT_FaceRec_;

namespace kohaku::bake {

struct Charmap {
  std::map<char32_t, unsigned> glyphs;  ///< FreeType's index of each character's glyph.
  /// The encoding that the font names, if that is not known. Its codes are then taken as Unicode.
  std::string unknown_encoding;
};

[[nodiscard]] Charmap read_charmap(FT_FaceRec_* face);

}  // namespace kohaku::bake
