#include "rig.hpp"

#include "check.hpp"
#include "esp_heap_caps.h"
#include "nvs_flash.h"
#include "serial_lines.hpp"
#include "speakers.hpp"

namespace kohaku::esp::detail {
namespace {

/// Enough for the runner to draw a failure on any panel.
constexpr std::size_t memory_to_show_failure = std::size_t{32} * 1024;

/// The block holds the two buffers that DMA sends.
constexpr std::uint32_t kind_of_memory = MALLOC_CAP_DMA | MALLOC_CAP_INTERNAL;

std::span<std::byte> allocate(std::size_t size) {
  void* block = heap_caps_malloc(size, kind_of_memory);
  return {static_cast<std::byte*>(block), block != nullptr ? size : 0};
}

/// Earlier firmware may have left the partition in a state that NVS cannot open at all.
Status open_nvs() {
  esp_err_t result = nvs_flash_init();
  if (result == ESP_ERR_NVS_NO_FREE_PAGES || result == ESP_ERR_NVS_NEW_VERSION_FOUND) {
    log_line("the NVS partition was left unusable by other firmware, so it is erased");
    result = nvs_flash_erase();
    if (result == ESP_OK) result = nvs_flash_init();
  }
  return check(result, "keep saves in NVS");
}

SoundDevice* speaker_of(const board::Sound& wiring, Package* package) {
  switch (wiring.kind) {
    case board::Sound::Kind::pwm: return pulse_speaker(wiring);
    case board::Sound::Kind::dac: return dac_speaker(wiring);
    case board::Sound::Kind::i2s: return i2s_speaker(wiring);
    case board::Sound::Kind::provided: return package != nullptr ? &package->speaker() : nullptr;
    case board::Sound::Kind::none: break;
  }
  return nullptr;
}

bool succeeded(const Status& status) {
  if (!status) log(status);
  return status.ok();
}

}  // namespace

Rig::Rig(const Game& game, const board::Spec& spec, const Options& options)
    : saves_(game.name),
      memory_(take_memory(options.memory_bytes)),
      runner_(game, spec, hardware_, memory_, open_devices(spec, options)) {
  if (!failure_) runner_.fail(failure_);
}

std::span<std::byte> Rig::take_memory(std::size_t size) {
  const std::span<std::byte> block = allocate(size);
  if (!block.empty()) return block;
  failure_ = Status(Error::out_of_memory, "the largest free block of RAM has ",
                    heap_caps_get_largest_free_block(kind_of_memory),
                    " bytes, and the game asks for ", size);
  return allocate(memory_to_show_failure);
}

board::Devices Rig::open_devices(const board::Spec& spec, const Options& options) {
  board::Devices devices;
  if (options.package != nullptr) open_package(spec, *options.package, devices);
  if (SoundDevice* speaker = speaker_of(spec.sound, options.package)) {
    devices.sound = &sound_.emplace(*speaker);
  }
  if (succeeded(open_nvs())) devices.saves = &saves_;
  if (options.sends_recording || options.network != nullptr)
    open_line(spec.serial, options, devices);
  return devices;
}

void Rig::open_package(const board::Spec& spec, Package& package, board::Devices& devices) {
  const Status opened = package.open_panel();
  failure_.keep_first(opened);
  if (!opened) return;
  const PanelProfile& profile = spec.panel.controller.profile;
  devices.screen = {&package.panel(), profile};
  if (spec.touch.kind == board::Touch::Kind::provided) {
    devices.touch = package.open_touch(profile.size);
  }
}

void Rig::open_line(const board::SerialWiring& wiring, const Options& options,
                    board::Devices& devices) {
  board::SerialLine* line = nullptr;
  if (!succeeded(open_serial_line(wiring, line))) return;
  if (options.sends_recording) {
    devices.recorder = &recorder_.emplace(*line, recorder_queue_);
  } else {
    devices.network = options.network(*line);
  }
}

}  // namespace kohaku::esp::detail
