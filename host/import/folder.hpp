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

#include "bake/handles.hpp"
#include "import/importer.hpp"

namespace kohaku::bake {

struct BakedFolder {
  /// A file that failed has the assets of its last good bake by this baker, if there was one.
  PackWriter pack;
  /// Of the files that were imported this time.
  std::vector<std::string> warnings;
  /// Of every file that is broken now.
  std::vector<std::string> errors;
  /// The assets that were made of what a cut file has.
  AssetKeys cut_short;
};

class FolderBaker {
 public:
  /// Is told of each file before it is imported, with how many came before it and of how many.
  using Progress = std::function<void(const std::filesystem::path&, std::size_t, std::size_t)>;

  explicit FolderBaker(std::filesystem::path folder, Repeats repeats = Repeats::summed_up);

  /// Imports only the files that changed, whose dependencies did, or that are broken. It throws
  /// only if the folder cannot be listed, or an ignore file cannot be read.
  [[nodiscard]] BakedFolder bake(const Progress& progress = {});
  /// As `bake`, but it keeps no copy of the assets, so a later bake imports every file again.
  [[nodiscard]] BakedFolder bake_once(const Progress& progress = {});

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  /// Whether a file has changed, come or gone since `bake`. It reads none, so it suits polling.
  [[nodiscard]] bool changed() const;
  /// The files and folders that the last bake looked at or for, also outside the folder.
  [[nodiscard]] const Stamps& dependencies() const { return dependencies_; }
  /// Those of them that count: not a recording, say, or another file that the bake passed over.
  [[nodiscard]] Stamps inputs() const;
  /// The assets of the last bake that came from files of a secondary format, for `handles_of`.
  [[nodiscard]] const AssetKeys& secondary_assets() const { return secondary_; }

 private:
  struct File {
    std::filesystem::path path;
    std::filesystem::path identity;  ///< With all links followed, as parts are named.
    Imported imported{};
    std::string error{};
    bool is_current = false;  ///< `imported` is what the file gives now.
    bool is_part = false;
    bool is_fresh = false;  ///< It was imported in this bake.
  };
  enum class Assets : std::uint8_t { copied, moved };

  void list_files();
  void import_files(const Progress& progress);
  void import_file(File& file, const std::shared_ptr<Listings>& listings) const;
  void mark_parts();
  [[nodiscard]] AssetKeys borrowed_images() const;
  [[nodiscard]] BakedFolder gather(Assets assets);
  void fill_pack(BakedFolder& baked, Assets assets);

  std::filesystem::path folder_;
  Repeats repeats_;
  std::vector<File> files_;  ///< Those that may have parts come first.
  Stamps dependencies_;
  AssetKeys secondary_;
};

/// The files in `root` and the folders in it that are not left out. It notes what it looked at.
[[nodiscard]] std::vector<std::filesystem::path> files_to_bake(const std::filesystem::path& root,
                                                               Stamps& dependencies);

/// The warnings and the errors, on standard error.
void print_messages(const BakedFolder& baked);

/// For a command: shows progress once the work takes long, prints the messages, and throws if there
/// are errors.
[[nodiscard]] PackWriter bake_or_fail(FolderBaker& baker);

}  // namespace kohaku::bake
