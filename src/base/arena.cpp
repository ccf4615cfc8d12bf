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
  const std::size_t held = block_.size() - end_;
  if (end > end_) {
    if (wanted_ == 0) wanted_ = std::max(end, end + held);
    return nullptr;
  }
  used_ = end;
  peak_ = std::max(peak_, end + held);
  return block_.data() + start;
}

std::span<std::byte> Arena::hold_end(std::size_t bytes) {
  const std::size_t odd = reinterpret_cast<std::uintptr_t>(block_.data() + block_.size()) % 8;
  end_ = block_.size();
  if (bytes == 0 || end_ - used_ < odd) return {};
  const std::size_t size = std::min(bytes + 7, end_ - used_ - odd) / 8 * 8;
  end_ -= size + odd;
  peak_ = std::max(peak_, used_ + size + odd);
  return block_.subspan(end_, size);
}

}  // namespace kohaku
