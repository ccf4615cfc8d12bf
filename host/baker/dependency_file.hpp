// Tells the build what a bake has read, in the form that CMake passes on to Ninja or Make.
#pragma once

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <map>
#include <string>

#include "import/stamp.hpp"

namespace kohaku::bake {

/// Many characters, such as ' & # and $, do not survive that journey however they are escaped. A
/// path that has one is named by a link in the build folder, whose own path is left out.
class DependencyFile {
 public:
  /// `links` is a folder for this alone.
  explicit DependencyFile(const std::filesystem::path& links) : links_(whole(links)) {
    std::filesystem::remove_all(links_);
  }

  /// It lists the folders too, whose times change when a file comes or goes. A file that was only
  /// looked for is left out, or the build would never be up to date.
  [[nodiscard]] std::string text(const std::filesystem::path& target, const Stamps& dependencies) {
    std::string text = written(whole(target)) + ":";
    for (const auto& [path, stamp] : dependencies) {
      if (stamp != Stamp()) text += " \\\n  " + written(plain_name_of(whole(path)));
    }
    return text + "\n";
  }

 private:
  static std::filesystem::path whole(const std::filesystem::path& path) {
    const std::filesystem::path normal = std::filesystem::absolute(path).lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
  }

  static bool is_plain(const std::string& path) {
    return std::ranges::all_of(path, [](unsigned char letter) {
      return std::isalnum(letter) != 0 || letter >= 0x80 ||
             std::string_view("/._-+, ").find(static_cast<char>(letter)) != std::string_view::npos;
    });
  }

  [[nodiscard]] std::string written(const std::filesystem::path& path) const {
    const std::string& name = path.native();
    std::string text;
    for (const char letter : name.substr(name.starts_with(here_) ? here_.size() : 0)) {
      if (letter == ' ' || letter == '#') text += '\\';
      if (letter == '$') text += '$';
      text += letter;
    }
    return text;
  }

  /// A folder comes before its files, so one link serves all of them that have plain names.
  std::filesystem::path plain_name_of(const std::filesystem::path& path) {
    if (is_plain(path)) return path;
    const auto [named, is_new] = names_.try_emplace(path);
    if (!is_new) return named->second;
    const auto folder = names_.find(path.parent_path());
    if (folder != names_.end() && is_plain(path.filename())) {
      named->second = folder->second / path.filename();
    } else {
      named->second = links_ / std::to_string(names_.size());
      std::filesystem::create_directories(links_);
      std::filesystem::create_symlink(path, named->second);
    }
    return named->second;
  }

  std::string here_ = std::filesystem::current_path() / "";
  std::filesystem::path links_;
  std::map<std::filesystem::path, std::filesystem::path> names_;
};

}  // namespace kohaku::bake
