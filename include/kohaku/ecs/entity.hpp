// A handle to something in the world. It can be kept: once its entity is destroyed it finds
// nothing, even after the slot is used again. `Entity{}` is "none".
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/reflect/reflect.hpp>

namespace kohaku {

struct Entity {
  static constexpr unsigned slot_bits = 22;

  std::uint32_t slot = 0;
  /// Odd while the entity lives; it goes up at each spawn and each destruction.
  std::uint32_t generation = 0;

  constexpr explicit operator bool() const { return generation != 0; }

  /// One number for slot and generation, as traces show it. It fits a JSON reader's 53 bits.
  [[nodiscard]] constexpr std::uint64_t id() const {
    return std::uint64_t{generation >> 1U} << slot_bits | slot;
  }
  [[nodiscard]] static constexpr Entity from_id(std::uint64_t id) {
    return {static_cast<std::uint32_t>(id & ((1U << slot_bits) - 1)),
            static_cast<std::uint32_t>(id >> slot_bits << 1U | 1U)};
  }

  friend constexpr bool operator==(Entity, Entity) = default;
};

template <>
inline constexpr Kind detail::declared_kind<Entity> = Kind::entity;

KOHAKU_REFLECT(Entity, slot, generation);

}  // namespace kohaku
