#pragma once

#include <kohaku/app/engine.hpp>
#include <kohaku/replay/recorder.hpp>
#include <kohaku/replay/replayer.hpp>
#include <optional>

#include "devices.hpp"

namespace kohaku::web {

/// One run of the game. For another the page makes a new instance of the whole program.
class Session {
 public:
  Session();

  /// Before the start. The text is KEY=VALUE, and must last.
  Status choose(std::string_view setting);
  /// Before the start: draws for that board's panel instead of for the page.
  Status use_panel(std::string_view name);
  /// A live run is always recorded.
  Status start(std::uint64_t seed);
  Status start_replay(Bytes recording);
  Status resize(Size size);

  /// Ignored during a replay.
  void post(Duration time, const InputEvent& event);
  Status write_recording_end();
  /// Tells the page the game's name, sizes and counts, and with `hashes` also what is slow to find.
  void describe(bool hashes);

  [[nodiscard]] Engine& engine() { return engine_; }

 private:
  [[nodiscard]] Screen screen(Size size);

  Game game_;
  Limits limits_;
  Engine engine_;
  PagePanel panel_;
  BusPanel bus_;
  PageSpeaker speaker_;
  PageStore store_;
  PageSink sink_;
  List<Choice, Recording::most_settings> choices_;
  MemorySource source_;
  Recording recording_;
  std::optional<Recorder> recorder_;
  std::optional<Replayer> replayer_;
  std::optional<PanelProfile> board_panel_;
};

[[nodiscard]] Session& session();

/// A time as the page counts it.
[[nodiscard]] inline Duration from_page(double milliseconds) {
  return Duration::from_microseconds(static_cast<std::int64_t>(milliseconds * 1000));
}

}  // namespace kohaku::web
