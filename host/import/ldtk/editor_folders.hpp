#pragma once

#include <filesystem>

namespace kohaku::bake::ldtk {

/// Whether LDtk keeps backups of a project in that folder. They repeat what the project
/// holds, and the paths in a backup lead nowhere.
[[nodiscard]] bool is_editors_folder(const std::filesystem::path& folder);

}  // namespace kohaku::bake::ldtk
