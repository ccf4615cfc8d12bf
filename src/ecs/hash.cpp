#include <kohaku/ecs/world.hpp>

#include "each_column.hpp"

namespace kohaku {

std::uint64_t World::hash() const {
  Hasher hasher;
  hasher.add(slots_.used);
  // Free slots count too, since their generations decide the next ids.
  for (std::uint32_t slot = 0; slot < slots_.used; ++slot) hasher.add(slots_.generations[slot]);

  // An empty column adds nothing, so it does not matter when or whether it was made.
  const auto add = [&](const Storage& storage, std::uint32_t index, const void* value) {
    hasher.add(std::uint64_t{storage.name_hash} << 32U |
               std::uint64_t{static_cast<std::uint8_t>(storage.role)} << 30U | index);
    rules_.hash(hasher, *storage.type, value);
  };
  detail::each_column(
      first_column_,
      [&](const detail::ComponentColumn& column) {
        column.present.each(
            slots_.used, [&](std::uint32_t slot) { add(*column.storage, slot, column.at(slot)); });
      },
      [&](const detail::ResourceColumn& column) {
        if (column.present) add(*column.storage, 0, column.value);
      },
      [&](const detail::EventColumn& column) {
        for (std::uint32_t i = 0; i < column.count; ++i) add(*column.storage, i, column.at(i));
      });
  return hasher.value();
}

}  // namespace kohaku
