#pragma once

#include <bench.h>

#define I2C_IC_DATA_CMD_CMD_BITS 0x100U
#define I2C_IC_DATA_CMD_STOP_BITS 0x200U

struct i2c_hw_t {
  /// A register that takes a command with each write.
  struct Commands {
    Commands& operator=(std::uint32_t command);
  } data_cmd;
  std::uint32_t tar = 0x55;
  std::uint32_t enable = 0;
  std::uint32_t clr_tx_abrt = 0;
};
struct i2c_inst_t : i2c_hw_t {};

namespace bench {
inline std::array<i2c_inst_t, 2> i2c_units;
inline std::vector<std::uint8_t> i2c_received;
inline std::uint64_t i2c_done_at = 0;
inline int i2c_reads = 0;
}  // namespace bench
#define i2c0 (&bench::i2c_units[0])
#define i2c1 (&bench::i2c_units[1])

/// The keyboard is on the second unit, and a byte takes about a millisecond.
inline i2c_hw_t::Commands& i2c_hw_t::Commands::operator=(std::uint32_t command) {
  bench::expect(this == &i2c1->data_cmd && i2c1->enable == 1, "the keyboard's I2C unit is on");
  bench::i2c_done_at = std::max<std::uint64_t>(bench::i2c_done_at, bench::now) + 1000;
  const bool is_last = (command & I2C_IC_DATA_CMD_STOP_BITS) != 0;
  if ((command & I2C_IC_DATA_CMD_CMD_BITS) == 0) {
    if (is_last) bench::keyboard.named = static_cast<std::uint8_t>(command);
  } else if (++bench::i2c_reads % 2 == 0) {
    bench::expect(is_last, "a read ends with a stop");
    for (const auto value : bench::keyboard.answer(static_cast<int>(i2c1->tar))) {
      bench::i2c_received.push_back(value);
    }
  }
  return *this;
}

inline unsigned i2c_init(i2c_inst_t* unit, unsigned hertz) {
  unit->enable = 1;
  return hertz;
}
inline i2c_hw_t* i2c_get_hw(i2c_inst_t* unit) { return unit; }
inline std::size_t i2c_get_read_available(i2c_inst_t* /*unit*/) {
  return bench::now < bench::i2c_done_at ? 0 : bench::i2c_received.size();
}
inline std::uint8_t i2c_read_byte_raw(i2c_inst_t* unit) {
  bench::expect(i2c_get_read_available(unit) != 0, "a byte has come");
  const std::uint8_t first = bench::i2c_received.front();
  bench::i2c_received.erase(bench::i2c_received.begin());
  return first;
}
