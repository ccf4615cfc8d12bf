#include <kohaku/replay/recorder.hpp>

#include "../feature.hpp"
#include "common/files.hpp"

namespace kohaku::desktop {
namespace {

class Record final : public Feature, private ByteSink {
 public:
  void add_flags(host::Flags& flags) override {
    flags.text("--record", "FILE", name_, "Record the run, to replay it on any target");
  }

  void prepare(Run& run) override {
    if (name_.empty()) return;
    file_.emplace(name_);
    recorder_.emplace(run.engine, static_cast<ByteSink&>(*this));
  }

  void after_frame(Run& run, Duration /*now*/) override {
    if (failure_.empty() || std::exchange(warned_, true)) return;
    run.warn(failure_ + "; the game goes on without recording");
  }

  void continuity_broken(Run& run, const std::string& cause) override {
    if (!file_) return;
    commit(recorder_->finish_before_edit());
    run.warn("the recording in " + name_ + " ends here, at step " +
             std::to_string(run.engine.counts().steps) + ": " + cause);
  }

  void finish(Run& /*run*/) override {
    if (file_) commit(recorder_->finish());
  }

 private:
  // An exception cannot pass through the core.
  bool write(Bytes bytes) override {
    try {
      file_->write(text_of(bytes));
      file_->flush();
    } catch (const host::Failure& failure) {
      failure_ = failure.what();
    }
    return failure_.empty();
  }

  void commit(const Status& status) {
    if (!failure_.empty()) throw host::Failure(failure_);
    host::require(status);
    file_->commit();
    file_.reset();
  }

  std::string name_;
  std::optional<host::OutputFile> file_;
  std::optional<Recorder> recorder_;
  std::string failure_;
  bool warned_ = false;
};

// Features go by name. After "replay", it sees the saves that a replay serves.
const RegisteredFeature<Record> registered("replay, then record");

}  // namespace
}  // namespace kohaku::desktop
