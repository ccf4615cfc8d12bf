// The kinds of a board's parts, by their names in `board::Spec`, in its order.
#pragma once

#include <array>
#include <kohaku/board/spec.hpp>
#include <string>

namespace kohaku::bake {

[[nodiscard]] inline std::string name_of(board::Keyboard::Kind kind) {
  return std::array{"none", "picocalc", "cardputer"}[static_cast<std::size_t>(kind)];
}

[[nodiscard]] inline std::string name_of(board::Touch::Kind kind) {
  return std::array{"none", "xpt2046", "provided"}[static_cast<std::size_t>(kind)];
}

[[nodiscard]] inline std::string name_of(board::Sound::Kind kind) {
  return std::array{"none", "pwm", "dac", "i2s", "provided"}[static_cast<std::size_t>(kind)];
}

}  // namespace kohaku::bake
