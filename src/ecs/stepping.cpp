// What happens to columns from one step to the next: events age, and interpolated values are kept.
#include <algorithm>
#include <cstring>
#include <kohaku/ecs/detail/internals.hpp>

#include "runs.hpp"

namespace kohaku {

using detail::Column;
using detail::Internals;

namespace {

void age_events(Column& column) {
  // Every system has seen the old events, and also the inputs, which came before them all.
  std::uint32_t seen = column.old_events;
  while (seen < column.events && column.senders[seen] == detail::sent_from_outside) ++seen;
  const std::uint32_t kept = column.events - seen;
  if (seen != 0 && kept != 0) {
    std::memmove(column.values, column.at(seen), std::size_t{kept} * column.storage->type->size);
    std::memmove(column.senders, column.senders + seen, kept * sizeof *column.senders);
  }
  column.events = column.old_events = kept;
}

void keep_previous(const Column& column, std::uint32_t slots) {
  std::copy_n(column.present.words, detail::words_for(slots), column.had_previous.words);
  detail::each_run(column.present, slots, column.storage->type->size,
                   [&](std::size_t offset, std::size_t size) {
                     std::memcpy(column.previous + offset, column.values + offset, size);
                   });
}

}  // namespace

void Internals::begin_step(World& world) {
  for (Column* column = world.first_column_; column != nullptr; column = column->next) {
    if (column->storage->role == Role::event) {
      age_events(*column);
    } else if (column->storage->interpolated) {
      keep_previous(*column, detail::slots_of(*column->storage, world.slots_.used));
    }
  }
}

void Internals::send(const World& world, Column& column, const void* event, std::uint16_t sender) {
  if (!World::exists(&column)) return;
  if (column.events == world.limits_.events) {
    column.overflowed = true;
    return;
  }
  std::memcpy(column.at(column.events), event, column.storage->type->size);
  column.senders[column.events++] = sender;
}

void Internals::report_lost_events(World& world) {
  for (const Column* column = world.first_column_; column != nullptr; column = column->next) {
    world.peak_events_ = std::max(world.peak_events_, column->events);
    if (!column->overflowed) continue;
    world.fail(Status(Error::too_many_events, "over ", world.limits_.events, " events of type ",
                      column->storage->type->name, " within two steps; raise Limits::events"));
  }
}

Internals::Range Internals::unread_events(const Column& column, std::uint16_t reader) {
  const std::uint16_t* senders = column.senders;
  const std::uint16_t* fresh = senders + column.old_events;
  if (reader == sent_after_systems) return {column.old_events, column.events - column.old_events};
  const std::uint16_t* first = std::lower_bound(senders, fresh, reader);
  const std::uint16_t* end = std::lower_bound(fresh, senders + column.events, reader);
  return {static_cast<std::uint32_t>(first - senders), static_cast<std::uint32_t>(end - first)};
}

void World::send(const Storage& event, const void* value) {
  Column& found = column(event);
  Internals::send(*this, found, value, sender_);
  if (found.overflowed) Internals::report_lost_events(*this);
}

void World::each_event(const Storage& event, FunctionRef<void(const void*, bool)> visit) const {
  const Column& found = find(event);
  for (std::uint32_t i = found.old_events; i < found.events; ++i) {
    visit(found.at(i), found.senders[i] == detail::sent_from_outside);
  }
}

}  // namespace kohaku
