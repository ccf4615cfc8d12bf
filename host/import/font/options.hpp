// How a font is baked, from a file beside it. For title.ttf that is title.ttf.ron:
//
//   (size: 24, smooth: false, sets: [Ascii], characters: "锦鲤", text_files: ["story.txt"])
//
// A list of those, each with a `name`, bakes several fonts from one file.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "import/importer.hpp"

namespace kohaku::bake {

/// `common` is what the built-in font has.
enum class CharacterSet : std::uint8_t { ascii, latin1, common, all };

struct FontOptions {
  std::string name;  ///< Of the asset.
  const Node* size = nullptr;
  int face = 0;
  bool smooth = true;
  bool kerning = true;
  bool autohint = false;
  bool everything = false;
  /// From sets and ranges: the first character of each range, by its last.
  std::map<char32_t, char32_t> if_present{};
  std::set<char32_t> needed{};  ///< Written out, so one that the font lacks is worth a warning.
  /// Taken besides the chosen ones, as far as the font has them and they can be drawn.
  std::set<char32_t> translated{};

  [[nodiscard]] bool chooses(char32_t character) const {
    const auto range = if_present.lower_bound(character);
    return (everything && character >= U' ') || needed.contains(character) ||
           (range != if_present.end() && range->second <= character);
  }
};

/// `name` and `set` are for a font whose options give none.
[[nodiscard]] std::vector<FontOptions> read_font_options(Import& import, const std::string& name,
                                                         CharacterSet set);

}  // namespace kohaku::bake
