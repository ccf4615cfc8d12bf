#include <kohaku/collide/rebound.hpp>

namespace kohaku {
namespace {

struct Bounce {
  std::size_t obstacle;
  Hit hit;
};

std::optional<Bounce> first_bounce(const Flight& flight, std::span<const Obstacle> obstacles) {
  const Box body = Box::around(flight.from, flight.size);
  std::optional<Bounce> first;
  for (std::size_t i = 0; i < obstacles.size(); ++i) {
    std::optional<Hit> hit = sweep(body, flight.to - flight.from, obstacles[i].box);
    if (!hit) continue;
    if (obstacles[i].facing != Vec2{}) hit->normal = obstacles[i].facing;
    if (dot(flight.velocity, hit->normal) < 0 && (!first || hit->time < first->hit.time)) {
      first = {i, *hit};
    }
  }
  return first;
}

}  // namespace

Flight rebound(Flight flight, std::span<const Obstacle> obstacles,
               FunctionRef<void(std::size_t, const Hit&)> bounced) {
  for (int count = 0; const auto bounce = first_bounce(flight, obstacles); ++count) {
    const Hit& hit = bounce->hit;
    flight.from = hit.position;
    if (count == Flight::most_bounces) {
      flight.to = hit.position;
      break;
    }
    // Mirroring the end, rather than multiplying by the time left, loses nothing to rounding.
    flight.to = hit.position + reflected(flight.to - hit.position, hit.normal);
    flight.velocity = reflected(flight.velocity, hit.normal);
    bounced(bounce->obstacle, hit);
  }
  return flight;
}

}  // namespace kohaku
