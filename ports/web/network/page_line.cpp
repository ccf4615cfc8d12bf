#include "page_line.hpp"

#include <kohaku/players/players.hpp>

#include "../run.hpp"
#include "imports.hpp"

namespace kohaku::web {

void PageLine::send(Bytes datagram) { page::send_datagram(datagram); }

Bytes PageLine::receive() { return std::span(received_).first(page::receive_datagram(received_)); }

void PageLine::open(std::string_view room) {
  // A peer seeks only for a game that has the bundle.
  page::open_line(room, run().engine().app().services().find<detail::Seating>()->options.relay);
}

void PageLine::close() { page::close_line(); }

net::LineState PageLine::state() const {
  return {.is_open = page::is_line_open(),
          .rank = static_cast<net::Rank>(page::line_rank()),
          .room = {room_.data(), page::line_room(room_)},
          .trouble = {trouble_.data(), page::line_trouble(trouble_)}};
}

}  // namespace kohaku::web
