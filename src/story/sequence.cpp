#include <kohaku/scene/parent.hpp>
#include <kohaku/story/sequence.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

void Cues::end_cue() { *playhead_ = {.cue = static_cast<std::uint16_t>(count_)}; }

bool Cues::then() {
  if (!take_turn()) return false;
  end_cue();
  return true;
}

void Cues::wait_on(bool is_over, bool may_end_at_once) {
  if (!take_turn()) return;
  const bool has_waited = std::exchange(playhead_->begun, true);
  if (!is_over || !(has_waited || may_end_at_once)) return;
  if (has_waited) delta_ = {};  // This step's time went on waiting.
  end_cue();
}

std::optional<Fixed> Cues::during(Duration length, Ease ease) {
  if (!take_turn()) return std::nullopt;
  playhead_->begun = true;
  playhead_->elapsed += delta_;
  if (playhead_->elapsed < length) return eased(ease, progress(playhead_->elapsed, length));
  delta_ = length > Duration() ? playhead_->elapsed - length : delta_;
  end_cue();
  return Fixed(1);
}

void Cues::move(Entity entity, Vec2 to, Duration length, Ease ease) {
  Transform* at = is_next() ? detail::movable_part(*world_, entity) : nullptr;
  // An entity that was spawned by the cue before exists only from the next step.
  if (at != nullptr && !playhead_->from) playhead_->from = at->position;
  const Vec2 from = playhead_->from.value_or(Vec2());
  const std::optional<Fixed> share = during(length, ease);
  if (at != nullptr && share) at->position = lerp(from, to, *share);
}

}  // namespace kohaku
