#include <algorithm>
#include <kohaku/board/detail/pacer.hpp>

namespace kohaku::board::detail {

Duration Pacer::time_of(std::int64_t frame) const {
  return 1_s * (frame / fps_) + 1_s * (frame % fps_) / fps_;
}

Duration Pacer::begin(Duration now) {
  while (time_of(next_ + stride_) <= now) next_ += stride_;
  began_ = now;
  time_ = time_of(next_);
  return time_;
}

void Pacer::end(Duration now) {
  // One long frame, as for a whole new screen or a save, must not halve the rate.
  constexpr int frames_averaged = 8;
  const Duration period = 1_s / fps_;
  usual_work_ += (std::min(now - began_, period * 2) - usual_work_) / frames_averaged;
  if (usual_work_ > period) stride_ = 2;
  if (usual_work_ < period * 3 / 4) stride_ = 1;
  next_ += stride_ - next_ % stride_;
}

}  // namespace kohaku::board::detail
