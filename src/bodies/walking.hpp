#pragma once

#include "things.hpp"

namespace kohaku::detail {

/// Moves a body by its own velocity and gravity, and notes in it what it met.
void move_body(const Things& things, Thing& thing, Duration delta);

}  // namespace kohaku::detail
