// A bit for each entity slot, in words of 64.
#pragma once

#include <bit>
#include <cstdint>

namespace kohaku::detail {

using Word = std::uint64_t;
inline constexpr std::uint32_t word_bits = 64;
inline constexpr Word full_word = ~Word{0};

constexpr std::uint32_t words_for(std::uint32_t slots) {
  return (slots + word_bits - 1) / word_bits;
}
/// The slot's bit within its word.
constexpr Word bit_of(std::uint32_t slot) { return Word{1} << (slot % word_bits); }
constexpr std::uint32_t lowest_bit(Word bits) {
  return static_cast<std::uint32_t>(std::countr_zero(bits));
}

struct Bits {
  Word* words = nullptr;

  [[nodiscard]] Word& word_of(std::uint32_t slot) const { return words[slot / word_bits]; }
  [[nodiscard]] bool has(std::uint32_t slot) const {
    return (word_of(slot) >> (slot % word_bits) & 1U) != 0;
  }
  void clear(std::uint32_t slot) const { word_of(slot) &= ~bit_of(slot); }

  /// Calls `visit(slot)` for each bit that is set, in the words that hold the first `slots`.
  template <class Visit>
  void each(std::uint32_t slots, Visit visit) const {
    for (std::uint32_t word = 0; word < words_for(slots); ++word) {
      for (Word bits = words[word]; bits != 0; bits &= bits - 1) {
        visit(word * word_bits + lowest_bit(bits));
      }
    }
  }
};

}  // namespace kohaku::detail
