// Things that move the fox, and that the fox moves.
#include <kohaku/gfx/canvas.hpp>
#include <kohaku/scene/tween.hpp>
#include <kohaku/tilemap/level.hpp>

#include "rules.hpp"

namespace torii {
namespace {

/// It goes to and fro between its place in the map and one that is `way` from there.
struct Raft {
  Vec2 way;
  Duration crossing = 3_s;
};
KOHAKU_REFLECT(Raft, way, crossing);

struct Drum {};
KOHAKU_REFLECT(Drum);

struct Crate {};
KOHAKU_REFLECT(Crate);

/// A crate on it raises its door.
struct Plate {
  Entity door;
};
KOHAKU_REFLECT(Plate, door);

/// An area in which it blows, in gusts.
struct Wind {
  Fixed speed = -64;
};
KOHAKU_REFLECT(Wind, speed);

constexpr Duration gust_cycle = 4_s;
bool is_gusting(Duration elapsed) { return elapsed % gust_cycle >= gust_cycle / 2; }

void launch_rafts(Query<const Raft, const Transform, Without<PositionTween>> rafts,
                  Commands commands) {
  rafts.each([&](Entity entity, const Raft& raft, const Transform& at) {
    const Tween timing{raft.crossing, Ease::in_out_sine, TweenRepeat::ping_pong};
    commands.insert(entity, PositionTween{at.position, at.position + raft.way, timing});
  });
}

void bounce(Reader<InTrigger> meetings, Query<Animation, With<Drum>> drums, Query<Fox, Body> foxes,
            Effects effects, const Tuning& tuning) {
  for (const InTrigger& meeting : meetings) {
    drums.with(meeting.trigger, [&](Animation& look) {
      foxes.with(meeting.body, [&](Fox& fox, Body& body) {
        if (body.moved.y <= 0 || body.velocity.y < 0) return;
        body.velocity.y = -tuning.jump.drum;
        body.gravity = tuning.jump.gravity;
        fox.grace = {};
        look = {.name = "bounce", .once = true};
        effects.play(assets::sounds_drum);
      });
    });
  }
  drums.each([](Animation& look) {
    if (look.ended) look.play("rest");
  });
}

void push_crates(Query<Body, With<Fox>> foxes, Query<Body, With<Crate>> crates,
                 const Tuning& tuning) {
  foxes.each([&](Body& fox) {
    const int way = fox.floor ? sign(fox.velocity.x) : 0;
    crates.each([&](Entity entity, Body& crate) {
      const bool is_pushed = (way > 0 ? fox.right : fox.left).entity == entity;
      crate.velocity.x = is_pushed ? tuning.run.push * way : 0;
      fox.velocity.x += crate.velocity.x;  // So it keeps up with the crate.
    });
  });
}

/// Each is needed to its right, so one that is pushed far to the left comes back.
void recall_crates(Query<Transform, const MapObject, With<Crate>> crates, LevelMap map,
                   Effects effects) {
  crates.each([&](Transform& at, const MapObject& object) {
    const Vec2 home = map.find_object(object.id).value_or(PlacedObject{}).center;
    if (at.position.x > home.x - 2 * tile + 2) return;
    effects.puff("burst", at.position);
    at.teleport(home);
  });
}

void raise_doors(Reader<TriggerEntered> entered, Query<const Plate, Animation> plates,
                 Query<const Transform> doors, Effects effects) {
  for (const TriggerEntered& event : entered) {
    plates.with(event.trigger, [&](const Plate& plate, Animation& look) {
      doors.with(plate.door, [&](const Transform& at) {
        const Vec2 raised = at.position - Vec2{0, 3 * tile - 4};
        effects.commands.insert(plate.door, PositionTween{at.position, raised, {.length = 1_s}});
      });
      look.play("down");
      effects.commands.remove<Trigger>(event.trigger);
      effects.play(assets::sounds_door);
      effects.shake->start(2, 1_s);
    });
  }
}

void blow(Reader<InTrigger> meetings, Query<const Wind> winds, Query<Fox> foxes, Effects effects,
          const Time& time) {
  Fixed speed = 0;
  for (const InTrigger& meeting : meetings) {
    const Wind* wind = winds.get<const Wind>(meeting.trigger);
    if (wind != nullptr && is_gusting(time.elapsed)) speed = wind->speed;
  }
  foxes.each([&](Fox& fox) {
    if (speed != 0 && fox.wind == 0) effects.play(assets::sounds_gust);
    fox.wind = speed;
  });
}

/// Streaks of snow, which set in a moment before the gust does.
void draw_gusts(Query<const Wind, const Transform, const MapObject> winds, Blended<Lens> lens,
                const FrameTime& time, Canvas& canvas) {
  if (!is_gusting(time.elapsed) && !is_gusting(time.elapsed + 500_ms)) return;
  const int blown = static_cast<int>(time.elapsed % gust_cycle / 3_ms);
  canvas.layer(5);
  winds.each([&](const Wind& wind, const Transform& at, const MapObject& area) {
    const Box box = Box::around(at.position, area.size);
    canvas.clip({lens.to_view(box.min), lens.to_view(box.max)});
    for (int streak = 0; streak < 14; ++streak) {
      const int along = (blown + streak * streak * 53) % 400 - 200;
      const Vec2 start{view.width / 2 + along * sign(wind.speed), 9 + streak * 16};
      canvas.fill(Box::at(start, {10 + streak % 3 * 7, 1}), Color::hex(0xD6E6F5));
    }
  });
}

}  // namespace

void machines(App& app) {
  app.on_step("launch_rafts", launch_rafts).during<Playing>();
  app.on_step("bounce", bounce).in_state<Playing>();
  app.on_step("push_crates", push_crates).during<Playing>();
  app.on_step("recall_crates", recall_crates).during<Playing>();
  app.on_step("raise_doors", raise_doors).during<Playing>();
  app.on_step("blow", blow).in_state<Playing>();
  app.on_frame("draw_gusts", draw_gusts);
}

}  // namespace torii
