// A whole game of sprites that bounce about, for the frame/ cases and the plot of bus time.
#pragma once

#include <kohaku/app/engine.hpp>
#include <kohaku/host/memory.hpp>

#include "draw_work.hpp"

namespace kohaku::bench {

struct Flight {
  Vec2 position;
  Vec2 stride;  ///< In one step.

  [[nodiscard]] static Flight random(Random& random, Size view) {
    return {random.inside({{0, 0}, {view.width - sprite_side, view.height - sprite_side}}),
            direction(random.angle()) * 2};
  }
  void step(Size view) {
    position += stride;
    if (position.x < 0 || position.x > view.width - sprite_side) stride.x = -stride.x;
    if (position.y < 0 || position.y > view.height - sprite_side) stride.y = -stride.y;
  }
};

/// The desktop port has the engine paint in place. A board's panel and a page are sent their
/// pixels.
enum class Delivery : std::uint8_t { sent, in_place };

class SpriteGame final : Panel {
 public:
  SpriteGame(int count, const PanelProfile& profile, Delivery delivery = Delivery::sent,
             Executor* executor = nullptr);

  /// One step, and a frame that shows the sprites as they were before it.
  void frame();

  [[nodiscard]] Engine& engine() { return engine_; }
  /// The panel's memory.
  [[nodiscard]] const Target& target() const { return target_; }

 private:
  bool send(const Rect& window, Bytes pixels) override;

  std::vector<std::uint32_t> argb_ = sprite_pixels(Drawing::alpha);
  Target target_;
  host::GenerousMemory memory_;
  Engine engine_{memory_.block(), memory_.limits()};
};

}  // namespace kohaku::bench
