#pragma once

#include "Arduino.h"

enum SPIMode { SPI_MODE0, SPI_MODE1, SPI_MODE2, SPI_MODE3 };

struct SPISettings {
  SPISettings(std::uint32_t, BitOrder, SPIMode) {}
};

inline struct {
  void begin() {}
  void beginTransaction(SPISettings) {}
  void endTransaction() {}
  std::uint8_t transfer(std::uint8_t value) { return value; }
  void transfer(void*, std::size_t) {}
} SPI;
