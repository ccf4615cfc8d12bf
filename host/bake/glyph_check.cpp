#include "bake/glyph_check.hpp"

#include <unicode/uchar.h>

#include <algorithm>

#include "bake/utf8.hpp"
#include "import/font/drawn_font.hpp"

namespace kohaku::bake {
namespace {

/// Others take no room, or are drawn as a plain space or hyphen.
bool needs_glyph(char32_t character) {
  const auto code = static_cast<UChar32>(character);
  return character > U' ' && character != U'\u2010' && character != U'\u2011' &&
         u_isUWhiteSpace(code) == 0 &&
         u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) == 0;
}

std::string character_list(const std::set<char32_t>& characters) {
  constexpr std::size_t most_named = 5;
  std::string text;
  std::size_t count = 0;
  for (const char32_t character : characters) {
    if (++count > most_named) {
      return text + " and " + std::to_string(characters.size() - most_named) + " more";
    }
    if (count > 1) text += ", ";
    append_code_point(text, character);
    text += " (" + character_name(character) + ")";
  }
  return text;
}

}  // namespace

void GlyphCheck::Lack::add(char32_t character, std::size_t its_line) {
  characters.insert(character);
  line = std::min(line, its_line);
}

GlyphCheck::GlyphCheck(const Pack& pack, const detail::Catalog& catalog)
    : pack_(pack), catalog_(catalog), fonts_{{0, Font::built_in()}} {
  for (std::size_t i = 0; i < pack.size(); ++i) {
    if (pack[i].kind == Font::tag && Font::check(pack[i].data))
      fonts_.emplace(name_hash(pack[i].name), Font::read(pack[i].data));
  }
}

void GlyphCheck::look_at(std::string_view text, std::optional<Handle<Font>> theme_font,
                         std::size_t line) {
  const auto has = [&](std::uint32_t id, char32_t character) {
    const auto font = fonts_.find(id);
    return font != fonts_.end() && font->second.has(character);
  };
  while (!text.empty()) {
    for (std::string_view words = detail::take_part(text).words; !words.empty();) {
      const char32_t character = detail::take_character(words);
      if (!needs_glyph(character)) continue;
      // A theme can have only the fonts that the language gives it.
      const bool can_be_shown = std::ranges::any_of(fonts_, [&](const auto& font) {
        return has(theme_font ? catalog_.font_for(font.first) : font.first, character);
      });
      if (!can_be_shown) {
        in_all_.add(character, line);
      } else if (theme_font && !has(catalog_.font_for(theme_font->id), character)) {
        in_theme_font_[catalog_.font_for(theme_font->id)].add(character, line);
      }
    }
  }
}

std::string GlyphCheck::font_name(std::uint32_t id) const {
  const std::optional<Pack::Entry> font = pack_.find(id, Font::tag);
  return font ? in_quotes(font->name) : "the built-in one";
}

std::vector<GlyphCheck::Finding> GlyphCheck::findings() const {
  std::vector<Finding> found;
  if (!in_all_.characters.empty()) {
    const std::string list = character_list(in_all_.characters);
    std::string message = "no font of the game has " + list;
    if (catalog_.font != 0) {
      message = "this language's font, " + font_name(catalog_.font) + ", lacks " + list;
    } else if (fonts_.size() == 1) {
      message += "; the built-in font is Latin only, so put one that has them among the assets";
    }
    found.push_back({in_all_.line, true, message});
  }
  for (const auto& [font, lack] : in_theme_font_) {
    found.push_back({lack.line, false,
                     "the font of the MenuTheme or the DialogueTheme, " + font_name(font) +
                         ", lacks " + character_list(lack.characters) +
                         "; set another there, or as 'font' in the language's options"});
  }
  return found;
}

}  // namespace kohaku::bake
