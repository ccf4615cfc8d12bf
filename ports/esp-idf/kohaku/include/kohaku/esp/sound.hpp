// Carries the mixer's samples to a codec or an I2S channel, from a task of its own.
#pragma once

#include <kohaku/audio/mixer.hpp>

#include "freertos/FreeRTOS.h"
#include "freertos/stream_buffer.h"

namespace kohaku::esp {

/// The board's way out for 16-bit stereo.
class SoundDevice {
 public:
  virtual bool open(std::uint32_t rate) = 0;
  /// Blocks until the samples are queued. With none queued, the device should play silence.
  virtual void write(std::span<StereoSample> samples) = 0;

 protected:
  ~SoundDevice() = default;
};

/// Its task refers to it, so it must last as long as the program. A slow device loses samples, and
/// never holds the game up.
class SoundTask final : public Speaker {
 public:
  Status open(SoundDevice& device, std::uint32_t rate);
  /// One turn of the task's loop.
  void pump();
  /// Only once it is open.
  void play(std::span<const StereoSample> samples) override;

 private:
  SoundDevice* device_ = nullptr;
  StreamBufferHandle_t queue_ = nullptr;
  std::size_t cushion_ = 0;
  bool ran_dry_ = true;
};

}  // namespace kohaku::esp
