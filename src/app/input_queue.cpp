#include <algorithm>
#include <cstring>
#include <kohaku/app/detail/input_queue.hpp>
#include <kohaku/ecs/detail/internals.hpp>
#include <kohaku/input/event.hpp>
#include <optional>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

/// Followed in the queue by the event's bytes.
struct Header {
  Duration time;
  const Storage* type = nullptr;
};

/// The first of the events in `queue`.
struct Entry : Header {
  explicit Entry(Bytes queue) {
    std::memcpy(static_cast<void*>(static_cast<Header*>(this)), queue.data(), sizeof(Header));
    bytes = queue.first(sizeof(Header) + type->type->size);
  }

  [[nodiscard]] const void* value() const { return bytes.subspan(sizeof(Header)).data(); }
  [[nodiscard]] std::optional<InputEvent> input_before(Duration end) const {
    if (time >= end || type != &storage_of<InputEvent, Role::event>()) return {};
    InputEvent event;
    std::memcpy(static_cast<void*>(&event), value(), sizeof event);
    return event;
  }

  Bytes bytes;
};

/// Closes up the entries that `keep(entry, those after it)` wants, and returns their size.
template <class Keep>
std::size_t keep_if(std::span<std::byte> queue, Keep keep) {
  std::size_t kept = 0;
  for (Bytes rest = queue; !rest.empty();) {
    const Entry entry(rest);
    rest = rest.subspan(entry.bytes.size());
    if (!keep(entry, rest)) continue;
    std::memmove(&queue[kept], entry.bytes.data(), entry.bytes.size());
    kept += entry.bytes.size();
  }
  return kept;
}

bool is_motion(const InputEvent& event) {
  return event.kind == InputKind::pointer_move || event.kind == InputKind::pad_axis;
}

/// Whether the same thing moves again before `end`, with nothing but motion in between.
bool is_replaced(const InputEvent& motion, Bytes later, Duration end) {
  while (!later.empty()) {
    const Entry entry(later);
    later = later.subspan(entry.bytes.size());
    const std::optional<InputEvent> next = entry.input_before(end);
    if (!next) continue;
    if (!is_motion(*next)) return false;
    if (next->kind == motion.kind && next->device == motion.device && next->code == motion.code) {
      return true;
    }
  }
  return false;
}

}  // namespace

void InputQueue::move_to(std::span<std::byte> memory) {
  if (used_ != 0) std::memcpy(memory.data(), memory_.data(), used_);
  memory_ = memory;
}

bool InputQueue::push(Duration time, const Storage& type, const void* value) {
  const Header header{time, &type};
  if (sizeof header + type.type->size > memory_.size() - used_) return false;
  std::memcpy(&memory_[used_], &header, sizeof header);
  std::memcpy(&memory_[used_ + sizeof header], value, type.type->size);
  used_ += sizeof header + type.type->size;
  peak_ = std::max(peak_, used_);
  return true;
}

void InputQueue::thin_motion(Duration end, std::uint32_t most) {
  std::uint32_t due = 0;
  for (Bytes rest = memory_.first(used_); !rest.empty();) {
    const Entry entry(rest);
    rest = rest.subspan(entry.bytes.size());
    if (entry.input_before(end)) ++due;
  }
  if (due <= most) return;
  used_ = keep_if(memory_.first(used_), [&](const Entry& entry, Bytes later) {
    const std::optional<InputEvent> event = entry.input_before(end);
    return !event || !is_motion(*event) || !is_replaced(*event, later, end);
  });
}

void InputQueue::filter(FunctionRef<bool(Duration, const Storage&, const void*)> keep) {
  used_ = keep_if(memory_.first(used_), [&](const Entry& entry, Bytes /*later*/) {
    return keep(entry.time, *entry.type, entry.value());
  });
}

void InputQueue::deliver(Duration end, World& world) {
  bool blocked = false;
  used_ = keep_if(memory_.first(used_), [&](const Entry& entry, Bytes /*later*/) {
    if (entry.time >= end || blocked) return true;
    EventColumn* column = Internals::expect_events(world, *entry.type, true);
    blocked = column == nullptr || column->inputs >= most_per_step_ || !column->within_limit(true);
    if (!blocked) Internals::send(world, *column, entry.value(), sent_from_outside);
    return blocked;
  });
}

}  // namespace kohaku::detail
