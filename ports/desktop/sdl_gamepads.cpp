#include "sdl_gamepads.hpp"

#include <algorithm>
#include <utility>

namespace kohaku::desktop {
namespace {

// In SDL's order. Its axes are in the engine's.
constexpr std::array pad_buttons{PadButton::a,
                                 PadButton::b,
                                 PadButton::x,
                                 PadButton::y,
                                 PadButton::back,
                                 PadButton::guide,
                                 PadButton::start,
                                 PadButton::left_stick,
                                 PadButton::right_stick,
                                 PadButton::left_shoulder,
                                 PadButton::right_shoulder,
                                 PadButton::dpad_up,
                                 PadButton::dpad_down,
                                 PadButton::dpad_left,
                                 PadButton::dpad_right};

Fixed tilt_of(Sint16 value) { return max(Fixed::ratio(value, SDL_JOYSTICK_AXIS_MAX), -1); }

}  // namespace

Gamepads::Gamepads() : available_(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {}

Gamepads::~Gamepads() {
  for (SDL_GameController* pad : pads_) {
    if (pad != nullptr) SDL_GameControllerClose(pad);
  }
  if (available_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::optional<std::uint8_t> Gamepads::number_of(const SDL_GameController* controller) const {
  const auto found = std::ranges::find(pads_, controller);  // NOLINT(readability-qualified-auto)
  if (found == pads_.end()) return std::nullopt;
  return static_cast<std::uint8_t>(found - pads_.begin());
}

std::optional<std::uint8_t> Gamepads::number_of(SDL_JoystickID joystick) const {
  const SDL_GameController* controller = SDL_GameControllerFromInstanceID(joystick);
  return controller == nullptr ? std::nullopt : number_of(controller);
}

std::optional<InputEvent> Gamepads::plug(int device) {
  const std::optional<std::uint8_t> free = number_of(nullptr);
  // SDL may announce a device twice while it starts.
  if (!free || number_of(SDL_JoystickGetDeviceInstanceID(device))) return std::nullopt;
  pads_[*free] = SDL_GameControllerOpen(device);
  if (pads_[*free] == nullptr) return std::nullopt;
  return InputEvent::pad_plug(*free, true);
}

std::optional<InputEvent> Gamepads::unplug(SDL_JoystickID joystick) {
  const std::optional<std::uint8_t> pad = number_of(joystick);
  if (!pad) return std::nullopt;
  SDL_GameControllerClose(std::exchange(pads_[*pad], nullptr));
  return InputEvent::pad_plug(*pad, false);
}

std::optional<InputEvent> Gamepads::translate(const SDL_Event& event) {
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: return plug(event.cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED: return unplug(event.cdevice.which);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: {
      const std::optional<std::uint8_t> pad = number_of(event.cbutton.which);
      if (!pad || event.cbutton.button >= pad_buttons.size()) return std::nullopt;
      return InputEvent::pad_button(*pad, pad_buttons[event.cbutton.button],
                                    event.type == SDL_CONTROLLERBUTTONDOWN);
    }
    case SDL_CONTROLLERAXISMOTION: {
      const std::optional<std::uint8_t> pad = number_of(event.caxis.which);
      if (!pad) return std::nullopt;
      return InputEvent::pad_axis(*pad, static_cast<PadAxis>(event.caxis.axis),
                                  tilt_of(event.caxis.value));
    }
    default: return std::nullopt;
  }
}

}  // namespace kohaku::desktop
