// What the parts of the game share. Each part is a bundle, in a file of its own name.
#pragma once

#include <kohaku/audio/audio.hpp>
#include <kohaku/bodies/triggers.hpp>
#include <kohaku/feel/curtain.hpp>
#include <kohaku/feel/shake.hpp>
#include <kohaku/levels/tiles.hpp>
#include <kohaku/levels/travel.hpp>
#include <kohaku/scene/animation.hpp>
#include <kohaku/story/sequence.hpp>
#include <kohaku/tempo/tempo.hpp>

#include "assets.hpp"
#include "tuning.hpp"

namespace torii {

/// The rules see a square. A wider panel shows up to `wing` more on each side, and plays the same.
constexpr Size view{240, 240};
constexpr Fixed wing = 40;
constexpr int tile = 16;

/// Prefabs give the fox this layer, and a crate 8, for triggers to tell them from foes.
constexpr BodyLayers fox_layer = 4;

struct Fox {
  int facing = 1;
  int hearts = 1;
  int sparks = 0;
  Fixed wind{};          ///< The speed of the air that it is in.
  bool jumping = false;  ///< It rises by a jump, which letting go cuts short.
  Duration grace{};      ///< Each of these counts down.
  Duration early_press{};
  Duration stunned{};
  Duration safe{};
};
KOHAKU_REFLECT(Fox, facing, hearts, sparks, wind, jumping, grace, early_press, stunned, safe);

/// What happens when the fox is in its trigger.
struct Foe {
  bool hurts = true;
  bool stompable = true;
};
KOHAKU_REFLECT(Foe, hurts, stompable);

struct Tengu {
  std::uint8_t blows = 0;  ///< That it has taken.
  Playhead playhead{};
  std::optional<Fixed> ground{};  ///< The height at which it stands.
  Vec2 aim{};
};
KOHAKU_REFLECT(Tengu, blows, playhead, ground, aim);

/// An event: the fox came down on a foe.
struct Stomped {
  Entity foe;
};
KOHAKU_REFLECT(Stomped, foe);

/// An event: the fox has to go back to its lantern.
struct Fell {};
KOHAKU_REFLECT(Fell);

/// An event.
struct TenguBeaten {};
KOHAKU_REFLECT(TenguBeaten);

struct Journey;

/// The state in which the player has the fox.
struct Playing {
  static void on_start(Journey journey, Curtain& curtain);
};
KOHAKU_REFLECT(Playing);

/// A parameter, for systems that only need to know where the fox is.
struct Quarry {
  static Quarry from_parameters(Query<const Transform, With<Fox>> foxes);

  Entity entity;
  Vec2 place;
};

/// A parameter: what makes an action felt.
struct Effects {
  static Effects from_parameters(Commands commands, Writer<PlaySound> sounds, CameraShake& shake,
                                 Tempo& tempo) {
    return {commands, sounds, &shake, &tempo};
  }

  void play(Handle<Sound> sound, Fixed pitch = 1) const;
  /// Shows one of the sheet's animations there, once.
  void puff(std::string_view animation, Vec2 place, Handle<Sheet> sheet = assets::art_puff) const;
  /// A shake and a hit-stop.
  void jolt(int strength) const;

  Commands commands;
  Writer<PlaySound> sounds;
  CameraShake* shake;
  Tempo* tempo;
};

/// The class of the tile there, or nothing.
std::string_view ground_at(const Tilemap& map, Vec2 point);
inline Box box_of(const Transform& at, const Body& body) {
  return Box::around(at.position + body.offset, body.size);
}
inline Vec2 feet_of(const Transform& at, const Body& body) {
  return {at.position.x, box_of(at, body).max.y};
}

void effects(App& app);
void fox(App& app);
void harm(App& app);
void foes(App& app);
void machines(App& app);
void spirit_tiles(App& app);
void tengu(App& app);

}  // namespace torii
