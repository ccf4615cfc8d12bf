// The few private members of the core that measuring a board's memory must read.
#pragma once

#include <kohaku/display/renderer.hpp>
#include <kohaku/ecs/schedule.hpp>

namespace kohaku::detail {

struct MeasuredParts {
  /// Of the frame that was drawn last.
  static const DrawList& last_draw_list(const Renderer& renderer) { return renderer.kept_; }
  /// What the renderer took at its start.
  static std::size_t work_bytes(const Renderer& renderer) {
    return renderer.work_.size() + renderer.own_memory_.size();
  }
  /// All that it would have needed for the last frame with those limits, and a list of that size.
  static std::size_t bytes_with(const Renderer& renderer, const Limits& limits, std::size_t list) {
    const std::size_t work = renderer.work_bytes(limits.scratch_bytes, limits.draw_bytes / 8 * 8);
    if (!renderer.own_memory_.empty()) return work + renderer.kept_bytes(limits.draw_bytes / 8 * 8);
    const bool plan_fits = work - 2 * renderer.band_bytes_ >= renderer.plan_bytes_;
    return work + (list + 7) / 8 * 8 + (plan_fits ? 0 : (renderer.plan_bytes_ + 7) / 8 * 8);
  }
  static const SystemNode* first_system(const Schedule& schedule) { return schedule.first_; }
};

}  // namespace kohaku::detail
