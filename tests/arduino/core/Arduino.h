// A stand-in for what all Arduino cores have, on the bench. It fails a test for what a real one
// would ignore or wait for.
#pragma once

#include <string>

#include "bench.h"

#ifdef ARDUINO_ARCH_ESP32
using PinMode = std::uint8_t;
using PinStatus = std::uint8_t;
#define LOW 0
#define HIGH 1
#define INPUT 1
#define OUTPUT 3
#define INPUT_PULLUP 5
#else
enum PinStatus { LOW, HIGH };
enum PinMode { INPUT, OUTPUT, INPUT_PULLUP };
#endif

void setup();
void loop();

inline void pinMode(std::uint8_t pin, PinMode mode) {
  using Use = bench::Pin::Use;
#ifdef ARDUINO_ARCH_ESP32
  bench::expect(pin < 34 || pin > 39 || mode == INPUT, "pins 34 to 39 are plain inputs");
#endif
  bench::pins.at(pin).use = mode == OUTPUT  ? Use::output
                            : mode == INPUT ? Use::input
                                            : Use::pulled_up;
}
inline void digitalWrite(std::uint8_t pin, PinStatus level) {
  bench::expect(bench::pins.at(pin).use == bench::Pin::Use::output, "a write is to an output");
  bench::pins.at(pin).high = level == HIGH;
}
inline PinStatus digitalRead(std::uint8_t pin) {
  const bench::Pin& read = bench::pins.at(pin);
  // Boards have resistors of their own on the pins that lack a pull-up.
  bench::expect(read.use == bench::Pin::Use::pulled_up || pin >= 34, "an input is pulled up");
  return read.pressed ? LOW : HIGH;
}

inline unsigned long micros() { return static_cast<std::uint32_t>(++bench::now); }
inline unsigned long millis() { return static_cast<std::uint32_t>(bench::now / 1000); }
inline void delayMicroseconds(unsigned length) { bench::pass(length); }
/// It ends at a tick, as under FreeRTOS.
inline void delay(unsigned long length) {
  if (length != 0) bench::pass(length * 1000 - bench::now % 1000);
}

class Stream {
 public:
  virtual int availableForWrite() { return static_cast<int>(room()); }
  std::size_t write(const std::uint8_t* bytes, std::size_t count) {
    bench::expect(baud != 0, "a line is begun before it is written to");
    if (count > room()) ++waits;
    busy_until_ = std::max<std::uint64_t>(busy_until_, bench::now) + count * byte_time;
    sent.append(bytes, bytes + count);
    return count;
  }
  void println() { sent += "\r\n"; }
  static int available() { return 0; }
  static int read() { return -1; }

  // For the tests.
  std::string sent;
  unsigned long baud = 0;
  int waits = 0;  ///< How many writes would have waited for room.

 protected:
  ~Stream() = default;

 private:
  static constexpr std::uint64_t byte_time = 87;
  static constexpr std::uint64_t fifo_bytes = 32;

  [[nodiscard]] std::uint64_t room() const {
    const std::uint64_t time = busy_until_ - std::min(busy_until_, bench::now);
    return fifo_bytes - std::min(fifo_bytes, (time + byte_time - 1) / byte_time);
  }

  std::uint64_t busy_until_ = 0;
};

inline struct Console final : Stream {
  void begin(unsigned long rate) { baud = rate; }
} Serial;

#if defined(ARDUINO_ARCH_RP2040)
#include <rp_core.h>
#elif defined(ARDUINO_ARCH_ESP32)
#include <esp_core.h>
#endif

#include "macros.h"
