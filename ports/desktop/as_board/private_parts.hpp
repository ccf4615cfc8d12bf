// The few private members of the core that measuring must read. C++ checks no access in an explicit
// instantiation, so they can be named here, and the core's headers offer nothing more to programs.
#pragma once

#include <kohaku/display/renderer.hpp>
#include <kohaku/ecs/schedule.hpp>

namespace kohaku::desktop {

/// Of the frame that was drawn last.
[[nodiscard]] const DrawList& last_draw_list(const Renderer& renderer);
/// Its shapes lie at the front, and a `detail::DrawEntry` for each at the back.
[[nodiscard]] Bytes memory_of(const DrawList& list);
[[nodiscard]] const detail::SystemNode* first_system(const Schedule& schedule);

}  // namespace kohaku::desktop
