// Keeps a game's save in the user's data folder.
#include <cstdlib>
#include <kohaku/save/store.hpp>

#include "../feature.hpp"
#include "common/files.hpp"

namespace kohaku::desktop {
namespace {

namespace fs = std::filesystem;

/// Empty unless the variable holds an absolute path, as the XDG specification asks.
fs::path folder_from(const char* variable) {
  const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe)
  return value != nullptr && fs::path(value).is_absolute() ? fs::path(value) : fs::path();
}

/// Empty if the user has none.
fs::path data_folder() {
  if (fs::path chosen = folder_from("XDG_DATA_HOME"); !chosen.empty()) return chosen;
  const fs::path home = folder_from("HOME");
  if (home.empty()) return {};
#ifdef __APPLE__
  return home / "Library/Application Support";
#else
  return home / ".local/share";
#endif
}

/// A game's name as one folder, whatever it holds.
std::string folder_name(std::string_view game) {
  std::string name(game);
  std::ranges::replace(name, '/', '_');
  return name.empty() || name.starts_with('.') ? "_" + name : name;
}

/// An exception cannot pass through the core.
Status attempt(const std::function<void()>& action) {
  try {
    action();
    return {};
  } catch (const std::exception& failure) {
    return Status(Error::device_failed, failure.what());
  }
}

class DataFolder final : public Feature, public SaveStore {
 public:
  // A run that keeps no save must not write over the player's either.
  void name_files(Run& run) override {
    const fs::path folder = data_folder();
    if (!folder.empty()) file_ = folder / "kohaku" / folder_name(run.game.name) / "save.ksav";
    run.files.reads("the save", file_);
  }

  void prepare(Run& run) override {
    run_ = &run;
    if (run.options.headless) return;
    run.saves = this;
    run.session.keep_saves_in(*this);
  }

  Status read(std::optional<Bytes>& save) override {
    return attempt([&] {
      if (file_.empty()) {
        throw host::Failure("neither XDG_DATA_HOME nor HOME names a folder for saves");
      }
      if (!fs::exists(file_)) return;
      loaded_ = host::read_marked_file(file_, "KSAV");
      save = bytes_of(loaded_);
    });
  }

  Status write(Bytes save) override {
    return attempt([&] {
      fs::create_directories(file_.parent_path());
      host::write_file(file_, text_of(save));
    });
  }

  Status set_aside(const Status& damage) override {
    return attempt([&] {
      fs::path aside;
      for (int number = 1; aside.empty() || fs::exists(aside); ++number) {
        aside = file_.string() + ".damaged-" + std::to_string(number);
      }
      fs::rename(file_, aside);
      run_->warn(std::string(damage.message()) + "; it is kept as " + aside.string());
    });
  }

  void warn(const Status& trouble) override {
    const bool names_file = trouble.error() != Error::newer_format;
    run_->warn((names_file ? "" : file_.string() + ": ") + std::string(trouble.message()));
  }

 private:
  Run* run_ = nullptr;
  fs::path file_;
  std::string loaded_;
};

}  // namespace

std::unique_ptr<Feature> make_data_folder() { return std::make_unique<DataFolder>(); }

}  // namespace kohaku::desktop
