#pragma once

#include <kohaku/board/hardware.hpp>

namespace kohaku::rp2040 {

/// There is one. It plays the mean of left and right, as pulses of 10 bits at 122 kHz.
class PwmSound final : public board::SoundOutput {
 public:
  explicit constexpr PwmSound(const board::Sound& wiring) : wiring_(wiring) {}

  Status open(std::uint32_t rate) override;

 private:
  void play(std::span<const StereoSample> samples) override;

  const board::Sound& wiring_;
};

}  // namespace kohaku::rp2040
