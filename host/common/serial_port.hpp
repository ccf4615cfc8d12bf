// A serial port that carries bytes as they are, and may be unplugged at any time.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace kohaku::host {

class SerialPort {
 public:
  /// Throws a `Failure` that says why it cannot be used. `advice` ends that message if the device
  /// is some other kind of file.
  SerialPort(std::string device, int baud, std::string advice = {});
  ~SerialPort() { close(); }
  SerialPort(const SerialPort&) = delete;
  SerialPort& operator=(const SerialPort&) = delete;

  /// Waits up to that long for something to arrive. It closes a port that has gone.
  [[nodiscard]] std::string read(std::chrono::milliseconds patience);
  /// Takes as many of the first bytes as it has room for, and returns their count.
  std::size_t write(std::string_view bytes) const;  // NOLINT(modernize-use-nodiscard)
  /// How many written bytes the system still holds.
  [[nodiscard]] std::size_t unsent() const;

  [[nodiscard]] bool is_open() const { return descriptor_ >= 0; }
  /// Opens it again, if it is back.
  void try_to_open();
  /// Such a name passes to the next terminal that anybody opens, so it must not be tried unasked.
  [[nodiscard]] bool is_pseudo_terminal() const { return is_pseudo_terminal_; }
  /// Whether the name was a symbolic link when the port was opened.
  [[nodiscard]] bool is_link() const { return link_made_at_ != 0; }
  /// Whether the name is a link that has been made since then, as socat makes one each time.
  [[nodiscard]] bool has_new_link() const;

 private:
  void open();
  void close();

  std::string device_;
  int baud_;
  std::string advice_;
  std::int64_t link_made_at_ = 0;
  int descriptor_ = -1;
  bool is_pseudo_terminal_ = false;
};

}  // namespace kohaku::host
