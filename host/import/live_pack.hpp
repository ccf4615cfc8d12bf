// A game's pack with the files of a folder laid over it, kept up to date while the game runs.
//
// Nothing ever leaves it, so generated assets stay and no handle goes bad. A file that the game
// could not run with is reported, and its last good version stays. What shows only as the game's
// code runs is mended by `take_back`.
#pragma once

#include <deque>
#include <kohaku/app/engine.hpp>

#include "bake/checkpoint.hpp"
#include "import/folder.hpp"

namespace kohaku::bake {

struct TextPlaces;

class LivePack {
 public:
  struct News {
    std::vector<std::string> changed;   ///< The names of the assets.
    std::vector<std::string> messages;  ///< Warnings and errors.
  };

  /// `embedded` and `places` must outlive it.
  LivePack(const std::filesystem::path& folder, Bytes embedded, const TextPlaces* places = nullptr);

  /// Bakes what has changed since the last call. It reads no file if nothing has. Assets that
  /// were taken back come in the call after a change, so that they cannot drag that down with them.
  [[nodiscard]] News update();
  [[nodiscard]] Bytes bytes() const { return bytes_; }
  [[nodiscard]] Stamps inputs() const { return baker_.inputs(); }
  /// Hands the pack to a running game, and brings its entities up to date.
  void load_into(Engine& engine);
  /// For a game that was started with `bytes()`, so that `take_back` can reach the embedded assets.
  void started(const Engine& engine);
  [[nodiscard]] bool can_take_back() const { return !reloads_.empty(); }
  /// For a game that has failed: puts its state and its assets back as they were before the latest
  /// reload that stands, and names those assets. Empty if there is none.
  [[nodiscard]] std::vector<std::string> take_back(Engine& engine);

 private:
  using Assets = std::map<AssetKeys::value_type, Asset>;

  struct Reload {
    Checkpoint before;
    Assets replaced;
    bool is_start = false;  ///< The checkpoint's entities already come from the new assets.
  };

  void put_off_taken_back(std::map<AssetKeys::value_type, const Asset*>& edited);
  void note_reload(const Engine& engine, bool is_start);
  [[nodiscard]] std::string merged_with(const BakedFolder& baked, const Pack& current,
                                        bool is_retry, News& news);
  void keep(std::string bytes);

  std::filesystem::path folder_;
  FolderBaker baker_;
  Bytes bytes_;
  const TextPlaces* places_;
  std::deque<std::string> versions_;
  std::string last_failure_;
  Assets replaced_;  ///< As the game has them, where `bytes_` has others.
  std::deque<Reload> reloads_;
  std::set<std::uint32_t> taken_back_;  ///< The checksums of assets that the game has failed on.
  bool is_retry_due_ = false;
};

}  // namespace kohaku::bake
