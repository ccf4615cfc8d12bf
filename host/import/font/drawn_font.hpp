// A font as pictures of its glyphs, whatever file it came from, and how that becomes an asset.
#pragma once

#include <cstdint>
#include <functional>
#include <kohaku/text/font.hpp>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "import/font/options.hpp"

namespace kohaku::bake {

struct DrawnGlyph {
  detail::Glyph place{};            ///< Without its offset.
  std::vector<std::uint8_t> ink{};  ///< Rows from the top, from 0 to 255.
};

/// For a left and a right character, the pixels by which the right one moves to the right.
using KerningPairs = std::map<std::pair<char32_t, char32_t>, int>;

struct DrawnFont {
  int line_height = 0;
  int baseline = 0;
  std::vector<DrawnGlyph> glyphs{};  ///< In the order of their characters.
  KerningPairs pairs{};              ///< Those of characters that it lacks are passed over.
};

/// Draws those of the `offered` characters, which are in order, that the options choose.
[[nodiscard]] std::vector<DrawnGlyph> draw_chosen(Import& import, const FontOptions& options,
                                                  const std::vector<char32_t>& offered,
                                                  const std::function<DrawnGlyph(char32_t)>& draw);

/// Makes each pixel full or clear.
void harden(DrawnGlyph& glyph);

void add_font(Import& import, const FontOptions& options, DrawnFont font);

/// As "U+4E2D".
[[nodiscard]] std::string character_name(char32_t character);

}  // namespace kohaku::bake
