#pragma once

#include "library_model.h"

#define TFT_ESPI_VERSION "2.5"
#define STM32_DMA

class TFT_eSPI : public bench::LibraryModel {
 public:
  /// It fails if it has been called before, as the real one does.
  bool initDMA() { return has_free_dma && !std::exchange(DMA_Enabled, true); }
  void dmaWait() { finish(); }
  /// Before `initDMA` it sends nothing.
  void pushPixelsDMA(std::uint16_t* pixels, std::uint32_t count) {
    if (!DMA_Enabled) return;
    begin(pixels, count);
    ++bench::dma_transfers;
  }
  void pushPixels(const void* pixels, std::uint32_t count) {
    begin(pixels, count);
    finish();
  }

  std::uint16_t getTouchRawZ() {
    expect_free_bus();
    return bench::finger ? 1500 : 20;
  }
  static void getTouchRaw(std::uint16_t* x, std::uint16_t* y) {
    const auto [across, down] = bench::finger.value_or(std::array{0, 0});
    *x = static_cast<std::uint16_t>(down * 10);
    *y = static_cast<std::uint16_t>(across * 10);
  }
  static void convertRawXY(std::uint16_t* x, std::uint16_t* y) {
    *x = std::exchange(*y, *x / 10) / 10;
  }

  bool DMA_Enabled = false;
  bool has_free_dma = true;  ///< For the tests.
};
