// A transfer's bytes are read as late as they can be: when it is ended.
#pragma once

#include <bench.h>
#include <esp_err.h>
#include <freertos/FreeRTOS.h>

enum spi_host_device_t { SPI1_HOST, SPI2_HOST, SPI3_HOST };
enum spi_dma_chan_t { SPI_DMA_DISABLED, SPI_DMA_CH_AUTO };
#define SPI_DEVICE_NO_DUMMY 0x40U
#define SPI_TRANS_USE_TXDATA 0x8U

struct spi_bus_config_t {
  int mosi_io_num, miso_io_num, sclk_io_num, quadwp_io_num, quadhd_io_num;
  int data4_io_num, data5_io_num, data6_io_num, data7_io_num;
  int max_transfer_sz;
};
struct spi_device_interface_config_t {
  std::uint8_t mode;
  int clock_speed_hz, spics_io_num;
  std::uint32_t flags;
  int queue_size;
};
struct spi_transaction_t {
  std::uint32_t flags;
  std::size_t length;  ///< In bits.
  union {
    const void* tx_buffer;
    std::uint8_t tx_data[4];
  };
};
struct spi_device_t {
  std::size_t most_bytes = 0;
  const spi_transaction_t* under_way = nullptr;
};
using spi_device_handle_t = spi_device_t*;

namespace bench {
inline spi_device_t spi_device;
}

inline esp_err_t spi_bus_initialize(spi_host_device_t unit, const spi_bus_config_t* bus,
                                    spi_dma_chan_t dma) {
  bench::expect(bus->miso_io_num < 0 && bus->quadwp_io_num < 0 && bus->quadhd_io_num < 0,
                "pin 0 is not claimed for a signal that was left out");
  bench::pins.at(bus->sclk_io_num).use = bench::pins.at(bus->mosi_io_num).use =
      bench::Pin::Use::spi;
  const std::size_t asked = bus->max_transfer_sz == 0 ? 4092 : bus->max_transfer_sz;
  bench::spi_device.most_bytes = dma == SPI_DMA_DISABLED ? 64 : std::min<std::size_t>(asked, 32768);
  return unit == SPI1_HOST ? ESP_ERR_INVALID_ARG : ESP_OK;
}
inline esp_err_t spi_bus_add_device(spi_host_device_t /*unit*/,
                                    const spi_device_interface_config_t* device,
                                    spi_device_handle_t* handle) {
  bench::panel.hertz = device->clock_speed_hz;
  if (bench::panel.hertz > 26'666'666 && (device->flags & SPI_DEVICE_NO_DUMMY) == 0) {
    return ESP_ERR_NOT_SUPPORTED;
  }
  *handle = &bench::spi_device;
  return device->queue_size > 0 && device->spics_io_num < 0 ? ESP_OK : ESP_ERR_INVALID_ARG;
}
inline esp_err_t spi_device_acquire_bus(spi_device_handle_t /*device*/, TickType_t wait) {
  return wait == portMAX_DELAY ? ESP_OK : ESP_ERR_INVALID_ARG;
}
inline esp_err_t spi_device_polling_start(spi_device_handle_t device, spi_transaction_t* transfer,
                                          TickType_t wait) {
  const std::size_t most = (transfer->flags & SPI_TRANS_USE_TXDATA) != 0 ? 4 : device->most_bytes;
  bench::expect(wait == portMAX_DELAY && device->under_way == nullptr && transfer->length != 0 &&
                    transfer->length <= 8 * most,
                "a transfer that the driver takes");
  device->under_way = transfer;
  return ESP_OK;
}
inline esp_err_t spi_device_polling_end(spi_device_handle_t device, TickType_t /*wait*/) {
  const spi_transaction_t* transfer = device->under_way;
  bench::expect(transfer != nullptr, "a transfer is under way");
  const auto* bytes = (transfer->flags & SPI_TRANS_USE_TXDATA) != 0
                          ? transfer->tx_data
                          : static_cast<const std::uint8_t*>(transfer->tx_buffer);
  for (std::size_t at = 0; at < transfer->length / 8; ++at) bench::panel.receive(bytes[at]);
  device->under_way = nullptr;
  return ESP_OK;
}
