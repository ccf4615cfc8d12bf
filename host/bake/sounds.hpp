// Sounds on their way into a pack.
#pragma once

#include <cstdint>
#include <kohaku/bake/sound.hpp>

namespace kohaku::bake {

/// As `add_sound`, but gives the asset.
[[nodiscard]] Asset sound_asset(const std::string& name, std::span<const std::int16_t> samples,
                                const SoundOptions& options);

/// The size of `Sound::data` for that many samples in each channel.
[[nodiscard]] std::size_t sound_size(std::size_t length, std::size_t channels, SoundFormat format);

/// As "adpcm".
[[nodiscard]] const char* format_name(SoundFormat format);

/// Full scale is -1 to 1, and what lies beyond is clipped.
[[nodiscard]] std::int16_t whole_sample(float sample);

}  // namespace kohaku::bake
