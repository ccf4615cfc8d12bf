// Who touched what first, when several race for the same things in one step.
//
//   for (const Claim& won : settle_claims(claims)) give(won.target, won.claimant);
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/collide/contact.hpp>
#include <kohaku/ecs/entity.hpp>
#include <span>

namespace kohaku {

struct Claim {
  Entity claimant;
  Entity target;
  Contact contact;
};

/// Each claimant keeps only its earliest claim, and each target then goes to its earliest claimant.
/// One who loses gets no second choice. A tie goes to the nearer at the step's end, then to the
/// first in the world's order, so the order of `claims` makes no difference.
///
/// Moves the winners to the front and returns them, in the order of their targets.
[[nodiscard]] std::span<Claim> settle_claims(std::span<Claim> claims);

}  // namespace kohaku
