#include "sdl_keys.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <string>

namespace kohaku::desktop {
namespace {

struct Pair {
  SDL_Keycode code;
  Key key;
};

// The keys whose SDL name is not also winit's.
// clang-format off
constexpr auto renamed = std::to_array<Pair>({
    {SDLK_QUOTE, Key::apostrophe}, {SDLK_ASTERISK, Key::asterisk}, {SDLK_AT, Key::at},
    {SDLK_BACKSLASH, Key::backslash}, {SDLK_COLON, Key::colon}, {SDLK_COMMA, Key::comma},
    {SDLK_EQUALS, Key::equals}, {SDLK_BACKQUOTE, Key::grave}, {SDLK_MINUS, Key::minus},
    {SDLK_PERIOD, Key::period}, {SDLK_PLUS, Key::plus}, {SDLK_SEMICOLON, Key::semicolon},
    {SDLK_SLASH, Key::slash}, {SDLK_UNDERSCORE, Key::underline}, {SDLK_CARET, Key::caret},
    {SDLK_LEFTBRACKET, Key::left_bracket}, {SDLK_RIGHTBRACKET, Key::right_bracket},
    {SDLK_LALT, Key::left_alt}, {SDLK_LCTRL, Key::left_control}, {SDLK_LSHIFT, Key::left_shift},
    {SDLK_LGUI, Key::left_win}, {SDLK_RALT, Key::right_alt}, {SDLK_RCTRL, Key::right_control},
    {SDLK_RSHIFT, Key::right_shift}, {SDLK_RGUI, Key::right_win}, {SDLK_CAPSLOCK, Key::caps_lock},
    {SDLK_PRINTSCREEN, Key::print_screen}, {SDLK_SCROLLLOCK, Key::scroll_lock},
    {SDLK_APPLICATION, Key::apps}, {SDLK_LESS, Key::oem102}, {SDLK_KP_PLUS, Key::numpad_add},
    {SDLK_KP_MINUS, Key::numpad_subtract}, {SDLK_KP_MULTIPLY, Key::numpad_multiply},
    {SDLK_KP_DIVIDE, Key::numpad_divide}, {SDLK_KP_PERIOD, Key::numpad_decimal},
    {SDLK_KP_COMMA, Key::numpad_comma}, {SDLK_KP_EQUALS, Key::numpad_equals},
    {SDLK_AUDIONEXT, Key::next_track}, {SDLK_AUDIOPREV, Key::prev_track},
    {SDLK_AUDIOPLAY, Key::play_pause}, {SDLK_AUDIOSTOP, Key::media_stop},
    {SDLK_AUDIOMUTE, Key::mute}});

// SDL's name for the key at each scan code, from 1 on.
constexpr auto by_scan_code = std::to_array<const char*>({
    "Escape", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "-", "=", "Backspace",
    "Tab", "Q", "W", "E", "R", "T", "Y", "U", "I", "O", "P", "[", "]", "Return",
    "Left Ctrl", "A", "S", "D", "F", "G", "H", "J", "K", "L", ";", "'", "`",
    "Left Shift", "\\", "Z", "X", "C", "V", "B", "N", "M", ",", ".", "/", "Right Shift",
    "Keypad *", "Left Alt", "Space", "CapsLock", "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8",
    "F9", "F10", "Numlock", "ScrollLock", "Keypad 7", "Keypad 8", "Keypad 9", "Keypad -",
    "Keypad 4", "Keypad 5", "Keypad 6", "Keypad +", "Keypad 1", "Keypad 2", "Keypad 3",
    "Keypad 0", "Keypad ."});
// clang-format on

struct Place {
  SDL_Scancode place;
  std::uint16_t scan_code;
};

// Beyond the table above the systems differ; these are Linux's.
constexpr std::array<Place, 4> arrows{{{SDL_SCANCODE_UP, 103},
                                       {SDL_SCANCODE_LEFT, 105},
                                       {SDL_SCANCODE_RIGHT, 106},
                                       {SDL_SCANCODE_DOWN, 108}}};

std::optional<Key> key_by_name(std::string_view name) {
  constexpr std::string_view keypad = "Keypad ";
  if (!name.starts_with(keypad)) return key_named(name);
  return key_named("Numpad" + std::string(name.substr(keypad.size())));
}

}  // namespace

Key key_of(const SDL_Keysym& key) {
  const auto pair = std::ranges::find(renamed, key.sym, &Pair::code);
  if (pair != renamed.end()) return pair->key;
  if (const auto named = key_by_name(SDL_GetKeyName(key.sym))) return *named;
  return key_by_name(SDL_GetScancodeName(key.scancode)).value_or(Key::unknown);
}

std::uint16_t scan_code_of(const SDL_Keysym& key) {
  const auto arrow = std::ranges::find(arrows, key.scancode, &Place::place);
  if (arrow != arrows.end()) return arrow->scan_code;
  const auto found =
      std::ranges::find(by_scan_code, std::string_view(SDL_GetScancodeName(key.scancode)));
  return found == by_scan_code.end() ? 0
                                     : static_cast<std::uint16_t>(found - by_scan_code.begin() + 1);
}

}  // namespace kohaku::desktop
