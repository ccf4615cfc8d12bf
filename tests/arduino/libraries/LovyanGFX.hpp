#pragma once

#include "library_model.h"

class LGFX : public bench::LibraryModel {
 public:
  static void initDMA() {}
  void waitDMA() { finish(); }
  void pushImageDMA(std::int32_t x, std::int32_t y, std::int32_t columns, std::int32_t rows,
                    const std::uint16_t* pixels) {
    setAddrWindow(x, y, columns, rows);
    begin(pixels, static_cast<std::size_t>(columns) * rows);
    ++bench::dma_transfers;
  }

  [[nodiscard]] const void* touch() const { return this; }
  template <class Number>
  std::uint_fast8_t getTouch(Number* x, Number* y) {
    expect_free_bus();
    if (!bench::finger) return 0;
    *x = (*bench::finger)[0];
    *y = (*bench::finger)[1];
    return 1;
  }
};
