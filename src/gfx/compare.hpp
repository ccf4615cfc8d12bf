#pragma once

#include <kohaku/base/function_ref.hpp>
#include <kohaku/gfx/draw_list.hpp>

namespace kohaku::detail {

struct Comparing {
  Rect within;    ///< No damage is added outside this part of the canvas.
  Point moved{};  ///< The frame before counts as moved by this, as a panel can move it.
  bool finds_motion = false;
};

struct Compared {
  bool fitted = true;     ///< If the scratch memory was too small, some damage is missing.
  bool identical = true;  ///< The two lists hold equal shapes.
  Point motion{};         ///< How the largest part of the picture moved, if that was asked.
};

/// Calls `visit` with up to four rectangles that make up what `outer` has beyond `inner`, which
/// lies within it.
void each_side_beyond(const Rect& outer, const Rect& inner, FunctionRef<void(const Rect&)> visit);

/// `DrawList::compare`, with more choices. `scratch` is left as it was.
Compared compare(const DrawList& now, const DrawList& before, const Comparing& how, Damage& damage,
                 Arena& scratch);

}  // namespace kohaku::detail
