// The creatures and dangers of the mountain. Their prefabs are in assets/things.
#include <kohaku/bodies/space.hpp>
#include <kohaku/levels/paths.hpp>

#include "rules.hpp"

namespace torii {
namespace {

/// It walks to and fro, and turns at a wall or an edge.
struct Beetle {
  int facing = -1;
};
KOHAKU_REFLECT(Beetle, facing);

/// It dives at where it saw the fox, and goes back to its perch.
struct Crow {
  Playhead playhead;
  Vec2 perch, aim;
};
KOHAKU_REFLECT(Crow, playhead, perch, aim);

/// Once it has seen the fox it follows, round any wall, until the fox is far ahead.
struct Wisp {
  std::optional<Vec2> heading_for;
  Duration rethink_in;
};
KOHAKU_REFLECT(Wisp, heading_for, rethink_in);

struct Koi {
  Fixed leap = 88;
  Duration rest = 1_s;
  Playhead playhead;
  Vec2 lair;
};
KOHAKU_REFLECT(Koi, leap, rest, playhead, lair);

/// It falls when the fox passes beneath.
struct Icicle {
  Playhead playhead;
  Vec2 floor;
};
KOHAKU_REFLECT(Icicle, playhead, floor);

bool is_near(Vec2 a, Vec2 b, Fixed reach) {
  return abs(a.x - b.x) < reach && abs(a.y - b.y) < reach;
}

void walk(Query<Beetle, Body, const Transform, Sprite> beetles, Quarry fox, Space space,
          const Tuning& tuning) {
  beetles.each([&](Beetle& beetle, Body& body, const Transform& at, Sprite& sprite) {
    body.velocity.x = 0;
    if (!is_near(at.position, fox.place, view.width)) return;
    const Vec2 next_step = feet_of(at, body) + Vec2{8 * beetle.facing, 4};
    const bool is_at_edge = !space.is_blocked(Box::around(next_step, {2, 16}), {.one_way = true});
    if ((beetle.facing > 0 ? body.right : body.left) || (body.floor && is_at_edge)) {
      beetle.facing = -beetle.facing;
    }
    body.velocity.x = tuning.foes.beetle_speed * beetle.facing;
    sprite.flip_x = beetle.facing < 0;
  });
}

void swoop(Query<Crow, const Transform, Sprite, Animation> crows, Director director, Quarry fox,
           Space space, Effects effects, const Tuning& tuning) {
  crows.each([&](Entity self, Crow& crow, const Transform& at, Sprite& sprite, Animation& look) {
    const bool is_in_range = is_near(at.position, fox.place, tuning.foes.crow_sight);
    Cues cues = director.play(crow.playhead);
    cues.wait_until(is_in_range && space.sees(self, fox.entity));
    if (cues.then()) {
      crow.perch = at.position;
      sprite.flip_x = fox.place.x < at.position.x;
      look.play("fly");
      effects.play(assets::sounds_caw);
    }
    cues.move(self, crow.perch - Vec2{0, 12}, tuning.foes.crow_warning, Ease::out_quad);
    if (cues.then()) crow.aim = fox.place;
    cues.move(self, crow.aim, tuning.foes.crow_dive, Ease::in_out_sine);
    if (cues.then()) sprite.flip_x = !sprite.flip_x;
    cues.move(self, crow.perch, tuning.foes.crow_dive * 2, Ease::in_out_sine);
    if (cues.then()) look.play("perch");
    cues.wait(1_s);
    cues.repeat();
  });
}

void haunt(Query<Wisp, Transform, Animation> wisps, Quarry fox, Space space, LevelMap map,
           Scratch& scratch, const Tuning& tuning, const Time& time) {
  PathFinder finder(scratch, 48);
  wisps.each([&](Entity self, Wisp& wisp, Transform& at, Animation& look) {
    const Fixed sight = tuning.foes.wisp_sight;
    count_down(wisp.rethink_in, time.delta);
    if (!is_near(at.position, fox.place, wisp.heading_for ? 2 * sight : sight)) {
      wisp.heading_for.reset();
    } else if (wisp.rethink_in == Duration()) {
      wisp.rethink_in = 400_ms;
      if (space.sees(self, fox.entity)) {
        wisp.heading_for = fox.place;
      } else if (wisp.heading_for) {
        const Path<1> path = finder.find<1>(map, at.position, fox.place, {.size = {8, 8}});
        if (!path.corners.empty()) wisp.heading_for = path.corners[0];
      }
    }
    look.play(wisp.heading_for ? "hunt" : "sleep");
    if (!wisp.heading_for) return;
    const Vec2 way = *wisp.heading_for - at.position;
    at.position += normalized(way) * min(length(way), tuning.foes.wisp_speed * time.delta);
  });
}

void leap(Query<Koi, const Transform, Sprite> school, Director director, Quarry fox,
          Effects effects) {
  school.each([&](Entity self, Koi& koi, const Transform& at, Sprite& sprite) {
    Cues cues = director.play(koi.playhead);
    cues.wait(koi.rest);
    if (cues.then()) {
      koi.lair = at.position;
      sprite.flip_y = false;
      if (is_near(koi.lair, fox.place, view.width)) effects.puff("splash", koi.lair - Vec2{0, 24});
    }
    cues.move(self, koi.lair - Vec2{0, koi.leap}, 600_ms, Ease::out_quad);
    if (cues.then()) sprite.flip_y = true;
    cues.move(self, koi.lair, 600_ms, Ease::in_quad);
    cues.repeat();
  });
}

void drop(Query<Icicle, Transform> icicles, Director director, Quarry fox, Space space,
          Effects effects, const Tuning& tuning) {
  icicles.each([&](Entity self, Icicle& icicle, Transform& at) {
    const bool is_below =
        abs(fox.place.x - at.position.x) < 2 * tile && fox.place.y > at.position.y;
    Cues cues = director.play(icicle.playhead);
    cues.wait_until(is_below && space.sees(self, fox.entity));
    if (cues.then()) {
      const Vec2 far_down = at.position + Vec2{0, view.height};
      const std::optional<RayHit> hit = space.cast(at.position, far_down, {.one_way = true});
      icicle.floor = (hit ? hit->point : far_down) - Vec2{0, tile / 2};
    }
    if (const auto share = cues.during(tuning.foes.icicle_warning)) {
      at.position.x = icicle.floor.x + sin(Angle::from_turns(*share * 3));
    }
    cues.move(self, icicle.floor, 450_ms, Ease::in_quad);
    if (!cues.ended()) return;
    effects.play(assets::sounds_crumble, 2);
    effects.puff("burst", at.position);
    effects.commands.destroy(self);
  });
}

void flatten(Reader<Stomped> stomps, Query<const Transform> things, Query<With<Beetle>> beetles,
             Query<With<Crow>> crows, Effects effects) {
  for (const Stomped& stomp : stomps) {
    const bool is_beetle = beetles.contains(stomp.foe);
    if (!is_beetle && !crows.contains(stomp.foe)) continue;
    const Vec2 place = things.get<const Transform>(stomp.foe)->position;
    if (is_beetle) effects.puff("flat", place, assets::art_beetle);
    effects.puff("burst", place);
    effects.play(assets::sounds_stomp);
    effects.jolt(1);
    effects.commands.destroy(stomp.foe);
  }
}

}  // namespace

void foes(App& app) {
  app.on_step("walk", walk).in_state<Playing>();
  app.on_step("swoop", swoop).in_state<Playing>();
  app.on_step("haunt", haunt).in_state<Playing>();
  app.on_step("leap", leap).in_state<Playing>();
  app.on_step("drop", drop).in_state<Playing>();
  app.on_step("flatten", flatten).in_state<Playing>();
}

}  // namespace torii
