// Classic Pong: its numbers, its data and its systems, each of which has a file beside this one.
#pragma once

#include <kohaku/audio/audio.hpp>
#include <kohaku/kohaku.hpp>
#include <kohaku/players/players.hpp>

namespace pong {

using namespace kohaku;

inline constexpr Box arena{{0, 0}, {100, 100}};
inline constexpr Size view{240, 240};
inline constexpr Vec2 paddle_size{4, 16};
inline constexpr Fixed paddle_speed = 75;
inline constexpr Fixed ball_radius = 2;
inline constexpr Vec2 serve_velocity{75, 50};
inline constexpr int highest_score = 999;
inline constexpr std::uint16_t paddle_frame = 0;
inline constexpr std::uint16_t ball_frame = 1;
inline constexpr Color chalk = Color::hex(0xF4EDE0);

enum class Side : std::uint8_t { left, right };
KOHAKU_REFLECT(Side, left, right);

struct Paddle {
  Side side = Side::left;
  Fixed steering{};  ///< 1 is up at full speed.
};
KOHAKU_REFLECT(Paddle, side, steering);

struct Ball {
  Vec2 velocity{};
  Fixed radius = ball_radius;
};
KOHAKU_REFLECT(Ball, velocity, radius);

struct Score {
  int left = 0;
  int right = 0;
};
KOHAKU_REFLECT(Score, left, right);

struct Serve {
  int balls = 1;
  Fixed ball_speed = 1;
};
KOHAKU_REFLECT(Serve, balls, ball_speed);

struct Bounced {
  Entity ball;
  Entity paddle;  ///< None for a wall.
  Vec2 position;
};
KOHAKU_REFLECT(Bounced, ball, paddle, position);

struct Scored {
  Entity ball;
};
KOHAKU_REFLECT(Scored, ball);

struct Match {
  Duration serve_in = 1_s;
  static void on_start(Commands commands, Score& score);
};
KOHAKU_REFLECT(Match, serve_in);

void steer(Query<Paddle> paddles, Players players);
void move_paddles(Query<const Paddle, Transform> paddles, const Time& time);
void move_balls(Query<const Ball, Transform> balls, const Time& time);
void bounce(Query<Ball, Transform> balls, Query<const Paddle, const Transform> paddles,
            const Time& time, Writer<Bounced> bounced);
void score_points(Query<Ball, Transform> balls, Score& score, Writer<Scored> scored);
void serve(Match& match, const Serve& rules, const Time& time, Random& random, Commands commands);
void play_sounds(Reader<Bounced> bounced, Reader<Scored> scored, Writer<PlaySound> sounds);
void draw_score(const Score& score, Canvas& canvas);

/// The bundle that runs them during a `Match`.
void classic(App& app);

}  // namespace pong
