#include <kohaku/scene/sprite.hpp>

#include "assets.hpp"
#include "classic.hpp"

void pong::serve(Match& match, const Serve& rules, const Time& time, Random& random,
                 Commands commands) {
  if (!count_down(match.serve_in, time.delta)) return;
  Vec2 velocity = serve_velocity;
  for (int i = 0; i < rules.balls; ++i) {
    commands.spawn(Ball{velocity * rules.ball_speed}, Transform{arena.center()},
                   Sprite{assets::pong_spritesheet, ball_frame}, owned_by<Match>());
    velocity =
        direction(Angle::from_degrees(random.between(-60_fx, 60_fx))) * length(serve_velocity);
    if (i % 2 == 0) velocity = -velocity;
  }
}
