// The game's state. Prefabs, maps and data files use these types by their reflected names.
#pragma once

#include <cstdint>
#include <kohaku/audio/audio.hpp>
#include <kohaku/bodies/triggers.hpp>
#include <kohaku/controls/controls.hpp>
#include <kohaku/feel/curtain.hpp>
#include <kohaku/kohaku.hpp>
#include <kohaku/levels/gone.hpp>
#include <kohaku/levels/travel.hpp>
#include <kohaku/story/dialogue.hpp>
#include <kohaku/story/sequence.hpp>
#include <kohaku/ui/menu.hpp>
#include <optional>

namespace game {

using namespace kohaku;

constexpr Size view{320, 240};

/// A resource. assets/tuning.data.ron has the values, and says what they mean.
struct Tuning {
  Fixed run_speed, acceleration, climb_speed;
  Fixed jump_speed, gravity, released_gravity;
  Duration ledge_grace, early_press;
  Fixed look_ahead, look_speed;
};
KOHAKU_REFLECT(Tuning, run_speed, acceleration, climb_speed, jump_speed, gravity, released_gravity,
               ledge_grace, early_press, look_ahead, look_speed);

struct Hero {
  Duration may_jump_for{};    ///< It runs out soon after the hero leaves the ground.
  Duration wants_jump_for{};  ///< It runs out soon after the press.
};
KOHAKU_REFLECT(Hero, may_jump_for, wants_jump_for);

/// To touch it sends the hero back to the last door.
struct Hazard {};
KOHAKU_REFLECT(Hazard);

struct Beetle {
  Fixed speed{};
};
KOHAKU_REFLECT(Beetle, speed);

/// A platform that goes that far from where the map has it, and back.
struct Lift {
  Vec2 travel{};
  Duration length = 2_s;  ///< Of one way.
};
KOHAKU_REFLECT(Lift, travel, length);

struct Gem {};
KOHAKU_REFLECT(Gem);

struct Sign {
  Text<190> text{};
};
KOHAKU_REFLECT(Sign, text);

/// Where a door leads: a map, and the name of an object in it. Without a map, it ends the game.
struct Door {
  Handle<Tilemap> map{};
  Text<30> entry{};
};
KOHAKU_REFLECT(Door, map, entry);

/// A resource, which is saved.
struct Progress {
  Door last_door{};  ///< The hero comes through it again after a mishap, and on "Continue".
  std::int32_t gems = 0;
};
KOHAKU_REFLECT(Progress, last_door, gems);

// The states, of which screens.cpp has the functions.

struct Title {
  static void on_start(Travel travel);
  static void on_step(Menu menu, Progress& progress, Gone gone, States states);
};
KOHAKU_REFLECT(Title);

struct Playing {
  std::optional<Door> leaving{};  ///< Set it to close the curtain, and go there.
  Playhead playhead{};

  static void on_start(const Progress& progress, Travel travel);
  void on_step(Menu menu, Controls controls, Director director, Curtain& curtain, Travel travel,
               Progress& progress, States states);
};
KOHAKU_REFLECT(Playing, leaving, playhead);

struct Paused {
  static void on_step(Menu menu, Controls controls, States states);
};
KOHAKU_REFLECT(Paused);

struct Ending {
  static void on_step(Menu menu, const Progress& progress, States states);
};
KOHAKU_REFLECT(Ending);

// The bundles, each in a file of its name.

void hero(App& app);
void things(App& app);
void screens(App& app);

}  // namespace game
