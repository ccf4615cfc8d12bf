// Brings a sound file to the rate and the channels that the pack is to hold. The file is decoded
// twice, since the best form depends on its length, which only decoding all of it tells for sure.
#pragma once

#include <kohaku/bake/sound.hpp>

#include "import/sound/decode.hpp"

namespace kohaku::bake::sound {

struct Survey {
  std::uint32_t rate = 0;
  std::size_t channels = 0;  ///< The most that any part of it has.
  std::size_t length = 0;
  bool sides_differ = false;  ///< If not, one channel holds all of it.
  Remarks remarks;

  [[nodiscard]] double seconds() const { return static_cast<double>(length) / rate; }
};

/// Throws if the file is damaged or over a limit. A whole file may hold no samples.
[[nodiscard]] Survey survey(const Source& file);

struct Converted {
  std::vector<std::int16_t> samples;
  SoundOptions options;  ///< Its loop counts the converted samples.
};

/// The loop of `wanted` counts the file's samples; with a `loop_end` of 0 there is none.
[[nodiscard]] Converted convert(const Source& file, const Survey& found,
                                const SoundOptions& wanted);

}  // namespace kohaku::bake::sound
