#include <algorithm>
#include <kohaku/ecs/detail/pool.hpp>

namespace kohaku::detail {

Pool::Pool(std::size_t size, std::size_t alignment, std::uint32_t most)
    : alignment_(static_cast<std::uint32_t>(std::max(alignment, alignof(Link)))), most_(most) {
  const std::size_t aligned_size = (size + alignment_ - 1) & ~std::size_t{alignment_ - 1};
  link_offset_ = static_cast<std::uint32_t>(aligned_size - sizeof(Link));
}

bool Pool::reserve(Arena& arena, std::uint32_t count) {
  count = std::min(count, most_);
  if (count <= count_) return true;
  const std::size_t size = link_offset_ + sizeof(Link);
  auto* pieces = static_cast<std::byte*>(arena.allocate(count - count_, size, alignment_));
  if (pieces == nullptr) return false;
  for (; count_ < count; ++count_, pieces += size) give_back(pieces);
  return true;
}

bool Pool::ensure_spare(Arena& arena) {
  if (has_spare()) return true;
  // A common type grows by an eighth, which keeps its values together. Where memory is short, that
  // is not worth the waste.
  const std::uint32_t eighth = count_ / 8;
  const std::size_t plenty = (arena.capacity() - arena.used()) / 64;
  const bool affordable = eighth <= plenty / (link_offset_ + sizeof(Link));
  return reserve(arena, count_ + (eighth > 0 && affordable ? eighth : 1));
}

}  // namespace kohaku::detail
