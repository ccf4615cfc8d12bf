// The keyboard reports characters, with Shift and Alt applied at the moment of each report. Games
// want keys, so every character is traced back to the key that gives it.
#include <algorithm>
#include <kohaku/board/detail/keyboards.hpp>

namespace kohaku::board::detail {
namespace {

constexpr std::uint8_t address = 0x1F;
/// The rate that the keyboard's own firmware is set up for.
constexpr std::uint32_t hertz = 10'000;
/// Naming this register takes the oldest report off the queue: a state, then a code.
constexpr std::array queue_register{std::byte{0x09}};
constexpr std::uint8_t nothing = 0;
constexpr std::uint8_t released = 3;
/// From Shift and Return, but also from Alt and I.
constexpr std::uint8_t insert_code = 0xD1;

/// An answer takes 5 ms.
constexpr Duration longest_answer = 50_ms;
/// A held key is reported again after 0.3 s, and then every 0.1 s.
constexpr Duration longest_silence = 600_ms;

/// These report nothing while Shift is down, not even their release.
constexpr std::array mute_with_shift{Key::left, Key::right, Key::space, Key::backspace,
                                     Key::caps_lock};
/// With Alt, these set the lights and show the battery, and their release is not reported either.
constexpr std::array mute_with_alt{Key::comma, Key::period, Key::space, Key::b};

struct Codes {
  Key key;
  std::uint8_t plain;
  std::uint8_t shifted = 0;
};

/// All but the letters.
// clang-format off
constexpr auto codes = std::to_array<Codes>({
    {Key::digit1, '1', '!'}, {Key::digit2, '2', '@'}, {Key::digit3, '3', '#'},
    {Key::digit4, '4', '$'}, {Key::digit5, '5', '%'}, {Key::digit6, '6', '^'},
    {Key::digit7, '7', '&'}, {Key::digit8, '8', '*'}, {Key::digit9, '9', '('},
    {Key::digit0, '0', ')'}, {Key::grave, '`', '~'}, {Key::minus, '-', '_'},
    {Key::equals, '=', '+'}, {Key::left_bracket, '[', '{'}, {Key::right_bracket, ']', '}'},
    {Key::backslash, '\\', '|'}, {Key::semicolon, ';', ':'}, {Key::apostrophe, '\'', '"'},
    {Key::comma, ',', '<'}, {Key::period, '.', '>'}, {Key::slash, '/', '?'}, {Key::space, ' '},
    {Key::backspace, 0x08}, {Key::tab, 0x09, 0xD2}, {Key::enter, 0x0A, insert_code},
    {Key::escape, 0xB1, 0xD0}, {Key::del, 0xD4, 0xD5}, {Key::caps_lock, 0xC1},
    {Key::left, 0xB4}, {Key::up, 0xB5, 0xD6}, {Key::down, 0xB6, 0xD7}, {Key::right, 0xB7},
    {Key::f1, 0x81, 0x86}, {Key::f2, 0x82, 0x87}, {Key::f3, 0x83, 0x88}, {Key::f4, 0x84, 0x89},
    {Key::f5, 0x85, 0x90}, {Key::left_alt, 0xA1}, {Key::left_shift, 0xA2},
    {Key::right_shift, 0xA3}, {Key::left_control, 0xA5},
});
// clang-format on

Key key_of(std::uint8_t code) {
  const int letter = code >= 'a' ? code - 'a' : code - 'A';
  if (letter >= 0 && letter < 26) return static_cast<Key>(static_cast<int>(Key::a) + letter);
  for (const Codes& known : codes) {
    if (code != 0 && (code == known.plain || code == known.shifted)) return known.key;
  }
  return Key::unknown;
}

}  // namespace

bool PicoCalcKeyboard::has_key(Key key) {
  return (key >= Key::a && key <= Key::z) ||
         std::ranges::find(codes, key, &Codes::key) != codes.end();
}

Status PicoCalcKeyboard::open(Hardware& hardware, const Keyboard& wiring) {
  if (wiring.sda == no_pin || wiring.scl == no_pin) {
    return Status(Error::bad_setting, "the PicoCalc's keyboard needs the pins sda and scl");
  }
  if (hardware.open_i2c(wiring.sda, wiring.scl, hertz)) return {};
  return Status(Error::device_failed, "the keyboard's I2C bus did not open on the pins ",
                wiring.sda, " and ", wiring.scl);
}

// The answer travels between two polls.
void PicoCalcKeyboard::poll(Hardware& hardware, Duration now, Post post) {
  if (asked_at_) {
    std::array<std::byte, 2> report{};
    const bool answered = hardware.take_i2c(report);
    if (!answered && now - *asked_at_ < longest_answer) return;
    const auto state = answered ? std::to_integer<std::uint8_t>(report[0]) : nothing;
    if (state == nothing) {
      release_silent_keys(now, post);
    } else if (state <= released) {
      take(now, state, std::to_integer<std::uint8_t>(report[1]), post);
    }
  }
  hardware.write_i2c(address, queue_register);
  hardware.request_i2c(address, 2);
  asked_at_ = now;
}

void PicoCalcKeyboard::take(Duration now, std::uint8_t state, std::uint8_t code, Post post) {
  const auto is_down = [&](Key key) { return find(key) != nullptr; };
  const bool shifted = is_down(Key::left_shift) || is_down(Key::right_shift);
  const bool is_i = code == insert_code && !shifted && (is_down(Key::i) || !is_down(Key::enter));
  const Key key = is_i ? Key::i : key_of(code);
  if (key == Key::unknown) return;
  if (state == released) {
    release(now, key, post);
    return;
  }
  // Those keys do repeat.
  if (!shifted && is_down(Key::left_alt) && std::ranges::count(mute_with_alt, key) != 0) return;
  press(now, key, post);
  if (key == Key::left_shift || key == Key::right_shift) {
    for (const Key mute : mute_with_shift) release(now, mute, post);
  } else if (key == Key::left_alt) {
    for (const Key mute : mute_with_alt) release(now, mute, post);
  }
}

void PicoCalcKeyboard::press(Duration now, Key key, Post post) {
  if (Held* held = find(key)) {
    held->heard_at = now;
    repeats_ = true;
  } else if (Held* vacant = find(Key::unknown)) {
    *vacant = {now, key};
    post(now, key_event(key, true));
  }
}

void PicoCalcKeyboard::release(Duration now, Key key, Post post) {
  Held* held = find(key);
  if (held == nullptr) return;
  *held = {};
  post(now, key_event(key, false));
}

// A release is also lost when the queue overflows, or the bus fails.
void PicoCalcKeyboard::release_silent_keys(Duration now, Post post) {
  for (const Held& held : held_) {
    const bool is_silent = repeats_ && now - held.heard_at > longest_silence;
    if (held.key != Key::unknown && is_silent) release(now, held.key, post);
  }
}

PicoCalcKeyboard::Held* PicoCalcKeyboard::find(Key key) {
  for (Held& held : held_) {
    if (held.key == key) return &held;
  }
  return nullptr;
}

}  // namespace kohaku::board::detail
