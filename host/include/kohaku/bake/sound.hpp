// Adds a sound to a pack, from a game's generator:
//
//   std::vector<float> samples(8000);   // from -1 to 1
//   add_sound(pack, "rain", samples, {.rate = 16000, .format = SoundFormat::adpcm});
//
// The mixer runs at the highest rate in the pack, so one rate for all sounds costs a board least.
// A loop has no seam if its last sample leads into its first; `close_loop` makes it so.
#pragma once

#include <cstdint>
#include <kohaku/audio/sound.hpp>
#include <kohaku/bake/pack_writer.hpp>
#include <span>
#include <string>
#include <vector>

namespace kohaku::bake {

struct SoundOptions {
  std::uint32_t rate = 22050;  ///< Of the samples that are given.
  int channels = 1;            ///< With 2, left and right alternate.
  SoundFormat format = SoundFormat::pcm;
  /// When it repeats, it plays up to the sample `loop_end` and goes on from `loop_start`.
  std::uint32_t loop_start = 0;
  std::uint32_t loop_end = 0;  ///< 0 for the end of the sound.
};

/// Throws a `host::Failure` for no samples or impossible options.
void add_sound(PackWriter& pack, const std::string& name, std::span<const std::int16_t> samples,
               const SoundOptions& options = {});
/// Full scale is -1 to 1, and what lies beyond is clipped.
void add_sound(PackWriter& pack, const std::string& name, std::span<const float> samples,
               const SoundOptions& options = {});

/// Makes one channel of noise into a loop: takes `overlap` samples, at most half, off the end and
/// blends them into the start at equal power.
[[nodiscard]] std::vector<float> close_loop(std::vector<float> samples, std::size_t overlap);

}  // namespace kohaku::bake
