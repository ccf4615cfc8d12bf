// Pong in a test, with its paddles and ball at hand.
#pragma once

#include <kohaku/testing.hpp>

#include "full/full.hpp"
#include "support/support.hpp"

namespace pong {

class PongGame : public TestGame {
 public:
  explicit PongGame(TestOptions options = {}, const Game& game = this_game())
      : TestGame(game, std::move(options)) {}

  Vec2& paddle(Side side) {
    Transform* found = nullptr;
    world().each<const Paddle, Transform>([&](const Paddle& paddle, Transform& at) {
      if (paddle.side == side) found = &at;
    });
    if (found == nullptr) throw host::Failure("there is no such paddle");
    return found->position;
  }
  Vec2& ball() { return first<Transform, With<Ball>>().position; }
  Vec2& velocity() { return first<Ball>().velocity; }
  Score& score() { return resource<Score>(); }

  /// Puts the ball there, serving it first if need be, and runs one step.
  void throw_ball(Vec2 from, Vec2 with_velocity) {
    while (count<Ball>() == 0) step();
    ball() = from;
    velocity() = with_velocity;
    step();
  }
  template <class Event>
  std::size_t events() {
    return world().events<Event>().size();
  }
  template <class State>
  bool is_in() {
    return resource<StateStack>().is_top<State>();
  }
};

inline TestOptions classic_mode(TestOptions options = {}) {
  options.settings.push_back({"mode", "classic"});
  return options;
}

}  // namespace pong
