// Drops streak down, strike the water and leave rings. Each follows from its number and the time,
// so nothing is kept for it.
#include "highlights.hpp"
#include "scenery.hpp"

namespace koi {
namespace {

// Times are in milliseconds.
constexpr int between_drops = 23;

/// When each stage of a drop ends. It costs a panel nothing within a stage, and a ring slows as it
/// spreads, so the later ones can be longer.
constexpr std::array stage_ends{33, 67, 117, 167, 217, 283, 350, 433, 517, 617, 717, 833};
constexpr int falling_stages = 2;
constexpr int fewest_ring_stages = 5;
constexpr int most_ring_stages = stage_ends.size() - falling_stages;
constexpr int most_drops = stage_ends.back() / between_drops + 1;

constexpr Box open_water = pond.grown(-18);
constexpr Vec2 fall_per_stage{8, 24};
constexpr Fixed first_radius = 1.7;
constexpr Fixed growth_per_stage = 1.45;
constexpr Fixed between_crests = 4;
constexpr Fixed streak_width = 0.9;
constexpr Color streak = Color::hex(0xD5E6F5).faded(0.62);
constexpr Color rain_crest = Color::hex(0xD0E8F4).faded(0.72);

/// The drops that fall, by their numbers. Those in the air still land when the rain stops.
struct Shower {
  static constexpr ServiceInfo service{"Shower"};
  std::int64_t first = INT64_MAX;
  std::int64_t end = INT64_MIN;
};

void let_rain_fall(const Sky& sky, const Time& time, Shower& shower) {
  if (!sky.raining()) return;
  const std::int64_t now = time.elapsed.milliseconds() / between_drops;
  if (shower.end < now - most_drops) shower.first = now;
  shower.end = (time.elapsed + step_length).milliseconds() / between_drops + 1;
}

struct Drop {
  Vec2 landing;
  Fixed weight;  ///< From 0 to 1. Most are light.
};

Drop drop_of(const Seed& seed, std::int64_t number) {
  const std::uint64_t bits = scramble(seed.value + static_cast<std::uint64_t>(number));
  const auto fraction = [&](unsigned shift) {
    return Fixed::from_raw(static_cast<std::int32_t>(bits >> shift & 0xFFFFU));
  };
  return {open_water.min + Vec2{fraction(0), fraction(16)} * open_water.size().x,
          fraction(32) * fraction(48)};
}

/// A bright dot opens into a ring, which slows and fades. The water springs back in its middle, and
/// starts a second one.
void draw_rings(const Drop& drop, int stage, Canvas& canvas) {
  const int stages =
      fewest_ring_stages + (drop.weight * (most_ring_stages - fewest_ring_stages + 1)).floor();
  if (stage >= stages) return;
  const Fixed left = Fixed(stages - stage) / stages;
  const Fixed strength = left * (3 - left) / 2;
  const Fixed radius = first_radius + growth_per_stage * stage;
  draw_ring(canvas, drop.landing, radius, 0.7 + left / 2, rain_crest.faded(strength));
  if (radius > between_crests + 1) {
    draw_ring(canvas, drop.landing, radius - between_crests, 0.7,
              rain_crest.faded(strength * 0.75));
  }
}

/// Calls `visit(drop, stage)` for each drop that is in a stage before `end_stage`, youngest first.
template <class Visit>
void each_drop(const Shower& shower, const Seed& seed, const FrameTime& frame, int end_stage,
               Canvas& canvas, const Visit& visit) {
  const std::int64_t now = frame.elapsed.milliseconds();
  std::int64_t number = now / between_drops;
  auto age = static_cast<int>(now - number * between_drops);
  for (int stage = 0; number >= shower.first; --number, age += between_drops) {
    while (age >= stage_ends[static_cast<std::size_t>(stage)]) {
      if (++stage == end_stage) return;
    }
    if (number >= shower.end) continue;
    canvas.key(2 * static_cast<std::uint32_t>(number));
    visit(drop_of(seed, number), stage);
  }
}

void draw_splashes(const Shower& shower, const Seed& seed, const FrameTime& frame, Canvas& canvas) {
  draw_on(canvas, Layer::surface);
  each_drop(shower, seed, frame, stage_ends.size(), canvas, [&](const Drop& drop, int stage) {
    if (stage >= falling_stages) draw_rings(drop, stage - falling_stages, canvas);
  });
}

void draw_rain(const Shower& shower, const Seed& seed, const FrameTime& frame, Canvas& canvas) {
  draw_on(canvas, Layer::air);
  each_drop(shower, seed, frame, falling_stages, canvas, [&](const Drop& drop, int stage) {
    const Vec2 head = drop.landing - fall_per_stage * (falling_stages - 1 - stage);
    draw_streak(canvas, head - fall_per_stage * (1 + drop.weight / 2), head, streak_width,
                streak.faded(Fixed(stage + 2) / (falling_stages + 1)));
  });
}

}  // namespace

void rain(App& app) {
  app.after_step("let_rain_fall", let_rain_fall).after("move_clouds");
  app.on_frame("draw_splashes", draw_splashes);
}

void streaks(App& app) { app.on_frame("draw_rain", draw_rain); }

}  // namespace koi
