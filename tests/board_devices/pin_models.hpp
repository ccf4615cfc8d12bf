// Devices that are read by moving pins: the Cardputer's keys, and an XPT2046.
#pragma once

#include <map>
#include <set>

#include "idle_hardware.hpp"

namespace kohaku::board {

struct PinHardware : IdleHardware {
  void make_input(Pin pin) override { inputs.insert(pin); }
  void make_output(Pin pin, bool high) override { outputs[pin] = high; }
  void write_pin(Pin pin, bool high) override {
    if (std::exchange(outputs.at(pin), high) == high) return;
    changed(pin, high);
    changed_us[pin] = now_us;
  }
  virtual void changed(Pin /*pin*/, bool /*high*/) {}
  [[nodiscard]] bool has_settled(Pin pin) const {
    return !changed_us.contains(pin) || now_us > changed_us.at(pin);
  }

  std::set<Pin> inputs;
  std::map<Pin, bool> outputs;
  std::map<Pin, std::uint32_t> changed_us;
};

/// A key is its column and its row, from the top left.
struct CardputerModel final : PinHardware {
  bool read_pin(Pin pin) override {
    EXPECT_TRUE(inputs.contains(pin) && has_settled(8) && has_settled(9) && has_settled(11));
    const int line = (outputs.at(8) ? 1 : 0) + (outputs.at(9) ? 2 : 0) + (outputs.at(11) ? 4 : 0);
    static const std::map<Pin, int> even_columns{{13, 0}, {15, 2}, {3, 4}, {4, 6},
                                                 {5, 8},  {6, 10}, {7, 12}};
    return !closed.contains(
        {even_columns.at(pin) + (line > 3 ? 0 : 1), line > 3 ? 7 - line : 3 - line});
  }
  void set(std::pair<int, int> key, bool down) {
    closed.erase(key);
    if (down) closed.insert(key);
  }
  void pass(std::uint32_t microseconds) { now_us += microseconds; }

  std::set<std::pair<int, int>> closed;
};

struct Xpt2046Model final : PinHardware {
  static constexpr Pin sck = 25;
  static constexpr Pin mosi = 32;
  static constexpr Pin miso = 39;
  static constexpr Pin cs = 33;
  static constexpr Pin irq = 36;

  bool read_pin(Pin pin) override {
    EXPECT_TRUE(inputs.contains(pin));
    if (pin == irq) return !(is_resting && pressure > 0);
    EXPECT_TRUE(has_settled(sck)) << "the data was read before it was valid";
    return stuck_miso.value_or((output >> 13U & 1U) != 0);
  }

  void changed(Pin pin, bool high) override {
    if (pin == cs) command = output = 0;
    if (pin != sck || outputs.at(cs)) return;
    EXPECT_TRUE(has_settled(sck) && has_settled(cs) && has_settled(mosi)) << "too fast a clock";
    if (high) {
      // A command begins with the first one.
      command = command << 1U | (outputs.at(mosi) ? 1U : 0U);
      return;
    }
    output <<= 1U;
    if (command < 0x80) return;
    EXPECT_EQ(command & 0x0CU, 0U) << "not a differential reading of 12 bits";
    is_resting = (command & 3U) == 0;
    // The chip is busy for one clock before the highest bit.
    output = static_cast<unsigned>(convert(command >> 4U & 7U)) << 1U;
    command = 0;
  }

  int convert(unsigned channel) {
    if (++conversions == lifted_at) pressure = 0;
    const bool is_first = std::exchange(last_channel, channel) != channel;
    if (channel == 3) return pressure / 2;
    if (channel == 4) return 4095 - pressure / 2;
    if (pressure == 0 || is_first || conversions == spike_at) return channel == 5 ? 0 : 4095;
    return channel == 5 ? place.x : place.y;
  }

  Point place;
  int pressure = 0;
  int conversions = 0;
  int lifted_at = -1;
  int spike_at = -1;
  std::optional<bool> stuck_miso;
  bool is_resting = false;
  unsigned command = 0;
  unsigned output = 0;
  unsigned last_channel = 0;
};

}  // namespace kohaku::board
