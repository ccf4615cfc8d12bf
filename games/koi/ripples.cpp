// Rings spread from a tap, a falling pellet and a bite.
#include <kohaku/effects/particles.hpp>

#include "highlights.hpp"
#include "scenery.hpp"

namespace koi {
namespace {

constexpr Fixed tap_radius = 44;
constexpr Fixed pellet_radius = 13;
constexpr Fixed bite_ring_radius = 21;
constexpr Duration between_rings = 200_ms;
constexpr Duration shortest_life = 450_ms;
constexpr Duration life_per_pixel = 20_ms;
constexpr Color crest = Color::hex(0xD8F6EA).faded(0.62);

struct Ripples {
  static constexpr ServiceInfo service{"Ripples"};

  /// Starts `count` rings from one place, each smaller than the one before.
  void spread(Vec2 place, Duration when, Fixed radius, int count = 1);

  Particles<32> rings{{.tick = 1_s / 30}};
};

void Ripples::spread(Vec2 place, Duration when, Fixed radius, int count) {
  for (int i = 0; i < count; ++i, when += between_rings, radius *= 0.7) {
    rings.emit({.position = place,
                .born = when,
                .life = shortest_life + life_per_pixel * radius.round(),
                .size = radius});
  }
}

void start_ripples(Reader<Tap> taps, Reader<Bite> bites, Query<const Pellet, const Transform> food,
                   const Time& time, Ripples& ripples) {
  food.each([&](const Pellet& pellet, const Transform& at) {
    if (pellet.dropped_at == time.elapsed) ripples.spread(at.position, time.elapsed, pellet_radius);
  });
  for (const Bite& bite : bites) ripples.spread(bite.position, time.elapsed, bite_ring_radius, 2);
  for (const Tap& tap : taps) ripples.spread(tap.position, time.elapsed, tap_radius, 2);
}

void draw_ripples(const Ripples& ripples, const FrameTime& frame, Canvas& canvas) {
  draw_on(canvas, Layer::surface);
  ripples.rings.each(frame.elapsed, [&](const Particle& ring, const ParticleState& now) {
    const Fixed left = 1 - now.progress;
    const Fixed radius = lerp(ring.size, 2, left * (left + 1) / 2);
    canvas.key(now.key);
    draw_ring(canvas, now.position, radius, 0.6 + left / 2,
              crest.faded(min(left, 0.5 + now.progress * 2)));
  });
}

}  // namespace

void ripples(App& app) {
  app.after_step("start_ripples", start_ripples);
  app.on_frame("draw_ripples", draw_ripples);
}

}  // namespace koi
