#include "timings.hpp"

#include <algorithm>
#include <utility>

namespace kohaku::desktop {

void Stopwatch::stop() {
  constexpr std::chrono::milliseconds period(500);
  const Clock::time_point now = Clock::now();
  const double took = std::chrono::duration<double, std::micro>(now - started_).count();
  gathering_.mean_us += (took - gathering_.mean_us) / ++gathering_.runs;
  gathering_.worst_us = std::max(gathering_.worst_us, took);
  if (now - shown_at_ < period) return;
  shown_at_ = now;
  shown_ = std::exchange(gathering_, {});
}

}  // namespace kohaku::desktop
