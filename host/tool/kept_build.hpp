// A build folder that outlasts the command, so that only the first one compiles the engine.
#pragma once

#include <filesystem>
#include <string>

namespace kohaku::tool {

/// Two builds in one folder would corrupt it, so a second waits until the first one's has gone.
class KeptBuild {
 public:
  /// For an empty name, this installation's folder in the user's cache.
  explicit KeptBuild(const std::string& folder);
  ~KeptBuild();
  KeptBuild(const KeptBuild&) = delete;
  KeptBuild& operator=(const KeptBuild&) = delete;

  /// Absolute.
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
  int lock_;
};

}  // namespace kohaku::tool
