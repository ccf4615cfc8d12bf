// In the sun, patches of light swell and fade on the bed, and the surface glints.
#include <kohaku/effects/particles.hpp>

#include "assets.hpp"
#include "scenery.hpp"

namespace koi {
namespace {

constexpr std::size_t most_patches = 4;
constexpr Duration patch_life = 4_s;
constexpr int steps_between_patches = steps_in(patch_life) / most_patches + 1;
constexpr Fixed patch_drift = 3;
constexpr Box patch_corners = Box::at({30, 30}, {260, 260});

constexpr Fixed glints_per_step = 0.22;
constexpr Duration glint_life = 700_ms;
constexpr Box glinting_water = pond.grown(-40);

struct Sunlight {
  static constexpr ServiceInfo service{"Sunlight"};
  // Slow light need not change in every frame, and each change has to be sent.
  Particles<most_patches> patches{{.tick = 100_ms}};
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
                        .kind = static_cast<std::uint8_t>(dice.below(shimmer_patches))});
  }
  if (dice.chance(glints_per_step)) {
    light.glints.emit({.position = dice.inside(glinting_water),
                       .born = time.elapsed,
                       .life = glint_life,
                       .size = dice.between(0.3_fx, 0.6_fx)});
  }
}

void draw_light(const Sky& sky, Sunlight& light, const FrameTime& frame, Canvas& canvas) {
  const Fixed sun = 1 - sky.cover();
  if (sun == 0) return;
  const auto swell = [&](const ParticleState& now) {
    return sun * sin(Angle::from_turns(now.progress / 2));
  };

  draw_on(canvas, Layer::shimmer);
  const Image shimmer = canvas.pack().get(assets::shimmer);
  light.patches.each(frame.elapsed, [&](const Particle& patch, const ParticleState& now) {
    canvas.key(now.key);
    canvas.stretch(light.fades[now.slot].apply(shimmer, {.tint = Color::white().faded(swell(now))}),
                   Box::at(now.position, {shimmer_side, shimmer_side}),
                   {.source = {patch.kind * shimmer.height, 0, shimmer.height, shimmer.height},
                    .smooth = is_enlarged(canvas)});
  });

  draw_on(canvas, Layer::surface);
  const Image star = canvas.pack().get(assets::glint);
  light.glints.each(frame.elapsed, [&](const Particle& glint, const ParticleState& now) {
    const Fixed side = star.width * glint.size;
    canvas.key(now.key + 1);
    canvas.stretch(star, Box::around(now.position, {side, side}),
                   {.tint = Color::white().faded(swell(now) * swell(now)), .smooth = true});
  });
}

}  // namespace

void sunlight(App& app) {
  app.after_step("kindle_light", kindle_light).after("move_clouds");
  app.on_frame("draw_light", draw_light);
}

}  // namespace koi
