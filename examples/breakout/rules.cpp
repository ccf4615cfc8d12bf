// What happens in each step of a match.
#include <algorithm>
#include <kohaku/audio/audio.hpp>
#include <kohaku/collide/rebound.hpp>
#include <kohaku/controls/controls.hpp>

#include "assets.hpp"
#include "game.hpp"

namespace breakout {

static void steer(Query<Transform, With<Paddle>> paddles, Controls controls, const Input& input,
                  const Time& time) {
  paddles.each([&](Transform& at) {
    Fixed x = at.position.x + 220 * controls.axis("steer") * time.delta;
    // A mouse at rest must not fight the keys, nor a tap on the pause button move the paddle.
    const Pointer& pointer = input.pointer();
    const bool active = pointer.held() || pointer.motion != Vec2{};
    if (active && pointer.position.y > court.min.y) x = pointer.position.x;
    at.position.x = clamp(x, court.min.x + paddle_size.x / 2, court.max.x - paddle_size.x / 2);
  });
}

/// The further from the paddle's middle, the flatter; the higher the score, the faster.
static Vec2 launch(Fixed off_center, const Score& score) {
  const Angle angle = 270_deg + Angle::from_degrees(clamp(off_center * 3, -60, 60));
  return direction(angle) * (140 + std::min(score.points / 4, 120));
}

static void fly(Query<Ball, Transform> balls, Query<const Transform, With<Paddle>> paddles,
                Query<const Brick> bricks, Score& score, const Time& time, Scratch& scratch,
                Commands commands, Writer<Smashed> smashed, Writer<PlaySound> sounds) {
  Vec2 paddle;
  paddles.each([&](const Transform& at) { paddle = at.position; });

  // The bricks, then the paddle and the three sides.
  const std::span<Entity> owners = scratch.array<Entity>(bricks.count());
  const std::span<Obstacle> obstacles = scratch.array<Obstacle>(owners.size() + 4);
  std::size_t next = 0;
  bricks.each([&](Entity entity, const Brick& brick) {
    owners[next] = entity;
    obstacles[next++] = {brick.box};
  });
  obstacles[next++] = {Box::around(paddle, paddle_size), {0, -1}};
  for (const Vec2 facing : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}}) {
    obstacles[next++] = {court.moved(-scaled(facing, court.size())), facing};
  }

  balls.each([&](Ball& ball, Transform& at) {
    if (ball.velocity == Vec2{}) {
      at.position = paddle - Vec2{0, ball_size.y};
      if (count_down(ball.serve_in, time.delta)) ball.velocity = launch(8, score);
      return;
    }
    bool returned = false;
    const auto bounced = [&](std::size_t index, const Hit&) {
      returned = returned || index == owners.size();
      if (index >= owners.size()) return sounds.send({assets::tock});
      const Brick& brick = *bricks.get<const Brick>(owners[index]);
      score.points += brick.row + 1;
      smashed.send({brick});
      sounds.send({.sound = assets::chime, .pitch = 1 + Fixed::ratio(brick.row, 4)});
      commands.destroy(owners[index]);
    };
    const Vec2 to = at.position + ball.velocity * time.delta;
    const Flight flight = rebound({at.position, to, ball.velocity, ball_size}, obstacles, bounced);
    at.position = flight.to;
    ball.velocity = returned ? launch(flight.to.x - paddle.x, score) : flight.velocity;
  });
}

/// Takes the ball back after a miss, and before a new wall could be laid on top of it.
static void judge(Query<Ball, Transform> balls, Query<const Brick> bricks, Score& score,
                  Records& records, Writer<PlaySound> sounds) {
  records.best = std::max(records.best, score.points);  // At once, so that quitting keeps it.
  balls.each([&](Ball& ball, Transform& at) {
    const bool missed = at.position.y > court.max.y + ball_size.y;
    if (!missed && bricks.count() > 0) return;
    if (missed) --score.lives;
    sounds.send({missed ? assets::miss : assets::fanfare});
    ball = {};
    at.teleport({at.position.x, court.max.y + ball_size.y});
  });
}

static void lay_wall(Query<const Brick> bricks, Commands commands) {
  if (bricks.count() > 0) return;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < 8; ++column) {
      commands.spawn(Brick{Box::at({9 + 28 * column, 96 - 11 * row}, {26, 9}), row});
    }
  }
}

void rules(App& app) {
  bind_axis(app, "steer", AxisBinding::buttons(Key::right, Key::left));
  bind_axis(app, "steer", AxisBinding::stick(PadAxis::left_x));
  app.on_step("steer", steer).in_state<Match>();
  app.on_step("fly", fly).in_state<Match>().after("steer");
  app.on_step("judge", judge).in_state<Match>().after("fly");
  app.on_step("lay_wall", lay_wall).after("judge");  // In every state: the title has a wall too.
}

}  // namespace breakout
