// How the fox moves and looks, and the camera that follows it.
#include <kohaku/data/data.hpp>
#include <kohaku/scene/animation.hpp>
#include <kohaku/tilemap/follow.hpp>

#include "assets.hpp"
#include "game.hpp"

namespace game {
namespace {

/// What the player asks of the hero, which is nothing while reading or leaving.
struct Wishes {
  Fixed run{};
  Fixed climb{};  ///< Downwards.
  bool jump_pressed = false;
  bool jump_held = false;

  static Wishes from_parameters(Controls controls, Dialogue dialogue, const Curtain& curtain) {
    if (dialogue.is_open() || curtain.closing) return {};
    return {controls.axis("run"), controls.axis("climb"), controls.pressed("jump"),
            controls.held("jump")};
  }
};

void run_and_climb(Query<Body, Transform, With<Hero>> heroes, Wishes wishes, const Tuning& tuning,
                   const Time& time) {
  heroes.each([&](Body& body, Transform& at) {
    const bool is_jumping = body.velocity.y < 0 && !body.climbing;
    if (wishes.run != 0 && abs(wishes.run) >= abs(wishes.climb)) {
      body.climbing = false;
    } else if (body.ladder && wishes.climb != 0 && !is_jumping) {
      body.climbing = true;
      at.position.x = *body.ladder;
    }
    body.dropping = wishes.climb > 0.5;
    body.velocity.x =
        approach(body.velocity.x, wishes.run * tuning.run_speed, tuning.acceleration * time.delta);
    if (body.climbing) body.velocity = {0, wishes.climb * tuning.climb_speed};
  });
}

void jump(Query<Hero, Body> heroes, Wishes wishes, const Tuning& tuning, const Time& time,
          Writer<PlaySound> sounds) {
  heroes.each([&](Hero& hero, Body& body) {
    const bool has_footing = body.floor || body.climbing;
    if (has_footing) hero.may_jump_for = tuning.ledge_grace;
    if (wishes.jump_pressed) hero.wants_jump_for = tuning.early_press;
    if ((has_footing || hero.may_jump_for > 0_s) &&
        (wishes.jump_pressed || hero.wants_jump_for > 0_s)) {
      hero = {};
      body.climbing = false;
      body.velocity.y = -tuning.jump_speed;
      sounds.send({.sound = assets::hop});
    }
    count_down(hero.may_jump_for, time.delta);
    count_down(hero.wants_jump_for, time.delta);
    const bool is_cut_short = body.velocity.y < 0 && !wishes.jump_held;
    body.gravity = is_cut_short ? tuning.released_gravity : tuning.gravity;
  });
}

void show_hero(Query<const Body, Sprite, Animation, With<Hero>> heroes, FollowCamera& camera,
               const Tuning& tuning, const Time& time) {
  heroes.each([&](const Body& body, Sprite& sprite, Animation& animation) {
    if (body.climbing) {
      animation.play(body.velocity.y == 0 ? "hang" : "climb");
    } else if (body.floor) {
      animation.play(body.velocity.x == 0 ? "idle" : "run");
    } else {
      animation.play(body.velocity.y < 0 ? "rise" : "fall");
    }
    if (body.velocity.x != 0) sprite.flip_x = body.velocity.x < 0;
    const Fixed ahead = sprite.flip_x ? -tuning.look_ahead : tuning.look_ahead;
    camera.offset.x = approach(camera.offset.x, ahead, tuning.look_speed * time.delta);
  });
}

}  // namespace

void hero(App& app) {
  app.add(bodies);
  app.add(animations);
  insert_data<Tuning, assets::tuning>(app);
  app.insert_resource(FollowCamera{.slack = {4, 24}, .lag = 150_ms});
  app.on_step("run_and_climb", run_and_climb).in_state<Playing>();
  app.on_step("jump", jump).in_state<Playing>().after("run_and_climb");
  app.on_step("show_hero", show_hero).in_stage(Stage::late).after("move_bodies").before("animate");
}

}  // namespace game
