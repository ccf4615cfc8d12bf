// The game's state, and its systems. Prefabs and maps use these types by their reflected names.
#pragma once

#include <cstdint>
#include <kohaku/audio/audio.hpp>
#include <kohaku/controls/controls.hpp>
#include <kohaku/kohaku.hpp>
#include <kohaku/scene/animation.hpp>
#include <kohaku/tilemap/level.hpp>
#include <kohaku/ui/menu.hpp>

namespace game {

using namespace kohaku;

constexpr Size view{320, 240};

struct Player {
  Fixed speed = 60;  ///< Pixels a second.
};
KOHAKU_REFLECT(Player, speed);

/// On a player for whom Up and Down walk left and right.
struct Sideways {};
KOHAKU_REFLECT(Sideways);

struct Treasure {
  std::int32_t points = 1;
};
KOHAKU_REFLECT(Treasure, points);

struct Score {
  std::int32_t points = 0;
};
KOHAKU_REFLECT(Score, points);

/// A state: the game is being played.
struct Playing {
  static void on_step(Controls controls, Menu menu, States states);
};
KOHAKU_REFLECT(Playing);

/// A state that covers `Playing`.
struct Paused {
  static void on_step(Controls controls, Menu menu, States states);
};
KOHAKU_REFLECT(Paused);

/// A bundle: the game starts in `Playing`, and its time runs only there.
void pausing(App& app);

void turn(Query<With<Player>> players, Query<With<Sideways>> turned, Controls controls,
          Commands commands);
void walk(Query<const Player, Transform, Sprite, Animation> players, Query<With<Sideways>> turned,
          Controls controls, const Level& level, const Pack& pack, const Time& time);
void collect(Query<const Transform, With<Player>> players,
             Query<const Transform, const Treasure> treasures, Score& score, Commands commands,
             Writer<PlaySound> sounds);
void restart(Controls controls, Level& level, Score& score);
void play_again(Controls controls, Reader<Tap> taps, Query<With<Treasure>> treasures, Level& level,
                Score& score);
void draw_score(const Score& score, View<Treasure> treasures, View<Sideways> turned,
                Canvas& canvas);

}  // namespace game
