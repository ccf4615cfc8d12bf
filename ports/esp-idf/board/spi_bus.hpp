// An SPI master that only sends, by DMA, and has its bus to itself.
#pragma once

#include <kohaku/base/status.hpp>
#include <kohaku/board/spec.hpp>

#include "driver/spi_master.h"

namespace kohaku::esp::detail {

/// The driver refers to it, so it must last as long as the program. A transfer that does not end in
/// its time fails, and so does every later one until it has ended.
class SpiBus {
 public:
  Status open(const board::PanelWiring& wiring);
  bool start(Bytes bytes);
  bool finish();

 private:
  enum class Transfer : std::uint8_t { none, polled, queued };

  bool start_piece(Bytes piece);

  spi_device_handle_t device_ = nullptr;
  spi_transaction_t transaction_{};
  std::uint32_t bytes_per_millisecond_ = 1;
  Transfer transfer_ = Transfer::none;
  std::uint32_t patience_ms_ = 0;
};

}  // namespace kohaku::esp::detail
