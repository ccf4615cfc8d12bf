// The ways in which a board's own pins make sound. Each device lasts as long as the program.
#pragma once

#include <kohaku/board/spec.hpp>
#include <kohaku/esp/sound.hpp>

namespace kohaku::esp::detail {

/// Only the first ESP32 has a DAC, and board files for other chips cannot ask for one.
[[nodiscard]] SoundDevice* dac_speaker(const board::Sound& wiring);
[[nodiscard]] SoundDevice* i2s_speaker(const board::Sound& wiring);
[[nodiscard]] SoundDevice* pulse_speaker(const board::Sound& wiring);

/// These boards have one speaker, so it plays the mean of both channels.
[[nodiscard]] constexpr std::int16_t mono(StereoSample sample) {
  return static_cast<std::int16_t>((sample.left + sample.right) / 2);
}

/// Far longer than any device's buffers last. After that, samples are dropped.
inline constexpr int longest_sound_write_ms = 200;

}  // namespace kohaku::esp::detail
