// What network play needs from the page. page/network/online.js provides these functions.
#pragma once

#include "../page.hpp"

#define KOHAKU_NETWORK_IMPORT(name) [[clang::import_module("network"), clang::import_name(#name)]]

namespace kohaku::web::page {

/// `relay` is the game's own, which may be empty.
KOHAKU_NETWORK_IMPORT(open) void open_line(const Block& room, const Block& relay);
KOHAKU_NETWORK_IMPORT(close) void close_line();
KOHAKU_NETWORK_IMPORT(send) void send_datagram(const Block& datagram);
KOHAKU_NETWORK_IMPORT(isOpen) bool is_line_open();
/// A `net::Rank`.
KOHAKU_NETWORK_IMPORT(rank) std::uint8_t line_rank();

/// Each of these writes into the block, and says how many bytes.
KOHAKU_NETWORK_IMPORT(receive) std::size_t receive_datagram(const Block& into);
KOHAKU_NETWORK_IMPORT(room) std::size_t line_room(const Block& into);
KOHAKU_NETWORK_IMPORT(trouble) std::size_t line_trouble(const Block& into);

/// The peer's latest trouble, which may be empty or the same as before.
KOHAKU_NETWORK_IMPORT(tellTrouble) void tell_trouble(const Block& message);

}  // namespace kohaku::web::page
