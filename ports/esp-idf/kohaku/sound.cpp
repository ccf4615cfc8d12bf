#include <array>
#include <kohaku/esp/sound.hpp>
#include <utility>

#include "check.hpp"
#include "freertos/task.h"

namespace kohaku::esp {
namespace {

constexpr std::uint32_t queue_ms = 100;
/// Samples come a frame's worth at a time, so the device is kept this far ahead.
constexpr std::uint32_t cushion_ms = 40;
constexpr std::uint32_t stack_bytes = 4096;
constexpr UBaseType_t priority = 5;

}  // namespace

Status SoundTask::open(SoundDevice& device, std::uint32_t rate) {
  if (!device.open(rate)) return check(ESP_FAIL, "open the sound device");
  device_ = &device;
  cushion_ = rate * cushion_ms / 1000;
  queue_ = xStreamBufferCreate(rate * queue_ms / 1000 * sizeof(StereoSample), sizeof(StereoSample));
  const TaskFunction_t loop = [](void* self) {
    for (;;) static_cast<SoundTask*>(self)->pump();
  };
  const bool running = queue_ != nullptr &&
                       xTaskCreate(loop, "sound", stack_bytes, this, priority, nullptr) == pdPASS;
  return check(running ? ESP_OK : ESP_ERR_NO_MEM, "start the sound task");
}

// A piece goes in whole or not at all, so that left and right never change places.
void SoundTask::play(std::span<const StereoSample> samples) {
  if (xStreamBufferSpacesAvailable(queue_) < samples.size_bytes()) return;
  xStreamBufferSend(queue_, samples.data(), samples.size_bytes(), 0);
}

void SoundTask::pump() {
  using Block = std::array<StereoSample, 128>;
  Block block{};
  const std::size_t size =
      xStreamBufferReceive(queue_, block.data(), sizeof block, pdMS_TO_TICKS(cushion_ms));
  const bool was_dry = std::exchange(ran_dry_, size == 0);
  if (ran_dry_) return;
  for (std::size_t written = 0; was_dry && written < cushion_; written += block.size()) {
    Block silence{};
    device_->write(silence);
  }
  device_->write(std::span(block).first(size / sizeof(StereoSample)));
}

}  // namespace kohaku::esp
