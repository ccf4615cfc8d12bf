// After all the fish have moved, each pellet goes to the mouth that reached it first.
#include "rules.hpp"

namespace koi {
namespace {

constexpr Duration shortest_meal = 0.5_s;
constexpr Duration longest_meal = 1.35_s;

}  // namespace

void claim_food(Query<Koi, const Body, const Transform> fish, Query<Pellet, const Transform> food,
                const Settings& settings, Scratch& scratch, Random& random, Writer<Bite> bites) {
  if (food.empty()) return;
  const std::span<Claim> claims = scratch.array<Claim>(fish.count());
  std::size_t count = 0;
  fish.each([&](Entity claimant, const Koi& koi, const Body& body, const Transform& at) {
    if (koi.mode == Mode::eat) return;
    const Vec2 mouth = mouth_of(at);
    Claim earliest;
    food.each([&](Entity target, const Pellet& pellet, const Transform& floats) {
      if (pellet.owner) return;
      const auto touch =
          contact(body.mouth_before, mouth, {floats.position, bite_radius}, settings.contact);
      if (touch && (!earliest.target || *touch < earliest.contact)) {
        earliest = {claimant, target, *touch};
      }
    });
    if (earliest.target) claims[count++] = earliest;
  });

  for (const Claim& won : settle_claims(claims.first(count))) {
    Koi& koi = *fish.get<Koi>(won.claimant);
    koi.mode = Mode::eat;
    koi.pellet = won.target;
    koi.steps_left = random.between(steps_in(shortest_meal), steps_in(longest_meal));
    food.get<Pellet>(won.target)->owner = won.claimant;
    bites.send({won.claimant, food.get<Transform>(won.target)->position, won.contact.time});
  }
}

}  // namespace koi
