// The numbers of assets/tuning.data.ron, which also says what they mean.
#pragma once

#include <kohaku/kohaku.hpp>

namespace torii {

using namespace kohaku;

struct RunTuning {
  Fixed speed, grip, air_grip, ice_grip, climb, push;
};
KOHAKU_REFLECT(RunTuning, speed, grip, air_grip, ice_grip, climb, push);

struct JumpTuning {
  Fixed speed, gravity, released_gravity, falling_gravity, stomp, drum;
  Duration grace, early_press;
};
KOHAKU_REFLECT(JumpTuning, speed, gravity, released_gravity, falling_gravity, stomp, drum, grace,
               early_press);

struct HarmTuning {
  int hearts = 1;
  int sparks_for_a_heart = 1;
  Vec2 knock;
  Duration stunned, safe;
};
KOHAKU_REFLECT(HarmTuning, hearts, sparks_for_a_heart, knock, stunned, safe);

struct FoeTuning {
  Fixed beetle_speed, crow_sight, wisp_sight, wisp_speed;
  Duration crow_warning, crow_dive, icicle_warning, crumbling, regrowing;
};
KOHAKU_REFLECT(FoeTuning, beetle_speed, crow_sight, wisp_sight, wisp_speed, crow_warning, crow_dive,
               icicle_warning, crumbling, regrowing);

/// The tengu fights one round for each blow that it takes.
struct Round {
  int volleys = 1;
  int feathers = 1;
  Fixed feather_speed;
  Duration dive, dazed;
};
KOHAKU_REFLECT(Round, volleys, feathers, feather_speed, dive, dazed);

struct Tuning {
  RunTuning run;
  JumpTuning jump;
  HarmTuning harm;
  FoeTuning foes;
  Vec2 look_ahead;
  std::array<Round, 4> rounds;
};
KOHAKU_REFLECT(Tuning, run, jump, harm, foes, look_ahead, rounds);

}  // namespace torii
