#pragma once

#include <kohaku/port.hpp>
#include <optional>

#include "devices.hpp"

namespace kohaku::web {

/// One run of the game. For another the page makes a new instance of the whole program.
class Run {
 public:
  Run();

  /// Before the start. The text is KEY=VALUE, and must last.
  Status choose(std::string_view setting);
  /// Before the start: draws for that board's panel instead of for the page.
  Status use_panel(std::string_view name);
  /// Before the start: gives the page the world after each step.
  void trace() { engine_.add(tracer_); }
  /// A live run is always recorded.
  Status start(std::uint64_t seed);
  Status start_replay(Bytes recording);
  Status resize(Size size);

  /// Ignored during a replay.
  void post(Duration time, const InputEvent& event);
  Status write_recording_end();
  /// Tells the page the game's name, sizes and counts, which are quick to find.
  void describe();
  void report();

  [[nodiscard]] Engine& engine() { return engine_; }

 private:
  [[nodiscard]] Screen screen(Size size);

  Game game_;
  Limits limits_;
  Engine engine_;
  Session session_{engine_};
  PagePanel panel_;
  BusPanel bus_;
  PageSpeaker speaker_;
  PageStore store_;
  PageSink<page::record> sink_;
  PageSink<page::trace> trace_sink_;
  Tracer tracer_{trace_sink_};
  List<Choice, Recording::most_settings> choices_;
  MemorySource source_;
  Recording recording_;
  std::optional<PanelProfile> board_panel_;
};

[[nodiscard]] Run& run();

/// A time as the page counts it.
[[nodiscard]] inline Duration from_page(double milliseconds) {
  return Duration::from_microseconds(static_cast<std::int64_t>(milliseconds * 1000));
}

}  // namespace kohaku::web
