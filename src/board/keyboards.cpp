#include <kohaku/board/detail/keyboards.hpp>

namespace kohaku::board::detail {

bool has_key(Keyboard::Kind kind, Key key) {
  return kind != Keyboard::Kind::none && key != Key::unknown;
}

Status KeyboardReader::open() { return {}; }
void KeyboardReader::poll(Duration /*now*/, Post /*post*/) {}

}  // namespace kohaku::board::detail
