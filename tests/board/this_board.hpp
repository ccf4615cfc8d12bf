// Stands in for the header that `kohaku ship` writes, when the linter reads ports/rp2040/main.cpp.
#pragma once

#include <kohaku/app/settings.hpp>
#include <kohaku/board/spec.hpp>

namespace kohaku::this_board {

inline constexpr board::Spec spec{.sound = {.kind = board::Sound::Kind::pwm, .pin = 11}};
inline constexpr std::size_t memory_bytes = 65536;
inline constexpr bool sends_recording = true;
inline constexpr bool has_network = true;
inline constexpr std::array<Choice, 0> settings{};

}  // namespace kohaku::this_board
