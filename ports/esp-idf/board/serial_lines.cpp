#include "serial_lines.hpp"

#include <algorithm>

#include "check.hpp"
#include "driver/uart.h"
#include "soc/soc_caps.h"
#if SOC_USB_SERIAL_JTAG_SUPPORTED
#include "driver/usb_serial_jtag.h"
#endif

namespace kohaku::esp::detail {
namespace {

/// Both drivers refuse a buffer that is not larger than the hardware's own.
constexpr int receive_buffer_bytes = 256;

/// The drivers give a negative count for an error.
std::size_t count_of(int result) { return static_cast<std::size_t>(std::max(result, 0)); }

class UartLine final : public board::SerialLine {
 public:
  esp_err_t open(const board::SerialWiring& wiring) {
    const bool has_pins = wiring.tx != board::no_pin;
    port_ = has_pins ? UART_NUM_1 : UART_NUM_0;
    uart_config_t config{};
    config.baud_rate = static_cast<int>(wiring.baud);
    config.data_bits = UART_DATA_8_BITS;
    config.stop_bits = UART_STOP_BITS_1;
    config.source_clk = UART_SCLK_DEFAULT;
    esp_err_t result = uart_driver_install(port_, receive_buffer_bytes, 0, 0, nullptr, 0);
    if (result == ESP_OK) result = uart_param_config(port_, &config);
    if (result != ESP_OK || !has_pins) return result;
    return uart_set_pin(port_, wiring.tx, wiring.rx, UART_PIN_NO_CHANGE, UART_PIN_NO_CHANGE);
  }

  // This fills the hardware's queue alone. The driver's other calls wait when theirs is full.
  std::size_t write(Bytes bytes) override {
    if (bytes.empty()) return 0;
    return count_of(uart_tx_chars(port_, reinterpret_cast<const char*>(bytes.data()),
                                  static_cast<std::uint32_t>(bytes.size())));
  }

  std::size_t read(std::span<std::byte> room) override {
    if (room.empty()) return 0;
    return count_of(
        uart_read_bytes(port_, room.data(), static_cast<std::uint32_t>(room.size()), 0));
  }

 private:
  uart_port_t port_ = UART_NUM_0;
};

#if SOC_USB_SERIAL_JTAG_SUPPORTED
class UsbLine final : public board::SerialLine {
 public:
  static esp_err_t open() {
    usb_serial_jtag_driver_config_t config{};
    config.tx_buffer_size = send_buffer_bytes;
    config.rx_buffer_size = receive_buffer_bytes;
    return usb_serial_jtag_driver_install(&config);
  }

  // The driver takes all of a piece or none. ESP-IDF 5.3 can send the start of a piece that is
  // longer than a packet and still report none, and it reports an empty one as 258 bytes.
  std::size_t write(Bytes bytes) override {
    std::size_t taken = 0;
    while (taken < bytes.size()) {
      const std::size_t size = std::min(bytes.size() - taken, packet_bytes);
      if (count_of(usb_serial_jtag_write_bytes(&bytes[taken], size, 0)) != size) break;
      taken += size;
    }
    return taken;
  }

  std::size_t read(std::span<std::byte> room) override {
    if (room.empty()) return 0;
    return count_of(
        usb_serial_jtag_read_bytes(room.data(), static_cast<std::uint32_t>(room.size()), 0));
  }

 private:
  static constexpr std::uint32_t send_buffer_bytes = 1024;
  static constexpr std::size_t packet_bytes = 64;
};
#endif

}  // namespace

Status open_serial_line(const board::SerialWiring& wiring, board::SerialLine*& line) {
#if SOC_USB_SERIAL_JTAG_SUPPORTED
  if (wiring.tx == board::no_pin) {
    static UsbLine usb;
    line = &usb;
    return check(UsbLine::open(), "open the serial line over USB");
  }
#endif
  static UartLine uart;
  line = &uart;
  return check(uart.open(wiring), "open the serial line on the UART");
}

}  // namespace kohaku::esp::detail
