#include "../feature.hpp"
#include "../file_sink.hpp"

namespace kohaku::desktop {
namespace {

class Record final : public Feature {
 public:
  void add_flags(host::Flags& flags) override {
    flags.text("--record", "FILE", name_, "Record the run, to replay it on any target");
  }

  void name_files(Run& run) override {
    // A whole replay records what its file holds already, so there is nothing to write.
    if (!run.options.seconds && std::filesystem::is_regular_file(run.replayed_file) &&
        host::is_same_file(name_, run.replayed_file) && !host::names_a_stream(name_)) {
      run.warn(std::exchange(name_, {}) + " is the recording that plays, and is left as it is");
    }
    run.files.writes("--record", name_);
  }

  void prepare(Run& run) override {
    if (name_.empty()) return;
    if (run.options.follow.empty()) {
      run.session.record_to(sink_.emplace(name_, FileSink::Flush::always));
      run.outputs.push_back(&sink_->file());
    } else {
      run.followed_to = name_;
    }
  }

  void after_frame(Run& run, Duration /*now*/) override {
    if (!sink_ || sink_->failure().empty() || std::exchange(warned_, true)) return;
    if (run.options.headless) return;  // No one is waiting, and the run's end will tell.
    run.warn(sink_->failure() + "; the game goes on without recording");
  }

  void continuity_broken(Run& run, const std::string& cause) override {
    if (!is_open(run)) return;
    commit(run.session.recorder()->finish_before_edit());
    run.warn("the recording in " + name_ + " ends here, at step " +
             std::to_string(run.engine.counts().steps) + ": " + cause);
  }

  void finish(Run& run) override {
    if (is_open(run) && !run.hands_over) commit(run.session.recorder()->status());
  }

 private:
  [[nodiscard]] bool is_open(Run& run) const {
    return run.session.recorder() != nullptr && !committed_;
  }

  void commit(const Status& status) {
    committed_ = true;
    if (sink_) sink_->commit(status);
  }

  std::string name_;
  std::optional<FileSink> sink_;
  bool warned_ = false;
  bool committed_ = false;
};

}  // namespace

std::unique_ptr<Feature> make_record() { return std::make_unique<Record>(); }

}  // namespace kohaku::desktop
