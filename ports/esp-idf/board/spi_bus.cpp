#include "spi_bus.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "check.hpp"
#include "freertos/FreeRTOS.h"

namespace kohaku::esp::detail {
namespace {

/// The newer chips count a transfer's bits in 18 bits. This many bytes fill eight DMA descriptors.
constexpr std::size_t longest_piece = std::size_t{8} * 4092;
/// At 40 MHz this takes 100 microseconds. Sleeping through less does not repay the interrupt.
constexpr std::size_t longest_polled = 512;
constexpr std::uint32_t spare_ms = 100;

/// The driver would take the nearest rate that it can divide down to, even one above the panel's.
std::uint32_t rate_up_to(std::uint32_t hertz) {
  constexpr std::uint32_t source = 80'000'000;
  return source / ((source - 1) / std::max<std::uint32_t>(hertz, 1) + 1);
}

}  // namespace

// ESP-IDF's structs gain fields from version to version, so they are zeroed and then filled in.
Status SpiBus::open(const board::PanelWiring& wiring) {
  spi_bus_config_t bus{};
  bus.mosi_io_num = wiring.mosi;
  bus.sclk_io_num = wiring.sck;
  bus.miso_io_num = bus.quadwp_io_num = bus.quadhd_io_num = -1;
  bus.data4_io_num = bus.data5_io_num = bus.data6_io_num = bus.data7_io_num = -1;
  bus.max_transfer_sz = static_cast<int>(longest_piece);

  const std::uint32_t hertz = rate_up_to(wiring.hertz);
  bytes_per_millisecond_ = std::max<std::uint32_t>(hertz / 8000, 1);
  spi_device_interface_config_t device{};
  device.mode = wiring.controller.spi_mode;
  device.clock_speed_hz = static_cast<int>(hertz);
  device.spics_io_num = -1;
  // Otherwise an ESP32 refuses rates above 26 MHz, at which it could not read.
  device.flags = SPI_DEVICE_HALFDUPLEX | SPI_DEVICE_NO_DUMMY;
  device.queue_size = 1;

  esp_err_t result = spi_bus_initialize(SPI2_HOST, &bus, SPI_DMA_CH_AUTO);
  if (result == ESP_OK) result = spi_bus_add_device(SPI2_HOST, &device, &device_);
  // The driver takes no time limit here, but there is no other device to wait for.
  if (result == ESP_OK) result = spi_device_acquire_bus(device_, portMAX_DELAY);
  // The clock pin may come to its resting level only with the first transfer. A panel without CS
  // would count that edge as a bit, so it has to come before the panel's reset.
  const std::byte no_operation{};
  if (result == ESP_OK && !(start({&no_operation, 1}) && finish())) result = ESP_FAIL;
  return check(result, "open the panel's SPI bus");
}

bool SpiBus::start(Bytes bytes) {
  if (transfer_ != Transfer::none) finish();
  for (; bytes.size() > longest_piece; bytes = bytes.subspan(longest_piece)) {
    if (!start_piece(bytes.first(longest_piece)) || !finish()) return false;
  }
  return bytes.empty() || start_piece(bytes);
}

// The driver itself copies bytes that DMA cannot reach, such as those in flash.
bool SpiBus::start_piece(Bytes piece) {
  // The driver would wait for an overdue transfer without a limit.
  if (transfer_ != Transfer::none) return false;
  transaction_ = {};
  transaction_.length = 8 * piece.size();
  if (piece.size() <= sizeof transaction_.tx_data) {
    transaction_.flags = SPI_TRANS_USE_TXDATA;
    std::memcpy(transaction_.tx_data, piece.data(), piece.size());
  } else {
    transaction_.tx_buffer = piece.data();
  }
  const bool polls = piece.size() <= longest_polled;
  const esp_err_t result = polls ? spi_device_polling_start(device_, &transaction_, portMAX_DELAY)
                                 : spi_device_queue_trans(device_, &transaction_, 0);
  if (result != ESP_OK) return false;
  transfer_ = polls ? Transfer::polled : Transfer::queued;
  patience_ms_ = 2 * static_cast<std::uint32_t>(piece.size()) / bytes_per_millisecond_ + spare_ms;
  return true;
}

// A transfer is waited for once. If it is overdue, later calls only look whether it has ended.
bool SpiBus::finish() {
  if (transfer_ == Transfer::none) return true;
  const std::uint32_t patience_ms = std::exchange(patience_ms_, 0);
  const TickType_t ticks = pdMS_TO_TICKS(patience_ms);
  spi_transaction_t* ended = nullptr;
  const esp_err_t result = transfer_ == Transfer::polled
                               ? spi_device_polling_end(device_, ticks)
                               : spi_device_get_trans_result(device_, &ended, ticks);
  if (result != ESP_ERR_TIMEOUT) transfer_ = Transfer::none;
  if (result != ESP_OK && patience_ms > 0) log(check(result, "send to the panel"));
  return result == ESP_OK;
}

}  // namespace kohaku::esp::detail
