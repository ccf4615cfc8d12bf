// What the fox meets. Each thing has a prefab in assets/, and is placed in the maps.
#include <kohaku/bodies/space.hpp>
#include <kohaku/feel/flash.hpp>
#include <kohaku/feel/shake.hpp>
#include <kohaku/scene/sprite.hpp>
#include <kohaku/scene/tween.hpp>

#include "assets.hpp"
#include "game.hpp"

namespace game {
namespace {

void start_lifts(Query<const Lift, const Transform, Without<PositionTween>> lifts,
                 Commands commands) {
  lifts.each([&](Entity entity, const Lift& lift, const Transform& at) {
    const Tween timing{lift.length, Ease::in_out_sine, TweenRepeat::ping_pong};
    commands.insert(entity, PositionTween{at.position, at.position + lift.travel, timing});
  });
}

/// A beetle turns at a wall and at a ledge.
void patrol(Query<const Beetle, const Transform, Body, Sprite> beetles, Space space) {
  beetles.each([&](const Beetle& beetle, const Transform& at, Body& body, Sprite& sprite) {
    const Fixed way = sprite.flip_x ? -1 : 1;
    const Vec2 next_foothold = at.position + body.offset + Vec2{way * body.size.x, body.size.y} / 2;
    const bool at_ledge =
        body.floor && !space.is_blocked(Box::around(next_foothold, {1, 4}), {.one_way = true});
    if (at_ledge || (sprite.flip_x ? body.left : body.right)) sprite.flip_x = !sprite.flip_x;
    body.velocity.x = sprite.flip_x ? -beetle.speed : beetle.speed;
  });
}

// The prefabs' triggers notice only the hero, by its layer.

void collect(Reader<TriggerEntered> entered, Query<With<Gem>> gems, Gone gone, Progress& progress,
             Writer<PlaySound> sounds) {
  for (const TriggerEntered& event : entered) {
    if (!gems.contains(event.trigger)) continue;
    gone.destroy(event.trigger);
    ++progress.gems;
    sounds.send({.sound = assets::chime});
  }
}

void use(Reader<InTrigger> inside, Query<const Sign> signs, Query<const Door> doors,
         Controls controls, Dialogue dialogue, Playing& playing) {
  if (!controls.pressed("use") || dialogue.is_open() || playing.leaving) return;
  for (const InTrigger& event : inside) {
    signs.with(event.trigger, [&](const Sign& sign) { dialogue.say(sign.text); });
    doors.with(event.trigger, [&](const Door& door) { playing.leaving = door; });
  }
}

/// Landing on a beetle ends it. To meet it otherwise, or any other `Hazard`, is a mishap.
void meet_hazards(Reader<TriggerEntered> entered, Query<With<Hazard>> hazards,
                  Query<With<Beetle>> beetles, Query<Body> heroes, const Tuning& tuning,
                  const Progress& progress, Playing& playing, CameraShake& shake, Commands commands,
                  Writer<PlaySound> sounds) {
  for (const TriggerEntered& event : entered) {
    if (!hazards.contains(event.trigger) || playing.leaving) continue;
    heroes.with(event.body, [&](Body& body) {
      if (beetles.contains(event.trigger) && body.velocity.y > 0) {
        commands.destroy(event.trigger);
        body.velocity.y = -tuning.jump_speed;
        sounds.send({.sound = assets::hop, .pitch = 1.5});
      } else {
        playing.leaving = progress.last_door;
        commands.insert(event.body, HitFlash{});
        shake.start(3, 200_ms);
        sounds.send({.sound = assets::hop, .pitch = 0.5});
      }
    });
  }
}

}  // namespace

void things(App& app) {
  app.add(triggers);
  app.add(hit_flashes);
  app.add(shaking_camera);
  app.on_step("start_lifts", start_lifts);
  app.on_step("patrol", patrol);
  app.on_step("collect", collect).in_state<Playing>();
  app.on_step("use", use).in_state<Playing>();
  app.on_step("meet_hazards", meet_hazards).in_state<Playing>();
}

}  // namespace game
