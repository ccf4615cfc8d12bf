#pragma once

#include <array>
#include <kohaku/net/transport.hpp>

namespace kohaku::web {

/// The page's WebSocket to a relay. Its logic is in page/network/line.js.
class PageLine final : public net::Transport {
 public:
  void send(Bytes datagram) override;
  [[nodiscard]] Bytes receive() override;
  void open(std::string_view room) override;
  void close() override;
  [[nodiscard]] net::LineState state() const override;

 private:
  std::array<std::byte, net::longest_datagram> received_{};
  mutable std::array<char, 64> room_{};
  mutable std::array<char, 256> trouble_{};
};

}  // namespace kohaku::web
