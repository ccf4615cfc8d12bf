#include <kohaku/board/detail/keyboards.hpp>

namespace kohaku::board::detail {

bool has_key(Keyboard::Kind kind, Key key) {
  if (key == Key::unknown) return false;
  if (kind == Keyboard::Kind::picocalc) return PicoCalcKeyboard::has_key(key);
  return kind == Keyboard::Kind::cardputer && CardputerKeyboard::has_key(key);
}

Status KeyboardReader::open() {
  if (keyboard_.kind == Keyboard::Kind::picocalc) {
    return PicoCalcKeyboard::open(hardware_, keyboard_);
  }
  if (keyboard_.kind == Keyboard::Kind::cardputer) CardputerKeyboard::open(hardware_);
  return {};
}

void KeyboardReader::poll(Duration now, Post post) {
  if (keyboard_.kind == Keyboard::Kind::picocalc) picocalc_.poll(hardware_, now, post);
  if (keyboard_.kind == Keyboard::Kind::cardputer) cardputer_.poll(hardware_, now, post);
}

}  // namespace kohaku::board::detail
