// Sound. A game says in its world what should be heard, and the mixer follows after each step.
//
//   app.add(audio);
//   app.insert_resource(Music{assets::theme, 0.5});
//
//   void bounce(Writer<PlaySound> sounds) { sounds.send({.sound = assets::tock, .pan = -0.5}); }
//
// A volume is a factor from 0 to 2. Pan goes from -1 (left) to 1 (right). Pitch is a factor on the
// speed, from 1/8 to 8. An empty handle is silence. Changes of volume and pan glide, so that they
// do not click.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/audio/sound.hpp>
#include <kohaku/reflect/reflect.hpp>

namespace kohaku {

class App;

/// The bundle. It adds the `Mixer`, and a `Volume` unless there is one.
void audio(App& app);

/// An event: plays an effect once. Of more than `Mixer::most_effects` at once, the oldest ends.
struct PlaySound {
  Handle<Sound> sound;
  Fixed volume = 1;
  Fixed pan = 0;
  Fixed pitch = 1;
};
KOHAKU_REFLECT(PlaySound, sound, volume, pan, pitch);

/// A resource: what plays behind the game. Another `sound` cross-fades, and removing the resource
/// fades out. No number of effects or loops interrupts it.
struct Music {
  Handle<Sound> sound{};
  Fixed volume = 1;
  Duration fade = 500_ms;  ///< From silence to its volume, and back.
  bool repeat = true;
};
KOHAKU_REFLECT(Music, sound, volume, fade, repeat);

/// A component: a sound that repeats for as long as its entity has it, such as an engine's hum.
/// Those beyond `Mixer::most_loops` wait for one to end.
struct SoundLoop {
  Handle<Sound> sound;
  Fixed volume = 1;
  Fixed pan = 0;
  Fixed pitch = 1;
  Duration fade = 100_ms;
};
KOHAKU_REFLECT(SoundLoop, sound, volume, pan, pitch, fade);

/// A resource: the player's volume controls. `effects` also covers loops.
struct Volume {
  Fixed master = 1;
  Fixed music = 1;
  Fixed effects = 1;
};
KOHAKU_REFLECT(Volume, master, music, effects);

}  // namespace kohaku
