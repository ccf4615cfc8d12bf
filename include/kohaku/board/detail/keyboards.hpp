// The keyboards of the PicoCalc and the Cardputer.
#pragma once

#include <kohaku/board/detail/buttons.hpp>
#include <kohaku/board/hardware.hpp>

namespace kohaku::board::detail {

/// Whether a keyboard of that kind can give the key.
[[nodiscard]] bool has_key(Keyboard::Kind kind, Key key);

class KeyboardReader {
 public:
  KeyboardReader(Hardware& hardware, const Keyboard& keyboard)
      : hardware_(hardware), keyboard_(keyboard) {}

  /// Both do nothing on a board without a keyboard.
  Status open();
  /// Posts what has changed. It is called every few milliseconds, or once a frame, and never waits.
  void poll(Duration now, Post post);

 private:
  Hardware& hardware_;
  Keyboard keyboard_;
};

}  // namespace kohaku::board::detail
