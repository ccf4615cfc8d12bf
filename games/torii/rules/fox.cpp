// How the fox runs, jumps and climbs, and how the camera follows it.
#include <kohaku/controls/controls.hpp>
#include <kohaku/tilemap/follow.hpp>
#include <kohaku/tilemap/level.hpp>

#include "rules.hpp"

namespace torii {
namespace {

void run(Query<Fox, Body, const Transform> foxes, Controls controls, LevelMap map,
         const Tuning& tuning, const Time& time) {
  foxes.each([&](Fox& fox, Body& body, const Transform& at) {
    count_down(fox.stunned, time.delta);
    if (fox.stunned > Duration()) return;
    const Fixed wish = controls.axis("run");
    if (wish != 0) fox.facing = sign(wish);

    Fixed grip = body.floor ? tuning.run.grip : tuning.run.air_grip;
    if (body.floor && ground_at(map, feet_of(at, body) + Vec2{0, 1}) == "ice") {
      grip = tuning.run.ice_grip;
    }
    const Fixed wanted = wish * tuning.run.speed + fox.wind;
    body.velocity.x = approach(body.velocity.x, wanted, grip * time.delta);
  });
}

void climb(Query<const Fox, Body, Transform> foxes, Controls controls, const Tuning& tuning) {
  foxes.each([&](const Fox& fox, Body& body, Transform& at) {
    const Fixed wish = controls.axis("climb");
    const bool steps_off = abs(controls.axis("run")) > abs(wish);
    body.dropping = wish > 0.9;
    if (steps_off || fox.stunned > Duration()) {
      body.climbing = false;
    } else if (body.ladder && wish != 0 && !fox.jumping) {
      body.climbing = true;
      at.position.x = *body.ladder;
    }
    if (body.climbing) body.velocity = {0, wish * tuning.run.climb};
  });
}

void jump(Query<Fox, Body, const Transform> foxes, Controls controls, Effects effects,
          const Tuning& tuning, const Time& time) {
  const JumpTuning& numbers = tuning.jump;
  foxes.each([&](Fox& fox, Body& body, const Transform& at) {
    const Vec2 dust = feet_of(at, body) - Vec2{0, tile / 2};
    if (body.floor && fox.grace == Duration()) {
      effects.play(assets::sounds_land);
      effects.puff("dust", dust);
    }
    count_down(fox.grace, time.delta);
    count_down(fox.early_press, time.delta);
    if (body.floor || body.climbing) fox.grace = numbers.grace;
    if (controls.pressed("jump")) fox.early_press = numbers.early_press;

    if (fox.grace > Duration() && fox.early_press > Duration() && fox.stunned == Duration()) {
      fox.grace = fox.early_press = {};
      fox.jumping = true;
      body.climbing = false;
      body.velocity.y = -numbers.speed;
      effects.play(assets::sounds_jump);
    }
    if (body.velocity.y >= 0) {
      fox.jumping = false;
      body.gravity = numbers.falling_gravity;
    } else {
      const bool is_cut_short = fox.jumping && !controls.held("jump");
      body.gravity = is_cut_short ? numbers.released_gravity : numbers.gravity;
    }
  });
}

std::string_view pose_of(const Fox& fox, const Body& body) {
  if (fox.stunned > Duration()) return "hurt";
  if (body.climbing) return "climb";
  if (!body.floor) return body.velocity.y < 0 ? "rise" : "fall";
  if ((fox.facing > 0 ? body.right : body.left).entity) return "push";
  return body.moved.x != 0 && body.velocity.x != 0 ? "run" : "idle";
}

void pose(Query<const Fox, const Body, Sprite, Animation> foxes) {
  foxes.each([](const Fox& fox, const Body& body, Sprite& sprite, Animation& animation) {
    animation.play(pose_of(fox, body));
    animation.speed = body.climbing && body.moved.y == 0 ? 0 : 1;
    sprite.flip_x = fox.facing < 0;
    const bool blinks = fox.safe / 70_ms % 2 == 1;
    sprite.tint = Color::white().faded(blinks ? 0.4_fx : 1);
  });
}

void look_ahead(Query<const Fox, Transform> foxes, FollowCamera& camera, const Tuning& tuning,
                const Time& time) {
  const Box field = camera.limits.value_or(Box{});
  foxes.each([&](const Fox& fox, Transform& at) {
    at.position.x = clamp(at.position.x, field.min.x + tile / 2, field.max.x - tile / 2);
    const Fixed ahead = tuning.look_ahead.x * fox.facing;
    const Fixed turn = tuning.run.speed * time.delta / 2;
    camera.offset = {approach(camera.offset.x, ahead, turn), tuning.look_ahead.y};
  });
}

}  // namespace

Quarry Quarry::from_parameters(Query<const Transform, With<Fox>> foxes) {
  const Entity entity = foxes.first();
  const Transform* at = foxes.get<const Transform>(entity);
  return {entity, at != nullptr ? at->position : Vec2{}};
}

void fox(App& app) {
  app.insert_resource(FollowCamera{.slack = {6, 24}, .lag = 130_ms});
  app.on_step("run", run).in_state<Playing>();
  app.on_step("climb", climb).in_state<Playing>();
  app.on_step("jump", jump).in_state<Playing>();
  app.on_step("pose", pose).during<Playing>();
  app.on_step("look_ahead", look_ahead).during<Playing>();
}

}  // namespace torii
