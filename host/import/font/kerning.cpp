#include "import/font/kerning.hpp"

#include <hb-ft.h>
#include <hb-ot.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

namespace kohaku::bake {
namespace {

/// Each pair is shaped on its own, so the time grows with the square of this.
constexpr std::size_t most_kerned = 1500;

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

constexpr hb_feature_t turned_off(hb_tag_t tag) {
  return {tag, 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
}

/// The engine draws one glyph for each character, so a pair must not become a ligature.
constexpr std::array<hb_feature_t, 5> no_substitutions{
    turned_off(HB_TAG('l', 'i', 'g', 'a')), turned_off(HB_TAG('c', 'l', 'i', 'g')),
    turned_off(HB_TAG('c', 'a', 'l', 't')), turned_off(HB_TAG('c', 'c', 'm', 'p')),
    turned_off(HB_TAG('l', 'o', 'c', 'l'))};

struct Letter {
  char32_t character;
  unsigned glyph;
  hb_script_t script;
};

class Shaper {
 public:
  explicit Shaper(FT_Face face)
      : face_(hb_ft_face_create_referenced(face), hb_face_destroy),
        font_(hb_font_create(face_.get()), hb_font_destroy),
        buffer_(hb_buffer_create(), hb_buffer_destroy) {}

  /// The glyphs that the `kern` feature of the GPOS table has to do with.
  [[nodiscard]] Owned<hb_set_t> positioned_glyphs() const {
    const std::array<hb_tag_t, 2> features{HB_TAG('k', 'e', 'r', 'n'), 0};
    const Owned<hb_set_t> lookups(hb_set_create(), hb_set_destroy);
    hb_ot_layout_collect_lookups(face_.get(), HB_OT_TAG_GPOS, nullptr, nullptr, features.data(),
                                 lookups.get());
    Owned<hb_set_t> glyphs(hb_set_create(), hb_set_destroy);
    for (hb_codepoint_t lookup = HB_SET_VALUE_INVALID; hb_set_next(lookups.get(), &lookup) != 0;) {
      hb_ot_layout_lookup_collect_glyphs(face_.get(), HB_OT_TAG_GPOS, lookup, glyphs.get(),
                                         glyphs.get(), glyphs.get(), nullptr);
    }
    return glyphs;
  }

  /// In the font's units. Letters of two scripts are not kerned.
  [[nodiscard]] double shift(const Letter& left, const Letter& right) {
    const hb_script_t script = left.script == HB_SCRIPT_COMMON ? right.script : left.script;
    if (right.script != script && right.script != HB_SCRIPT_COMMON) return 0;
    hb_buffer_t* buffer = buffer_.get();
    hb_buffer_clear_contents(buffer);
    const std::array<hb_codepoint_t, 2> text{left.character, right.character};
    hb_buffer_add_codepoints(buffer, text.data(), 2, 0, 2);
    hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, script == HB_SCRIPT_COMMON ? HB_SCRIPT_LATIN : script);
    hb_shape(font_.get(), buffer, no_substitutions.data(), no_substitutions.size());

    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    if (count != 2 || glyphs[0].codepoint != left.glyph || glyphs[1].codepoint != right.glyph)
      return 0;
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
    return 0.0 + places[0].x_advance - places[0].x_offset + places[1].x_offset -
           hb_font_get_glyph_h_advance(font_.get(), left.glyph);
  }

 private:
  Owned<hb_face_t> face_;
  Owned<hb_font_t> font_;
  Owned<hb_buffer_t> buffer_;
};

bool is_kerned_script(hb_script_t script) {
  // Accents take the script of their letter. The others stand in squares, or run from the right.
  return script != HB_SCRIPT_INHERITED && script != HB_SCRIPT_HAN && script != HB_SCRIPT_HANGUL &&
         hb_script_get_horizontal_direction(script) != HB_DIRECTION_RTL;
}

}  // namespace

KerningPairs read_kerning(Import& import, FT_Face face, const Charmap& charmap,
                          const std::vector<DrawnGlyph>& glyphs) {
  constexpr FT_Long with_tables = FT_FACE_FLAG_SFNT | FT_FACE_FLAG_SCALABLE;
  if ((face->face_flags & with_tables) != with_tables) return {};
  Shaper shaper(face);
  const Owned<hb_set_t> positioned = shaper.positioned_glyphs();
  const bool has_kern_table = (face->face_flags & FT_FACE_FLAG_KERNING) != 0;
  const bool any_may_kern = has_kern_table && hb_set_is_empty(positioned.get()) != 0;

  std::vector<Letter> letters;
  for (const DrawnGlyph& drawn : glyphs) {
    const char32_t character = drawn.place.character;
    const Letter letter{character, charmap.glyphs.at(character),
                        hb_unicode_script(hb_unicode_funcs_get_default(), character)};
    const bool may_kern = any_may_kern || hb_set_has(positioned.get(), letter.glyph) != 0;
    if (may_kern && drawn.place.advance > 0 && is_kerned_script(letter.script))
      letters.push_back(letter);
  }
  if (letters.size() > most_kerned) {
    std::ranges::stable_partition(
        letters, [](const Letter& letter) { return Font::built_in().has(letter.character); });
    import.warn("at most 1,500 characters are kerned, so most from " +
                character_name(letters[most_kerned].character) + " on are not");
    letters.resize(most_kerned);
  }

  // FreeType's scale has 16 bits of fraction, and gives 64ths of a pixel.
  const double pixels_per_unit = static_cast<double>(face->size->metrics.x_scale) / 65536 / 64;
  KerningPairs pairs;
  for (const Letter& left : letters) {
    for (const Letter& right : letters) {
      const double pixels = std::clamp<double>(shaper.shift(left, right) * pixels_per_unit,
                                               -Font::farthest, Font::farthest);
      if (const auto whole = static_cast<int>(std::lround(pixels)); whole != 0) {
        pairs[{left.character, right.character}] = whole;
      }
    }
  }
  return pairs;
}

}  // namespace kohaku::bake
