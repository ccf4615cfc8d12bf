// The files that come with the tool, and new folders made from them.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace kohaku::tool {

/// The folder that holds bin/, lib/ and share/.
[[nodiscard]] std::filesystem::path installation();

/// The engine's source and templates.
[[nodiscard]] std::filesystem::path shared(const std::string& part);

/// Files that are gathered first, so that nothing is written unless all of it can be.
class FileSet {
 public:
  using Words = std::map<std::string, std::string>;

  void add(const std::filesystem::path& name, std::string bytes) {
    files_[name] = std::move(bytes);
  }
  void remove(const std::filesystem::path& name) { files_.erase(name); }
  /// Adds every file below `from`, under `to`, with each of `words` replaced in names and contents.
  void add_folder(const std::filesystem::path& from, const std::filesystem::path& to,
                  const Words& words = {});

  /// Writes all of the files or none. It throws if any of them exists, or cannot be written.
  void write_new(const std::filesystem::path& folder) const;
  /// Leaves a file whose contents are the same untouched, so that its build need not compile it
  /// again.
  void write_over(const std::filesystem::path& folder) const;

  [[nodiscard]] const std::map<std::filesystem::path, std::string>& files() const { return files_; }

 private:
  std::map<std::filesystem::path, std::string> files_;
};

}  // namespace kohaku::tool
