// Owners' marks follow from the bits and the generations, so a snapshot need not hold them.
#include <algorithm>
#include <bit>
#include <kohaku/ecs/detail/slots.hpp>

namespace kohaku::detail {

void Slots::mark_owners(const Column& column, std::uint32_t first_word) const {
  if (!column.owners.kept()) return;
  for (std::uint32_t word = first_word; word < words_for(used); ++word) {
    Owners::Mark* marks = column.owners.marks + std::size_t{word} * word_bits;
    const std::uint32_t* owners = generations + std::size_t{word} * word_bits;
    Word bits = column.present.words[word];
    if (bits == full_word) {
      std::transform(owners, owners + word_bits, marks, Owners::mark_of);
      continue;
    }
    std::fill_n(marks, word_bits, Owners::Mark::nobody);
    for (; bits != 0; bits &= bits - 1) {
      const int slot = std::countr_zero(bits);
      marks[slot] = Owners::mark_of(owners[slot]);
    }
  }
}

}  // namespace kohaku::detail
