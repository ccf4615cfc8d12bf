#include "net/poor_line.hpp"

namespace kohaku::host {
namespace {

/// Enough for seven peers and a delay of several seconds.
constexpr std::size_t most_held = 4096;

}  // namespace

void PoorLine::hold(Queue& queue, Bytes datagram) {
  if (random_.between(1, 100) <= loss_percent_ || queue.size() == most_held) return;
  queue.push_back({clock_(), std::string(text_of(datagram))});
}

bool PoorLine::has_due(const Queue& queue) const {
  return !queue.empty() && clock_() - queue.front().since >= delay_;
}

void PoorLine::send_due() {
  for (; has_due(leaving_); leaving_.pop_front()) line_.send(bytes_of(leaving_.front().datagram));
}

void PoorLine::send(Bytes datagram) {
  hold(leaving_, datagram);
  send_due();
}

Bytes PoorLine::receive() {
  send_due();
  for (std::size_t taken = 0; taken < most_held && !has_due(arriving_); ++taken) {
    const Bytes datagram = line_.receive();
    if (datagram.empty()) break;
    hold(arriving_, datagram);
  }
  if (!has_due(arriving_)) return {};
  received_ = std::move(arriving_.front().datagram);
  arriving_.pop_front();
  return bytes_of(received_);
}

void PoorLine::close() {
  for (const Held& held : leaving_) line_.send(bytes_of(held.datagram));
  leaving_.clear();
  arriving_.clear();
  line_.close();
}

}  // namespace kohaku::host
