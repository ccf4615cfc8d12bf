// What happens to columns from one step to the next: events age, and interpolated values are kept.
#include <algorithm>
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

void keep_previous(std::byte* value, const Column& column) {
  const std::size_t size = column.storage->type->size;
  std::memcpy(value + size, value, size);
}

}  // namespace

void Internals::begin_step(World& world) {
  const std::uint32_t slots = world.slots_.used;
  each_column(
      world.first_column_,
      [&](const ComponentColumn& column) {
        if (!column.storage->interpolated) return;
        std::copy_n(column.present.words, words_for(slots), column.had_previous.words);
        column.present.each(slots,
                            [&](std::uint32_t slot) { keep_previous(column.at(slot), column); });
      },
      [](ResourceColumn& column) {
        column.has_previous = column.present && column.storage->interpolated;
        if (column.has_previous) keep_previous(column.value, column);
      },
      age_events);
}

}  // namespace kohaku::detail
