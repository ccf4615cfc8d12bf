// What a draw list and a queue of commands would take on a board. Both hold values of types that
// only the game knows, so their pointers are told by where they point.
#pragma once

#include <array>
#include <kohaku/gfx/draw_list.hpp>

namespace kohaku::desktop {

/// What each pointer takes here beyond a board's four bytes.
inline constexpr std::size_t pointer_excess = sizeof(void*) - 4;

/// All that a game can point to: the program, with its code and static data, and these two.
class Addresses {
 public:
  Addresses(Bytes engine_memory, Bytes pack);

  /// Whether the first bytes are a pointer to any of that.
  [[nodiscard]] bool begin(Bytes bytes) const;
  /// How many of them there are, looking at every `stride`th byte.
  [[nodiscard]] std::size_t count_in(Bytes bytes, std::size_t stride) const;

 private:
  struct Range {
    std::uintptr_t first;
    std::uintptr_t last;
  };

  std::array<Range, 3> ranges_{};
};

[[nodiscard]] std::size_t draw_bytes_on_board(const DrawList& list, const Addresses& addresses);
[[nodiscard]] std::size_t command_bytes_on_board(Bytes commands, const Addresses& addresses);

}  // namespace kohaku::desktop
