#pragma once

#include <kohaku/port.hpp>
#include <optional>

#include "devices.hpp"

namespace kohaku::web {

/// What network play changes in a run. Only a game with NETWORK links one.
class Companion {
 public:
  virtual void prepare(Engine& engine, StartOptions& options) = 0;
  /// The engine's time for a frame or an input at that time of the page.
  [[nodiscard]] virtual Duration time_at(Duration page_time) const = 0;
  virtual void add_to(Report& report) const = 0;

 protected:
  ~Companion() = default;
};

/// One run of the game, and the network match that may follow it. For any other run the page makes
/// a new instance of the whole program.
class Run {
 public:
  Run();

  /// Before the start. The text is KEY=VALUE, and must last.
  Status choose(std::string_view setting);
  /// Before the start: draws for that board's panel instead of for the page.
  Status use_panel(std::string_view name);
  /// Before the start: gives the page the world after each step.
  void trace() { engine_.add(tracer_); }
  /// Before the start.
  void accompany(Companion& companion) { companion_ = &companion; }
  /// A live run is always recorded.
  Status start(std::uint64_t seed);
  Status start_replay(Bytes recording);
  /// Writes the save, and puts an engine that has yet to start in the place of this one.
  void renew();
  Status resize(Size size);
  Status frame(Duration time) { return engine_.frame(engine_time(time)); }

  /// Ignored during a replay.
  void post(Duration time, const InputEvent& event);
  Status write_recording_end();
  /// Tells the page the game's name, sizes and counts, which are quick to find.
  void describe();
  void report();

  [[nodiscard]] Engine& engine() { return engine_; }

 private:
  [[nodiscard]] Screen screen(Size size);
  [[nodiscard]] Duration engine_time(Duration page_time) const;
  void connect_devices();

  Game game_;
  Limits limits_;
  std::span<std::byte> memory_;
  Engine engine_;
  Session session_{engine_};
  Companion* companion_ = nullptr;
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

/// Ends the run with an error on the page, unless all is well.
inline void check(const Status& status) {
  if (!status) page::fail(status.message());
}

/// A time as the page counts it.
[[nodiscard]] inline Duration from_page(double milliseconds) {
  return Duration::from_microseconds(static_cast<std::int64_t>(milliseconds * 1000));
}

}  // namespace kohaku::web
