// The few private members of the core that measuring a board's memory must read.
#pragma once

#include <kohaku/display/renderer.hpp>
#include <kohaku/ecs/schedule.hpp>

namespace kohaku::detail {

struct MeasuredParts {
  /// Of the frame that was drawn last.
  static const DrawList& last_draw_list(const Renderer& renderer) { return renderer.lists_[0]; }
  /// Its shapes lie at the front, and a `DrawEntry` for each at the back.
  static Bytes memory_of(const DrawList& list) { return list.memory_; }
  static const SystemNode* first_system(const Schedule& schedule) { return schedule.first_; }
};

}  // namespace kohaku::detail
