#pragma once

#include <cstdint>

#define SPI_MODE0 0

struct SPISettings {
  SPISettings(long, int, int) {}
};

inline struct {
  void begin() {}
  void beginTransaction(SPISettings) {}
  void endTransaction() {}
  std::uint8_t transfer(std::uint8_t value) { return value; }
} SPI;
