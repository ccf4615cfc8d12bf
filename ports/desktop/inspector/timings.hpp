// How long each system takes.
#pragma once

#include <chrono>
#include <kohaku/ecs/schedule.hpp>
#include <vector>

namespace kohaku::desktop {

/// Figures are those of the last half second, so that they stand still long enough to be read.
class Stopwatch {
 public:
  struct Figures {
    double mean_us = 0;
    double worst_us = 0;
    int runs = 0;
  };

  void start() { started_ = Clock::now(); }
  void stop();
  /// They stay as they were while it is not run.
  [[nodiscard]] const Figures& figures() const { return shown_; }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point started_;
  Clock::time_point shown_at_;
  Figures gathering_;
  Figures shown_;
};

/// Times the systems for as long as it lives. They then run one at a time.
class Timings final : public SystemProbe {
 public:
  explicit Timings(Schedule& schedule) : schedule_(schedule), systems_(schedule.size()) {
    schedule_.set_probe(this);
  }
  ~Timings() { schedule_.set_probe(nullptr); }
  Timings(const Timings&) = delete;
  Timings& operator=(const Timings&) = delete;

  void begin(std::size_t system) override { systems_[system].start(); }
  void end(std::size_t system) override { systems_[system].stop(); }

  [[nodiscard]] const Stopwatch& system(std::size_t index) const { return systems_[index]; }

  Stopwatch step;   ///< With the states' callbacks.
  Stopwatch frame;  ///< Its steps, its drawing and its rasterising.

 private:
  Schedule& schedule_;
  std::vector<Stopwatch> systems_;
};

}  // namespace kohaku::desktop
