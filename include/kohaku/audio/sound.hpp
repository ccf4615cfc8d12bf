// A view of samples in the pack. Games name one by its `Handle<Sound>`; see audio.hpp.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <array>
#include <cstdint>
#include <kohaku/audio/detail/adpcm.hpp>
#include <kohaku/base/bytes.hpp>
#include <kohaku/math/duration.hpp>
#include <kohaku/pack/handle.hpp>

namespace kohaku {

enum class SoundFormat : std::uint8_t {
  pcm,    ///< 16 bits a sample, without loss.
  adpcm,  ///< 4 bits a sample.
  tune,   ///< Notes and their instruments, from a module or a text. Only an importer makes one.
};

struct Sound {
  static constexpr std::uint32_t tag = asset_tag("SOUN");
  static constexpr std::uint32_t highest_rate = 768'000;

  Bytes data;                ///< One channel after the other.
  std::uint32_t rate = 0;    ///< Samples a second.
  std::uint32_t length = 0;  ///< Samples in each channel.
  std::uint8_t channels = 1;
  SoundFormat format = SoundFormat::pcm;
  bool has_loop = false;  ///< Whether the pack holds loop points for it. Only `read` sets this.

  [[nodiscard]] constexpr Duration duration() const { return 1_s * length / rate; }
  /// A sound that repeats plays up to `loop_end`, and goes on from `loop_start`. Both count
  /// samples, and without loop points they are 0 and `length`.
  [[nodiscard]] std::uint32_t loop_start() const;
  [[nodiscard]] std::uint32_t loop_end() const;

  [[nodiscard]] static bool check(Bytes data);
  [[nodiscard]] static Sound read(Bytes data);
};

namespace detail {

/// In a pack this is followed by any `SoundLoopPoints`, and then by each channel: PCM as it is, and
/// ADPCM as the decoder's first state and then two codes a byte, the low half first, padded to an
/// even number of bytes. A tune is as tune_format.hpp says.
struct SoundHeader {
  std::uint32_t rate;
  std::uint32_t length;
  std::uint8_t channels;
  SoundFormat format;
  std::uint16_t loop_size;  ///< The size of the `SoundLoopPoints`, or 0 if there are none.
};

struct SoundLoopPoints {
  std::uint32_t start;
  std::uint32_t end;
  /// Each channel's ADPCM decoder as it arrives at `start`, so that every round sounds the same.
  std::array<AdpcmState, 2> decoders;
};

/// Only for a sound that `has_loop`. They stay in the pack, so that they cost a voice no RAM.
[[nodiscard]] inline const SoundLoopPoints& loop_points(const Sound& sound) {
  return reinterpret_cast<const SoundLoopPoints*>(sound.data.data())[-1];
}

}  // namespace detail

inline std::uint32_t Sound::loop_start() const {
  return has_loop ? detail::loop_points(*this).start : 0;
}

inline std::uint32_t Sound::loop_end() const {
  return has_loop ? detail::loop_points(*this).end : length;
}

}  // namespace kohaku
