// Which entities exist. A spawn takes the lowest free slot, so ids follow from this table alone:
// there is no free list whose order a snapshot could lose.
#pragma once

#include <cstdint>
#include <kohaku/ecs/detail/column.hpp>
#include <kohaku/ecs/entity.hpp>

namespace kohaku::detail {

struct Slots {
  std::uint32_t* generations = nullptr;  ///< Only the first `used` mean anything.
  Bits occupied;
  std::uint32_t capacity = 0;
  std::uint32_t used = 0;  ///< One past the highest slot that ever held an entity.
  std::uint32_t count = 0;
  std::uint32_t no_free_below = 0;

  [[nodiscard]] bool alive(Entity entity) const {
    const std::uint32_t* table = generations;  // read before the test, so that a loop can keep it
    return entity.slot < used && table[entity.slot] == entity.generation;
  }

  /// Whether the entity is alive and has a value in that column.
  [[nodiscard, gnu::always_inline]] bool has(Entity entity, const Column& column) const {
    const Owners owners = column.owners;
    const std::uint32_t* table = generations;  // likewise
    if (!owners.kept()) return alive(entity) && column.present.has(entity.slot);
    if (entity.slot >= used) [[unlikely]] {
      return false;
    }
    return owners.include(entity, table);
  }
  /// Works out the column's `owners`, from that word of its bits on.
  void mark_owners(const Column& column, std::uint32_t first_word) const;

  /// The entity that a spawn in this free slot would make.
  [[nodiscard]] Entity next_in(std::uint32_t slot) const {
    return {slot, slot < used ? generations[slot] + 1 : 1};
  }

  /// The lowest free slot from `start` on; `capacity` or more if there is none.
  [[nodiscard]] std::uint32_t first_free(std::uint32_t start) const {
    const bool taken = start < used && generations[start] % 2 != 0;
    return taken ? search_free(start) : start;
  }
  [[nodiscard, gnu::pure]] std::uint32_t search_free(std::uint32_t start) const;

  /// The slot is below `used`.
  void occupy(Entity entity) {
    generations[entity.slot] = entity.generation;
    occupied.set(entity.slot);
    ++count;
  }

  void release(Entity entity) {
    // Generation 0 belongs to the null entity, also after a wrap.
    generations[entity.slot] = entity.generation == UINT32_MAX ? 2 : entity.generation + 1;
    occupied.clear(entity.slot);
    if (entity.slot < no_free_below) no_free_below = entity.slot;
    --count;
  }
};

}  // namespace kohaku::detail
