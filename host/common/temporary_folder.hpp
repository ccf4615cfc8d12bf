#pragma once

#include <filesystem>
#include <string_view>

namespace kohaku::host {

/// A new folder whose name starts with `prefix`. It is removed afterwards, with all that is in it.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(std::string_view prefix)
      : TemporaryFolder(std::filesystem::temp_directory_path(), prefix) {}
  TemporaryFolder(const std::filesystem::path& parent, std::string_view prefix);
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace kohaku::host
