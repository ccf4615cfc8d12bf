#include "full.hpp"

/// A player who has the machine to themselves may use either side's keys.
void pong::steer_alone(Query<Paddle> paddles, const Contest& contest, Players players) {
  if (contest.players != 1 && !players.are_online()) return;
  paddles.each([&](Paddle& paddle) {
    const Player player = players[static_cast<int>(paddle.side)];
    const Fixed left = player.axis("left_paddle");
    const Fixed right = player.axis("right_paddle");
    paddle.steering = abs(right) > abs(left) ? right : left;
  });
}
