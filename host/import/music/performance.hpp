// What each channel of a tune does at each tick. A text and a module both come to this, which is
// then encoded for the pack.
#pragma once

#include <cstdint>
#include <kohaku/audio/detail/tune_format.hpp>
#include <kohaku/bake/pack_writer.hpp>
#include <vector>

#include "import/source.hpp"

namespace kohaku::bake::music {

namespace units = detail::tune_units;
using detail::WaveKind;

inline constexpr int longest_tune_minutes = 20;

struct Wave {
  WaveKind kind = WaveKind::words;
  std::vector<std::int16_t> samples{};        ///< In 16 bits, also if 8 are stored.
  std::optional<std::uint32_t> loop_start{};  ///< A loop ends with the samples.
  std::uint8_t breath = 0;

  friend bool operator==(const Wave&, const Wave&) = default;
};

/// One channel in one tick, in the units of the pack.
struct Moment {
  static constexpr std::int16_t goes_on = -1;

  std::uint32_t offset = 0;       ///< The sample at which the wave starts.
  std::int16_t starts = goes_on;  ///< The index of a wave.
  std::int16_t pitch = 0;
  std::int16_t level = 0;
  std::uint8_t pan = units::center_pan;
  std::uint8_t leeway = 0;  ///< How far off the level may be, if that saves a command.
  bool jumps = false;       ///< The level changes at the tick's start, and not all through it.
};

struct Passage {
  std::vector<std::uint32_t> tick_lengths;    ///< In 256ths of a sample.
  std::vector<std::vector<Moment>> channels;  ///< Each has a moment for each tick.

  /// Of the first ticks, to the nearest sample.
  [[nodiscard]] std::uint32_t samples(std::size_t ticks = SIZE_MAX) const;
};

struct Performance {
  std::uint32_t rate = 0;
  bool stereo = false;
  std::vector<Wave> waves{};
  Passage first{};            ///< The intro and the first round of the loop.
  std::size_t loop_tick = 0;  ///< Where the intro ends.
  Passage ending{};           ///< What rings on after `first`, unless the tune repeats.
  /// Each later round, which differs from the first by what rings on into it.
  Passage again{};

  /// The index of that wave, which is added if it is new.
  std::int16_t index_of(Wave wave);
};

/// The level for a factor on the amplitude.
[[nodiscard]] std::int16_t level_of(double gain);
/// The pitch at which a wave moves by `step` of its samples for each one of the tune.
[[nodiscard]] std::int16_t pitch_of(double step);

/// A `Sound`. Any error is one of `file`.
[[nodiscard]] Asset tune_asset(const std::string& name, const Performance& performance,
                               const Source& file);

}  // namespace kohaku::bake::music
