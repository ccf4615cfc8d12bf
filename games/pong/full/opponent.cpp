// The computer's paddle. It sees the ball late, moves no faster than a player, and misjudges a
// fast ball by more than a slow one, so a long enough rally beats each strength.
#include "full.hpp"

namespace pong {
namespace {

struct Skill {
  Fixed pace;   ///< Times a player's speed.
  Fixed sight;  ///< How near the ball comes before it reacts.
  Fixed error;  ///< The most that it is off by, for a ball at the opening speed.
};

constexpr std::array<Skill, 3> skills{{{0.6, 55, 12}, {0.8, 70, 8}, {1, 100, 6}}};

/// The height at which a ball will reach `x`, after its bounces off the walls.
Fixed arrival(const Ball& ball, Vec2 position, Fixed x) {
  const Box court = arena.grown(-ball.radius);
  const Fixed height = court.size().y;
  const Fixed unfolded =
      abs(position.y - court.min.y + product(ball.velocity.y, x - position.x) / ball.velocity.x);
  const Fixed folded = unfolded - 2 * height * (unfolded / (2 * height)).floor();
  return court.min.y + height - abs(height - folded);
}

}  // namespace

void play_opponent(Query<Paddle, const Transform> paddles, Query<const Ball, const Transform> balls,
                   const Contest& contest, const Profile& profile, const Serve& rules,
                   const Time& time) {
  if (contest.players != 1) return;
  const Skill& skill = skills[static_cast<std::size_t>(profile.opponent)];
  paddles.each([&](Paddle& paddle, const Transform& at) {
    if (paddle.side != Side::right) return;
    Fixed target = arena.center().y;
    Fixed nearest = skill.sight;
    balls.each([&](const Ball& ball, const Transform& ball_at) {
      const Fixed face = at.position.x - paddle_size.x / 2 - ball.radius;
      if (ball.velocity.x <= 0 || face - ball_at.position.x >= nearest) return;
      nearest = face - ball_at.position.x;
      const Fixed haste = length(ball.velocity) / (opening_speed * rules.ball_speed);
      target = arrival(ball, ball_at.position, face) + contest.misjudgement * skill.error * haste;
    });
    paddle.steering = steering_towards(target, at, skill.pace, time);
  });
}

void misjudge(Reader<Bounced> bounced, Reader<Scored> scored, Contest& contest, Random& random) {
  bool new_shot = !scored.empty();
  for (const Bounced& bounce : bounced) new_shot = new_shot || bounce.paddle;
  if (new_shot) contest.misjudgement = random.between(-1_fx, 1_fx);
}

}  // namespace pong
