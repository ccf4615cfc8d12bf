// Sounds on their way into a pack.
#pragma once

#include <cstdint>
#include <kohaku/bake/sound.hpp>

namespace kohaku::bake {

/// As `add_sound`, but gives the asset.
[[nodiscard]] Asset sound_asset(const std::string& name, std::span<const float> samples,
                                const SoundOptions& options);

/// The same sound at another rate, without what that rate cannot hold. Channels alternate.
[[nodiscard]] std::vector<float> resampled(std::span<const float> samples, std::size_t channels,
                                           std::uint32_t from_rate, std::uint32_t to_rate);

}  // namespace kohaku::bake
