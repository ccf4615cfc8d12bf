#include <algorithm>
#include <kohaku/drivers/pins.hpp>

namespace kohaku {

bool DebouncedButton::update(Duration now, bool contact_closed) {
  if (contact_closed == down_ || now < settled_at_) return false;
  down_ = contact_closed;
  settled_at_ = now + bounce_;
  return true;
}

int RotaryEncoder::update(bool a, bool b) {
  // The pins count in Gray code: both high, `a` low, both low, `b` low.
  const int phase = (b ? 0 : 2) + (a == b ? 0 : 1);
  const int moved = (phase - phase_ + 4) % 4;
  const int travel = std::clamp(travel_ + (moved == 1 ? 1 : 0) - (moved == 3 ? 1 : 0), -4, 4);
  phase_ = static_cast<std::uint8_t>(phase);
  travel_ = static_cast<std::int8_t>(phase == 0 ? 0 : travel);
  if (phase != 0 || (travel > -2 && travel < 2)) return 0;
  return travel > 0 ? 1 : -1;
}

}  // namespace kohaku
