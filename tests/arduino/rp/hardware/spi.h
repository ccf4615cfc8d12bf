#pragma once

#include <hardware/clocks.h>

#include <deque>

struct spi_hw_t {
  volatile std::uint32_t dr = 0;
};
struct spi_inst_t : spi_hw_t {};
enum spi_cpol_t { SPI_CPOL_0, SPI_CPOL_1 };
enum spi_cpha_t { SPI_CPHA_0, SPI_CPHA_1 };
enum spi_order_t { SPI_LSB_FIRST, SPI_MSB_FIRST };

namespace bench {
inline std::array<spi_inst_t, 2> spi_units;
inline int spi_mode = -1;
inline std::deque<std::uint8_t> spi_queue;

inline void shift_out() {
  panel.receive(spi_queue.front());
  spi_queue.pop_front();
}
}  // namespace bench
#define spi0 (&bench::spi_units[0])
#define spi1 (&bench::spi_units[1])

/// The rate is the unit's clock over an even number.
inline unsigned spi_init(spi_inst_t* unit, unsigned hertz) {
  const bool on_second = (bench::panel.sck & 8) != 0;
  bench::expect(unit == (on_second ? spi1 : spi0), "the SPI unit of the panel's pins");
  unsigned divisor = 2;
  while (clock_get_hz(clk_peri) / divisor > hertz) divisor += 2;
  return bench::panel.hertz = clock_get_hz(clk_peri) / divisor;
}
inline void spi_set_format(spi_inst_t* /*unit*/, unsigned bits, spi_cpol_t polarity,
                           spi_cpha_t phase, spi_order_t order) {
  bench::expect(bits == 8 && order == SPI_MSB_FIRST, "bytes, with the high bit first");
  bench::spi_mode = 2 * polarity + phase;
}
inline spi_hw_t* spi_get_hw(spi_inst_t* unit) { return unit; }
inline unsigned spi_get_dreq(spi_inst_t* unit, bool sends) {
  return (unit == spi0 ? 16 : 18) + (sends ? 0 : 1);
}
inline bool spi_is_busy(const spi_inst_t* /*unit*/) {
  if (!bench::spi_queue.empty()) bench::shift_out();
  return !bench::spi_queue.empty();
}
