#include "classic.hpp"

void pong::steer(Query<Paddle> paddles, Players players) {
  paddles.each([&](Paddle& paddle) {
    paddle.steering = paddle.side == Side::left ? players[0].axis("left_paddle")
                                                : players[1].axis("right_paddle");
  });
}
