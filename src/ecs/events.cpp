// Sending events, and finding those that a system has yet to see.
#include <algorithm>
#include <cstring>
#include <kohaku/ecs/detail/internals.hpp>

#include "each_column.hpp"

namespace kohaku {

using detail::EventColumn;
using detail::Internals;

namespace {

/// Where there is no memory for that, the column stays as it is, and may well do.
void double_room(Arena& arena, EventColumn& column) {
  const Type& type = *column.storage->type;
  const std::size_t room = std::size_t{2} * column.most;
  const std::size_t mark = arena.used();
  auto* values = static_cast<std::byte*>(arena.allocate(room, type.size, type.alignment));
  std::uint16_t* senders = arena.reserve<std::uint16_t>(room).data();
  if (values == nullptr || senders == nullptr) return arena.rewind(mark);
  std::memcpy(values, column.values, std::size_t{column.count} * type.size);
  std::memcpy(senders, column.senders, column.count * sizeof *senders);
  column.values = values;
  column.senders = senders;
  column.doubled = true;
}

}  // namespace

EventColumn* Internals::expect_events(World& world, const Storage& event, bool from_outside) {
  EventColumn* column = world.column<Role::event>(event);
  if (column == nullptr) return nullptr;
  (from_outside ? column->gets_input : column->has_writer) = true;
  // A burst of input must not leave the game without room for its own events.
  if (column->gets_input && column->has_writer && !column->doubled) {
    double_room(world.arena_, *column);
  }
  return column;
}

void Internals::send(EventColumn& column, const void* event, std::uint16_t sender) {
  if (!column.exists()) return;
  const bool is_input = sender == sent_from_outside;
  if (!column.has_room(is_input)) {
    column.overflowed = true;
    return;
  }
  std::memcpy(column.at(column.count), event, column.storage->type->size);
  column.senders[column.count++] = sender;
  if (is_input) ++column.inputs;
}

void Internals::report_lost_events(World& world) {
  each_column(world.first_column_, pass, pass, [&](const EventColumn& column) {
    world.peak_events_ =
        std::max({world.peak_events_, column.inputs, column.count - column.inputs});
    if (!column.overflowed) return;
    world.fail(Status(Error::too_many_events, "over ", column.most, " events of type ",
                      column.storage->type->name, " within two steps; ",
                      column.most < world.limits_.events ? "send fewer, or make the type smaller"
                                                         : "raise Limits::events"));
  });
}

void Internals::advance_senders(World& world, std::uint16_t place) {
  each_column(world.first_column_, pass, pass, [&](const EventColumn& column) {
    std::replace(column.senders + column.old, column.senders + column.count, place,
                 static_cast<std::uint16_t>(place + 1));
  });
}

Internals::Range Internals::unread_events(const EventColumn& column, std::uint16_t reader) {
  const std::uint16_t* senders = column.senders;
  const std::uint16_t* fresh = senders + column.old;
  if (reader == sent_after_systems) return {column.old, column.count - column.old};
  const std::uint16_t* first = std::lower_bound(senders, fresh, reader);
  const std::uint16_t* end = std::lower_bound(fresh, senders + column.count, reader);
  return {static_cast<std::uint32_t>(first - senders), static_cast<std::uint32_t>(end - first)};
}

void World::send(const Storage& event, const void* value) {
  EventColumn* found = Internals::expect_events(*this, event, sender_ == detail::sent_from_outside);
  if (found == nullptr) return;
  Internals::send(*found, value, sender_);
  if (found->overflowed) Internals::report_lost_events(*this);
}

void World::each_event(const Storage& event, FunctionRef<void(const void*, bool)> visit) const {
  const EventColumn& found = find<Role::event>(event);
  for (std::uint32_t i = found.old; i < found.count; ++i) {
    visit(found.at(i), found.senders[i] == detail::sent_from_outside);
  }
}

}  // namespace kohaku
