#include "sdl_input.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "sdl_keys.hpp"

namespace kohaku::desktop {
namespace {

Fixed to_fixed(double value) {
  return Fixed::from_raw(static_cast<std::int32_t>(
      std::lround(std::clamp(value, -16000.0, 16000.0) * Fixed::raw_one)));
}

/// A window may have more pixels than the units in which the mouse moves.
Vec2 mouse_place(SDL_Window* window, int x, int y) {
  int width = 1;
  SDL_GetWindowSize(window, &width, nullptr);
  const SDL_Surface* surface = SDL_GetWindowSurface(window);
  const double density =
      surface == nullptr ? 1 : static_cast<double>(surface->w) / std::max(width, 1);
  return {to_fixed(x * density), to_fixed(y * density)};
}

std::optional<InputEvent> mouse_button(const SDL_MouseButtonEvent& event, SDL_Window* window) {
  constexpr std::array buttons{MouseButton::left, MouseButton::middle, MouseButton::right,
                               MouseButton::back, MouseButton::forward};
  if (event.button < 1 || event.button > buttons.size()) return std::nullopt;
  return InputEvent::pointer(
      event.state == SDL_PRESSED ? InputKind::pointer_down : InputKind::pointer_up,
      mouse_place(window, event.x, event.y), 0, buttons[event.button - 1U]);
}

std::optional<InputEvent> finger(const SDL_TouchFingerEvent& event, Size panel) {
  // Each finger takes the lowest pointer that is free.
  static std::array<std::optional<SDL_FingerID>, 5> fingers;
  if (SDL_GetTouchDeviceType(event.touchId) > SDL_TOUCH_DEVICE_DIRECT)
    return std::nullopt;  // a touchpad
  const bool down = event.type == SDL_FINGERDOWN;
  const auto pointer =
      std::ranges::find(fingers, down ? std::nullopt : std::optional(event.fingerId));
  if (pointer == fingers.end()) return std::nullopt;
  const bool up = event.type == SDL_FINGERUP;
  *pointer = up ? std::nullopt : std::optional(event.fingerId);
  const InputKind held = down ? InputKind::pointer_down : InputKind::pointer_move;
  return InputEvent::pointer(up ? InputKind::pointer_up : held,
                             {to_fixed(static_cast<double>(event.x) * panel.width),
                              to_fixed(static_cast<double>(event.y) * panel.height)},
                             static_cast<std::uint8_t>(pointer - fingers.begin()));
}

}  // namespace

std::optional<InputEvent> input_from(const SDL_Event& event, SDL_Window* window, Size panel) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      if (event.key.repeat != 0) return std::nullopt;
      return InputEvent::key(key_of(event.key.keysym), event.type == SDL_KEYDOWN,
                             scan_code_of(event.key.keysym));
    case SDL_MOUSEMOTION:
      return InputEvent::pointer(InputKind::pointer_move,
                                 mouse_place(window, event.motion.x, event.motion.y));
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return mouse_button(event.button, window);
    case SDL_MOUSEWHEEL:
      return InputEvent::wheel({to_fixed(event.wheel.x), to_fixed(event.wheel.y)});
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return finger(event.tfinger, panel);
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) return InputEvent::blur();
      return std::nullopt;
    default: return std::nullopt;
  }
}

}  // namespace kohaku::desktop
