// Hot reload, the check of assets that the build runs after linking a game, and the list of the
// game's texts.
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <set>

#include "../feature.hpp"
#include "bake/phrases.hpp"
#include "bake/trial.hpp"
#include "bake/utf8.hpp"
#include "import/live_pack.hpp"

namespace kohaku::desktop {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds between_looks(100);

/// The messages start with their files, as a compiler's do, so that editors can jump to them.
[[noreturn]] void check_and_exit(const Game& game, const std::filesystem::path& folder) {
  Pack pack;
  host::require(pack.open(game.pack));
  std::vector<std::string> warnings;
  const bake::TextPlaces places(game);
  const std::vector<bake::Fault> faults = bake::find_faults(pack, &warnings, &places);
  std::set<std::string> messages(warnings.begin(), warnings.end());
  for (const bake::Fault& fault : faults) messages.insert(fault.message);
  for (const std::string& message : messages)
    std::cerr << (folder / "").string() << message << '\n';
  std::_Exit(faults.empty() ? EXIT_SUCCESS : EXIT_FAILURE);
}

[[noreturn]] void write_texts_and_exit(const Game& game, const std::filesystem::path& file) {
  if (bake::lower_case(file.extension().string()) == ".po") {
    throw host::UsageFailure(
        "--write-texts writes a template, which would replace a translation; "
        "name a .pot file, and give that to msginit or msgmerge");
  }
  host::write_file(file,
                   bake::template_of(bake::program_phrases(), bake::TextPlaces(game), game.name));
  std::_Exit(EXIT_SUCCESS);
}

std::string listed(const std::vector<std::string>& names) {
  std::string text;
  for (const std::string& name : names) text += (text.empty() ? "" : ", ") + name;
  return text;
}

class LiveAssets final : public Feature {
 public:
  void add_flags(host::Flags& flags) override {
    flags.text("--assets", "DIR", folder_,
               "Take assets from this folder, and again when one is saved");
    flags.each(
        "--check-assets", "DIR",
        [](const std::string& folder) { check_and_exit(this_game(), folder); },
        "Check the assets that were baked from this folder against the game, then end");
    flags.each(
        "--write-texts", "FILE",
        [](const std::string& file) { write_texts_and_exit(this_game(), file); },
        "Write the game's phrases to a POT file for translators, then end");
  }

  void prepare(Run& run) override {
    if (folder_.empty()) return;
    if (std::error_code ignored; !std::filesystem::is_directory(folder_, ignored)) {
      throw host::Failure("--assets: " + folder_ + " is not a folder");
    }
    places_ = bake::TextPlaces(run.game);
    pack_ = std::make_unique<bake::LivePack>(folder_, run.game.pack, &places_);
    static_cast<void>(update(run));
    for (const auto& [file, stamp] : pack_->inputs()) {
      if (stamp != bake::Stamp()) run.files.reads("the asset", file);
    }
    run.game.pack = pack_->bytes();
  }

  void started(Run& run) override {
    if (!pack_) return;
    pack_->started(run.engine);
    run.recover = [this, &run](const std::string& cause) { return take_back(run, cause); };
  }

  bool before_frame(Run& run, Duration /*now*/) override {
    if (!pack_ || Clock::now() < next_look_) return true;
    const std::string changed = update(run);
    if (changed.empty()) return true;
    // First, so that a recording ends with the state and the pack that it was made with.
    run.break_continuity("the assets were reloaded");
    try {
      pack_->load_into(run.engine);
      run.warn("reloaded " + changed);
    } catch (const host::Failure& failure) {
      if (!take_back(run, failure.what())) throw;
    }
    return true;
  }

 private:
  bool take_back(Run& run, const std::string& cause) {
    // No asset is to blame for a file that cannot be written, or for a replay that goes astray.
    const Error error = run.engine.status().error();
    if (error == Error::device_failed || !run.session.takes_input()) return false;
    if (!pack_->can_take_back()) return false;
    run.break_continuity("a reload was taken back");
    run.warn(cause);
    run.warn("the game goes back to before it had the changes to " +
             listed(pack_->take_back(run.engine)) + "; they are tried again at the next save");
    return true;
  }

  /// The names of the assets that have changed.
  std::string update(const Run& run) {
    const bake::LivePack::News news = pack_->update();
    next_look_ = Clock::now() + between_looks;
    for (const std::string& message : news.messages) run.warn(message);
    return listed(news.changed);
  }

  std::string folder_;
  bake::TextPlaces places_;
  std::unique_ptr<bake::LivePack> pack_;
  Clock::time_point next_look_;
};

}  // namespace

std::unique_ptr<Feature> make_assets() { return std::make_unique<LiveAssets>(); }

}  // namespace kohaku::desktop
