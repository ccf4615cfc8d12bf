#include <kohaku/drivers/clock.hpp>

namespace kohaku {

Duration WrappingClock::at(std::uint32_t counter) {
  if (running_) count_ += static_cast<std::int32_t>(counter - last_);
  running_ = true;
  last_ = counter;
  return 1_s * (count_ / rate_) + 1_s * (count_ % rate_) / rate_;
}

}  // namespace kohaku
