// The parts of a board file. Each fills in its share of the contents.
#pragma once

#include "board/board_file.hpp"
#include "board/wiring.hpp"

namespace kohaku::bake {

[[nodiscard]] Mounting mounting_of(const Fields& panel);
void read_panel(const Fields& panel, Wiring& wiring, BoardFile::Contents& board);
void read_controls(const Fields& root, Wiring& wiring, BoardFile::Contents& board);

}  // namespace kohaku::bake
