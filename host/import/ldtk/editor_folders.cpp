#include "import/ldtk/editor_folders.hpp"

#include <algorithm>
#include <cctype>
#include <string>

namespace kohaku::bake::ldtk {

namespace fs = std::filesystem;

namespace {

/// A backup's folder has a name such as "IID_2024-05-17_09-30-00", wherever the project puts it.
bool has_time_of_backup(std::string name) {
  std::ranges::replace_if(name, [](unsigned char letter) { return std::isdigit(letter); }, '0');
  return name.find("_0000-00-00_00-00-00") != std::string::npos;
}

bool holds_project(const fs::path& folder) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
       entry.increment(error)) {
    if (entry->path().extension() == ".ldtk") return true;
  }
  return false;
}

}  // namespace

bool is_editors_folder(const fs::path& folder) {
  const std::string name = folder.filename().string();
  if (has_time_of_backup(name)) return holds_project(folder);
  if (name != "backups") return false;
  std::error_code ignored;
  return fs::is_regular_file(folder.parent_path().concat(".ldtk"), ignored) ||
         fs::is_regular_file(folder.parent_path().concat(".LDTK"), ignored);
}

}  // namespace kohaku::bake::ldtk
