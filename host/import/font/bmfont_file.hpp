// AngelCode's BMFont format, as text, XML or binary: where each glyph lies on a font's pages.
#pragma once

#include <kohaku/math/rect.hpp>
#include <map>
#include <string>

#include "import/font/drawn_font.hpp"

namespace kohaku::bake {

struct BmFont {
  struct Page {
    std::string file;
    std::size_t offset = 0;  ///< Of the place that names it, for messages.
  };

  struct Glyph {
    Rect area;
    Point offset;  ///< From the pen, and from the top of the line.
    int advance = 0;
    int page = 0;
    unsigned channels = 0;  ///< The sum of 1 for blue, 2 for green, 4 for red and 8 for alpha.
  };

  std::string face;
  int size = 0;
  int line_height = 0;
  int baseline = 0;
  /// One channel holds both: an outline in its lower half of values, and the glyph in its upper.
  bool outline_shares_channel = false;
  bool is_distance_field = false;
  std::map<int, Page> pages;
  std::map<char32_t, Glyph> glyphs;
  KerningPairs pairs;
};

/// Judges by the file's first bytes.
[[nodiscard]] bool is_bmfont(const Source& file);
[[nodiscard]] BmFont read_bmfont(const Source& file);

}  // namespace kohaku::bake
