// What hurts the fox, what it can stomp on, and the sparks that mend it.
#include <kohaku/feel/flash.hpp>

#include "rules.hpp"

namespace torii {
namespace {

/// An event.
struct Hurt {
  Fixed from_x;
};
KOHAKU_REFLECT(Hurt, from_x);

void meet_foes(Reader<InTrigger> meetings, Query<const Foe, const Transform> foes,
               Query<Fox, Body, const Transform> foxes, Writer<Stomped> stomped, Writer<Hurt> hurt,
               const Tuning& tuning) {
  for (const InTrigger& meeting : meetings) {
    foes.with(meeting.trigger, [&](const Foe& foe, const Transform& foe_at) {
      foxes.with(meeting.body, [&](Fox& fox, Body& body, const Transform& at) {
        const Fixed feet_before = feet_of(at, body).y - body.moved.y;
        if (foe.stompable && body.moved.y > 0 && feet_before <= foe_at.position.y + 4) {
          body.velocity.y = -tuning.jump.stomp;
          fox.jumping = true;
          stomped.send({meeting.trigger});
        } else if (foe.hurts) {
          hurt.send({foe_at.position.x});
        }
      });
    });
  }
}

void meet_ground(Query<const Fox, const Body, const Transform> foxes, LevelMap map,
                 Writer<Hurt> hurt, Writer<Fell> fell, Effects effects) {
  foxes.each([&](const Fox& fox, const Body& body, const Transform& at) {
    const Vec2 paws = feet_of(at, body) - Vec2{0, 1};
    const std::string_view ground = ground_at(map, paws);
    const bool is_low_in_its_cell = paws.y % tile >= tile / 2;
    if (ground == "thorns" && is_low_in_its_cell) hurt.send({at.position.x + fox.facing});
    if (ground == "water" && is_low_in_its_cell) {
      effects.play(assets::sounds_splash);
      effects.puff("splash", paws - Vec2{0, tile - 2});
      fell.send({});
    }
    if (at.position.y > map.bounds().max.y + tile) fell.send({});
  });
}

void take_harm(Reader<Hurt> hurts, Query<Fox, Body, const Transform> foxes, Writer<Fell> fell,
               Effects effects, const Tuning& tuning, const Time& time) {
  foxes.each([&](Entity entity, Fox& fox, Body& body, const Transform& at) {
    count_down(fox.safe, time.delta);
    if (hurts.empty() || fox.safe > Duration()) return;
    const int away = at.position.x < hurts.begin()->from_x ? -1 : 1;
    body.velocity = {tuning.harm.knock.x * away, tuning.harm.knock.y};
    fox.jumping = false;
    fox.stunned = tuning.harm.stunned;
    fox.safe = tuning.harm.safe;
    effects.commands.insert(entity, HitFlash{});
    effects.play(assets::sounds_hurt);
    effects.jolt(3);
    if (--fox.hearts == 0) fell.send({});
  });
}

void gather_sparks(Query<Fox, const Body, const Transform> foxes, Tiles tiles, Effects effects,
                   const Tuning& tuning) {
  foxes.each([&](Fox& fox, const Body& body, const Transform& at) {
    const Box box = box_of(at, body).grown(-1);
    for (const Vec2 place : {box.min, box.max, {box.min.x, box.max.y}, {box.max.x, box.min.y}}) {
      if (ground_at(tiles.map(), place) != "spark") continue;
      tiles.clear("ground", place);
      effects.puff("glint", place);
      // The pitch climbs towards the next heart.
      effects.play(assets::sounds_spark, 1 + Fixed(fox.sparks) / tuning.harm.sparks_for_a_heart);
      if (++fox.sparks < tuning.harm.sparks_for_a_heart) continue;
      fox.sparks = 0;
      fox.hearts = std::max(fox.hearts, std::min(fox.hearts, tuning.harm.hearts) + 1);
      effects.play(assets::sounds_lantern);
    }
  });
}

}  // namespace

void harm(App& app) {
  app.add(triggers);
  app.add(hit_flashes);
  app.on_step("meet_foes", meet_foes).in_state<Playing>();
  app.on_step("meet_ground", meet_ground).in_state<Playing>();
  app.on_step("take_harm", take_harm).in_state<Playing>();
  app.on_step("gather_sparks", gather_sparks).in_state<Playing>();
}

}  // namespace torii
