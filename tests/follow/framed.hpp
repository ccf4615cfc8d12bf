#pragma once

#include <kohaku/board/serial_recorder.hpp>
#include <string>

namespace kohaku::board {

/// One frame, as it goes over the line.
inline std::string framed(detail::FrameKind kind, std::uint16_t number, std::string_view contents) {
  std::array<std::byte, detail::Frame::longest_on_line> room{};
  return std::string(text_of(detail::encode({kind, number, bytes_of(contents)}, room)));
}

}  // namespace kohaku::board
