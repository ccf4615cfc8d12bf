#include "import/font/drawn_font.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <kohaku/host/failure.hpp>

#include "bake/raw.hpp"

namespace kohaku::bake {
namespace {

constexpr std::size_t most_glyphs = UINT16_MAX;
constexpr std::size_t most_ink = std::size_t{256} << 20U;  ///< Pixels, in all glyphs together.
constexpr std::size_t most_kerning_cells = std::size_t{16} << 20U;
constexpr int farthest_kerning = 127;  ///< In pixels, so that a byte can name any spacer.

[[noreturn]] void fail_as_too_large(const Import& import) {
  import.source().fail("a font may have 65,535 glyphs and 256 Mi pixels; choose fewer");
}

/// It stands on the baseline, about as large as a capital.
DrawnGlyph missing_box(int baseline) {
  const int height = std::clamp(baseline * 3 / 4, 3, int{UINT8_MAX});
  const int width = std::max(height * 2 / 3, 3);
  const int rim = std::max(height / 12, 1);
  DrawnGlyph box{{0, 0, static_cast<std::int16_t>(rim),
                  static_cast<std::int16_t>(baseline - height), static_cast<std::uint8_t>(width),
                  static_cast<std::uint8_t>(height), static_cast<std::int16_t>(width + 2 * rim)}};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const int inset = std::min({x, y, width - 1 - x, height - 1 - y});
      box.ink.push_back(inset < rim ? UINT8_MAX : 0);
    }
  }
  return box;
}

void warn_of_missing(Import& import, const FontOptions& options,
                     const std::vector<char32_t>& offered) {
  constexpr std::size_t most_named = 8;
  std::string names;
  std::size_t count = 0;
  for (const char32_t character : options.needed) {
    const bool is_invisible = u_hasBinaryProperty(static_cast<UChar32>(character),
                                                  UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
    if (is_invisible || std::ranges::binary_search(offered, character)) continue;
    if (++count <= most_named) names += ' ' + character_name(character);
  }
  if (count > most_named) names += " and " + std::to_string(count - most_named) + " more";
  if (count > 0) {
    import.warn("these characters are not in the font, and will show as a box:" + names);
  }
}

/// A font with only hard edges takes one bit to the pixel.
unsigned depth_for(const std::vector<DrawnGlyph>& glyphs) {
  const auto is_soft = [](const DrawnGlyph& glyph) {
    return std::ranges::any_of(glyph.ink, [](int ink) { return ink != 0 && ink != UINT8_MAX; });
  };
  return std::ranges::any_of(glyphs, is_soft) ? 4 : 1;
}

/// The cells of a row or a column that are not 0, by their place in it.
using Cells = std::map<std::size_t, std::uint8_t>;

/// Gives equal rows, or equal columns, one number.
class Classes {
 public:
  std::uint16_t number_of(const Cells& cells) {
    return numbers_.try_emplace(cells, static_cast<std::uint16_t>(size())).first->second;
  }
  [[nodiscard]] std::size_t size() const { return numbers_.size(); }

 private:
  std::map<Cells, std::uint16_t> numbers_;
};

/// Adds the spacers to the font's glyphs, and returns the table that `detail::Kerning` describes.
/// That is empty if the font has no pairs.
std::string add_kerning(const Import& import, DrawnFont& font) {
  std::map<char32_t, std::size_t> index_of;
  for (std::size_t i = 1; i < font.glyphs.size(); ++i) index_of[font.glyphs[i].place.character] = i;

  std::vector<int> shifts;  // That of cell 1 comes first.
  std::vector<Cells> rows;
  std::vector<Cells> columns;
  for (const auto& [pair, amount] : font.pairs) {
    if (!index_of.contains(pair.first) || !index_of.contains(pair.second)) continue;
    const std::size_t left = index_of[pair.first];
    const std::size_t right = index_of[pair.second];
    // The pen never goes back beyond where the left glyph began.
    const int back = std::min<int>(font.glyphs[left].place.advance, farthest_kerning);
    const int shift = std::clamp(amount, -back, farthest_kerning);
    if (shift == 0) continue;
    if (std::ranges::find(shifts, shift) == shifts.end()) shifts.push_back(shift);
    rows.resize(std::max({rows.size(), left + 1, right + 1}));
    columns.resize(rows.size());
    rows[left][right] = columns[right][left] =
        static_cast<std::uint8_t>(std::ranges::find(shifts, shift) - shifts.begin() + 1);
  }
  if (shifts.empty()) return {};

  Classes row_classes;
  Classes column_classes;
  std::vector<detail::KerningClass> classes;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    classes.push_back({row_classes.number_of(rows[i]), column_classes.number_of(columns[i])});
  }
  if (row_classes.size() * column_classes.size() > most_kerning_cells) {
    import.source().fail("its kerning is over the limit of 16 MiB; bake it with (kerning: false)");
  }
  std::string cells(row_classes.size() * column_classes.size(), '\0');
  for (std::size_t left = 0; left < rows.size(); ++left) {
    for (const auto& [right, cell] : rows[left]) {
      cells[classes[left].row * column_classes.size() + classes[right].column] =
          static_cast<char>(cell);
    }
  }
  for (char32_t character = detail::first_spacer; !shifts.empty(); shifts.pop_back()) {
    font.glyphs.push_back({{character++, 0, 0, 0, 0, 0, static_cast<std::int16_t>(shifts.back())}});
  }

  std::string table;
  append_raw(table, detail::Kerning{static_cast<std::uint32_t>(cells.size()),
                                    static_cast<std::uint16_t>(column_classes.size()),
                                    static_cast<std::uint16_t>(classes.size())});
  append_raw(table, std::span<const detail::KerningClass>(classes));
  return table + cells;
}

std::string encode(const DrawnFont& font, const std::string& kerning) {
  const unsigned depth = depth_for(font.glyphs);
  std::string data;
  append_raw(data, detail::FontHeader{static_cast<std::uint16_t>(font.glyphs.size()),
                                      static_cast<std::uint16_t>(font.line_height),
                                      static_cast<std::uint16_t>(font.baseline),
                                      static_cast<std::uint8_t>(depth), !kerning.empty()});
  const unsigned full = (1U << depth) - 1;
  std::vector<std::uint8_t> pixels(kerning.begin(), kerning.end());
  for (const DrawnGlyph& glyph : font.glyphs) {
    detail::Glyph place = glyph.place;
    place.offset = static_cast<std::uint32_t>(pixels.size());
    append_raw(data, place);
    for (unsigned bit = 0; const unsigned ink : glyph.ink) {
      if (bit == 0) pixels.push_back(0);
      pixels.back() |= static_cast<std::uint8_t>((ink * full + UINT8_MAX / 2) / UINT8_MAX << bit);
      bit = (bit + depth) % 8;
    }
  }
  append_raw(data, std::span<const std::uint8_t>(pixels));
  return data;
}

}  // namespace

std::string character_name(char32_t character) {
  std::array<char, 16> name{};
  static_cast<void>(std::snprintf(name.data(), name.size(), "U+%04X", unsigned{character}));
  return name.data();
}

std::vector<DrawnGlyph> draw_chosen(Import& import, const FontOptions& options,
                                    const std::vector<char32_t>& offered,
                                    const std::function<DrawnGlyph(char32_t)>& draw) {
  std::vector<DrawnGlyph> glyphs;
  std::size_t ink = 0;
  for (const char32_t character : offered) {
    const bool is_chosen = options.chooses(character);
    if (!is_chosen && !options.translated.contains(character)) continue;
    try {
      ink += glyphs.emplace_back(draw(character)).ink.size();
    } catch (const host::Failure&) {
      // The check of the translations names what is lacking, if the game shows them at all.
      if (is_chosen) throw;
    }
    if (glyphs.size() > most_glyphs || ink > most_ink) fail_as_too_large(import);
  }
  if (glyphs.empty()) import.source().fail("the font has none of the chosen characters");
  warn_of_missing(import, options, offered);
  return glyphs;
}

void harden(DrawnGlyph& glyph) {
  for (std::uint8_t& ink : glyph.ink) ink = ink > UINT8_MAX / 2 ? UINT8_MAX : 0;
}

void add_font(Import& import, const FontOptions& options, DrawnFont font) {
  if (!options.smooth) std::ranges::for_each(font.glyphs, harden);
  font.glyphs.insert(font.glyphs.begin(), missing_box(font.baseline));
  const std::string kerning = options.kerning ? add_kerning(import, font) : "";
  if (font.glyphs.size() > most_glyphs) fail_as_too_large(import);
  const AssetKind kind{Font::tag, "kohaku::Font", "kohaku/text/font.hpp"};
  import.add({options.name, kind, encode(font, kerning)});
}

}  // namespace kohaku::bake
