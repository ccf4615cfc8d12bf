#pragma once

#include <cstdint>
#include <kohaku/audio/mixer.hpp>
#include <span>

namespace kohaku::desktop {

/// The default sound device. Steps and the device follow different clocks, so a short queue lies
/// between them.
class SoundDevice {
 public:
  /// Throws a `host::Failure` if there is none.
  explicit SoundDevice(std::uint32_t rate);
  /// Lets the queue play out.
  ~SoundDevice();
  SoundDevice(const SoundDevice&) = delete;
  SoundDevice& operator=(const SoundDevice&) = delete;

  /// One frame's samples.
  void play(std::span<const StereoSample> samples);

 private:
  [[nodiscard]] std::size_t queued() const;
  [[nodiscard]] std::size_t samples_in(Duration time) const;
  void queue(std::span<const StereoSample> samples) const;

  std::uint32_t device_ = 0;
  std::uint32_t rate_;
};

}  // namespace kohaku::desktop
