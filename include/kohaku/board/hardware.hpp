// What a `board::Runner` asks of a chip. The ports for the RP2040, Arduino and ESP-IDF each
// implement these, and all that is the same on every board stands above them.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/audio/mixer.hpp>
#include <kohaku/board/spec.hpp>
#include <optional>

namespace kohaku::board {

/// No call is given `no_pin`.
class Hardware {
 public:
  /// With a pull-up, if the pin has one.
  virtual void make_input(Pin pin) = 0;
  virtual void make_output(Pin pin, bool high) = 0;
  virtual void write_pin(Pin pin, bool high) = 0;
  [[nodiscard]] virtual bool read_pin(Pin pin) = 0;
  /// When an input last changed, on a chip that notes it. Its presses then keep their exact times.
  [[nodiscard]] virtual std::uint32_t changed_at(Pin /*pin*/) { return microseconds(); }

  /// It wraps.
  [[nodiscard]] virtual std::uint32_t microseconds() = 0;
  /// For at least that long. A pause of a millisecond or more lets the processor rest.
  virtual void pause(std::uint32_t microseconds) = 0;
  /// Once after each frame, also a late one: the place to let other tasks run.
  virtual void frame_ended() {}

  /// Sets up the clock and data pins, the rate and the mode. The caller moves CS and DC.
  virtual Status open_spi(const PanelWiring& wiring) = 0;
  /// May return while the bytes are going out. They may lie in flash, at any alignment.
  virtual bool start_spi(Bytes bytes) = 0;
  /// Follows each `start_spi`, and returns once the last bit has left the pin.
  virtual bool finish_spi() = 0;

  // I2C, for a keyboard. It is slow, so a write or a request may return before its transfer ends.
  // The next one then queues behind it.
  virtual bool open_i2c(Pin /*sda*/, Pin /*scl*/, std::uint32_t /*hertz*/) { return false; }
  virtual void write_i2c(std::uint8_t /*address*/, Bytes /*bytes*/) {}
  virtual void request_i2c(std::uint8_t /*address*/, std::size_t /*count*/) {}
  /// False unless all that was requested has come.
  virtual bool take_i2c(std::span<std::byte> /*room*/) { return false; }

  /// Different after each start.
  [[nodiscard]] virtual std::uint64_t make_seed() = 0;
  /// One line, for whoever watches the board's console.
  virtual void log(std::string_view line) = 0;
  /// Starts the program again. On a chip it does not return.
  virtual void restart() = 0;

 protected:
  ~Hardware() = default;
};

/// A speaker that is opened once the game's sample rate is known. `play` must never wait.
class SoundOutput : public Speaker {
 public:
  virtual Status open(std::uint32_t rate) = 0;

 protected:
  ~SoundOutput() = default;
};

class Touchscreen {
 public:
  /// Where the finger is, in pixels of the panel; nothing while none is down.
  [[nodiscard]] virtual std::optional<Point> read() = 0;

 protected:
  ~Touchscreen() = default;
};

/// A UART, a USB port, or anything else that carries bytes. Neither call may wait.
class SerialLine {
 public:
  /// Takes as many of the first bytes as it has room for, and returns their count.
  virtual std::size_t write(Bytes bytes) = 0;
  /// Gives what has arrived, and returns its count.
  virtual std::size_t read(std::span<std::byte> room) = 0;

 protected:
  ~SerialLine() = default;
};

}  // namespace kohaku::board
