// What a solid does to bodies as it moves.
#pragma once

#include "things.hpp"

namespace kohaku::detail {

/// Moves a solid, with the bodies that are in its way or ride on it. A body that cannot give way is
/// crushed, and the solid stops there.
void move_solid(const Things& things, Thing& solid, Motion motion);

/// Before a body that may be a solid rises by its own motion: pushes up what is on it.
void lift_riders(const Things& things, const Thing& solid, Coordinate wanted);

/// Takes along what rides on a solid that has come from `before` by its own body's motion.
void carry_riders(const Things& things, const Thing& solid, const Area& before);

}  // namespace kohaku::detail
