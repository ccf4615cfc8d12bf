// How a font is baked, from a file beside it. For title.ttf that is title.ttf.ron:
//
//   (size: 24, smooth: false, sets: [Ascii], characters: "锦鲤", text_files: ["story.txt"])
//
// A list of those, each with a `name`, bakes several fonts from one file.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "import/importer.hpp"

namespace kohaku::bake {

struct FontOptions {
  std::string name;  ///< Of the asset.
  const Node* size = nullptr;
  int face = 0;
  bool smooth = true;
  bool everything = false;
  std::set<char32_t> if_present{};  ///< From sets and ranges.
  std::set<char32_t> needed{};      ///< Written out, so one that the font lacks is worth a warning.
};

[[nodiscard]] std::vector<FontOptions> read_font_options(Import& import);

}  // namespace kohaku::bake
