// Plugs a virtual gamepad into SDL once the window is open, plays a match with it, and prints
// where it went.
#include <SDL.h>

#include <iostream>

#include "desktop/feature.hpp"
#include "full/full.hpp"

namespace pong {
namespace {

class PadPlayer final : public desktop::Feature {
 public:
  void started(desktop::Run& run) override {
    std::cout << "volume " << run.engine.world().resource<Profile>().volume << ':';
    pad_ = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    if (pad_ == nullptr) throw host::Failure(SDL_GetError());
  }

  void after_frame(desktop::Run& run, Duration /*now*/) override {
    const World& world = run.engine.world();
    const auto& stack = world.resource<StateStack>();
    if (stack.names.back() != state_) {
      state_ = stack.names.back();
      std::cout << ' ' << state_.view();
    }
    if (stack.is_top<Match>()) steer(world);
    // Paced by steps, so that a slow machine loses no press.
    if (run.engine.counts().steps < next_step_) return;
    next_step_ = run.engine.counts().steps + 8;
    if (held_) {
      SDL_JoystickSetVirtualButton(pad_, *std::exchange(held_, {}), SDL_RELEASED);
    } else if (next_ == presses.size()) {
      run.engine.finish();
    } else if (may_press(world)) {
      held_ = presses[next_++].button;
      SDL_JoystickSetVirtualButton(pad_, *held_, SDL_PRESSED);
    }
  }

  void finish(desktop::Run& /*run*/) override {
    std::cout << "; paddle reached " << highest_.round() << " and " << lowest_.round() << '\n';
  }

 private:
  struct Press {
    std::string_view state;
    SDL_GameControllerButton button;
  };
  static constexpr auto presses =
      std::to_array<Press>({{"Title", SDL_CONTROLLER_BUTTON_DPAD_UP},
                            {"Title", SDL_CONTROLLER_BUTTON_A},
                            {"Options", SDL_CONTROLLER_BUTTON_DPAD_DOWN},
                            {"Options", SDL_CONTROLLER_BUTTON_DPAD_LEFT},
                            {"Options", SDL_CONTROLLER_BUTTON_B},
                            {"Title", SDL_CONTROLLER_BUTTON_DPAD_DOWN},
                            {"Title", SDL_CONTROLLER_BUTTON_A},
                            {"Match", SDL_CONTROLLER_BUTTON_START},
                            {"Pause", SDL_CONTROLLER_BUTTON_A},
                            {"Result", SDL_CONTROLLER_BUTTON_B}});

  [[nodiscard]] bool may_press(const World& world) const {
    const auto* result = world.find_resource<Result>();
    return state_ == presses[next_].state &&
           (result == nullptr || result->buttons_in == Duration());
  }

  /// Once the pause is over: up to the top with the stick, then down to the bottom.
  void steer(const World& world) {
    if (next_ + 1 < presses.size()) return;
    world.each<const Paddle, const Transform>([&](const Paddle& paddle, const Transform& at) {
      if (paddle.side != Side::left) return;
      highest_ = max(highest_, at.position.y);
      lowest_ = min(lowest_, at.position.y);
    });
    const int tilt =
        highest_ < 92 ? SDL_JOYSTICK_AXIS_MIN : (lowest_ > 8 ? SDL_JOYSTICK_AXIS_MAX : 0);
    SDL_JoystickSetVirtualAxis(pad_, SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(tilt));
  }

  SDL_Joystick* pad_ = nullptr;
  StateStack::Name state_;
  std::size_t next_ = 0;
  std::int64_t next_step_ = 8;
  std::optional<SDL_GameControllerButton> held_;
  Fixed highest_ = 50;
  Fixed lowest_ = 50;
};

}  // namespace
}  // namespace pong

// It takes the inspector's place in the list of features.
namespace kohaku::desktop {
std::unique_ptr<Feature> make_inspector() { return std::make_unique<pong::PadPlayer>(); }
}  // namespace kohaku::desktop
