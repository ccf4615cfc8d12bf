// Decodes a sound file a block at a time, whatever its format.
//
//   const Remarks remarks = decode(source, [&](const Block& block) { use(block.samples); });
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "import/source.hpp"

namespace kohaku::bake::sound {

/// Of all channels: about 23 minutes of stereo at 48 kHz.
inline constexpr std::uint64_t most_samples = std::uint64_t{1} << 27U;

struct Block {
  std::span<const float> samples;  ///< The channels alternate, and full scale is -1 to 1.
  std::size_t channels = 1;
  std::uint32_t rate = 0;
  /// Where each channel's speaker stands: `L` and `R` in front, `l` and `r` at the side or behind,
  /// `C` in the middle and `B` for the bass. If it is empty, they have the usual order of a WAV.
  std::string_view speakers{};

  [[nodiscard]] std::size_t length() const { return samples.size() / channels; }
};

using Listener = std::function<void(const Block&)>;

/// In samples of each channel.
struct Loop {
  std::uint64_t start = 0;
  std::optional<std::uint64_t> end{};  ///< The first sample after it. By default the sound's end.
};

/// What a file says besides its samples.
struct Remarks {
  std::optional<Loop> loop{};  ///< As written, so it may lie outside the sound.
  bool cut = false;            ///< The file ends before the sound does.
  std::vector<std::string> warnings{};
};

/// Whether the bytes start as a sound file does.
[[nodiscard]] bool is_sound(std::string_view bytes);

/// All blocks have the rate of the first, but their channels may differ. Throws if the file is
/// damaged or over a limit.
Remarks decode(const Source& file, const Listener& listener);

/// Throws if that many samples, over all channels, are more than a file may hold.
void check_sample_count(const Source& file, std::uint64_t count);

}  // namespace kohaku::bake::sound
