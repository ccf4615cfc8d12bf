#include "net/udp_line.hpp"

#include <algorithm>
#include <kohaku/host/failure.hpp>

#include "net/udp_socket.hpp"

namespace kohaku::host {

UdpLine::UdpLine(Role role, std::string_view address, ReadClock clock)
    : role_(role), clock_(clock) {
  const HostAndPort parsed = parse_address(address);
  if (role == Role::connect && parsed.port == 0) {
    throw UsageFailure("cannot connect to port 0; give the port that the other player listens on");
  }
  const SocketAddress resolved = resolve(parsed).front();
  socket_ = std::make_unique<UdpSocket>(
      [this](Bytes datagram, const SocketAddress& sender) { take(datagram, sender); });
  if (role == Role::listen) {
    socket_->listen(resolved);
  } else {
    socket_->connect(resolved);
  }
}

UdpLine::~UdpLine() = default;

SocketAddress UdpLine::local_address() const { return socket_->local_address(); }

net::LineState UdpLine::state() const {
  return {.rank = role_ == Role::listen ? net::Rank::host : net::Rank::guest};
}

void UdpLine::send(Bytes datagram) {
  if (!has_datagram_size(datagram)) return;
  if (role_ == Role::connect) socket_->send(datagram, nullptr);
  for (const Member& member : members_) socket_->send(datagram, &member.address);
}

Bytes UdpLine::receive() {
  // Strangers' datagrams must neither hide a member's nor hold up the game.
  constexpr int most_batches = 16;
  for (int batch = 0; batch < most_batches && inbox_.empty(); ++batch) {
    if (!socket_->read_batch()) break;
  }
  // Only now, since after a pause of this program the members' datagrams have yet to be read.
  if (inbox_.empty()) {
    std::erase_if(members_, [now = clock_()](const Member& member) {
      return now - member.heard_at > longest_silence;
    });
  }
  return inbox_.take();
}

void UdpLine::take(Bytes datagram, const SocketAddress& sender) {
  if (!has_datagram_size(datagram)) return;
  if (role_ == Role::listen && !note_member(datagram, sender)) return;
  for (const Member& member : members_) {
    if (member.address != sender) socket_->send(datagram, &member.address);
  }
  inbox_.add(datagram);
}

/// False if the sender is no member, and has not become one.
bool UdpLine::note_member(Bytes datagram, const SocketAddress& sender) {
  const auto known = std::ranges::find(members_, sender, &Member::address);
  if (known != members_.end()) {
    known->heard_at = clock_();
    return true;
  }
  if (!net::is_greeting(datagram)) return false;
  if (members_.size() == most_members) {
    // Those who were refused have gone, and must not keep a player out.
    const auto quietest = std::ranges::min_element(members_, {}, &Member::heard_at);
    if (clock_() - quietest->heard_at < std::chrono::seconds(6)) return false;
    members_.erase(quietest);
  }
  members_.push_back({sender, clock_()});
  return true;
}

}  // namespace kohaku::host
