#include "input_log.hpp"

#include <algorithm>
#include <cstring>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::net::detail {
namespace {

std::size_t size_of_record(std::byte first) { return 1 + std::to_integer<std::size_t>(first); }

}  // namespace

std::size_t InputLog::offset_of(int step) const {
  std::size_t offset = 0;
  for (int at = first_; at < step && offset < used_; ++at)
    offset += size_of_record(memory_[offset]);
  return offset;
}

Bytes InputLog::at(int step) const {
  const std::size_t offset = offset_of(step);
  return memory_.subspan(offset, size_of_record(memory_[offset])).subspan(1);
}

Bytes InputLog::records_from(int step, std::size_t most_bytes) const {
  const std::size_t start = offset_of(step);
  std::size_t end = start;
  while (end < used_ && end + size_of_record(memory_[end]) - start <= most_bytes) {
    end += size_of_record(memory_[end]);
  }
  return memory_.subspan(start, end - start);
}

bool InputLog::append(Bytes contents) {
  ByteWriter out(memory_.subspan(used_));
  out.u8(static_cast<std::uint8_t>(contents.size()));
  out.bytes(contents);
  if (!out.ok()) return false;
  used_ += out.size();
  ++last_;
  return true;
}

void InputLog::drop_until(int step) {
  const int kept_from = std::min(step, last_) + 1;
  if (kept_from <= first_) return;
  const std::size_t offset = offset_of(kept_from);
  used_ -= offset;
  std::memmove(memory_.data(), memory_.data() + offset, used_);
  first_ = kept_from;
}

}  // namespace kohaku::net::detail
