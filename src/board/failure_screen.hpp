#pragma once

#include <kohaku/display/renderer.hpp>

namespace kohaku::board::detail {

/// Fills the screen with the message, working in `memory`. With too little, it draws nothing.
void show_failure(const Screen& screen, std::span<std::byte> memory, std::string_view game,
                  std::string_view message);

}  // namespace kohaku::board::detail
