// Pins, SPI, I2C, serial lines and sound, with the checks of ESP-IDF 5.3's and 6.2's drivers.
#include <algorithm>
#include <bit>
#include <utility>

#include "stand_in.hpp"
#include "support/support.hpp"

using stand_in::chip;
using stand_in::handle;

namespace {

esp_err_t if_valid(bool valid) { return valid ? ESP_OK : ESP_ERR_INVALID_ARG; }

std::string bytes_in(const spi_transaction_t& transaction) {
  const bool is_inline = (transaction.flags & SPI_TRANS_USE_TXDATA) != 0;
  const void* bytes = is_inline ? transaction.tx_data : transaction.tx_buffer;
  return {static_cast<const char*>(bytes), transaction.length / 8};
}

esp_err_t start_transfer(spi_transaction_t* transaction, bool polled) {
  stand_in::Spi& spi = chip().spi;
  if (spi.transfer) {
    EXPECT_TRUE(spi.transfer->polled) << "the game could wait here for ever";
    return ESP_ERR_INVALID_STATE;
  }
  const bool is_inline = (transaction->flags & SPI_TRANS_USE_TXDATA) != 0;
  const std::size_t most_bits =
      is_inline ? 32 : std::min(8 * spi.bus.max_transfer_sz, (1 << 18) - 1);
  if (transaction->length == 0 || transaction->length > most_bits) return ESP_ERR_INVALID_ARG;
  // ESP-IDF 6 would take memory from the heap for a copy, for each command of each frame.
  EXPECT_TRUE(is_inline || transaction->length > 32);
  const auto microseconds = transaction->length * 1'000'000 / spi.device.clock_speed_hz;
  spi.transfer = {transaction, bytes_in(*transaction),
                  esp_timer_get_time() + static_cast<std::int64_t>(microseconds), polled};
  if (!polled) spi.queued_sizes.push_back(spi.transfer->bytes.size());
  return ESP_OK;
}

esp_err_t end_transfer(TickType_t ticks, bool polled) {
  stand_in::Spi& spi = chip().spi;
  if (ticks == portMAX_DELAY || !spi.transfer || spi.transfer->polled != polled) {
    ADD_FAILURE() << "the game could wait here for ever";
    return ESP_FAIL;
  }
  const std::int64_t left = spi.transfer->ends_at_us - esp_timer_get_time();
  const bool is_late = spi.hangs || left > std::int64_t{1000} * ticks;
  chip().pass_microseconds(is_late ? std::int64_t{1000} * ticks : std::max<std::int64_t>(left, 0));
  spi.transfer->overdue = spi.transfer->overdue || is_late;
  if (is_late) return ESP_ERR_TIMEOUT;
  const stand_in::Spi::Transfer ended = *std::exchange(spi.transfer, std::nullopt);
  if (ended.overdue) return ESP_OK;
  EXPECT_TRUE(bytes_in(*ended.transaction) == ended.bytes) << "bytes were changed on their way out";
  if (chip().idf_major >= 6 && std::exchange(spi.next_fails, false)) return ESP_ERR_INVALID_STATE;
  if (spi.receiver) spi.receiver(kohaku::bytes_of(ended.bytes));
  return ESP_OK;
}

int send(const void* bytes, std::size_t size) {
  chip().serial.sent.append(static_cast<const char*>(bytes), size);
  chip().serial.queued += size;
  return static_cast<int>(size);
}

int receive(void* room, std::size_t size, TickType_t ticks) {
  EXPECT_EQ(ticks, 0U) << "the game would wait for the line";
  size = chip().serial.to_receive.copy(static_cast<char*>(room), size);
  chip().serial.to_receive.erase(0, size);
  return static_cast<int>(size);
}

/// A sound driver takes its calls in one order.
esp_err_t as_step(int step, bool valid = true) {
  if (chip().speaker.steps != step) return ESP_ERR_INVALID_STATE;
  chip().speaker.steps += valid ? 1 : 0;
  return if_valid(valid);
}

std::uint32_t timer_hertz = 0;
std::uint32_t alarms_per_second = 0;

}  // namespace

// NOLINTBEGIN(readability-*)
bool GPIO_IS_VALID_OUTPUT_GPIO(int pin) { return pin >= 0 && (!chip().is_first_esp32 || pin < 34); }

esp_err_t gpio_config(const gpio_config_t* config) {
  const int pin = std::countr_zero(config->pin_bit_mask);
  const bool is_missing = pin == 64 || (chip().is_first_esp32 && pin == 24);
  const bool can_drive = GPIO_IS_VALID_OUTPUT_GPIO(pin);
  if (is_missing || (config->mode == GPIO_MODE_OUTPUT && !can_drive)) return ESP_ERR_INVALID_ARG;
  if (config->pull_up_en && !can_drive) chip().log += "the pin has no pull-up\n";
  chip().pins[pin].mode = config->mode;
  if (config->pull_up_en && can_drive) chip().pins[pin].high = true;
  return ESP_OK;
}

esp_err_t gpio_set_level(gpio_num_t pin, std::uint32_t level) {
  EXPECT_TRUE(!chip().spi.transfer || chip().spi.transfer->overdue)
      << "a pin moved during a transfer";
  if (!GPIO_IS_VALID_OUTPUT_GPIO(pin)) return ESP_ERR_INVALID_ARG;
  chip().pins[pin].high = level != 0;
  return ESP_OK;
}

int gpio_get_level(gpio_num_t pin) {
  return chip().pins[pin].mode == GPIO_MODE_INPUT && chip().pins[pin].high;
}

esp_err_t spi_bus_initialize(spi_host_device_t host, const spi_bus_config_t* bus,
                             spi_dma_chan_t dma) {
  // A field that is left at zero claims pin 0.
  EXPECT_THAT((std::array{bus->miso_io_num, bus->quadwp_io_num, bus->quadhd_io_num}),
              testing::Each(-1));
  chip().spi.bus = *bus;
  if (dma == SPI_DMA_DISABLED) chip().spi.bus.max_transfer_sz = 64;
  return if_valid(host != SPI1_HOST && GPIO_IS_VALID_OUTPUT_GPIO(bus->mosi_io_num) &&
                  GPIO_IS_VALID_OUTPUT_GPIO(bus->sclk_io_num));
}

esp_err_t spi_bus_add_device(spi_host_device_t, const spi_device_interface_config_t* device,
                             spi_device_handle_t* added) {
  EXPECT_EQ(device->spics_io_num, -1);
  const bool needs_no_reading =
      (device->flags & (SPI_DEVICE_HALFDUPLEX | SPI_DEVICE_NO_DUMMY)) != 0;
  const int fastest = chip().is_first_esp32 && !needs_no_reading ? 26'666'666 : 80'000'000;
  chip().spi.device = *device;
  *added = handle<spi_device_handle_t>();
  return if_valid(device->clock_speed_hz > 0 && device->clock_speed_hz <= fastest &&
                  device->queue_size > 0);
}

esp_err_t spi_device_acquire_bus(spi_device_handle_t, TickType_t ticks) {
  return if_valid(ticks == portMAX_DELAY);
}

esp_err_t spi_device_polling_start(spi_device_handle_t, spi_transaction_t* transaction,
                                   TickType_t ticks) {
  return ticks == portMAX_DELAY ? start_transfer(transaction, true) : ESP_ERR_INVALID_ARG;
}

esp_err_t spi_device_polling_end(spi_device_handle_t, TickType_t ticks) {
  return end_transfer(ticks, true);
}

esp_err_t spi_device_queue_trans(spi_device_handle_t, spi_transaction_t* transaction, TickType_t) {
  return start_transfer(transaction, false);
}

esp_err_t spi_device_get_trans_result(spi_device_handle_t, spi_transaction_t** ended,
                                      TickType_t ticks) {
  *ended = chip().spi.transfer ? chip().spi.transfer->transaction : nullptr;
  return end_transfer(ticks, false);
}

esp_err_t i2c_new_master_bus(const i2c_master_bus_config_t* bus, i2c_master_bus_handle_t* made) {
  *made = handle<i2c_master_bus_handle_t>();
  return if_valid(bus->clk_source == I2C_CLK_SRC_DEFAULT && bus->sda_io_num != bus->scl_io_num);
}

esp_err_t i2c_master_bus_add_device(i2c_master_bus_handle_t bus, const i2c_device_config_t* device,
                                    i2c_master_dev_handle_t* added) {
  chip().i2c.address = device->device_address;
  *added = handle<i2c_master_dev_handle_t>();
  return if_valid(bus != nullptr && device->scl_speed_hz > 0);
}

esp_err_t i2c_master_transmit(i2c_master_dev_handle_t device, const std::uint8_t* bytes,
                              std::size_t size, int ms) {
  EXPECT_GT(ms, 0) << "the game could wait here for ever";
  chip().i2c.written.append(bytes, bytes + size);
  return if_valid(device != nullptr && size > 0);
}

esp_err_t i2c_master_receive(i2c_master_dev_handle_t device, std::uint8_t* room, std::size_t size,
                             int ms) {
  EXPECT_GT(ms, 0) << "the game could wait here for ever";
  if (chip().i2c.reply.empty()) return ESP_ERR_INVALID_STATE;
  chip().i2c.reply.copy(reinterpret_cast<char*>(room), size);
  return if_valid(device != nullptr && size > 0);
}

esp_err_t uart_driver_install(uart_port_t port, int rx_size, int tx_size, int, QueueHandle_t*,
                              int) {
  constexpr int hardware_queue = 128;
  chip().serial.driver = "UART " + std::to_string(port);
  chip().serial.room = hardware_queue;
  return rx_size > hardware_queue && (tx_size == 0 || tx_size > hardware_queue) ? ESP_OK : ESP_FAIL;
}

esp_err_t uart_param_config(uart_port_t, const uart_config_t* config) {
  chip().serial.baud = config->baud_rate;
  return if_valid(config->data_bits == UART_DATA_8_BITS && config->stop_bits == UART_STOP_BITS_1);
}

esp_err_t uart_set_pin(uart_port_t, int tx, int, int rts, int cts) {
  chip().serial.tx_pin = tx;
  return if_valid(GPIO_IS_VALID_OUTPUT_GPIO(tx) && rts < 0 && cts < 0);
}

int uart_tx_chars(uart_port_t, const char* bytes, std::uint32_t size) {
  if (bytes == nullptr) return -1;
  return send(bytes, std::min<std::size_t>(size, chip().serial.room - chip().serial.queued));
}

int uart_read_bytes(uart_port_t, void* room, std::uint32_t size, TickType_t ticks) {
  return room != nullptr ? receive(room, size, ticks) : -1;
}

esp_err_t usb_serial_jtag_driver_install(usb_serial_jtag_driver_config_t* config) {
  chip().serial.driver = "USB";
  chip().serial.room = config->tx_buffer_size;
  return if_valid(config->rx_buffer_size > 64 && config->tx_buffer_size > 0);
}

int usb_serial_jtag_write_bytes(const void* bytes, std::size_t size, TickType_t ticks) {
  constexpr std::size_t packet = 64;
  EXPECT_EQ(ticks, 0U) << "the game would wait for the line";
  if (size == 0) return chip().idf_major < 6 ? ESP_ERR_INVALID_ARG : 0;
  if (size <= chip().serial.room - chip().serial.queued) return send(bytes, size);
  // ESP-IDF 5.3 gives an idle port the first packet before it finds that the rest has no room.
  if (chip().idf_major < 6 && chip().serial.queued == 0) send(bytes, std::min(size, packet));
  return 0;
}

int usb_serial_jtag_read_bytes(void* room, std::uint32_t size, TickType_t ticks) {
  return receive(room, size, ticks);
}

esp_err_t dac_continuous_new_channels(const dac_continuous_config_t* config,
                                      dac_continuous_handle_t*) {
  chip().speaker.pins = {config->chan_mask == DAC_CHANNEL_MASK_CH0 ? 25 : 26};
  chip().speaker.rate = config->freq_hz;
  const bool clock_divides = config->freq_hz > 0 && 160'000'000 / (config->freq_hz * 32) < 256;
  return as_step(0, chip().is_first_esp32 && clock_divides && config->desc_num > 1 &&
                        config->buf_size % 2 == 0 && config->buf_size <= 4092);
}

esp_err_t dac_continuous_enable(dac_continuous_handle_t) { return as_step(1); }

esp_err_t dac_continuous_write(dac_continuous_handle_t, std::uint8_t* levels, std::size_t size,
                               std::size_t*, int ms) {
  EXPECT_GT(ms, 0) << "the sound task could wait here for ever";
  EXPECT_GT(size, 1U) << "ESP-IDF 5.3 would halve it, and give the DMA an empty descriptor";
  if (chip().speaker.steps != 2) return ESP_ERR_INVALID_STATE;
  for (std::size_t i = 0; i < size; ++i) chip().speaker.played.push_back((levels[i] - 128) * 256);
  return ESP_OK;
}

esp_err_t i2s_new_channel(const i2s_chan_config_t* config, i2s_chan_handle_t* tx,
                          i2s_chan_handle_t*) {
  EXPECT_TRUE(config->auto_clear) << "it would buzz whenever it runs dry";
  return as_step(0, tx != nullptr);
}

esp_err_t i2s_channel_init_std_mode(i2s_chan_handle_t, const i2s_std_config_t* config) {
  const auto& pins = config->gpio_cfg;
  chip().speaker.pins = {pins.dout, pins.bclk, pins.ws};
  chip().speaker.rate = config->clk_cfg.sample_rate_hz;
  return as_step(1, pins.mclk == I2S_GPIO_UNUSED && pins.din == I2S_GPIO_UNUSED);
}

esp_err_t i2s_channel_enable(i2s_chan_handle_t) { return as_step(2); }

// As an amplifier for one speaker does, it plays one channel.
esp_err_t i2s_channel_write(i2s_chan_handle_t, const void* samples, std::size_t size, std::size_t*,
                            std::uint32_t ms) {
  EXPECT_NE(ms, portMAX_DELAY) << "the sound task could wait here for ever";
  if (chip().speaker.steps != 3) return ESP_ERR_INVALID_STATE;
  for (std::size_t i = 1; i < size / 2; i += 2) {
    chip().speaker.played.push_back(static_cast<const std::int16_t*>(samples)[i]);
  }
  return ESP_OK;
}

esp_err_t sdm_new_channel(const sdm_config_t* config, sdm_channel_handle_t* channel) {
  chip().speaker.pins.push_back(config->gpio_num);
  *channel = handle<sdm_channel_handle_t>();
  return if_valid(GPIO_IS_VALID_OUTPUT_GPIO(config->gpio_num) &&
                  config->sample_rate_hz >= 80'000'000 / 256);
}

esp_err_t sdm_channel_enable(sdm_channel_handle_t channel) { return if_valid(channel != nullptr); }

esp_err_t sdm_channel_set_pulse_density(sdm_channel_handle_t, std::int8_t density) {
  chip().speaker.played.push_back(density * 256);
  return ESP_OK;
}

esp_err_t gptimer_new_timer(const gptimer_config_t* config, gptimer_handle_t*) {
  timer_hertz = config->resolution_hz;
  return as_step(0, config->direction == GPTIMER_COUNT_UP && timer_hertz <= 40'000'000);
}

esp_err_t gptimer_register_event_callbacks(gptimer_handle_t timer,
                                           const gptimer_event_callbacks_t* to, void* context) {
  chip().speaker.on_alarm = [=, call = to->on_alarm] { call(timer, nullptr, context); };
  return as_step(1);
}

esp_err_t gptimer_set_alarm_action(gptimer_handle_t, const gptimer_alarm_config_t* alarm) {
  alarms_per_second = alarm->flags.auto_reload_on_alarm ? timer_hertz / alarm->alarm_count : 0;
  return ESP_OK;
}

esp_err_t gptimer_enable(gptimer_handle_t) { return as_step(2); }

esp_err_t gptimer_start(gptimer_handle_t) {
  chip().speaker.rate = alarms_per_second;
  return as_step(3);
}
// NOLINTEND(readability-*)
