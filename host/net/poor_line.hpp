// Makes another transport slow and lossy, to see how a game plays on a poor network.
//
//   PoorLine poor(line);
//   poor.set_delay(std::chrono::milliseconds(50));
//   poor.set_loss_percent(5);
//
// Each applies both to what is sent and to what is received, so a round trip grows by twice the
// delay. At first it adds neither.
#pragma once

#include <chrono>
#include <deque>
#include <kohaku/math/random.hpp>
#include <kohaku/net/transport.hpp>
#include <string>

#include "net/clock.hpp"

namespace kohaku::host {

class PoorLine final : public net::Transport {
 public:
  /// The line must outlive it.
  explicit PoorLine(net::Transport& line, ReadClock clock = steady_now)
      : line_(line), clock_(clock) {}

  /// It also applies to the datagrams that are held already.
  void set_delay(std::chrono::milliseconds delay) { delay_ = delay; }
  /// From 0 to 100.
  void set_loss_percent(int percent) { loss_percent_ = percent; }
  [[nodiscard]] std::chrono::milliseconds delay() const { return delay_; }
  [[nodiscard]] int loss_percent() const { return loss_percent_; }

  void send(Bytes datagram) override;
  [[nodiscard]] Bytes receive() override;
  void open(std::string_view room) override { line_.open(room); }
  /// First sends what it holds, since that may be a peer's farewell.
  void close() override;
  [[nodiscard]] net::LineState state() const override { return line_.state(); }

 private:
  struct Held {
    Moment since;
    std::string datagram;
  };
  using Queue = std::deque<Held>;

  void hold(Queue& queue, Bytes datagram);
  [[nodiscard]] bool has_due(const Queue& queue) const;
  void send_due();

  net::Transport& line_;
  ReadClock clock_;
  std::chrono::milliseconds delay_{};
  int loss_percent_ = 0;
  Random random_;
  Queue leaving_;
  Queue arriving_;
  std::string received_;
};

}  // namespace kohaku::host
