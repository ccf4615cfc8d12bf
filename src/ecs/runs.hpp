#pragma once

#include <algorithm>
#include <cstddef>
#include <kohaku/ecs/detail/column.hpp>

namespace kohaku::detail {

/// How many slots of a component's or a resource's column may be in use.
inline std::uint32_t slots_of(const Storage& storage, std::uint32_t entity_slots) {
  return storage.role == Role::component ? entity_slots : 1;
}

/// Calls `visit(offset, size)`, in bytes, for each stretch of values whose bit words are not empty,
/// so that a rare component costs little to copy.
template <class Visit>
void each_run(Bits present, std::uint32_t slots, std::size_t value_size, Visit visit) {
  const std::uint32_t words = words_for(slots);
  for (std::uint32_t word = 0; word < words; ++word) {
    if (present.words[word] == 0) continue;
    const std::uint32_t first = word * word_bits;
    while (word < words && present.words[word] != 0) ++word;
    const std::uint32_t end = std::min<std::uint32_t>(word * word_bits, slots);
    visit(first * value_size, (end - first) * value_size);
  }
}

}  // namespace kohaku::detail
