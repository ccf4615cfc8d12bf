// Copies a component from the game's variable into the world or its queue.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <kohaku/base/detail/running.hpp>
#include <kohaku/ecs/detail/components.hpp>
#include <type_traits>

namespace kohaku::detail {

template <class T>
inline constexpr std::size_t copied_size = is_tag(type_of<T>()) ? 0 : sizeof(T);

/// Returns the end of the copy.
///
/// An optimiser would put a constant in a field that was never set, and verifying would miss that.
/// So a desktop really reads the variable. It reads a small one in pieces as wide as its fields,
/// since one wide read of several fresh writes stalls the processor.
template <class T>
[[gnu::always_inline]] inline std::byte* copy_value(std::byte* to, const T& value) {
  if constexpr (KOHAKU_DETAIL_DESKTOP && alignof(T) == 4 && copied_size<T> <= 32) {
    using Quad [[gnu::may_alias]] = std::uint32_t;
    for (std::size_t i = 0; i < copied_size<T> / 4; ++i) {
      const std::uint32_t piece = reinterpret_cast<const volatile Quad*>(&value)[i];
      std::memcpy(to + 4 * i, &piece, 4);
    }
  } else {
    if constexpr (KOHAKU_DETAIL_DESKTOP) __asm__ volatile("" : : "r"(&value) : "memory");
    std::memmove(to, &value, copied_size<T>);
  }
  return to + copied_size<T>;
}

}  // namespace kohaku::detail
