// What peers say during a match. Each packet says all that its sender knows and the others may
// lack, so none needs another, and their order does not matter. docs/network-protocol.md has the
// format.
#pragma once

#include <array>
#include <kohaku/net/detail/greeting.hpp>

namespace kohaku::net::detail {

/// Members, a bit each. The players come first.
using Members = std::uint8_t;

[[nodiscard]] constexpr Members only(int member) { return static_cast<Members>(1U << member); }
[[nodiscard]] constexpr Members first_members(int count) {
  return static_cast<Members>((1U << count) - 1);
}
[[nodiscard]] constexpr bool includes(unsigned members, int member) {
  return (members >> member & 1U) != 0;
}

/// A number for each player.
class PerPlayer {
 public:
  int& operator[](int player) { return numbers_[static_cast<std::size_t>(player)]; }
  int operator[](int player) const { return numbers_[static_cast<std::size_t>(player)]; }

 private:
  std::array<int, most_players> numbers_{};
};

struct Packet {
  int sender = 0;
  std::uint8_t serial = 0;
  Members gone = 0;    ///< Those whom the sender no longer listens to; with itself, a goodbye.
  Members closed = 0;  ///< The gone players whose last step is agreed, and is that of `has`.
  std::uint16_t clock_ms = 0;
  PerPlayer has{};      ///< The last step of each player's input that the sender has.
  PerPlayer lead_ms{};  ///< How far the sender's clock is past that in each player's packets.
  Bytes runs{};         ///< Records of consecutive steps, each run with its player and first step.

  /// All but the runs' records are checked.
  [[nodiscard]] bool read(Bytes contents, int players, int members);
  /// Gives `visit` each record. False if that does, or the runs make no sense.
  bool each_record(int players, FunctionRef<bool(int player, int step, Bytes)> visit) const;

  /// All but the runs, which `write_run` adds.
  void write(ByteWriter& out, int players) const;
  void write_run(ByteWriter& out, int player, int first_step, Bytes records) const;
  static constexpr std::size_t longest_run_head = 7;
};

}  // namespace kohaku::net::detail
