#include "held_events.hpp"

#include <algorithm>
#include <cstring>
#include <kohaku/reflect/value.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {

/// A piece of a held event's encoded value. The pieces are events themselves, with the sender of
/// what they hold. So they are in snapshots, and take memory only once there are any.
struct HeldEvent {
  std::uint32_t state = 0;
  std::uint32_t type = 0;  ///< The hash of its name; 0 in every piece but an event's first.
  List<std::uint8_t, 22> bytes{};
};
KOHAKU_REFLECT(HeldEvent, state, type, bytes);

namespace {

/// The index of the first event of the last step that was sent from that place or later.
std::uint32_t first_sent_from(const EventColumn& column, std::uint32_t place) {
  const std::uint16_t* first = column.senders;
  return static_cast<std::uint32_t>(std::lower_bound(first, first + column.old, place) - first);
}

void move_events(EventColumn& column, std::uint32_t to, std::uint32_t from, std::uint32_t count) {
  if (count == 0) return;
  std::memmove(column.at(to), column.at(from), std::size_t{count} * column.storage->type->size);
  std::memmove(column.senders + to, column.senders + from, count * sizeof *column.senders);
}

/// Makes it an event of the last step.
void send_earlier(World& world, EventColumn& column, const void* value, std::uint16_t sender) {
  // Sending makes the room, or notes that there is none.
  const std::uint32_t count = column.count;
  Internals::send(world, column, value, sender);
  if (column.count == count) return;
  const std::uint32_t place = first_sent_from(column, sender + 1U);
  move_events(column, place + 1, place, count - place);
  std::memcpy(column.at(place), value, column.storage->type->size);
  column.senders[place] = sender;
  ++column.old;
}

bool is_covered(const StateStack& stack, std::uint32_t state) {
  for (std::size_t i = 0; i + 1 < stack.names.size(); ++i) {
    if (name_hash(stack.names[i]) == state) return true;
  }
  return false;
}

}  // namespace

HeldEvents::HeldEvents(World& world, Scratch& scratch)
    : world_(world),
      scratch_(scratch),
      pieces_(Internals::expect_events(world, storage_of<HeldEvent, Role::event>(), false)) {
  if (pieces_ != nullptr) pieces_->old = 0;
}

void HeldEvents::hold(std::uint32_t state, std::uint16_t first_place) {
  if (pieces_ == nullptr) return;
  world_.each_storage(Role::event, [&](const Storage& event) {
    auto& column = static_cast<EventColumn&>(*Internals::column(world_, event));
    const std::uint32_t first = first_sent_from(column, first_place);
    const std::uint32_t end = first_sent_from(column, sent_after_systems);
    for (std::uint32_t index = first; index < end; ++index) keep(state, column, index);
    move_events(column, first, end, column.count - end);
    column.count -= end - first;
    column.old -= end - first;
  });
}

void HeldEvents::keep(std::uint32_t state, const EventColumn& column, std::uint32_t index) {
  const Type& type = *column.storage->type;
  ByteWriter measure({});
  encode_value(measure, type, column.at(index));
  ByteWriter out(buffer(measure.size()));
  encode_value(out, type, column.at(index));

  ByteReader in(out.written());
  for (HeldEvent piece{state, column.storage->name_hash}; piece.type != 0 || !in.rest().empty();
       piece = {state}) {
    while (!in.rest().empty() && !piece.bytes.full())
      static_cast<void>(piece.bytes.push_back(in.u8()));
    Internals::send(world_, *pieces_, &piece, column.senders[index]);
  }
}

void HeldEvents::release(const StateStack& stack) {
  if (pieces_ == nullptr) return;
  // Those of the higher states lie at the end.
  std::uint32_t kept = pieces_->count;
  while (kept > 0 && !is_covered(stack, pieces_->as<HeldEvent>()[kept - 1].state)) --kept;
  for (std::uint32_t next = kept; next < pieces_->count;) next = put_back(next);
  pieces_->count = kept;
}

std::uint32_t HeldEvents::put_back(std::uint32_t first) {
  const std::span<const HeldEvent> all(pieces_->as<HeldEvent>(), pieces_->count);
  std::uint32_t end = first + 1;
  while (end < all.size() && all[end].type == 0) ++end;
  const Storage* event = world_.find_storage(Role::event, all[first].type);
  EventColumn* column =
      event != nullptr ? Internals::expect_events(world_, *event, false) : nullptr;
  if (column == nullptr) return end;

  const Type& type = *event->type;
  const std::span<std::byte> value = buffer(type.size + (end - first) * sizeof(HeldEvent));
  ByteWriter joined(value.subspan(type.size));
  for (const HeldEvent& piece : all.subspan(first, end - first)) {
    for (const std::uint8_t byte : piece.bytes) joined.u8(byte);
  }
  ByteReader in(joined.written());
  type.construct(value.data());
  decode_value(in, type, value.data());
  send_earlier(world_, *column, value.data(), pieces_->senders[first]);
  return end;
}

std::span<std::byte> HeldEvents::buffer(std::size_t size) {
  if (size > buffer_.size_bytes())
    buffer_ = scratch_.array<std::uint64_t>(size / sizeof(std::uint64_t) + 4);
  return std::as_writable_bytes(buffer_);
}

}  // namespace kohaku::detail
