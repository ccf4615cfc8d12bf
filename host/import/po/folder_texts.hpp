// The texts of all the PO and POT files of an asset folder, whose characters its fonts take.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "import/importer.hpp"

namespace kohaku::bake {

/// Whether it is named as a PO or a POT file is.
[[nodiscard]] bool is_gettext_file(const std::filesystem::path& file);

/// Tells the imports that share these listings of the folder's PO and POT files. An import of a
/// single file knows of none.
void list_gettext_files(Listings& listings, const std::filesystem::path& root,
                        std::vector<std::filesystem::path> files);

struct LanguageText {
  std::string code;  ///< Empty for source texts.
  std::string text;  ///< All of a file's, one after another.
};

/// A file that cannot be read is passed over, since its own import says so.
[[nodiscard]] std::vector<LanguageText> texts_of_folder(Import& import);

}  // namespace kohaku::bake
