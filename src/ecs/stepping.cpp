// What happens to columns from one step to the next: events age, and interpolated values are kept.
#include <cstring>
#include <kohaku/ecs/detail/internals.hpp>

#include "each_column.hpp"

namespace kohaku::detail {
namespace {

void age_events(EventColumn& column) {
  // Every system has seen the old events, and also the inputs, which came before them all.
  std::uint32_t seen = column.old;
  while (seen < column.count && column.senders[seen] == sent_from_outside) ++seen;
  const std::uint32_t kept = column.count - seen;
  if (seen != 0 && kept != 0) {
    std::memmove(column.values, column.at(seen), std::size_t{kept} * column.storage->type->size);
    std::memmove(column.senders, column.senders + seen, kept * sizeof *column.senders);
  }
  column.count = column.old = kept;
  column.inputs = 0;
}

void keep_previous(const ComponentColumn& column, std::uint32_t words) {
  for (std::uint32_t word = 0; word < words; ++word) {
    const Word present = column.had_previous.words[word] = column.present.words[word];
    if (present == 0) continue;
    column.storage->keep_previous(reinterpret_cast<std::byte* const*>(column.blocks[word]),
                                  present);
  }
}

void keep_previous(ResourceColumn& column) {
  const std::size_t size = column.storage->type->size;
  column.has_previous = column.present;
  if (column.present) std::memcpy(column.value + size, column.value, size);
}

}  // namespace

void Internals::begin_step(World& world) {
  for (Column* column = world.first_column_; column != world.first_event_; column = column->next) {
    const Storage& storage = *column->storage;
    if (!storage.interpolated) continue;
    if (storage.role == Role::resource) {
      keep_previous(static_cast<ResourceColumn&>(*column));
    } else if (storage.keep_previous != nullptr) {
      keep_previous(static_cast<ComponentColumn&>(*column), words_for(world.slots_.used));
    }
  }
  each_event_column(world.first_event_, [](EventColumn& column) {
    if (column.count != 0) age_events(column);
  });
}

}  // namespace kohaku::detail
