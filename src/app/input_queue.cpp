#include <algorithm>
#include <cstring>
#include <kohaku/app/detail/input_queue.hpp>
#include <kohaku/ecs/detail/internals.hpp>

namespace kohaku::detail {
namespace {

/// Followed in the queue by the event's bytes.
struct Header {
  Duration time;
  const Storage* type = nullptr;
};

}  // namespace

bool InputQueue::push(Duration time, const Storage& type, const void* value) {
  const Header header{time, &type};
  if (sizeof header + type.type->size > memory_.size() - used_) return false;
  std::memcpy(&memory_[used_], &header, sizeof header);
  std::memcpy(&memory_[used_ + sizeof header], value, type.type->size);
  used_ += sizeof header + type.type->size;
  peak_ = std::max(peak_, used_);
  return true;
}

void InputQueue::deliver(Duration end, World& world) {
  std::size_t kept = 0;
  bool blocked = false;
  for (std::size_t at = 0; at < used_;) {
    Header header;
    std::memcpy(static_cast<void*>(&header), &memory_[at], sizeof header);
    const std::size_t size = sizeof header + header.type->type->size;
    const bool due = header.time < end;
    blocked =
        blocked || (due && Internals::find(world, *header.type).events >= world.limits().events);
    if (due && !blocked) {
      world.send(*header.type, &memory_[at + sizeof header]);
    } else {
      std::memmove(&memory_[kept], &memory_[at], size);
      kept += size;
    }
    at += size;
  }
  used_ = kept;
}

}  // namespace kohaku::detail
