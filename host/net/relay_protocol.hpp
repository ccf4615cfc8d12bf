// What the relay and its clients agree on. docs/relay.md has the whole protocol.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace kohaku::host {

inline constexpr std::string_view default_relay_address = "127.0.0.1:7460";
inline constexpr std::string_view default_relay_url = "ws://127.0.0.1:7460";

namespace relay_words {
/// The room's code follows it.
inline constexpr std::string_view join = "join ";
inline constexpr std::string_view first = "first";
inline constexpr std::string_view joined = "joined";
}  // namespace relay_words

/// The relay's codes for closing a WebSocket.
enum class CloseCode : std::uint16_t {
  dropped = 1008,  ///< For silence or for flooding. The client may come back.
  refused = 4000,  ///< The answer to a join.
};

inline constexpr std::size_t longest_room_code = 32;
inline constexpr std::string_view room_code_rule = "a room's code is 1 to 32 letters or digits";

/// From the system's secure random numbers, as in BCDF-GHJK-LMNP.
[[nodiscard]] std::string new_room_code();
/// The form in which codes compare: in capitals, without dashes and spaces. Empty for a bad code.
[[nodiscard]] std::string plain_room_code(std::string_view typed);
/// A code like those of `new_room_code` in that form, however it was typed. Any other as it is.
[[nodiscard]] std::string shown_room_code(std::string_view typed);

}  // namespace kohaku::host
