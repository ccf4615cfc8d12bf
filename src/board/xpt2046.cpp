#include <kohaku/board/detail/xpt2046.hpp>

namespace kohaku::board::detail {

void Xpt2046::open() {}
std::optional<Point> Xpt2046::read() { return {}; }

}  // namespace kohaku::board::detail
