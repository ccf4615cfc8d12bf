// Whose value each slot of a column holds, in one byte. It is for look-ups by handle, which in a
// large world wait mostly for memory.
//
// The byte is the owner's generation, so it stands in for both the slot's generation and the
// component's bit. Only from a slot's 65th entity on must the generation be read too. A spawn takes
// the lowest free slot, which tends to keep such slots few.
#pragma once

#include <cstdint>
#include <kohaku/ecs/entity.hpp>

namespace kohaku::detail {

struct Owners {
  /// Boards have no memory to spare, and little cache to miss.
  static constexpr bool kept = sizeof(void*) >= 8;

  /// Not a plain byte, whose stores the compiler would have to take for changes to anything.
  enum class Mark : std::int8_t { nobody = -1, late_generation = -2 };

  Mark* marks;  ///< They mean something as far as the last bit word with a used slot.

  /// The entity's slot is in use. `generations` are those of the slots.
  [[nodiscard, gnu::always_inline]] bool include(Entity entity,
                                                 const std::uint32_t* generations) const {
    const Mark mark = marks[entity.slot];
    if (static_cast<std::int64_t>(mark) == entity.generation) [[likely]]
      return true;
    return mark == Mark::late_generation && generations[entity.slot] == entity.generation;
  }

  void set(Entity entity) const {
    if constexpr (kept) {
      const bool fits = entity.generation <= INT8_MAX;
      marks[entity.slot] = fits ? static_cast<Mark>(entity.generation) : Mark::late_generation;
    }
  }
  void clear(std::uint32_t slot, std::uint32_t count = 1) const {
    if constexpr (kept) {
      for (Mark* mark = marks + slot; mark != marks + slot + count; ++mark) *mark = Mark::nobody;
    }
  }
};

}  // namespace kohaku::detail
