// Gamepads, which may be plugged in and out while a game runs in a window.
#include "../feature.hpp"
#include "../sdl_gamepads.hpp"

namespace kohaku::desktop {
namespace {

class GamepadInput : public Feature {
 public:
  void started(Run& run) override {
    if (run.window == nullptr || run.options.board) return;
    if (!pads_.emplace().available()) run.warn(std::string("no gamepads: ") + SDL_GetError());
  }

  bool handle(Run& run, const SDL_Event& event, Duration time) override {
    const std::optional<InputEvent> input = pads_ ? pads_->translate(event) : std::nullopt;
    if (input) run.post(time, *input);
    return input.has_value();
  }

  void finish(Run& /*run*/) override { pads_.reset(); }

 private:
  std::optional<Gamepads> pads_;
};

}  // namespace

std::unique_ptr<Feature> make_gamepads() { return std::make_unique<GamepadInput>(); }

}  // namespace kohaku::desktop
