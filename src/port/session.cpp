#include <kohaku/app/detail/engine_parts.hpp>
#include <kohaku/port/session.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

void Session::record_to(ByteSink& sink) {
  sink_ = &sink;
  begin_recording_ = [](Session& self) { self.recorder_.emplace(self.engine_, *self.sink_); };
  end_recording_ = [](Recorder& recorder) { return recorder.finish(); };
}

void Session::replay(const Recording& recording) {
  recording_ = &recording;
  begin_replay_ = [](Session& self, const Game& game, StartOptions& options) {
    return self.replayer_.emplace(self.engine_, *self.recording_).prepare(game, options);
  };
}

Status Session::start(const Game& game, StartOptions options) {
  if (recorder_ || replayer_) return Status(Error::wrong_moment, "a session starts only once");
  // The replayer takes the store's place, and the recorder must see what the game loads from
  // either.
  if (store_ != nullptr) engine_.provide(*store_);
  if (begin_replay_ != nullptr) {
    if (Status status = begin_replay_(*this, game, options); !status) return status;
  }
  if (begin_recording_ != nullptr) begin_recording_(*this);
  if (Status status = engine_.start(game, options); !status) return status;
  // A player's burst of input must not be the first to find that memory is short.
  if (!replayer_) detail::EngineParts{engine_}.reserve_input();
  return engine_.status();
}

void Session::each_warning(FunctionRef<void(std::string_view)> tell) const {
  if (replayer_) replayer_->each_warning(tell);
}

Status Session::leave_recorded_course() {
  if (replayer_) replayer_->stop();
  recording_ = nullptr;
  begin_replay_ = nullptr;
  return recorder_ ? recorder_->finish_before_edit() : Status();
}

Status Session::finish() {
  flush_saves(engine_);
  return recorder_ ? end_recording_(*recorder_) : Status();
}

}  // namespace kohaku
