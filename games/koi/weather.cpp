// Clouds cool the light, and then the rain falls: a streak, and rings where it lands.
#include "ripples.hpp"

namespace koi {
namespace {

constexpr Grade overcast_bed{
    .saturation = 0.9, .tint = Color::hex(0xB0C8F4), .haze = Color::hex(0x28506C).faded(0.1)};
constexpr Grade overcast{.saturation = 0.97, .tint = Color::hex(0xD0E0F8)};
constexpr int steps_per_stage = 2;

constexpr Fixed drops_per_step = 0.42;
constexpr Fixed smallest_ring = 6;
constexpr Fixed largest_ring = 13;
constexpr Vec2 fall{110, 300};
constexpr Duration fall_time = 300_ms;
constexpr Duration streak_time = 70_ms;
constexpr Color streak = Color::hex(0xD5E6F5).faded(0.5);

struct Rain {
  static constexpr ServiceInfo service{"Rain"};
  Particles<8> drops{{.tick = 1_s / 30}};
};

void move_clouds(const Preferences& chosen, const Time& time, Sky& sky) {
  const int goal = chosen.weather == Weather::rain ? Sky::darkest : 0;
  if (sky.gloom == goal || time.step % steps_per_stage != 0) return;
  sky.gloom = time.step == 0 ? goal : sky.gloom + sign(goal - sky.gloom);
  sky.light = lerp(Grade(), overcast, sky.cover());
  sky.bed_light = lerp(Grade(), overcast_bed, sky.cover());
}

void let_rain_fall(const Sky& sky, const Seed& seed, const Time& time, Rain& rain,
                   Ripples& ripples) {
  if (!sky.raining()) return;
  Random dice = dice_for(Effect::rain, seed, time);
  if (!dice.chance(drops_per_step)) return;
  const Duration start = time.elapsed + dice.between(0_s, step_length);
  const Vec2 landing = dice.inside(pond);
  const Fixed ring = dice.between(smallest_ring, largest_ring);
  rain.drops.emit({landing - fall * fall_time, fall, start, fall_time});
  ripples.spread(landing, start + fall_time, ring);
}

void draw_rain(const Rain& rain, const FrameTime& frame, Canvas& canvas) {
  constexpr Vec2 trail = fall * streak_time;
  draw_on(canvas, Layer::air);
  rain.drops.each(frame.elapsed, [&](const Particle&, const ParticleState& now) {
    canvas.key(now.key);
    canvas.line(now.position - trail, now.position, streak.faded(0.4 + now.progress),
                {.width = 0.8, .smooth = true});
  });
}

}  // namespace

void weather(App& app) {
  app.after_step("move_clouds", move_clouds);
  app.after_step("let_rain_fall", let_rain_fall).after("move_clouds");
  app.on_frame("draw_rain", draw_rain);
}

}  // namespace koi
