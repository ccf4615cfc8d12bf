// The loops over a tune's samples. They keep to 32-bit products, for the sake of a Cortex-M0+.
#include <algorithm>

#include "tune_channel.hpp"

namespace kohaku::detail {
namespace {

/// From -32768 to 32767.
std::int32_t next_random(std::uint32_t& state) {
  state = state * 1664525U + 1013904223U;
  return static_cast<std::int32_t>(state) >> 16;
}

}  // namespace

// The three sources of samples hold a channel's state in registers, until `keep` puts it back.

template <class Sample>
class TuneChannel::Samples {
 public:
  Samples(const TuneChannel& channel, Bytes tune)
      : wave_(wave_of(tune, channel.wave_)),
        first_(reinterpret_cast<const Sample*>(tune.data() + wave_.place)),
        phase_(channel.phase_),
        step_(channel.step_) {
    move_to(channel.index_);
  }

  [[gnu::always_inline]] std::int32_t next() {
    if (phase_ >= end_) [[unlikely]] {
      move_to(wrapped(wave_, index()));
      phase_ &= 0xFFFFU;
    }
    const Sample* near = base_ + (phase_ >> 16U);
    const auto share = static_cast<std::int32_t>(phase_ << 16U >> 17U);
    phase_ += step_;
    const std::int32_t rise = (near[1] - near[0]) * share;
    if constexpr (sizeof(Sample) == 1) return near[0] * 256 + (rise >> 7);
    return near[0] + (rise >> 15);
  }

  void keep(TuneChannel& channel) const {
    channel.index_ = wrapped(wave_, index());
    channel.phase_ = phase_ & 0xFFFFU;
  }

 private:
  [[nodiscard]] std::uint32_t index() const {
    return static_cast<std::uint32_t>(base_ - first_) + (phase_ >> 16U);
  }

  [[gnu::always_inline]] void move_to(std::uint32_t index) {
    constexpr std::uint32_t beyond_a_piece = 1U << 14U;
    base_ = first_ + index;
    end_ = std::min(wave_.end - index, beyond_a_piece) << 16U;
  }

  const TuneWave& wave_;
  const Sample* first_;
  const Sample* base_ = nullptr;
  std::uint32_t end_ = 0;  ///< Like `phase_`, in 65536ths of a sample from `base_`.
  std::uint32_t phase_;
  std::uint32_t step_;
};

/// Dull noise on a tone's loudness puts a band of noise round each harmonic, as breath does.
class TuneChannel::Breath {
 public:
  Breath(const TuneChannel& channel, Bytes tune)
      : tone_(channel, tune),
        depth_(wave_of(tune, channel.wave_).breath),
        random_(channel.random_),
        dulled_(channel.last_random_),
        flutter_(channel.flutter_) {}

  [[gnu::always_inline]] std::int32_t next() {
    dulled_ += (next_random(random_) - dulled_) >> 2;
    flutter_ += (dulled_ - flutter_) >> 2;
    return tone_.next() * (32768 + (flutter_ * depth_ >> 8)) >> 16;
  }

  void keep(TuneChannel& channel) const {
    tone_.keep(channel);
    channel.random_ = random_;
    channel.last_random_ = static_cast<std::int16_t>(dulled_);
    channel.flutter_ = static_cast<std::int16_t>(flutter_);
  }

 private:
  Samples<std::int16_t> tone_;
  std::int32_t depth_;
  std::uint32_t random_;
  std::int32_t dulled_;
  std::int32_t flutter_;  ///< Dulled twice, or it would hiss.
};

/// Straight lines between random numbers, so a lower pitch is a duller noise.
class TuneChannel::Noise {
 public:
  explicit Noise(const TuneChannel& channel)
      : random_(channel.random_),
        from_(channel.last_random_),
        phase_(channel.phase_),
        step_(channel.step_) {}

  [[gnu::always_inline]] std::int32_t next() {
    phase_ += step_;
    if (phase_ > 0xFFFFU) {
      phase_ &= 0xFFFFU;
      from_ = to();
      next_random(random_);
    }
    return from_ + ((to() - from_) * static_cast<std::int32_t>(phase_ >> 1U) >> 15);
  }

  void keep(TuneChannel& channel) const {
    channel.random_ = random_;
    channel.last_random_ = static_cast<std::int16_t>(from_);
    channel.phase_ = phase_;
  }

 private:
  [[nodiscard]] std::int32_t to() const { return static_cast<std::int32_t>(random_) >> 16; }

  std::uint32_t random_;
  std::int32_t from_;
  std::uint32_t phase_;
  std::uint32_t step_;
};

template <class Source>
[[gnu::always_inline]] inline void TuneChannel::mix_from(Source source, bool stereo,
                                                         std::span<Sides> sum) {
  Sides gain = gain_;
  const Sides slope = gain_slope_;
  std::int32_t sample = 0;
  if (stereo) {
    for (Sides& sides : sum) {
      sample = source.next();
      gain = {gain.left + slope.left, gain.right + slope.right};
      sides.left += with_gain(sample, gain.left);
      sides.right += with_gain(sample, gain.right);
    }
  } else {
    for (Sides& sides : sum) {
      sample = source.next();
      gain.left += slope.left;
      sides.left += with_gain(sample, gain.left);
    }
  }
  last_sample_ = static_cast<std::int16_t>(sample);
  source.keep(*this);
}

void TuneChannel::mix(const TuneRun& run, std::span<Sides> sum) {
  const TuneWave& wave = wave_of(run.tune, wave_);
  switch (wave.kind) {
    case WaveKind::bytes: mix_from(Samples<std::int8_t>(*this, run.tune), run.stereo, sum); break;
    case WaveKind::words: mix_from(Samples<std::int16_t>(*this, run.tune), run.stereo, sum); break;
    case WaveKind::breathy: mix_from(Breath(*this, run.tune), run.stereo, sum); break;
    case WaveKind::noise: mix_from(Noise(*this), run.stereo, sum); break;
  }
  if (wave.once != 0 && index_ >= wave.loop_start && last_sample_ == 0) wave_ = no_wave;
}

void TuneChannel::add_tail(std::span<Sides> sum) {
  const Sides part = tail_part_;
  std::int32_t parts = tail_left_;
  for (Sides& sides : sum.first(std::min<std::size_t>(sum.size(), tail_left_))) {
    sides = {sides.left + part.left * parts, sides.right + part.right * parts};
    --parts;
  }
  tail_left_ = static_cast<std::uint8_t>(parts);
}

void TuneChannel::pass_silently(Bytes tune, std::uint32_t samples) {
  if (wave_ == no_wave) return;
  phase_ += step_ * samples;
  index_ = wrapped(wave_of(tune, wave_), index_ + (phase_ >> 16U));
  phase_ &= 0xFFFFU;
}

/// How many of the next samples have one step and one slope of the gain.
std::uint32_t TuneChannel::next_stretch(const TuneRun& run, std::uint32_t most) {
  while (tick_left_ <= 0) tick(run);
  if (ramp_left_ != 0) most = std::min<std::uint32_t>(most, ramp_left_);
  const auto left = static_cast<std::uint32_t>(tick_left_);
  return most * run.speed <= left ? most : (left + run.speed - 1) / run.speed;
}

void TuneChannel::finish_stretch(const TuneRun& run, std::uint32_t samples) {
  tick_left_ -= static_cast<std::int32_t>(samples * run.speed);
  if (ramp_left_ == 0) return;
  const auto count = static_cast<std::int32_t>(samples);
  gain_ = {gain_.left + gain_slope_.left * count, gain_.right + gain_slope_.right * count};
  ramp_left_ = static_cast<std::uint16_t>(ramp_left_ - samples);
  if (ramp_left_ == 0) gain_slope_ = {};
}

void TuneChannel::add_to(const TuneRun& run, std::span<Sides> sum) {
  while (!sum.empty()) {
    const std::uint32_t count = next_stretch(run, static_cast<std::uint32_t>(sum.size()));
    const std::span<Sides> stretch = sum.first(count);
    if (wave_ != no_wave && (level_ != 0 || ramp_left_ != 0)) {
      mix(run, stretch);
    } else {
      pass_silently(run.tune, count);
    }
    if (tail_left_ != 0) add_tail(stretch);
    finish_stretch(run, count);
    sum = sum.subspan(count);
  }
}

void TuneChannel::skip(const TuneRun& run, std::uint32_t samples) {
  while (samples != 0) {
    const std::uint32_t count =
        next_stretch(run, std::min<std::uint32_t>(samples, Voice::longest_piece));
    pass_silently(run.tune, count);
    finish_stretch(run, count);
    samples -= count;
  }
}

}  // namespace kohaku::detail
