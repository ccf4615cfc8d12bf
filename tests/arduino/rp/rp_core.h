// What arduino-pico's Arduino.h adds.
#pragma once

#define PICO_RP2040 1

namespace bench {
inline bool interrupts_are_on = true;
inline bool other_core_is_idle = false;
}  // namespace bench

inline void interrupts() { bench::interrupts_are_on = true; }
inline void noInterrupts() { bench::interrupts_are_on = false; }

inline struct RP2040 {
  static void idleOtherCore() { bench::other_core_is_idle = true; }
  static void resumeOtherCore() { bench::other_core_is_idle = false; }
  static std::uint32_t hwrand32() { return 7; }
  static void reboot() { bench::expect(false, "no restart"); }
} rp2040;

class SerialUART final : public Stream {
 public:
  explicit SerialUART(std::array<int, 4> able) : able_(able) {}

  /// It says only whether one more byte fits.
  int availableForWrite() override { return Stream::availableForWrite() > 0 ? 1 : 0; }
  bool setFIFOSize(std::size_t /*bytes*/) { return true; }
  bool setTX(std::uint8_t pin) { return take(pin); }
  bool setRX(std::uint8_t pin) { return pin == 255 || take(pin - 1); }
  void begin(unsigned long rate) { baud = rate; }

 private:
  [[nodiscard]] bool take(int tx) const {
    bench::expect(baud == 0 && std::ranges::count(able_, tx) != 0, "a pin of this UART");
    return true;
  }

  std::array<int, 4> able_;
};
inline SerialUART Serial1({0, 12, 16, 28});
inline SerialUART Serial2({4, 8, 20, 24});
