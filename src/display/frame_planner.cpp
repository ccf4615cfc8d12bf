#include "frame_planner.hpp"

#include <algorithm>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {

Damage FramePlanner::no_damage() {
  // With more, joining them takes longer than planning cells does.
  constexpr std::size_t most_patches = 512;
  scratch_.rewind(mark_);
  // The other half is for pairing shapes.
  const std::size_t fitting = (scratch_.capacity() - mark_) / 2 / sizeof(Patch);
  return {canvas_.size(), cells_, scratch_.reserve<Patch>(std::min(fitting, most_patches))};
}

Compared FramePlanner::add_changes(const Comparing& how, Damage& damage) {
  const Compared compared = compare(now_, before_, how, damage, scratch_);
  if (!compared.fitted) damage.add_everything();
  return compared;
}

std::span<Patch> FramePlanner::windows_for(const Damage& damage) {
  if (damage.is_everything()) return everything().windows;
  if (!damage.has_cells()) return plan_patches(damage.patches(), costs_);
  scratch_.rewind(mark_);
  const std::span<Patch> windows = plan_cells(damage, costs_, scratch_);
  if (windows.data() == nullptr) return everything().windows;
  for (Patch& window : windows) window = Patch::of(pixels_of(window).intersection(canvas_));
  return windows;
}

Plan FramePlanner::everything() { return {{&whole_, 1}}; }

Plan FramePlanner::in_place(bool finds_motion) {
  Damage damage = no_damage();
  const Comparing how{.within = canvas_, .finds_motion = finds_motion};
  Compared compared = compare(now_, before_, how, damage, scratch_);
  if (!compared.fitted) {
    // Cells leave all of the scratch memory for pairing shapes.
    scratch_.rewind(mark_);
    damage = Damage(canvas_.size(), cells_);
    compared = add_changes(how, damage);
  }
  if (compared.identical) return {.identical = now_.has_only_engine_shapes()};
  return {.windows = windows_for(damage), .motion = compared.motion};
}

Plan FramePlanner::scrolled(const Rect& region, Point moved) {
  Damage damage = no_damage();
  const Rect kept = region.intersection(region.moved(moved.x, moved.y));
  each_side_beyond(region, kept, [&](const Rect& new_strip) { damage.add(new_strip); });
  add_changes({.within = kept, .moved = moved}, damage);
  each_side_beyond(canvas_, region,
                   [&](const Rect& margin) { add_changes({.within = margin}, damage); });
  return {windows_for(damage)};
}

int FramePlanner::cost_of(const Plan& plan) const {
  int cost = 0;
  for (const Patch window : plan.windows) cost += detail::cost_of(window, costs_);
  return cost;
}

}  // namespace kohaku::detail
