// Network play through a relay, which `kohaku relay` starts.
//
//   RelayLine line("wss://example.org/relay");
//   line.open("");   // A new room; `state().room` has the code to tell the others.
//
// It connects while `send` and `receive` are called. If the first try fails, `state().trouble` says
// why, and it rests until the next `open`. Once it has been open it reconnects by itself, and
// meanwhile is not open and has no trouble. A wss:// relay needs a certificate that the system's
// store vouches for, or the file that SSL_CERT_FILE names.
#pragma once

#include <chrono>
#include <cstdint>
#include <kohaku/net/transport.hpp>
#include <memory>
#include <string>

#include "net/clock.hpp"
#include "net/inbox.hpp"
#include "net/message.hpp"
#include "net/relay_protocol.hpp"
#include "net/relay_url.hpp"

namespace kohaku::host {

class WebSocketClient;

class RelayLine final : public net::Transport {
 public:
  /// It touches no network until `open`, which finds a bad URL to be trouble. To refuse one at
  /// once, as for a flag, call `parse_relay_url`.
  explicit RelayLine(std::string url = std::string(default_relay_url));
  ~RelayLine();
  RelayLine(const RelayLine&) = delete;
  RelayLine& operator=(const RelayLine&) = delete;

  void send(Bytes datagram) override;
  [[nodiscard]] Bytes receive() override;
  void open(std::string_view room) override;
  /// Waits up to a quarter of a second for what was last sent to reach the relay.
  void close() override;
  [[nodiscard]] net::LineState state() const override;

 private:
  enum class Stage : std::uint8_t { closed, connecting, joining, in_room, between_tries };

  void advance();
  void enter(Stage stage);
  void start_try();
  void end_try();
  void take(const Message& message);
  [[nodiscard]] std::string describe_failure() const;

  std::string url_;
  Stage stage_ = Stage::closed;
  Moment opened_at_;
  Moment stage_began_;
  std::string room_;
  std::string trouble_;
  net::Rank rank_ = net::Rank::either;  ///< Until the relay's first answer.
  std::chrono::milliseconds pause_{};   ///< Before the next try.
  Inbox inbox_;
  std::unique_ptr<WebSocketClient> client_;
};

}  // namespace kohaku::host
