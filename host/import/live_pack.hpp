// A game's pack with the files of a folder laid over it, kept up to date while the game runs.
//
// Nothing ever leaves it, so generated assets stay and no handle goes bad. A file that the game
// could not run with is reported, and its last good version stays.
#pragma once

#include <deque>
#include <kohaku/app/engine.hpp>

#include "import/folder.hpp"

namespace kohaku::bake {

class LivePack {
 public:
  struct News {
    std::vector<std::string> changed;   ///< The names of the assets.
    std::vector<std::string> messages;  ///< Warnings and errors.
  };

  /// `embedded` must outlive it.
  LivePack(const std::filesystem::path& folder, Bytes embedded);

  /// Bakes what has changed since the last call. It reads no file if nothing has.
  [[nodiscard]] News update();
  [[nodiscard]] Bytes bytes() const { return bytes_; }
  [[nodiscard]] Stamps inputs() const { return baker_.inputs(); }
  /// Hands the pack to a running game, and brings its entities up to date.
  void load_into(Engine& engine) const;

 private:
  [[nodiscard]] std::string merged_with(const BakedFolder& baked, const Pack& current,
                                        News& news) const;
  void keep(std::string bytes);

  std::filesystem::path folder_;
  FolderBaker baker_;
  Bytes bytes_;
  std::deque<std::string> versions_;
  std::string last_failure_;
};

}  // namespace kohaku::bake
