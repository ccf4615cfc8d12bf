// A serial port that carries bytes as they are, and may be unplugged at any time.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace kohaku::desktop {

class SerialPort {
 public:
  /// Throws a `host::Failure` that says why it cannot be used.
  SerialPort(std::string device, int baud);
  ~SerialPort() { close(); }
  SerialPort(const SerialPort&) = delete;
  SerialPort& operator=(const SerialPort&) = delete;

  /// Waits up to that long for something to arrive. It closes a port that has gone.
  [[nodiscard]] std::string read(std::chrono::milliseconds patience);
  /// What the port has no room for is dropped.
  void write(std::string_view bytes) const;

  [[nodiscard]] bool is_open() const { return descriptor_ >= 0; }
  /// Opens it again, if it is back.
  void try_to_open();
  /// Such a name passes to the next terminal that anybody opens, so it must not be tried unasked.
  [[nodiscard]] bool is_pseudo_terminal() const { return is_pseudo_terminal_; }

 private:
  void open();
  void close();

  std::string device_;
  int baud_;
  int descriptor_ = -1;
  bool is_pseudo_terminal_ = false;
};

}  // namespace kohaku::desktop
