// Network play over a serial port, with a board's `board::Cable` or another desktop at its far end.
//
//   CableLine cable("/dev/ttyACM0", 115200, [](const std::string& line) { std::cerr << line; });
//
// A port that is unplugged is opened again when it is back. Meanwhile `state().is_open` is false.
#pragma once

#include <functional>
#include <kohaku/board/cable.hpp>
#include <string>

#include "common/serial_port.hpp"
#include "net/clock.hpp"

namespace kohaku::host {

class CableLine final : public net::Transport, private ByteSink {
 public:
  /// Gets each line of the board's plain text, without its end and safe to print.
  using ShowText = std::function<void(const std::string& line)>;

  /// Throws a `UsageFailure` for a rate that no port has, and a `Failure` if it cannot be opened.
  CableLine(std::string device, int baud, ShowText show_text = {});

  void send(Bytes datagram) override;
  [[nodiscard]] Bytes receive() override;
  /// A desktop leads a board, whose player has no way to choose the settings.
  [[nodiscard]] net::LineState state() const override {
    return {.is_open = port_.is_open(), .rank = net::Rank::host};
  }

  /// Whether it was a pseudo-terminal, opened by its own name, that has closed. That name passes
  /// to the next terminal that anybody opens, so it is not tried again.
  [[nodiscard]] bool is_gone_for_good() const;

 private:
  class Wire final : public board::SerialLine {
   public:
    explicit Wire(SerialPort& port) : port_(port) {}
    std::size_t write(Bytes bytes) override;
    std::size_t read(std::span<std::byte> room) override;

   private:
    SerialPort& port_;
    std::string arrived_;
    std::size_t taken_ = 0;
  };

  bool write(Bytes character) override;
  void look_after_port();

  SerialPort port_;
  Wire wire_{port_};
  board::Cable cable_{wire_, this};
  ShowText show_text_;
  std::string text_;  ///< Of the board's line, so far.
  Moment next_try_;
};

}  // namespace kohaku::host
