// The transport that the flags name, or else the game's relay.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "../net_flags.hpp"
#include "net/cable_line.hpp"
#include "net/relay_line.hpp"
#include "net/udp_line.hpp"

namespace kohaku::desktop {

class ChosenLine final : public net::Transport {
 public:
  /// It opens a UDP socket or a serial port at once, and a relay's connection only in `open`.
  ChosenLine(const NetFlags& flags, const Run& run);

  /// Takes the relay from the game that this engine runs, unless the flags name one.
  void serve(Engine& engine) { engine_ = &engine; }

  void send(Bytes datagram) override;
  [[nodiscard]] Bytes receive() override;
  void open(std::string_view room) override;
  void close() override;
  [[nodiscard]] net::LineState state() const override;

  /// Where the others are looked for, as in "on 127.0.0.1:7461".
  [[nodiscard]] std::string place() const;
  [[nodiscard]] bool is_gone_for_good() const { return cable_ && cable_->is_gone_for_good(); }
  /// When another peer last introduced itself.
  [[nodiscard]] host::Moment greeted_at() const { return greeted_at_; }

 private:
  NetFlags flags_;
  Engine* engine_ = nullptr;
  std::string relay_url_;
  std::unique_ptr<host::UdpLine> udp_;
  std::unique_ptr<host::CableLine> cable_;
  std::unique_ptr<host::RelayLine> relay_;
  net::Transport* line_ = nullptr;  ///< One of those three, or null until the first `open`.
  host::Moment greeted_at_;
};

}  // namespace kohaku::desktop
