// Steps a `Sprite` through the frames of its sheet.
//
//   app.add(animations);
//   commands.spawn(Transform{}, Sprite{assets::hero}, Animation{.name = "idle"});
//   animation.play(running ? "run" : "idle");
//
// The system "animate" runs in the `late` stage, so the frame is part of the game's state.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/base/text.hpp>
#include <kohaku/scene/sprite.hpp>

namespace kohaku {

struct Animation {
  Text<30> name{};  ///< One of the sheet's animations. Leave it empty to play `first` to `last`.
  std::uint16_t first = 0;
  std::uint16_t last = 0;
  Fixed speed = 1;    ///< Times the sheet's own pace; 0 pauses.
  bool once = false;  ///< Rests on the final frame, even if the sheet says to go on for ever.
  bool ended = false;
  Duration elapsed{};

  /// Starts that animation, unless it is the current one.
  void play(std::string_view wanted) {
    if (name == wanted) return;
    name = Text<30>(wanted);
    restart();
  }
  void restart() {
    elapsed = {};
    ended = false;
  }
};
KOHAKU_REFLECT(Animation, name, first, last, speed, once, ended, elapsed);

/// An event. An endless animation sends none.
struct AnimationEnded {
  Entity entity;
};
KOHAKU_REFLECT(AnimationEnded, entity);

/// Adds `sprites` too.
void animations(App& app);

}  // namespace kohaku
