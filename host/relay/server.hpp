// The relay: its rules, joined to WebSockets.
//
//   relay::Server server({.address = "127.0.0.1:0"});
//   while (!stopped) server.serve();
#pragma once

#include <memory>
#include <string>

#include "net/address.hpp"
#include "net/relay_protocol.hpp"
#include "relay/limits.hpp"

namespace kohaku::relay {

class Server {
 public:
  struct Options {
    std::string address{host::default_relay_address};  ///< As `parse_address` takes it.
    Limits limits{};
    /// Whether a client's address is the one that X-Forwarded-For names.
    bool is_behind_proxy = false;
  };

  /// It listens from now on. Throws a `host::Failure` or a `host::UsageFailure`.
  explicit Server(const Options& options);
  ~Server();
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  /// With the port that it really has.
  [[nodiscard]] std::string url() const;
  /// Waits for work or for a signal, for up to a second, and does what there is.
  void serve();
  /// Has `serve` return now. Any thread may call it.
  void wake();

 private:
  class Sockets;
  std::unique_ptr<Sockets> sockets_;
};

}  // namespace kohaku::relay
