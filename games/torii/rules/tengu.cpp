// The guardian of the summit. It throws feathers, dives, and can be stomped on while it is dazed.
#include <kohaku/feel/flash.hpp>

#include "rules.hpp"

namespace torii {
namespace {

/// How far from the arena's middle it hovers, and how high.
constexpr Vec2 tengu_range{76, 104};

struct Feather {
  Vec2 velocity;
};
KOHAKU_REFLECT(Feather, velocity);

void throw_feathers(const Round& round, Vec2 from, Vec2 at, Effects effects) {
  constexpr Angle spread = 26_deg;
  for (int i = 0; i < round.feathers; ++i) {
    const Angle heading = angle_of(at - from) + spread * (i - round.feathers / 2);
    effects.commands.spawn(Feather{direction(heading) * round.feather_speed}, InLevel{},
                           Transform{from}, Sprite{.sheet = assets::art_feather, .layer = 2},
                           Animation{.name = "spin"}, Foe{.stompable = false},
                           Trigger{.size = {4, 4}, .mask = fox_layer});
  }
  effects.play(assets::sounds_gust, 2);
}

void fight(Query<Tengu, Foe, const Transform, Sprite, Animation> tengus, Director director,
           Quarry fox, LevelMap map, Effects effects, const Tuning& tuning) {
  tengus.each([&](Entity self, Tengu& tengu, Foe& foe, const Transform& at, Sprite& sprite,
                  Animation& look) {
    if (tengu.blows >= tuning.rounds.size()) return;
    const Round& round = tuning.rounds[tengu.blows];
    const Fixed middle = map.bounds().center().x;
    if (!foe.stompable) sprite.flip_x = fox.place.x < at.position.x;

    Cues cues = director.play(tengu.playhead);
    if (cues.then()) {
      if (!tengu.ground) tengu.ground = at.position.y;
      foe = {.hurts = false, .stompable = false};
      look.play("fly");
    }
    for (int volley = 0; volley < round.volleys; ++volley) {
      if (cues.then()) {
        const int side = at.position.x < middle ? 1 : -1;
        tengu.aim = {middle + tengu_range.x * side, *tengu.ground - tengu_range.y};
      }
      cues.move(self, tengu.aim, 1100_ms, Ease::in_out_sine);
      if (cues.then()) throw_feathers(round, at.position, fox.place, effects);
      cues.wait(600_ms);
    }
    if (cues.then()) effects.play(assets::sounds_caw, 0.6);
    cues.move(self, tengu.aim - Vec2{0, tile}, 500_ms, Ease::out_quad);
    if (cues.then()) {
      tengu.aim = {fox.place.x, *tengu.ground};
      foe.hurts = true;
      look.play("dive");
    }
    cues.move(self, tengu.aim, round.dive, Ease::in_quad);
    if (cues.then()) {
      foe = {.hurts = false, .stompable = true};
      look.play("dazed");
      effects.play(assets::sounds_drum, 0.6);
      effects.shake->start(4, 400_ms);
    }
    cues.wait(round.dazed);
    cues.repeat();
  });
}

void take_blows(Reader<Stomped> stomps, Query<Tengu, Foe> tengus, Writer<TenguBeaten> beaten,
                Effects effects, const Tuning& tuning) {
  for (const Stomped& stomp : stomps) {
    tengus.with(stomp.foe, [&](Tengu& tengu, Foe& foe) {
      foe.stompable = false;
      tengu.playhead = {};
      effects.commands.insert(stomp.foe, HitFlash{.left = 200_ms});
      effects.play(assets::sounds_stomp, 0.7);
      effects.jolt(5);
      if (++tengu.blows == tuning.rounds.size()) beaten.send({});
    });
  }
}

void fly_feathers(Query<const Feather, Transform> feathers, LevelMap map, Effects effects,
                  const Time& time) {
  feathers.each([&](Entity self, const Feather& feather, Transform& at) {
    at.position += feather.velocity * time.delta;
    if (!map.bounds().contains(at.position) || map.is_blocked(Box::around(at.position, {2, 2}))) {
      effects.commands.destroy(self);
    }
  });
}

}  // namespace

void tengu(App& app) {
  app.on_step("fight", fight).in_state<Playing>();
  app.on_step("take_blows", take_blows).in_state<Playing>();
  app.on_step("fly_feathers", fly_feathers).during<Playing>();
}

}  // namespace torii
