// Input written down, one event a line with its time in seconds; see docs/flags.md.
//
//   0.50 tap 240 240
//   2.00 down W
#pragma once

#include <cstddef>
#include <exception>
#include <kohaku/app/engine.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace kohaku::host {

class Script {
 public:
  Script() = default;
  /// Throws a `Failure` with `name`, the line and the cause. `world` resolves the game's own
  /// events.
  Script(std::string_view text, const std::string& name, const World& world);

  /// Posts the events up to `now` that it has not posted yet.
  void post_until(Duration now, Engine& engine);
  /// Likewise, but the key, pointer and gamepad events go to `take`, and not to the engine.
  void post_until(Duration now, Engine& engine,
                  FunctionRef<void(Duration, const InputEvent&)> take);
  /// Shows `visit` each of those in order. A `Failure` from it gains the name and the line.
  void each_input(FunctionRef<void(Duration, const InputEvent&)> visit) const;
  /// Whether a `stall` keeps a frame from being drawn at this time.
  [[nodiscard]] bool stalls(Duration now) const;
  /// The time of the last event, or the end of the last stall.
  [[nodiscard]] Duration end() const { return end_; }

 private:
  class Parser;

  struct Event {
    Duration time;
    InputEvent input{};
    const Storage* type = nullptr;  ///< Set for an event of the game's own.
    std::vector<std::max_align_t> value{};
    int line = 0;
  };
  struct Stall {
    Duration from;
    Duration until;
  };

  [[noreturn]] void fail_at(int line, const std::exception& cause) const;

  std::string name_;
  std::vector<Event> events_;
  std::vector<Stall> stalls_;
  std::size_t next_ = 0;
  Duration end_;
};

}  // namespace kohaku::host
