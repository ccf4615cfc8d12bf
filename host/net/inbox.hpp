// Datagrams that have arrived, until a transport's `receive` hands them over.
#pragma once

#include <deque>
#include <kohaku/net/transport.hpp>
#include <string>

namespace kohaku::host {

[[nodiscard]] inline bool has_datagram_size(Bytes bytes) {
  return !bytes.empty() && bytes.size() <= net::longest_datagram;
}

class Inbox {
 public:
  /// A full one drops its oldest, which is of least use to a game.
  void add(Bytes datagram) {
    if (waiting_.size() == capacity) waiting_.pop_front();
    waiting_.emplace_back(text_of(datagram));
  }
  /// The oldest, which lasts until the next call. Empty if there is none.
  [[nodiscard]] Bytes take() {
    if (waiting_.empty()) return {};
    taken_ = std::move(waiting_.front());
    waiting_.pop_front();
    return bytes_of(taken_);
  }
  [[nodiscard]] bool empty() const { return waiting_.empty(); }
  void clear() { waiting_.clear(); }

 private:
  static constexpr std::size_t capacity = 1024;

  std::deque<std::string> waiting_;
  std::string taken_;
};

}  // namespace kohaku::host
