#include "classic.hpp"

void pong::steer(Query<Paddle> paddles, Controls controls) {
  paddles.each([&](Paddle& paddle) {
    paddle.steering = controls.axis(paddle.side == Side::left ? "left_paddle" : "right_paddle");
  });
}
