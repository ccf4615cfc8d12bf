// Whose value each slot of a column holds, in one byte. It is for look-ups by handle, which in a
// large world wait mostly for memory.
//
// The byte is the owner's generation, so it stands in for both the slot's generation and the
// component's bit. Only from a slot's 65th entity on must the generation be read too. A spawn takes
// the lowest free slot, which tends to keep such slots few.
#pragma once

#include <cstdint>
#include <kohaku/base/detail/processor.hpp>
#include <kohaku/ecs/entity.hpp>

namespace kohaku::detail {

struct Owners {
  /// Not a plain byte, whose stores the compiler would have to take for changes to anything.
  enum class Mark : std::int8_t { nobody = -1, late_generation = -2 };

  /// Null if they are not kept. They mean something as far as the last bit word with a used slot.
  Mark* marks;

  /// A smaller world stays in the cache, and may be in a block with no byte to spare.
  [[nodiscard]] static constexpr bool worth_keeping(std::uint32_t capacity) {
    return large_processor && capacity > 4096;
  }
  [[nodiscard]] bool kept() const { return large_processor && marks != nullptr; }

  [[nodiscard]] static Mark mark_of(std::uint32_t generation) {
    return generation <= INT8_MAX ? static_cast<Mark>(generation) : Mark::late_generation;
  }

  /// The marks are kept, and the entity's slot is in use. `generations` are those of the slots.
  [[nodiscard, gnu::always_inline]] bool include(Entity entity,
                                                 const std::uint32_t* generations) const {
    const Mark mark = marks[entity.slot];
    if (static_cast<std::int64_t>(mark) == entity.generation) [[likely]] {
      return true;
    }
    return mark == Mark::late_generation && generations[entity.slot] == entity.generation;
  }

  void set(Entity entity) const {
    if (kept()) marks[entity.slot] = mark_of(entity.generation);
  }
  void clear(std::uint32_t slot) const {
    if (kept()) marks[slot] = Mark::nobody;
  }
};

}  // namespace kohaku::detail
