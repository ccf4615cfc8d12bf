// In place of the one that an export generates.
#pragma once

#include <kohaku/board/spec.hpp>

namespace kohaku::this_board {

inline constexpr board::Spec spec{.chip = board::Chip::esp32_s31,
                                  .panel = {.controller = {.profile = panels::mosaico}},
                                  .touch = {.kind = board::Touch::Kind::provided},
                                  .sound = {.kind = board::Sound::Kind::provided}};
inline constexpr std::size_t memory_bytes = 98304;
inline constexpr bool sends_recording = false;
inline constexpr bool has_network = true;

}  // namespace kohaku::this_board
