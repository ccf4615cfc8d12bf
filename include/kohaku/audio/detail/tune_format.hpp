// A tune as the pack holds it: short waves, and for each channel the commands that play them.
//
// Its `Sound::data` is a `TuneHeader`, the place of each channel's first command in 32 bits, a
// `TuneWave` for each wave, the commands, and the waves' samples. Places count from the header.
#pragma once

#include <cstddef>
#include <cstdint>
#include <kohaku/base/bytes.hpp>

namespace kohaku::detail {

struct TuneHeader {
  static constexpr std::size_t most_channels = 64;
  static constexpr std::size_t most_waves = 4096;

  std::uint16_t channels;
  std::uint16_t waves;

  [[nodiscard]] static const TuneHeader& of(Bytes tune) {
    return *reinterpret_cast<const TuneHeader*>(tune.data());
  }
};

enum class WaveKind : std::uint8_t {
  bytes,    ///< 8 bits a sample.
  words,    ///< 16 bits a sample.
  breathy,  ///< As `words` at half the level, which flutters at random.
  noise,    ///< Has no samples: each is a new random number.
};

/// It plays up to the sample `end` and goes on from `loop_start`, of which a copy lies at `end`.
struct TuneWave {
  std::uint32_t place;
  std::uint32_t loop_start;
  std::uint32_t end;
  WaveKind kind;
  std::uint8_t breath;  ///< How deep a breathy wave flutters.
  std::uint16_t once;   ///< Not 0 if the loop is silence, where the wave is over.
};

/// The lowest first byte of each command. What the byte has more than that, and the bytes after it,
/// are the operand, high bits first.
enum class TuneOp : std::uint8_t {
  wait = 0x00,         ///< 1 byte: for the operand and one more ticks.
  pitch = 0x40,        ///< 2 bytes, as are those below. It ends the pitch's slope.
  level = 0x80,        ///< Likewise. It is reached in about a millisecond.
  level_slope = 0x90,  ///< Added at each tick, and reached at the tick's end.
  pitch_slope = 0xA0,
  start = 0xB0,  ///< Plays that wave from its first sample.
  pan = 0xC0,
  /// 4 bytes, as are those below. It obeys earlier commands once more: the low 8 bits say how many
  /// bytes of them, and the rest how far before this command they start.
  replay = 0xD0,
  offset = 0xE0,       ///< Moves to that sample of the wave.
  tick_length = 0xE1,  ///< In 256ths of a sample.
  repeat = 0xE2,       ///< Goes to that place if the tune repeats.
  stop = 0xE3,
};

[[nodiscard]] constexpr std::uint32_t size_of_command(std::uint32_t first_byte) {
  if (first_byte < static_cast<std::uint32_t>(TuneOp::pitch)) return 1;
  return first_byte < static_cast<std::uint32_t>(TuneOp::replay) ? 2 : 4;
}

/// The units and the ranges of the operands.
namespace tune_units {

inline constexpr int longest_wait = 64;
inline constexpr int pitch_octave = 768;
/// At this pitch, a wave moves by one sample for each sample of the tune.
inline constexpr int unit_pitch = 13 * pitch_octave;
inline constexpr int highest_pitch = 16383;
inline constexpr int level_octave = 256;  ///< Twice the amplitude. The level 0 is silence.
inline constexpr int unit_level = 15 * level_octave;
inline constexpr int highest_level = 4095;
inline constexpr int no_slope = 2048;  ///< A slope is stored with this added.
inline constexpr int center_pan = 128;
inline constexpr int shortest_tick = 4 << 8;
inline constexpr int longest_tick = 16000 << 8;
inline constexpr std::size_t deepest_replay = 4;

}  // namespace tune_units
}  // namespace kohaku::detail
