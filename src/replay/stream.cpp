#include <algorithm>
#include <kohaku/replay/stream.hpp>

namespace kohaku {

bool MemorySink::write(Bytes bytes) {
  if (bytes.size() > room_.size() - size_) return false;
  std::ranges::copy(bytes, room_.subspan(size_).begin());
  size_ += bytes.size();
  return true;
}

std::size_t MemorySource::read(std::size_t offset, std::span<std::byte> room) {
  const Bytes rest = bytes_.subspan(std::min(offset, bytes_.size()));
  const std::size_t count = std::min(rest.size(), room.size());
  std::ranges::copy(rest.first(count), room.begin());
  return count;
}

}  // namespace kohaku
