// Which language a PO file is for, and its options. For zh_CN.po those are in zh_CN.po.ron:
//
//   (name: "中文", unfinished: true, font: "wenquanyi", fonts: {"title": "wenquanyi_large"})
#pragma once

#include <kohaku/language/detail/catalog.hpp>
#include <string>
#include <vector>

#include "import/importer.hpp"
#include "import/po/po_file.hpp"

namespace kohaku::bake {

struct LanguageOptions {
  std::string name{};  ///< Empty unless it is given.
  bool is_unfinished = false;
  std::uint32_t font = 0;
  std::vector<detail::FontSwap> swaps{};
};

/// The file of options for that PO file, if it has one.
[[nodiscard]] std::optional<std::filesystem::path> find_language_options(Import& import,
                                                                         const Source& po);
[[nodiscard]] LanguageOptions read_language_options(Import& import, const Source& options);

/// As "zh_CN": from the header, or else from the file's name or folders. Throws a `PoMistake`.
[[nodiscard]] std::string language_code(const PoFile& file, const std::filesystem::path& path);
/// What the language calls itself; its code, if that is not known.
[[nodiscard]] std::string own_name_of(const std::string& code);

}  // namespace kohaku::bake
