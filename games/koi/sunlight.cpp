// In the sun, patches of light swell and fade on the bed, and the surface glints.
#include <kohaku/effects/particles.hpp>

#include "assets.hpp"
#include "highlights.hpp"
#include "scenery.hpp"

namespace koi {
namespace {

constexpr std::size_t most_patches = 4;
constexpr Duration patch_life = 4_s;
constexpr int steps_between_patches = steps_in(patch_life) / most_patches + 1;
constexpr std::uint32_t mirrorings = 4;  ///< Of the one picture.
constexpr Fixed patch_drift = 3;
constexpr Box patch_corners = Box::at({34, 34}, {260, 260});

constexpr Fixed glints_per_step = 0.22;
constexpr Duration glint_life = 700_ms;
constexpr Fixed smallest_glint = 3.6;
constexpr Fixed largest_glint = 7.2;
constexpr Color glare = Color::hex(0xFFFCE8);
constexpr Box glinting_water = pond.grown(-40);

struct Sunlight {
  static constexpr ServiceInfo service{"Sunlight"};
  // Slow light need not change in every frame, and each change has to be sent.
  Particles<most_patches> patches{{.tick = 200_ms}};
  Particles<6> glints{{.tick = 50_ms}};
  std::array<GradedPalette<shimmer_colors>, most_patches> fades;
};

void kindle_light(const Sky& sky, const Seed& seed, const Time& time, Sunlight& light) {
  if (!sky.clear()) return;
  Random dice = dice_for(Effect::sunlight, seed, time);
  if (time.step % steps_between_patches == 0) {
    light.patches.emit({.position = dice.inside(patch_corners),
                        .velocity = direction(dice.angle()) * patch_drift,
                        .born = time.elapsed,
                        .life = patch_life,
                        .kind = static_cast<std::uint8_t>(dice.below(mirrorings))});
  }
  if (dice.chance(glints_per_step)) {
    light.glints.emit({.position = dice.inside(glinting_water),
                       .born = time.elapsed,
                       .life = glint_life,
                       .size = dice.between(smallest_glint, largest_glint)});
  }
}

/// Light swells and fades over its life, and clouds dim it.
Fixed swell_of(const Sky& sky, const ParticleState& now) {
  return (1 - sky.cover()) * sin(Angle::from_turns(now.progress / 2));
}

void draw_shimmer(const Sky& sky, Sunlight& light, const FrameTime& frame, Canvas& canvas) {
  draw_on(canvas, Layer::shimmer);
  const Image shimmer = canvas.pack().get(assets::shimmer);
  light.patches.each(frame.elapsed, [&](const Particle& patch, const ParticleState& now) {
    const Fixed swell = swell_of(sky, now);
    if (swell == 0) return;
    canvas.key(now.key);
    canvas.stretch(light.fades[now.slot].apply(shimmer, {.tint = Color::white().faded(swell)}),
                   Box::at(now.position, {shimmer_side, shimmer_side}),
                   {.flips = {.x = patch.kind % 2 != 0, .y = patch.kind / 2 != 0},
                    .smooth = is_enlarged(canvas)});
  });
}

void draw_glints(const Sky& sky, const Sunlight& light, const FrameTime& frame, Canvas& canvas) {
  draw_on(canvas, Layer::surface);
  light.glints.each(frame.elapsed, [&](const Particle& glint, const ParticleState& now) {
    const Fixed swell = swell_of(sky, now);
    canvas.key(now.key);
    draw_glint(canvas, now.position, glint.size, glare.faded(swell * swell));
  });
}

}  // namespace

void sunlight(App& app) {
  app.after_step("kindle_light", kindle_light).after("move_clouds");
  app.on_frame("draw_shimmer", draw_shimmer);
}

void glints(App& app) { app.on_frame("draw_glints", draw_glints); }

}  // namespace koi
