// A view of samples in the pack. Games name one by its `Handle<Sound>`; see audio.hpp.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/base/bytes.hpp>
#include <kohaku/math/duration.hpp>
#include <kohaku/pack/handle.hpp>

namespace kohaku {

enum class SoundFormat : std::uint8_t {
  pcm,    ///< 16 bits a sample, without loss.
  adpcm,  ///< 4 bits a sample.
};

struct Sound {
  static constexpr std::uint32_t tag = asset_tag("SOUN");
  static constexpr std::uint32_t highest_rate = 768'000;

  Bytes data;                ///< One channel after the other.
  std::uint32_t rate = 0;    ///< Samples a second.
  std::uint32_t length = 0;  ///< Samples in each channel.
  std::uint8_t channels = 1;
  SoundFormat format = SoundFormat::pcm;

  [[nodiscard]] constexpr Duration duration() const { return 1_s * length / rate; }

  [[nodiscard]] static bool check(Bytes data);
  [[nodiscard]] static Sound read(Bytes data);
};

namespace detail {

/// In a pack this is followed by each channel: PCM as it is, and ADPCM as the decoder's first
/// state and then two codes a byte, the low half first, padded to an even number of bytes.
struct SoundHeader {
  std::uint32_t rate;
  std::uint32_t length;
  std::uint8_t channels;
  SoundFormat format;
  std::uint16_t reserved;
};

}  // namespace detail
}  // namespace kohaku
