#include <kohaku/scene/sprite.hpp>

#include "assets.hpp"
#include "classic.hpp"

void pong::Match::on_start(Commands commands, Score& score) {
  score = {};
  for (const Side side : {Side::left, Side::right}) {
    const Fixed x = side == Side::left ? paddle_size.x / 2 : arena.max.x - paddle_size.x / 2;
    commands.spawn(Paddle{side}, Transform{{x, arena.center().y}},
                   Sprite{assets::pong_spritesheet, paddle_frame}, owned_by<Match>());
  }
}

void pong::classic(App& app) {
  app.add(sprites);
  app.add(audio);
  app.add(multiplayer);
  bind(app, assets::bindings);
  app.insert_resource(Camera{.center = arena.center(), .size = arena.size(), .y_axis = YAxis::up});
  app.insert_resource(Score{});
  app.settings(Serve{}, {{"balls", "How many balls are in play", 1, 5000},
                         {"ball_speed", "A factor on their speed", 0.1_fx, 50}});

  app.on_step("steer", steer).in_state<Match>();
  app.on_step("move_paddles", move_paddles).in_state<Match>().after("steer");
  app.on_step("move_balls", move_balls).in_state<Match>();
  app.on_step("bounce", bounce).in_state<Match>().after("move_paddles", "move_balls");
  app.on_step("score_points", score_points).in_state<Match>().after("bounce");
  app.on_step("serve", serve).in_state<Match>().after("score_points");
  app.on_step("play_sounds", play_sounds).after("score_points");
  app.on_frame("draw_score", draw_score).during<Match>().before("draw_sprites");
}
