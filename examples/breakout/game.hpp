// Breakout's state, and its parts. Each part is a bundle, in a file of its name.
#pragma once

#include <kohaku/kohaku.hpp>
#include <kohaku/ui/menu.hpp>

namespace breakout {

using namespace kohaku;

constexpr Box court{{4, 24}, {236, 240}};  // The score stands above it.
constexpr Vec2 paddle_size{40, 6};
constexpr Vec2 ball_size{6, 6};
constexpr int rows = 6;

struct Paddle {};
KOHAKU_REFLECT(Paddle);

struct Ball {
  Vec2 velocity{};
  Duration serve_in = 1_s;  ///< Until then it rides on the paddle.
};
KOHAKU_REFLECT(Ball, velocity, serve_in);

struct Brick {
  Box box;
  int row = 0;  ///< From the bottom. Higher rows give more points.
};
KOHAKU_REFLECT(Brick, box, row);

struct Smashed {
  Brick brick;
};
KOHAKU_REFLECT(Smashed, brick);

struct Score {
  int points = 0;
  int lives = 3;
};
KOHAKU_REFLECT(Score, points, lives);

struct Records {
  int best = 0;
};
KOHAKU_REFLECT(Records, best);

/// The state in which the rules run. The other states are menus, in screens.cpp.
struct Match {
  static void on_start(Query<const Brick> bricks, Score& score, Commands commands);
  static void on_step(Menu menu, const Score& score, States states);
};
KOHAKU_REFLECT(Match);

void screens(App& app);
void rules(App& app);
void looks(App& app);

}  // namespace breakout
