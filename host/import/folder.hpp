// Bakes a folder of assets, and bakes it again cheaply when some of its files change.
//
//   FolderBaker baker("assets");
//   if (baker.changed()) {
//     const BakedFolder baked = baker.bake();
//     print_messages(baked);
//     reload(baked.pack.bytes());
//   }
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "import/importer.hpp"

namespace kohaku::bake {

struct BakedFolder {
  /// A file that failed has the assets of its last good bake by this baker, if there was one.
  PackWriter pack;
  /// Of the files that were imported this time.
  std::vector<std::string> warnings;
  /// Of every file that is broken now.
  std::vector<std::string> errors;
};

class FolderBaker {
 public:
  /// Is told of each file before it is imported, with how many came before it and of how many.
  using Progress = std::function<void(const std::filesystem::path&, std::size_t, std::size_t)>;

  explicit FolderBaker(std::filesystem::path folder);

  /// Imports only the files that changed, whose dependencies did, or that are broken. It throws
  /// only if the folder cannot be listed.
  [[nodiscard]] BakedFolder bake(const Progress& progress = {});

  /// Whether a file has changed, come or gone since `bake`. It reads none, so it suits polling.
  [[nodiscard]] bool changed() const;
  /// The files and folders that the last bake looked at or for, also outside the folder.
  [[nodiscard]] const Stamps& dependencies() const { return dependencies_; }

 private:
  struct File {
    Imported imported;
    std::string error;
  };

  [[nodiscard]] std::vector<std::filesystem::path> list_files();
  void import_file(const std::filesystem::path& path, File& file) const;

  std::filesystem::path folder_;
  std::map<std::filesystem::path, File> files_;
  Stamps dependencies_;
};

/// The warnings and the errors, on standard error.
void print_messages(const BakedFolder& baked);

/// For a command: shows progress once the work takes long, prints the messages, and throws if there
/// are errors.
[[nodiscard]] PackWriter bake_or_fail(FolderBaker& baker);

}  // namespace kohaku::bake
