#include <algorithm>
#include <kohaku/net/detail/outlet.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::net::detail {
namespace {

constexpr int most_bytes_a_second = 4000;
constexpr int spectator_bytes_a_second = 250;
constexpr int udp_and_ip_header_bytes = 28;

}  // namespace

void Outlet::share(int players, int spectators) {
  senders_ = players - 1;
  spectators_ = spectators;
}

int Outlet::cost_of(std::size_t bytes) const {
  const auto size = static_cast<int>(bytes);
  return std::max(size + udp_and_ip_header_bytes, size * senders_);
}

void Outlet::pass(int elapsed_ms) {
  const int burst = cost_of(longest_datagram);
  const int rate = most_bytes_a_second - burst - spectators_ * spectator_bytes_a_second;
  millibytes_ = std::min(millibytes_ + elapsed_ms * rate, burst * 1000);
}

bool Outlet::send(Bytes datagram) {
  const int cost = cost_of(datagram.size()) * 1000;
  if (cost > millibytes_) return false;
  millibytes_ -= cost;
  transport_.send(datagram);
  return true;
}

}  // namespace kohaku::net::detail
