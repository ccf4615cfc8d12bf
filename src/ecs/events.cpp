// Sending events, and finding those that a system has yet to see.
#include <algorithm>
#include <cstring>
#include <kohaku/ecs/detail/internals.hpp>

#include "each_column.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using detail::EventColumn;
using detail::Internals;

bool EventColumn::reserve(Arena& arena, std::uint32_t events) {
  if (events <= capacity) return true;
  const Type& type = *storage->type;
  const std::size_t mark = arena.used();
  void* new_values = arena.allocate(events, type.size, type.alignment);
  void* new_senders = arena.allocate(events, sizeof *senders, alignof(std::uint16_t));
  if (new_values == nullptr || new_senders == nullptr) {
    arena.rewind(mark);
    return false;
  }
  if (count != 0) {
    std::memcpy(new_values, values, std::size_t{count} * type.size);
    std::memcpy(new_senders, senders, count * sizeof *senders);
  }
  values = static_cast<std::byte*>(new_values);
  senders = static_cast<std::uint16_t*>(new_senders);
  capacity = events;
  return true;
}

EventColumn* Internals::expect_events(World& world, const Storage& event, bool from_outside) {
  EventColumn* column = world.column<Role::event>(event);
  if (column != nullptr) (from_outside ? column->gets_input : column->has_writer) = true;
  return column;
}

bool Internals::make_room(World& world, EventColumn& column, std::uint32_t events) {
  return events <= column.capacity ||
         column.reserve(world.arena_, events <= column.most ? column.most : 2 * column.most);
}

void Internals::reserve_events(World& world) {
  each_event_column(world.first_event_, [&](EventColumn& column) {
    if (!column.reserve(world.arena_, column.room())) world.report_no_memory(*column.storage);
  });
}

void Internals::send(World& world, EventColumn& column, const void* event, std::uint16_t sender) {
  const bool is_input = sender == sent_from_outside;
  if (!column.within_limit(is_input)) [[unlikely]] {
    if (column.exists()) column.loss = EventColumn::Loss::over_limit;
    return;
  }
  if (column.count == column.capacity && !make_room(world, column, column.count + 1)) [[unlikely]] {
    column.loss = EventColumn::Loss::no_memory;
    return;
  }
  std::memcpy(column.at(column.count), event, column.storage->type->size);
  column.senders[column.count++] = sender;
  if (is_input) ++column.inputs;
}

void Internals::drop_inputs(World& world) {
  each_event_column(world.first_event_, [](EventColumn& column) {
    column.count = column.old;
    column.inputs = 0;
  });
}

void Internals::report_lost_events(World& world) {
  each_event_column(world.first_event_, [&](const EventColumn& column) {
    if (column.count > world.peak_events_) {
      world.peak_events_ =
          std::max(world.peak_events_, std::max(column.inputs, column.count - column.inputs));
    }
    if (column.loss == EventColumn::Loss::none) return;
    if (column.loss == EventColumn::Loss::no_memory) return world.report_no_memory(*column.storage);
    fail(world, Error::too_many_events, "over ", column.most, " events of type ",
         column.storage->type->name, " within two steps; ",
         column.most < world.limits_.events ? "send fewer, or make the type smaller"
                                            : "raise Limits::events");
  });
}

void Internals::advance_senders(World& world, std::uint16_t place) {
  each_event_column(world.first_event_, [&](const EventColumn& column) {
    std::replace(column.senders + column.old, column.senders + column.count, place,
                 static_cast<std::uint16_t>(place + 1));
  });
}

Internals::Range Internals::unread_events(const EventColumn& column, std::uint16_t reader) {
  const std::uint16_t* senders = column.senders;
  const std::uint16_t* fresh = senders + column.old;
  if (reader == sent_after_systems || column.count == 0)
    return {column.old, column.count - column.old};
  const std::uint16_t* first = std::lower_bound(senders, fresh, reader);
  const std::uint16_t* end = std::lower_bound(fresh, senders + column.count, reader);
  return {static_cast<std::uint32_t>(first - senders), static_cast<std::uint32_t>(end - first)};
}

void World::send(const Storage& event, const void* value) {
  EventColumn* found = Internals::expect_events(*this, event, sender_ == detail::sent_from_outside);
  if (found == nullptr) return;
  Internals::send(*this, *found, value, sender_);
  if (found->loss != EventColumn::Loss::none) Internals::report_lost_events(*this);
}

void World::each_event(const Storage& event, FunctionRef<void(const void*, bool)> visit) const {
  const EventColumn& found = find<Role::event>(event);
  for (std::uint32_t i = found.old; i < found.count; ++i) {
    visit(found.at(i), found.senders[i] == detail::sent_from_outside);
  }
}

}  // namespace kohaku
