// A scrolling platformer: run with the arrow keys, jump with Space or Return, and reach the gate.
// The level, with its three parallax layers, is assets/valley.tmx. play.script plays it through.
#include <kohaku/controls/controls.hpp>
#include <kohaku/kohaku.hpp>
#include <kohaku/scene/animation.hpp>
#include <kohaku/text/draw_text.hpp>
#include <kohaku/tilemap/follow.hpp>
#include <kohaku/tilemap/level.hpp>

#include "assets.hpp"

using namespace kohaku;

namespace {

constexpr Size view{320, 240};
constexpr Vec2 hero_size{10, 18};
constexpr Vec2 beetle_size{14, 10};
constexpr Vec2 coin_size{12, 12};

// In pixels and seconds.
constexpr Fixed run_speed = 96;
constexpr Fixed jump_speed = 310;
constexpr Fixed bounce_speed = 200;
constexpr Fixed gravity = 900;

struct Hero {
  Vec2 velocity{};
  bool on_floor = false;
};
KOHAKU_REFLECT(Hero, velocity, on_floor);

struct Beetle {
  Fixed speed = 0;  ///< Negative to the left.
};
KOHAKU_REFLECT(Beetle, speed);

struct Coin {};
KOHAKU_REFLECT(Coin);

struct Goal {};
KOHAKU_REFLECT(Goal);

struct Progress {
  int coins = 0;
  int lives = 3;
  Duration time{};
  bool won = false;

  [[nodiscard]] bool is_over() const { return won || lives == 0; }
};
KOHAKU_REFLECT(Progress, coins, lives, time, won);

/// An event.
struct Hurt {};
KOHAKU_REFLECT(Hurt);

void run_and_jump(Query<Hero, Transform> heroes, Controls controls, const Progress& progress,
                  const Level& level, const Pack& pack, const Time& time, Writer<Hurt> hurt) {
  const Tilemap map = pack.get(level.map);
  heroes.each([&](Hero& hero, Transform& at) {
    const bool playing = !progress.is_over();
    hero.velocity.x = playing ? run_speed * controls.axis("run") : Fixed(0);
    hero.velocity.y += gravity * time.delta;
    if (playing && hero.on_floor && controls.pressed("jump")) hero.velocity.y = -jump_speed;

    const Slide slide = map.slide(Box::around(at.position, hero_size), hero.velocity * time.delta);
    at.position += slide.moved;
    at.position.x = clamp(at.position.x, hero_size.x, map.bounds().max.x - hero_size.x);
    hero.on_floor = slide.normal.y < 0;
    if (slide.normal.y != 0) hero.velocity.y = 0;
    if (at.position.y > map.bounds().max.y + hero_size.y) hurt.send({});
  });
}

void pose(Query<const Hero, Sprite, Animation> heroes) {
  heroes.each([](const Hero& hero, Sprite& sprite, Animation& animation) {
    const bool running = hero.velocity.x != 0;
    if (running) sprite.flip_x = hero.velocity.x < 0;
    const char* on_foot = running ? "run" : "idle";
    animation.play(hero.on_floor ? on_foot : "jump");
  });
}

/// Beetles turn round at walls and at the edges of their ground.
void patrol(Query<Beetle, Transform, Sprite> beetles, const Level& level, const Pack& pack,
            const Time& time) {
  const Tilemap map = pack.get(level.map);
  beetles.each([&](Beetle& beetle, Transform& at, Sprite& sprite) {
    const Fixed reach = beetle.speed < 0 ? -beetle_size.x / 2 : beetle_size.x / 2;
    const Box nose = Box::around(at.position + Vec2{reach, 0}, {2, 2});
    if (map.is_blocked(nose) || !map.is_blocked(nose.moved({0, beetle_size.y}))) {
      beetle.speed = -beetle.speed;
    }
    at.position.x += beetle.speed * time.delta;
    sprite.flip_x = beetle.speed < 0;
  });
}

void meet(Query<Hero, const Transform> heroes, Query<const Transform, With<Coin>> coins,
          Query<const Transform, With<Beetle>> beetles,
          Query<const Transform, const MapObject, With<Goal>> goals, Progress& progress,
          Commands commands, Writer<Hurt> hurt) {
  heroes.each([&](Hero& hero, const Transform& hero_at) {
    const auto touches = [&](const Transform& at, Vec2 size) {
      return Box::around(hero_at.position, hero_size).overlaps(Box::around(at.position, size));
    };
    coins.each([&](Entity coin, const Transform& at) {
      if (!touches(at, coin_size)) return;
      ++progress.coins;
      commands.destroy(coin);
    });
    beetles.each([&](Entity beetle, const Transform& at) {
      if (!touches(at, beetle_size)) return;
      if (hero.velocity.y <= 0) return hurt.send({});
      hero.velocity.y = -bounce_speed;
      commands.destroy(beetle);
    });
    goals.each([&](const Transform& at, const MapObject& goal) {
      if (touches(at, goal.size)) progress.won = true;
    });
  });
}

void keep_score(Reader<Hurt> hurt, Controls controls, Progress& progress, Level& level,
                const Time& time) {
  if (progress.is_over()) {
    if (!controls.pressed("jump")) return;
    progress = {};
    level.next = level.map;
  } else if (!hurt.empty()) {
    progress = {.lives = progress.lives - 1};
    level.next = level.map;
  } else {
    progress.time += time.delta;
  }
}

void draw_hud(const Progress& progress, const Pack& pack, Canvas& canvas) {
  constexpr Color ink = Color::hex(0x33243A);
  const auto write = [&](std::string_view text, Vec2 position, TextStyle style) {
    TextStyle shadow = style;
    shadow.color = ink;
    draw_text(canvas, text, position + Vec2{1, 1}, shadow);
    draw_text(canvas, text, position, style);
  };
  canvas.layer(Level::layer_above + 1);

  const Sheet coin = pack.get(assets::coin);
  canvas.image(coin.image(), {6, 6}, {.source = coin.frame(0).source});
  Text<16> coins;
  coins.append("× ", progress.coins);
  write(coins, {22, 6}, {});

  Text<16> clock;
  clock.append("Time ", static_cast<int>(progress.time.milliseconds() / 1000));
  write(clock, {view.width / 2, 6}, {.anchor = Anchor::top});

  Text<16> hearts;
  for (int life = 0; life < progress.lives; ++life) hearts.append("♥");
  write(hearts, {view.width - 6, 0},
        {.color = Color::hex(0xFF6A64), .scale = 2, .anchor = Anchor::top_right});

  if (!progress.is_over()) return;
  canvas.fill(Box::around({view.width / 2, 80}, {150, 48}), ink.faded(0.7));
  write(progress.won ? "You made it!" : "Game over", {view.width / 2, 60},
        {.scale = 2, .anchor = Anchor::top});
  write("Jump to play again", {view.width / 2, 86}, {.anchor = Anchor::top});
}

void build(App& app) {
  app.display({.title = "Platformer", .view = view, .window = {3 * view.width, 3 * view.height}});
  app.add(animations);
  app.add(tilemaps);

  bind_axis(app, "run", AxisBinding::buttons(Key::right, Key::left));
  bind_axis(app, "run", AxisBinding::stick(PadAxis::left_x));
  for (const Key key : {Key::space, Key::enter, Key::up}) bind_action(app, "jump", {key});

  app.insert_resource(Level{.next = assets::valley});
  app.insert_resource(FollowCamera{.slack = {16, 32}, .lag = 150_ms});
  app.insert_resource(Progress{});

  app.on_step("run_and_jump", run_and_jump);
  app.on_step("pose", pose).after("run_and_jump");
  app.on_step("patrol", patrol).after("pose");
  app.on_step("meet", meet).after("patrol");
  app.on_step("keep_score", keep_score).after("meet");
  app.on_frame("draw_hud", draw_hud);
}

}  // namespace

KOHAKU_GAME(.name = "platformer", .build = build,
            .board_limits = {.entities = 48, .scratch_bytes = 8192});
