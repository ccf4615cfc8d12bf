// The memory behind one storage.
//
// A component's values are one flat array, indexed by the entity's slot, beside a bit for each slot
// that has one. So a look-up is one index, order is ascending slot, a query is an AND of bit words,
// and a snapshot is a copy. A resource is a column of one slot; events are packed from the front.
#pragma once

#include <cstddef>
#include <cstdint>
#include <kohaku/ecs/detail/owners.hpp>
#include <kohaku/ecs/storage.hpp>

namespace kohaku::detail {

using Word = std::uint64_t;
inline constexpr std::uint32_t word_bits = 64;
inline constexpr Word full_word = ~Word{0};

constexpr std::uint32_t words_for(std::uint32_t slots) {
  return (slots + word_bits - 1) / word_bits;
}

/// Lets the compiler drop the caller's test of a pointer that was found.
template <class T>
[[nodiscard, gnu::always_inline]] inline T* never_null(T* pointer) {
  if (pointer == nullptr) __builtin_unreachable();
  return pointer;
}

struct Bits {
  Word* words = nullptr;

  [[nodiscard]] bool has(std::uint32_t slot) const {
    return (words[slot / word_bits] >> (slot % word_bits) & 1U) != 0;
  }
  void set(std::uint32_t slot) const { words[slot / word_bits] |= Word{1} << (slot % word_bits); }
  void clear(std::uint32_t slot) const {
    words[slot / word_bits] &= ~(Word{1} << (slot % word_bits));
  }
};

struct Column {
  const Storage* storage = nullptr;
  std::byte* values = nullptr;
  Bits present;
  // Ports size their memory by what the engine needed, so a board's column must not grow.
  union {
    Owners owners{};         ///< Of components.
    std::uint16_t* senders;  ///< Of events.
  };

  // Interpolated types: the values before the last step. They are no part of the game's state.
  std::byte* previous = nullptr;
  Bits had_previous;

  // Events: the first `old_events` are from the step before.
  std::uint32_t events = 0;
  std::uint32_t old_events = 0;
  bool overflowed = false;

  Column* next = nullptr;  ///< By role, then name: the order of hashes, snapshots and traces.
  Column* next_in_bucket = nullptr;

  void give_to(Entity entity) const {
    present.set(entity.slot);
    owners.set(entity);
  }
  void take_from(std::uint32_t slot) const {
    present.clear(slot);
    owners.clear(slot);
  }

  [[nodiscard]] std::byte* at(std::uint32_t slot) const {
    return values + std::size_t{slot} * storage->type->size;
  }
  template <class T>
  [[nodiscard]] T* as() const {
    return reinterpret_cast<T*>(values);
  }

  /// The value as a frame shows it, `share` of the way from the step before.
  template <class T>
  [[nodiscard]] T blended_at(std::uint32_t slot, Fixed share) const {
    if constexpr (Interpolated<T>) {
      if (had_previous.has(slot)) {
        return blended(reinterpret_cast<const T*>(previous)[slot], as<T>()[slot], share);
      }
    }
    return as<T>()[slot];
  }
};

}  // namespace kohaku::detail
