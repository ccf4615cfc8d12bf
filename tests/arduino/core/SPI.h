#pragma once

#include "bench.h"

enum BitOrder { LSBFIRST, MSBFIRST };
enum SPIMode { SPI_MODE0, SPI_MODE1, SPI_MODE2, SPI_MODE3 };

struct SPISettings {
  SPISettings(std::uint32_t rate, BitOrder order, SPIMode /*mode*/) : hertz(rate) {
    bench::expect(order == MSBFIRST, "the high bit goes first");
  }
  std::uint32_t hertz;
};

inline struct SPIClass {
  static void begin() {
    for (const int pin : {bench::panel.sck, bench::panel.mosi}) {
      bench::pins.at(pin).use = bench::Pin::Use::spi;
    }
  }
  static void beginTransaction(SPISettings settings) { bench::panel.hertz = settings.hertz; }
  /// What is received takes the place of what is sent.
  static void transfer(void* bytes, std::size_t count) {
    for (auto* at = static_cast<std::uint8_t*>(bytes); count-- != 0; *at++ = 0xFF) {
      bench::panel.receive(*at);
    }
  }
} SPI;
