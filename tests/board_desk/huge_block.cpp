// As Program.cmake writes it for BOARD_MEMORY 300000.
#include <cstddef>

namespace kohaku::desktop {
std::size_t board_memory() { return 300000; }
}  // namespace kohaku::desktop
