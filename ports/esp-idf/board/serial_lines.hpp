// The lines on which a board can send its recording, or play with others.
#pragma once

#include <kohaku/board/hardware.hpp>

namespace kohaku::esp::detail {

/// With pins, a UART on them. Without, the line that `idf.py monitor` reads: the chip's own USB
/// port if it has one, and else UART 0. The line lasts as long as the program.
Status open_serial_line(const board::SerialWiring& wiring, board::SerialLine*& line);

}  // namespace kohaku::esp::detail
