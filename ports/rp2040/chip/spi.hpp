#pragma once

#include <kohaku/base/bytes.hpp>

#include "registers.hpp"

namespace kohaku::rp2040 {

/// Only sends. Pixels go by DMA, while the processor paints the next ones.
class Spi {
 public:
  /// At the highest rate that is not above the wiring's.
  void open(const board::PanelWiring& wiring);
  void start(Bytes bytes) const;
  void finish() const;

 private:
  std::uintptr_t base_ = 0;
  std::uint32_t request_ = 0;
};

}  // namespace kohaku::rp2040
