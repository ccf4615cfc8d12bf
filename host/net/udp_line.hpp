// Network play over UDP. One program listens, and up to seven connect to it.
//
//   UdpLine first(UdpLine::Role::listen, "0.0.0.0:7461");
//   UdpLine second(UdpLine::Role::connect, "192.168.1.20:7461");
//
// The listener passes each member's datagrams on to the others, so all hear all. Either may start
// first.
#pragma once

#include <chrono>
#include <cstdint>
#include <kohaku/net/transport.hpp>
#include <memory>
#include <string_view>
#include <vector>

#include "net/address.hpp"
#include "net/clock.hpp"
#include "net/inbox.hpp"

namespace kohaku::host {

class UdpSocket;

class UdpLine final : public net::Transport {
 public:
  enum class Role : std::uint8_t { listen, connect };

  /// The listener admits an address by its greeting, while it has fewer members than this.
  static constexpr std::size_t most_members = 7;
  /// It forgets a member that has sent nothing for this long.
  static constexpr std::chrono::seconds longest_silence{20};

  /// `address` is as `parse_address` takes it; a listener takes a free port for port 0. Throws a
  /// `UsageFailure` for what is no address, and a `Failure` for one that cannot be used.
  UdpLine(Role role, std::string_view address, ReadClock clock = steady_now);
  ~UdpLine();
  UdpLine(const UdpLine&) = delete;
  UdpLine& operator=(const UdpLine&) = delete;

  void send(Bytes datagram) override;
  [[nodiscard]] Bytes receive() override;
  [[nodiscard]] net::LineState state() const override;

  /// The port of this end.
  [[nodiscard]] std::uint16_t port() const { return local_address().port(); }
  [[nodiscard]] SocketAddress local_address() const;

 private:
  struct Member {
    SocketAddress address;
    Moment heard_at;
  };

  void take(Bytes datagram, const SocketAddress& sender);
  bool note_member(Bytes datagram, const SocketAddress& sender);

  Role role_;
  ReadClock clock_;
  std::unique_ptr<UdpSocket> socket_;
  std::vector<Member> members_;
  Inbox inbox_;
};

}  // namespace kohaku::host
