// Every datagram ends with a CRC-32 that starts from a key: 0 for a greeting, and in a match a
// number of that match's own. So one check refuses both a damaged datagram and a foreign one.
#pragma once

#include <array>
#include <kohaku/net/detail/greeting.hpp>

namespace kohaku::net::detail {

inline constexpr std::size_t check_size = 4;
inline constexpr std::size_t longest_contents = longest_datagram - check_size;
inline constexpr std::uint32_t greeting_key = 0;
inline constexpr std::uint8_t greeting_mark = 'K';

using DatagramRoom = std::array<std::byte, longest_datagram>;

/// Of the match that the greeting begins. Its members' ids are new for each.
[[nodiscard]] std::uint32_t key_of(const Greeting& agreed);

/// Adds the check to what has been written, and gives the whole datagram.
[[nodiscard]] Bytes seal(ByteWriter& out, std::uint32_t key);
/// All but the check. Empty if the datagram is too long, or was not sealed with that key.
[[nodiscard]] Bytes unseal(Bytes datagram, std::uint32_t key);

}  // namespace kohaku::net::detail
