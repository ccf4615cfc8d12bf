#include <algorithm>
#include <kohaku/ecs/world.hpp>
#include <kohaku/reflect/value.hpp>

#include "runs.hpp"

namespace kohaku {

std::uint64_t World::hash() const {
  Hasher hasher;
  hasher.add(slots_.used);
  // Free slots count too, since their generations decide the next ids.
  for (std::uint32_t slot = 0; slot < slots_.used; ++slot) hasher.add(slots_.generations[slot]);

  for (const detail::Column* column = first_column_; column != nullptr; column = column->next) {
    const Storage& storage = *column->storage;
    const bool is_event = storage.role == Role::event;
    const std::uint32_t slots = is_event ? column->events : detail::slots_of(storage, slots_.used);
    // An empty column adds nothing, so it does not matter when or whether it was made.
    for (std::uint32_t slot = 0; slot < slots; ++slot) {
      if (!is_event && !column->present.has(slot)) continue;
      hasher.add(std::uint64_t{storage.name_hash} << 32U |
                 std::uint64_t{static_cast<std::uint8_t>(storage.role)} << 30U | slot);
      hash_value(hasher, *storage.type, column->at(slot));
    }
  }
  return hasher.value();
}

}  // namespace kohaku
