// Which files of an asset folder are left out: droppings, and those that a .kohakuignore names.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace kohaku::bake {

inline constexpr const char* ignore_file_name = ".kohakuignore";

/// What editors, file managers and version control leave behind, and what people keep beside their
/// assets.
[[nodiscard]] bool is_passed_over(const std::filesystem::path& path, bool is_folder);

/// The patterns of one ignore file, which are those of a .gitignore.
class IgnoreRules {
 public:
  /// `outer` are the rules of the folders above, or null. Throws if the file cannot be read.
  IgnoreRules(const std::filesystem::path& file, std::shared_ptr<const IgnoreRules> outer);

  /// The path starts with that of the file's folder. The last pattern that matches decides, and the
  /// outer rules count only if none does.
  [[nodiscard]] bool leaves_out(const std::filesystem::path& path, bool is_folder) const;

 private:
  struct Pattern {
    std::vector<std::string> pieces;  ///< What stands between its slashes.
    bool takes_back = false;
    bool folders_only = false;
  };

  void add(std::string_view line);

  std::filesystem::path folder_;
  std::vector<Pattern> patterns_;
  std::shared_ptr<const IgnoreRules> outer_;
};

}  // namespace kohaku::bake
