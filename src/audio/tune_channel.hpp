// One channel of a tune as it plays. It checks each command as it reads it, so no bytes can lead it
// out of the tune. Its samples do not depend on the sizes of the pieces that are asked for.
#pragma once

#include <array>
#include <kohaku/audio/detail/tune_format.hpp>
#include <kohaku/audio/detail/voice.hpp>
#include <span>

namespace kohaku::detail {

/// What all channels of a playing tune share.
struct TuneRun {
  Bytes tune;
  std::uint32_t speed;  ///< 65536ths of the tune's samples for each one that is mixed.
  bool stereo;
  bool repeat;
};

/// Whether the tables lie in the tune, and each wave does.
[[nodiscard]] bool tune_tables_are_valid(Bytes tune);

class TuneChannel {
 public:
  void start(Bytes tune, std::size_t channel);
  /// Adds at most `Voice::longest_piece` samples to `sum`; of a mono tune, only to the left.
  void add_to(const TuneRun& run, std::span<Sides> sum);
  /// Moves on as `add_to` would.
  void skip(const TuneRun& run, std::uint32_t samples);

 private:
  static constexpr std::uint16_t no_wave = UINT16_MAX;

  /// Where to go on after a replay.
  struct Return {
    std::uint32_t place : 24;
    std::uint32_t replay_left : 8;
  };

  [[nodiscard]] std::uint32_t next_stretch(const TuneRun& run, std::uint32_t most);
  void tick(const TuneRun& run);
  void obey_next(const TuneRun& run);
  void start_wave(Bytes tune, std::uint32_t wave);
  void stop();
  void aim(const TuneRun& run, std::int32_t samples);
  void mix(const TuneRun& run, std::span<Sides> sum);
  template <class Source>
  void mix_from(Source source, bool stereo, std::span<Sides> sum);
  void add_tail(std::span<Sides> sum);
  void pass_silently(Bytes tune, std::uint32_t samples);
  void finish_stretch(const TuneRun& run, std::uint32_t samples);

  template <class Sample>
  class Samples;
  class Breath;
  class Noise;

  std::uint32_t place_ = 0;  ///< Of the next command; 0 once it has stopped.
  std::array<Return, tune_units::deepest_replay> returns_{};
  std::int32_t tick_length_ = 0;  ///< Like `tick_left_`, in 65536ths of the tune's samples.
  std::int32_t tick_left_ = 0;

  std::uint32_t index_ = 0;  ///< Of the wave's sample.
  std::uint32_t phase_ = 0;  ///< Like `step_`, in 65536ths of one of the wave's samples.
  std::uint32_t step_ = 0;
  std::uint32_t random_ = 0;
  Sides gain_;
  Sides gain_slope_;
  Sides tail_part_;  ///< A note that the next one cuts off falls by this in each sample.

  std::int16_t pitch_ = 0;
  std::int16_t pitch_slope_ = 0;
  std::int16_t level_ = 0;
  std::int16_t level_slope_ = 0;
  std::int16_t last_sample_ = 0;
  std::int16_t last_random_ = 0;
  std::int16_t flutter_ = 0;
  std::uint16_t ramp_left_ = 0;  ///< Samples until the gain is steady.
  std::uint16_t wave_ = no_wave;
  std::uint8_t pan_ = tune_units::center_pan;
  std::uint8_t tail_left_ = 0;  ///< Samples.
  std::uint8_t wait_ = 0;
  std::uint8_t depth_ = 0;
  std::uint8_t replay_left_ = 0;  ///< Bytes.
  bool jumps_ = false;            ///< Whether this tick has set the level or the pan outright.
};

[[nodiscard]] inline const TuneWave& wave_of(Bytes tune, std::size_t index) {
  const std::size_t table = sizeof(TuneHeader) + std::size_t{TuneHeader::of(tune).channels} * 4;
  return reinterpret_cast<const TuneWave*>(tune.data() + table)[index];
}

/// The sample that a wave has come to when it has played `index` of them.
[[nodiscard]] inline std::uint32_t wrapped(const TuneWave& wave, std::uint32_t index) {
  if (index < wave.end) return index;
  const std::uint32_t over = index - wave.end;
  const std::uint32_t loop = wave.end - wave.loop_start;
  return wave.loop_start + (over < loop ? over : over % loop);
}

// A gain has 14 bits of fraction for the product with a sample, and 14 more to change smoothly.
inline constexpr int tune_gain_bits = 14;

[[nodiscard]] inline std::int32_t with_gain(std::int32_t sample, std::int32_t gain) {
  return sample * (gain >> tune_gain_bits) >> tune_gain_bits;
}

}  // namespace kohaku::detail
