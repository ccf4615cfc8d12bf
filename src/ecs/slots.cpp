#include <kohaku/ecs/detail/slots.hpp>

namespace kohaku::detail {
namespace {

/// The lowest clear bit from `start` on, in `words` words that are followed by their summaries. It
/// is past their end if there is none.
std::uint32_t first_clear(const Word* bits, std::uint32_t words, std::uint32_t start) {
  std::uint32_t word = start / word_bits;
  if (word >= words) return start;
  Word taken = bits[word] | (bit_of(start) - 1);
  if (taken == full_word) {
    word = words == 1 ? 1 : first_clear(bits + words, words_for(words), word + 1);
    taken = word < words ? bits[word] : 0;
  }
  return word * word_bits + lowest_bit(~taken);
}

}  // namespace

bool Slots::allocate(Arena& arena, std::uint32_t slots) {
  std::uint32_t total = 1;
  for (std::uint32_t words = words_for(slots); words > 1; words = words_for(words)) total += words;
  generations = arena.reserve<std::uint32_t>(slots).data();
  occupied = {arena.make_array<Word>(total).data()};
  if (generations != nullptr && occupied.words != nullptr) capacity = slots;
  return capacity != 0;
}

std::uint32_t Slots::search_free(std::uint32_t start) const {
  return first_clear(occupied.words, words_for(capacity), start);
}

void Slots::summarize(std::uint32_t word) const {
  Bits bits = occupied;
  for (std::uint32_t words = words_for(capacity); words > 1; words = words_for(words)) {
    const Bits summary{bits.words + words};
    summary.clear(word);
    if (bits.words[word] == full_word) summary.word_of(word) |= bit_of(word);
    bits = summary;
    word /= word_bits;
  }
}

}  // namespace kohaku::detail
