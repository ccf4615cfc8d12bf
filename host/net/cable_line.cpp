#include "net/cable_line.hpp"

#include <algorithm>
#include <utility>

#include "common/board_text.hpp"

namespace kohaku::host {

std::size_t CableLine::Wire::write(Bytes bytes) {
  // The system would hold 4 KiB, which at 115200 baud makes a datagram a third of a second late.
  constexpr std::size_t most_unsent = 512;
  // Nothing is kept for an unplugged port.
  if (!port_.is_open()) return bytes.size();
  return port_.unsent() > most_unsent ? 0 : port_.write(text_of(bytes));
}

std::size_t CableLine::Wire::read(std::span<std::byte> room) {
  if (taken_ == arrived_.size()) {
    arrived_ = port_.read({});
    taken_ = 0;
  }
  const std::size_t count =
      arrived_.copy(reinterpret_cast<char*>(room.data()), room.size(), taken_);
  taken_ += count;
  return count;
}

CableLine::CableLine(std::string device, int baud, ShowText show_text)
    : port_(std::move(device), baud), show_text_(std::move(show_text)) {}

void CableLine::send(Bytes datagram) { cable_.send(datagram); }

Bytes CableLine::receive() {
  look_after_port();
  return cable_.receive();
}

bool CableLine::is_gone_for_good() const {
  return !port_.is_open() && port_.is_pseudo_terminal() && !port_.is_link();
}

void CableLine::look_after_port() {
  constexpr std::chrono::milliseconds between_tries(100);
  if (port_.is_open() || steady_now() < next_try_) return;
  next_try_ = steady_now() + between_tries;
  if (!port_.is_pseudo_terminal() || port_.has_new_link()) port_.try_to_open();
}

bool CableLine::write(Bytes character) {
  constexpr std::size_t longest_line = 1000;
  const bool ends_line = text_of(character) == "\n";
  if (!ends_line) text_ += text_of(character);
  if (ends_line || text_.size() >= longest_line) {
    const std::string line = printable(std::exchange(text_, {}));
    if (show_text_ && !line.empty()) show_text_(line);
  }
  return true;
}

}  // namespace kohaku::host
