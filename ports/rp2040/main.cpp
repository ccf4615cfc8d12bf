// Wires the game to the board that `kohaku ship` has described in this_board.hpp.
#include <kohaku/board/network.hpp>
#include <kohaku/board/runner.hpp>
#include <kohaku/board/serial_recorder.hpp>
#include <this_board.hpp>

#include "chip/hardware.hpp"
#include "chip/monitor.hpp"
#include "chip/pwm_sound.hpp"
#include "chip/save_flash.hpp"
#include "chip/start.hpp"

namespace kohaku::rp2040 {
namespace {

using this_board::spec;

[[gnu::section(".flash_clock_divisor"), gnu::used]] const std::uint32_t flash_clock_divisor =
    spec.fast_flash ? 2 : 4;

[[gnu::section(".engine_block")]] alignas(8) std::array<std::byte, this_board::memory_bytes> memory;

class WatchedHardware final : public Hardware {
  void frame_ended() override;
} hardware;

board::Devices make_devices() {
  board::Devices devices;
  if constexpr (spec.sound.kind == board::Sound::Kind::pwm) {
    static PwmSound sound(spec.sound);
    devices.sound = &sound;
  }
  if (SaveFlash::is_writable()) {
    static SaveFlash flash(spec.flash_bytes);
    static board::FlashStore store(flash, hardware, this_game().name);
    devices.saves = &store;
  }
  if constexpr (this_board::sends_recording) {
    static std::array<std::byte, 4096> queue;
    static board::SerialRecorder recorder(hardware.uart(), queue);
    devices.recorder = &recorder;
  } else if constexpr (this_board::has_network && spec.serial.rx != board::no_pin) {
    static AttentiveUart line;
    devices.network = board::over_cable(line);
  }
  return devices;
}

board::Runner runner(this_game(), spec, hardware, memory, make_devices());

void WatchedHardware::frame_ended() {
  if (stack_ran_over()) {
    runner.fail(Status(Error::buffer_too_small,
                       "the stack ran over; keep large arrays off it, or lower BOARD_MEMORY"));
  }
  if (!runner.status()) return monitor::failed();
  if (runner.frame_time() == Duration()) monitor::clock_started(runner.started_at());
  monitor::frame_ended(static_cast<std::uint32_t>(runner.engine().counts().steps),
                       static_cast<std::uint32_t>(runner.frame_time() * 1000 / 1_ms));
}

}  // namespace

void run() {
  Uart::open(spec.serial);
  runner.start(this_board::settings);
  for (;;) runner.frame();
}

void report_fault(std::uint32_t address) {
  Status status(Error::device_failed, "the processor faulted at address 0x");
  for (int shift = 28; shift >= 0; shift -= 4) {
    status.append(std::string_view(&"0123456789abcdef"[address >> shift & 15U], 1));
  }
  status.append(": a wild or unaligned pointer, or a trap");
  runner.fail(status);
  for (;;) runner.frame();
}

}  // namespace kohaku::rp2040
