// A limit on how often something may happen, which allows a burst after a quiet time.
#pragma once

#include <algorithm>
#include <chrono>

#include "net/clock.hpp"

namespace kohaku::relay {

struct Rate {
  int count;
  std::chrono::seconds period;
  /// How long an unused allowance goes on growing.
  std::chrono::seconds saved;
};

/// It starts full.
class Allowance {
 public:
  /// False, and it spends nothing, if none is left.
  [[nodiscard]] bool spend(const Rate& rate, host::Moment now) {
    const host::Moment full_at =
        std::max(full_at_, now) + host::Moment::duration(rate.period) / rate.count;
    if (full_at - now > rate.saved) return false;
    full_at_ = full_at;
    return true;
  }
  [[nodiscard]] bool is_full(host::Moment now) const { return full_at_ <= now; }

 private:
  host::Moment full_at_ = host::Moment::min();
};

}  // namespace kohaku::relay
