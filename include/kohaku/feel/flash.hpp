// Shows a sprite in one colour for a moment. A tint cannot, since it only darkens.
//
//   app.add(hit_flashes);
//   commands.insert(enemy, HitFlash{});
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/scene/sprite.hpp>

namespace kohaku {

/// A component, which is removed when it ends. It goes by real time, so also through a hit-stop.
struct HitFlash {
  Color color = Color::white();  ///< With less alpha, the sprite shows through.
  Duration left = 100_ms;
};
KOHAKU_REFLECT(HitFlash, color, left);

/// The bundle, with the systems "end_flashes" (early) and "draw_flashes". It adds `sprites` too.
void hit_flashes(App& app);

}  // namespace kohaku
