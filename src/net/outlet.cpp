#include <algorithm>
#include <kohaku/net/detail/outlet.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::net::detail {
namespace {

constexpr int most_bytes_a_second = 4000;

/// With the headers of UDP and IP.
constexpr int cost_of(std::size_t bytes) { return static_cast<int>(bytes) + 28; }

}  // namespace

void Outlet::pass(int elapsed_ms) {
  constexpr int burst = cost_of(longest_datagram);
  millibytes_ = std::min(millibytes_ + elapsed_ms * (most_bytes_a_second - burst), burst * 1000);
}

bool Outlet::send(Bytes datagram) {
  const int cost = cost_of(datagram.size()) * 1000;
  if (cost + reserved_ > millibytes_) return false;
  millibytes_ -= cost;
  transport_.send(datagram);
  return true;
}

bool Outlet::send_first(Bytes datagram) {
  reserved_ = 0;
  if (!send(datagram)) reserved_ = cost_of(datagram.size()) * 1000;
  return reserved_ == 0;
}

}  // namespace kohaku::net::detail
