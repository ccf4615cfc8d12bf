// The chip behind idf.hpp. Time is virtual, and passes only while the caller blocks; transfers end
// late, and calls can be made to fail. What the real drivers refuse is refused, and a call that
// could wait for ever fails the test.
#pragma once

#include <deque>
#include <functional>
#include <kohaku/host/simulated_panel.hpp>
#include <list>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "idf.hpp"

struct QueueDefinition {
  bool given = false;
};

namespace stand_in {

/// Thrown by `esp_restart`.
struct Restart {};

/// Any handle that is not null.
template <class Handle>
Handle handle() {
  static std::max_align_t object;
  return reinterpret_cast<Handle>(&object);
}

struct Pin {
  gpio_mode_t mode = GPIO_MODE_DISABLE;
  bool high = false;
};

struct Spi {
  struct Transfer {
    spi_transaction_t* transaction;
    std::string bytes;  ///< As they were at the start.
    std::int64_t ends_at_us;
    bool polled;
    bool overdue = false;  ///< Its bytes are then lost, since the panel is no longer selected.
  };

  spi_bus_config_t bus{};
  spi_device_interface_config_t device{};
  std::optional<Transfer> transfer;
  bool hangs = false;       ///< No transfer ends meanwhile.
  bool next_fails = false;  ///< From ESP-IDF 6, a transfer can end with an error of the DMA.
  std::vector<std::size_t> queued_sizes;
  std::function<void(kohaku::Bytes)> receiver;  ///< Gets a transfer's bytes when it ends.
};

struct I2c {
  int address = 0;
  std::string written;
  std::string reply;  ///< If it is empty, the device does not answer.
};

struct Serial {
  std::string driver;
  int tx_pin = -1;
  int baud = 0;
  std::size_t room = 0;  ///< In the hardware's queue, or the driver's.
  std::size_t bytes_per_millisecond = 11;
  std::size_t queued = 0;
  std::string sent;
  std::string to_receive;
};

struct Speaker {
  std::vector<int> pins;
  std::uint32_t rate = 0;
  int steps = 0;            ///< How many of its driver's calls have come, in their order.
  std::vector<int> played;  ///< Scaled to 16 bits.
  std::function<void()> on_alarm;
};

struct Chip {
  using Blobs = std::map<std::string, std::string>;
  static constexpr std::int64_t refresh_ms = 17;

  Chip() { glass.reset(kohaku::panels::mosaico); }
  void pass_millisecond();
  void pass_microseconds(std::int64_t count);
  void take_command(int command, std::span<const std::uint8_t> data);
  void end_transfer();
  /// Runs the task from its start until it would wait for another task or a transfer.
  void run_task(const std::string& name);

  int idf_major = 6;
  bool is_first_esp32 = false;  ///< It has the DAC and six pins that are only inputs, but no USB.
  std::int64_t now_ms = 5000;
  std::int64_t microseconds_into_tick = 0;
  std::int64_t rested_ms = 0;
  std::string log;
  std::size_t free_ram = 512 * 1024;
  std::list<std::vector<std::byte>> blocks;
  std::list<QueueDefinition> semaphores;
  std::map<std::string, std::function<void()>> tasks;
  std::string running_task;  ///< Empty for the main one.

  std::map<int, Pin> pins;
  Spi spi;
  I2c i2c;
  Serial serial;
  Speaker speaker;

  /// Behind esp_lcd. It notes a buffer that is touched before its transfer ends.
  kohaku::host::SimulatedPanel glass;
  kohaku::Scroll scroll_area;
  std::vector<std::int64_t> transfer_starts;
  std::int64_t transfer_ends_at = -1;
  bool transfer_interrupts = false;
  std::int64_t next_transfer_ms = 1;  ///< These two apply once.
  bool next_transfer_fails = false;
  std::function<void()> on_transfer_end;
  std::function<void()> on_tearing;
  bool power_fails = false;

  std::vector<kohaku::Point> fingers;
  bool touch_fails = false;

  std::deque<std::byte> stream;
  std::size_t stream_size = 0;

  std::map<std::string, Blobs> flash;
  Blobs* open_space = nullptr;
  Blobs uncommitted;
  esp_err_t nvs_state = ESP_OK;  ///< What opening the partition gives, until it is erased.
  bool flash_fails = false;
  bool flash_is_full = false;
};

Chip& chip();

}  // namespace stand_in
