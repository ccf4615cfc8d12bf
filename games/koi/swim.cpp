// Turns what a fish intends into motion, within what its body can do.
#include <kohaku/effects/steering.hpp>

#include "rules.hpp"

namespace koi {
namespace {

struct Gait {
  Turning turning;
  Fixed speeding_up;  ///< In pixels a second, each step.
  Fixed braking;
};
constexpr Gait easy{{.fastest = 3.4_deg, .sharpest_change = 0.45_deg, .eagerness = 0.09}, 2, 6};
constexpr Gait eager{{.fastest = 9_deg, .sharpest_change = 2_deg, .eagerness = 0.25}, 10, 14};

constexpr Fixed speed_lost_turning_back = 0.55;
constexpr Fixed degrees_for_half_bend = 2.2;  ///< Of turn in a step.
constexpr Fixed bend_easing = 0.22;
constexpr Fixed rise_easing = 0.06;

constexpr Angle resting_tail_beat = 9_deg;  ///< Each step.
constexpr Fixed tail_degrees_per_speed = 0.27;
constexpr Angle fin_beat = 12.5_deg;

void animate(Body& body, bool feeding) {
  const Fixed turn = body.turn.degrees();
  body.bend = lerp(body.bend, turn / (abs(turn) + degrees_for_half_bend), bend_easing);
  body.tail_phase += resting_tail_beat + Angle::from_degrees(body.speed * tail_degrees_per_speed);
  body.fin_phase += fin_beat;
  body.rise = lerp(body.rise, feeding ? 1 : 0, rise_easing);
}

}  // namespace

void swim(Query<const Koi, const Intent, Body, Transform> fish) {
  fish.each([](const Koi& koi, const Intent& intent, Body& body, Transform& at) {
    const bool feeding = koi.mode == Mode::seek || koi.mode == Mode::eat;
    const Gait& gait = feeding ? eager : easy;
    body.mouth_before = mouth_of(at);

    const Angle error = intent.heading - at.rotation;
    body.turn = steer(error, body.turn, gait.turning);
    at.rotation += body.turn;

    const Fixed wanted =
        intent.speed * (1 - speed_lost_turning_back * min(abs(error.turns()) * 3, 1));
    body.speed += clamp(wanted - body.speed, -gait.braking, gait.speeding_up);
    // A fish that eats is moved by its pellet.
    if (koi.mode != Mode::eat) at.position += direction(at.rotation) * (body.speed * step_length);
    animate(body, feeding);
  });
}

}  // namespace koi
