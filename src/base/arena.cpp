#include <algorithm>
#include <kohaku/base/arena.hpp>

namespace kohaku {

void* Arena::allocate(std::size_t count, std::size_t size, std::size_t alignment) {
  const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(block_.data()) + used_;
  const std::size_t start = used_ + ((0 - address) & (alignment - 1));
  std::size_t end = 0;
  if (__builtin_mul_overflow(count, size, &end) || __builtin_add_overflow(start, end, &end)) {
    end = SIZE_MAX;
  }
  if (end > block_.size()) {
    if (wanted_ == 0) wanted_ = end;
    return nullptr;
  }
  used_ = end;
  peak_ = std::max(peak_, end);
  return block_.data() + start;
}

}  // namespace kohaku
