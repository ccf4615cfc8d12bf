// SDL's game controllers, as the engine's four gamepads.
#pragma once

#include <array>
#include <kohaku/input/input.hpp>
#include <optional>
#include <tuple>

#include <SDL.h>

namespace kohaku::desktop {

class Gamepads {
 public:
  /// Those that are plugged in already arrive as events, like later ones.
  Gamepads();
  ~Gamepads();
  Gamepads(const Gamepads&) = delete;
  Gamepads& operator=(const Gamepads&) = delete;

  /// If not, `SDL_GetError` says why.
  [[nodiscard]] bool available() const { return available_; }
  /// A new gamepad takes the lowest free number, and keeps it while others come and go.
  [[nodiscard]] std::optional<InputEvent> translate(const SDL_Event& event);

 private:
  [[nodiscard]] std::optional<std::uint8_t> number_of(const SDL_GameController* controller) const;
  [[nodiscard]] std::optional<std::uint8_t> number_of(SDL_JoystickID joystick) const;
  std::optional<InputEvent> plug(int device);
  std::optional<InputEvent> unplug(SDL_JoystickID joystick);

  std::array<SDL_GameController*, std::tuple_size_v<decltype(Input::gamepads)>> pads_{};
  bool available_;
};

}  // namespace kohaku::desktop
