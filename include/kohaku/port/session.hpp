// Wires a port's devices to an engine, in the order that they need.
//
//   Session session(engine);
//   session.keep_saves_in(store);   // each of these is optional, and their order is free
//   session.play_on(speaker);
//   session.record_to(sink);
//   Status status = session.start(game, {.screen = screen});
//   while (status && !engine.finished()) status = engine.frame(clock.now());
//   status.keep_first(session.finish());
//
// The session, and all that it is given, must last as long as the engine runs. A port links the
// recorder and the replayer only if it asks for them.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/audio/mixer.hpp>
#include <kohaku/replay/recorder.hpp>
#include <kohaku/replay/replayer.hpp>
#include <optional>

namespace kohaku {

class Session {
 public:
  explicit Session(Engine& engine) : engine_(engine) {}
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  /// Before the start. A replay leaves the store alone, and loads the save that was recorded.
  void keep_saves_in(SaveStore& store) { store_ = &store; }
  /// Before the start.
  void record_to(ByteSink& sink);
  /// Before the start. The recording, which must be open, gives the seed, settings and input.
  void replay(const Recording& recording);
  /// Also after the start, for a device that can open only once the mixer's rate is known.
  void play_on(Speaker& speaker) { engine_.add(speaker); }

  Status start(const Game& game, StartOptions options = {});
  /// After the start: calls `tell` with each thing that the user should know.
  void each_warning(FunctionRef<void(std::string_view)> tell) const;

  /// False while a recording gives the input.
  [[nodiscard]] bool takes_input() const { return recording_ == nullptr; }
  /// As `Engine::post`, but it does nothing unless the session takes input and the game goes on.
  template <class Event>
  Status post(Duration time, const Event& event) {
    return takes_input() && !engine_.finished() ? engine_.post(time, event) : Status();
  }

  /// Before an edit of the world, a jump in time or new assets: completes any recording, and ends
  /// any replay, so that the game goes on with live input.
  Status leave_recorded_course();
  /// Writes the save and completes any recording, after a failure too.
  Status finish();

  /// Null unless the session records and has started.
  [[nodiscard]] Recorder* recorder() { return recorder_ ? &*recorder_ : nullptr; }

 private:
  Engine& engine_;
  SaveStore* store_ = nullptr;
  ByteSink* sink_ = nullptr;
  const Recording* recording_ = nullptr;
  std::optional<Recorder> recorder_;
  std::optional<Replayer> replayer_;

  // `record_to` and `replay` set these, so that `start` and `finish` name neither class's code.
  Status (*begin_replay_)(Session&, const Game&, StartOptions&) = nullptr;
  void (*begin_recording_)(Session&) = nullptr;
  Status (*end_recording_)(Recorder&) = nullptr;
};

}  // namespace kohaku
