#include "import/font/charmap.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_BDF_H
#include FT_WINFONTS_H

#include "bake/utf8.hpp"
#include "import/font/encoding.hpp"

namespace kohaku::bake {
namespace {

/// A symbol font has the glyph for a byte at this code plus the byte.
constexpr char32_t first_symbol = 0xF000;

/// Nothing for Unicode, and for a font that does not say.
std::optional<Encoding> encoding_of(FT_Face face, std::string& unknown) {
  if (face->charmap->encoding == FT_ENCODING_UNICODE) return std::nullopt;
  if (FT_WinFNT_HeaderRec header{}; FT_Get_WinFNT_Header(face, &header) == 0) {
    return Encoding::of_windows(std::to_string(header.charset));
  }
  const char* variant = nullptr;
  const char* registry = nullptr;
  if (FT_Get_BDF_Charset_ID(face, &variant, &registry) == 0 && registry != nullptr &&
      variant != nullptr && lower_case(registry) != "fontspecific" &&
      lower_case(variant) != "fontspecific") {
    std::optional<Encoding> encoding = Encoding::of_x11(registry, variant);
    if (!encoding) unknown = std::string(registry) + '-' + variant;
    return encoding;
  }
  switch (face->charmap->encoding) {
    case FT_ENCODING_APPLE_ROMAN: return Encoding::of_windows("mac");
    case FT_ENCODING_SJIS: return Encoding::of_windows("shiftjis");
    case FT_ENCODING_PRC: return Encoding::of_windows("gb2312");
    case FT_ENCODING_BIG5: return Encoding::of_windows("chinesebig5");
    case FT_ENCODING_WANSUNG: return Encoding::of_windows("hangul");
    case FT_ENCODING_JOHAB: return Encoding::of_windows("johab");
    default: return std::nullopt;
  }
}

}  // namespace

Charmap read_charmap(FT_Face face) {
  // FreeType picks only a Unicode map by itself.
  if (face->charmap == nullptr) FT_Select_Charmap(face, FT_ENCODING_MS_SYMBOL);
  if (face->charmap == nullptr && face->num_charmaps > 0) FT_Set_Charmap(face, face->charmaps[0]);
  if (face->charmap == nullptr) return {};

  Charmap map;
  const std::optional<Encoding> encoding = encoding_of(face, map.unknown_encoding);
  const bool has_symbols = face->charmap->encoding == FT_ENCODING_MS_SYMBOL;
  FT_UInt glyph = 0;
  for (FT_ULong code = FT_Get_First_Char(face, &glyph);
       glyph != 0 && code <= FT_ULong{last_character};
       code = FT_Get_Next_Char(face, code, &glyph)) {
    const auto own = static_cast<char32_t>(code);
    if (const std::optional<char32_t> character = encoding ? encoding->character_of(own) : own) {
      map.glyphs.emplace(*character, glyph);
    }
    if (has_symbols && own - first_symbol <= UINT8_MAX)
      map.glyphs.emplace(own - first_symbol, glyph);
  }
  return map;
}

}  // namespace kohaku::bake
