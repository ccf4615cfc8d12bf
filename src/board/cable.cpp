#include <kohaku/board/cable.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::board {

static_assert(net::longest_datagram <= detail::Frame::longest_contents);

void Cable::pump() {
  if (!unsent_.empty()) unsent_ = unsent_.subspan(line_.write(unsent_));
}

void Cable::send(Bytes datagram) {
  pump();
  if (!unsent_.empty() || datagram.empty() || datagram.size() > net::longest_datagram) return;
  unsent_ = detail::encode({.kind = detail::FrameKind::datagram, .contents = datagram}, frame_);
  pump();
}

void Cable::open(std::string_view /*room*/) {
  constexpr int most_dropped = 256;
  for (int dropped = 0; dropped < most_dropped && !receive().empty();) ++dropped;
}

Bytes Cable::receive() {
  using Found = detail::FrameReader::Found;
  // A fast line that brings only noise must not hold up the game.
  constexpr int most_bytes_a_call = 2048;

  pump();
  for (int taken = 0; taken < most_bytes_a_call; ++taken) {
    if (unread_.empty()) unread_ = std::span(arrived_).first(line_.read(arrived_));
    if (unread_.empty()) break;
    const Found found = reader_.take(unread_.front());
    unread_ = unread_.subspan(1);
    if (found == Found::character && text_ != nullptr) text_->write(bytes_of(reader_.character()));
    const detail::Frame& frame = reader_.frame();
    if (found == Found::frame && frame.kind == detail::FrameKind::datagram &&
        !frame.contents.empty()) {
      return frame.contents;
    }
  }
  return {};
}

}  // namespace kohaku::board
