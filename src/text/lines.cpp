#include "lines.hpp"

#include <algorithm>
#include <array>

namespace kohaku::detail {
namespace {

struct CodeRange {
  char16_t first;
  char16_t last;
};

constexpr std::array<CodeRange, 8> invisible{{
    {'\r', '\r'},
    {soft_hyphen, soft_hyphen},
    {0x034F, 0x034F},  // The grapheme joiner.
    {0x200B, 0x200F},  // The zero-width space, joiners, and marks of direction.
    {0x202A, 0x202E},  // Changes of direction.
    {0x2060, 0x206F},  // The word joiner, and other controls.
    {0xFE00, 0xFE0F},  // Variation selectors.
    {0xFEFF, 0xFEFF},  // The byte-order mark.
}};

bool is_invisible(char32_t character) {
  for (const CodeRange& range : invisible) {
    if (character <= range.last) return character >= range.first;
  }
  return character >= 0xE0000 && character <= 0xE0FFF;  // Tags, and more variation selectors.
}

/// 0, the box, for a character that has no plainer form.
char32_t plain_form(char32_t character) {
  if (character == 0xA0 || (character >= 0x2000 && character <= 0x200A) || character == 0x202F)
    return U' ';
  return character == 0x2010 || character == 0x2011 ? U'-' : 0;
}

}  // namespace

const Glyph* visible_glyph(const Font& font, char32_t character) {
  if (is_invisible(character)) return nullptr;
  const Glyph& glyph = font.glyph(character == '\t' ? U' ' : character);
  return glyph.character != 0 ? &glyph : &font.glyph(plain_form(character));
}

const Glyph* spacer_between(const Font& font, const Glyph* left, const Glyph& right) {
  const Kerning* table = font.kerning;
  if (table == nullptr || left == nullptr) return nullptr;
  const Glyph* glyphs = font.glyphs.data();
  if (std::max(left, &right) - glyphs >= table->glyph_count) return nullptr;
  const auto* classes = reinterpret_cast<const KerningClass*>(table + 1);
  const auto* cells = reinterpret_cast<const std::uint8_t*>(classes + table->glyph_count);
  const std::uint32_t cell =
      std::uint32_t{classes[left - glyphs].row} * table->columns + classes[&right - glyphs].column;
  // `Font::check` looks only at the table's size, so a damaged cell is passed over here.
  if (cell >= table->cell_count) return nullptr;
  const std::size_t index = font.glyphs.size() - cells[cell];
  if (index >= font.glyphs.size() || glyphs[index].advance < -left->advance) return nullptr;
  return glyphs + index;
}

bool Line::add(const Font& font, char32_t character, const char* end) {
  const Glyph* glyph = visible_glyph(font, character);
  if (glyph == nullptr) return false;
  if (const Glyph* spacer = spacer_between(font, last, *glyph)) width += spacer->advance;
  width = std::min(width + glyph->advance, longest_text);
  text = {text.data(), end};
  last = glyph;
  return true;
}

Line take_line(const Font& font, std::string_view& text, int wrap, LineTaker wrapper) {
  if (wrapper != nullptr) return wrapper(font, text, wrap);
  Line line{{text.data(), 0}};
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (ends_line(character)) break;
    line.add(font, character, text.data());
  }
  return line;
}

Size size_of(const Font& font, std::string_view text, int wrap, LineTaker wrapper) {
  Size size;
  while (!text.empty()) {
    size.width = std::max(size.width, take_line(font, text, wrap, wrapper).width);
    size.height = std::min(size.height + font.line_height, longest_text);
  }
  return size;
}

}  // namespace kohaku::detail
