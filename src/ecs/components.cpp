#include <algorithm>
#include <kohaku/ecs/detail/components.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {

bool ComponentColumn::allocate(Arena& arena, std::uint32_t slots) {
  const Type& type = *storage->type;
  const std::uint32_t words = words_for(slots);
  cell = cell_of(*storage);
  present = {arena.make_array<Word>(words).data()};
  if (cell == Cell::none || present.words == nullptr) return present.words != nullptr;

  // A pool links a spare piece through its last bytes. Those are no part of a value or a cell, so
  // code that reads one just after destroying it sees the same on every target.
  constexpr std::size_t link = sizeof(std::byte*);
  constexpr std::size_t vector_alignment = 16;
  const std::size_t cells = std::min(slots, word_bits);
  block_pool = cell == Cell::value ? Pool(cells * type.size + link, vector_alignment, words)
                                   : Pool((cells + 1) * link, link, words);
  const std::size_t padded = (type.size + link - 1) / link * link;
  value_pool = {std::max<std::size_t>(size_with_previous(*storage), padded + link), type.alignment,
                cell == Cell::pointer ? slots : 0};
  if (storage->interpolated) had_previous = {arena.make_array<Word>(words).data()};
  blocks = arena.reserve<std::byte*>(words).data();
  return blocks != nullptr && (!storage->interpolated || had_previous.words != nullptr);
}

bool ComponentColumn::make_room(Arena& arena, std::uint32_t slot) {
  if (cell == Cell::none || present.has(slot)) return true;
  return (present.word_of(slot) != 0 || block_pool.ensure_spare(arena)) &&
         (cell == Cell::value || value_pool.ensure_spare(arena));
}

bool ComponentColumn::reserve(Arena& arena, std::uint32_t values, std::uint32_t words) {
  return block_pool.reserve(arena, words) && value_pool.reserve(arena, values);
}

void ComponentColumn::set_word(std::uint32_t word, Word wanted) {
  Word& bits = present.words[word];
  const std::uint32_t first = word * word_bits;
  if (cell == Cell::pointer) {
    while ((bits & ~wanted) != 0) release(first + lowest_bit(bits & ~wanted), cell);
    while (bits != wanted) claim(first + lowest_bit(wanted & ~bits), cell, 0);
    return;
  }
  if (cell == Cell::value && bits == 0 && wanted != 0) blocks[word] = block_pool.take();
  if (cell == Cell::value && bits != 0 && wanted == 0) block_pool.give_back(blocks[word]);
  bits = wanted;
}

}  // namespace kohaku::detail
