// The loops over samples. They keep to 32-bit products and shifts, for the sake of a Cortex-M0+.
#include <algorithm>
#include <kohaku/audio/detail/tune_player.hpp>
#include <kohaku/audio/detail/voice.hpp>

namespace kohaku::detail {
namespace {

constexpr Fixed lowest_pitch = 0.125;
constexpr Fixed highest_pitch = 8;
constexpr Fixed highest_volume = 2;

constexpr std::uint32_t whole_sample = 1U << 16U;
/// So that one piece of decoded samples always yields an output.
constexpr std::uint32_t highest_speed = Voice::longest_piece * whole_sample;

// A gain has 14 bits of fraction for the product with a sample, and 14 more to glide smoothly.
constexpr int gain_bits = 14;
constexpr int glide_bits = 14;

std::int32_t gain_of(Fixed factor) { return factor.raw() << (gain_bits + glide_bits - 16); }

std::int32_t amplify(std::int32_t sample, std::int32_t gain) {
  return sample * (gain >> glide_bits) >> gain_bits;
}

[[gnu::noinline]] void decode_adpcm(const std::uint8_t* codes, std::uint32_t position,
                                    AdpcmState& decoder, std::span<std::int16_t> samples) {
  AdpcmState state = decoder;
  const std::uint8_t* pair = codes + position / 2;
  std::int16_t* out = samples.data();
  if (position % 2 != 0) *out++ = state.decode(*pair++ >> 4U);
  const std::int16_t* end = samples.data() + samples.size();
  for (; end - out >= 2; out += 2, ++pair) {
    out[0] = state.decode(*pair & 15U);
    out[1] = state.decode(*pair >> 4U);
  }
  if (out != end) *out = state.decode(*pair & 15U);
  decoder = state;
}

[[gnu::noinline]] void interpolate(const std::int16_t* source, std::uint32_t phase,
                                   std::uint32_t speed, std::span<std::int16_t> samples) {
  for (std::int16_t& sample : samples) {
    const std::int16_t* near = source + (phase >> 16U);
    const auto share = static_cast<std::int32_t>(phase << 16U >> 17U);
    sample = static_cast<std::int16_t>(near[0] + ((near[1] - near[0]) * share >> 15));
    phase += speed;
  }
}

[[gnu::noinline]] void add_steady(const std::int16_t* left, const std::int16_t* right, Sides gain,
                                  std::span<Sides> sum) {
  if (left == right && gain.left == gain.right) {
    for (Sides& sides : sum) {
      const std::int32_t both = amplify(*left++, gain.left);
      sides.left += both;
      sides.right += both;
    }
    return;
  }
  for (Sides& sides : sum) {
    sides.left += amplify(*left++, gain.left);
    sides.right += amplify(*right++, gain.right);
  }
}

}  // namespace

void Voice::start(const Sound& sound, bool repeat) {
  *this = {};
  sound_ = sound;
  repeat_ = repeat;
  if (repeat) sound_.length = sound.loop_end();
  for (std::size_t i = 0; i < sound.channels; ++i) decode(i, channels_[i].between);
}

bool Voice::relocate(const Sound& sound) {
  sound_.data = sound.data;
  sound_.has_loop = sound.has_loop;
  return (repeat_ ? sound.loop_end() : sound.length) == sound_.length &&
         sound.rate == sound_.rate && sound.channels == sound_.channels &&
         sound.format == sound_.format;
}

void Voice::set_pitch(Fixed pitch, std::uint32_t output_rate) {
  pitch = clamp(pitch, lowest_pitch, highest_pitch);
  if (pitch == pitch_) return;
  pitch_ = pitch;
  const std::int64_t speed = std::int64_t{pitch.raw()} * sound_.rate / output_rate;
  speed_ = static_cast<std::uint32_t>(std::clamp<std::int64_t>(speed, 1, highest_speed));
}

void Voice::glide_to(Fixed volume, Fixed pan, std::int32_t samples) {
  volume = clamp(volume, 0, highest_volume);
  pan = clamp(pan, -1, 1);
  const Sides target{gain_of(pan > 0 ? volume * (1 - pan) : volume),
                     gain_of(pan < 0 ? volume * (1 + pan) : volume)};
  if (target == target_) return;
  target_ = target;
  gliding_ = samples;
  if (samples == 0) {
    gain_ = target;
  } else {
    slope_ = {(target.left - gain_.left) / samples, (target.right - gain_.right) / samples};
  }
}

Sides Voice::level() const {
  return {amplify(channels_[0].between[0], gain_.left),
          amplify(channels_[sound_.channels - 1U].between[0], gain_.right)};
}

void Voice::decode(std::size_t channel, std::span<std::int16_t> samples) {
  Channel& at = channels_[channel];
  const std::byte* data = sound_.data.data() + channel * (sound_.data.size() / 2);
  while (!samples.empty()) {
    if (at.position == sound_.length) {
      if (!repeat_) break;
      at.position = 0;
      if (sound_.has_loop) {
        at.position = loop_points(sound_).start;
        at.decoder = loop_points(sound_).decoders[channel];
      }
    }
    const auto run =
        samples.first(std::min<std::size_t>(samples.size(), sound_.length - at.position));
    if (sound_.format != SoundFormat::adpcm) {
      const auto* next = reinterpret_cast<const std::int16_t*>(data) + at.position;
      for (std::int16_t& sample : run) sample = *next++;
    } else {
      if (at.position == 0) at.decoder = *reinterpret_cast<const AdpcmState*>(data);
      decode_adpcm(reinterpret_cast<const std::uint8_t*>(data + sizeof(AdpcmState)), at.position,
                   at.decoder, run);
    }
    at.position += static_cast<std::uint32_t>(run.size());
    samples = samples.subspan(run.size());
  }
  std::ranges::fill(samples, std::int16_t{0});
}

/// `samples` has room for two more.
void Voice::resample(std::size_t channel, std::span<std::int16_t> samples) {
  std::array<std::int16_t, 2>& between = channels_[channel].between;
  const auto refill = [&](std::int16_t* source, std::size_t passed) {
    source[0] = between[0];
    source[1] = between[1];
    decode(channel, {source + 2, passed});
    between = {source[passed], source[passed + 1]};
  };
  if (speed_ == whole_sample && phase_ == 0) {
    refill(samples.data(), samples.size());
    return;
  }
  std::array<std::int16_t, longest_piece + 2> source;
  const std::size_t longest = speed_ <= whole_sample ? longest_piece : highest_speed / speed_;
  for (std::uint32_t phase = phase_; !samples.empty();) {
    const auto run = samples.first(std::min(samples.size(), longest));
    const std::uint32_t end = phase + speed_ * static_cast<std::uint32_t>(run.size());
    refill(source.data(), end / whole_sample);
    interpolate(source.data(), phase, speed_, run);
    phase = end % whole_sample;
    samples = samples.subspan(run.size());
  }
}

void Voice::add_to(std::span<Sides> sum) {
  Piece samples;
  if (sound_.format == SoundFormat::tune) {
    linked_tune_player()->play(*this, samples, sum.size());
  } else {
    for (std::size_t i = 0; i < sound_.channels; ++i) resample(i, {samples[i].data(), sum.size()});
  }
  phase_ += speed_ * static_cast<std::uint32_t>(sum.size());
  played_ += phase_ / whole_sample;
  phase_ %= whole_sample;

  const std::int16_t* left = samples[0].data();
  const std::int16_t* right = samples[sound_.channels - 1U].data();
  const auto glide = sum.first(std::min(sum.size(), static_cast<std::size_t>(gliding_)));
  Sides gain = gain_;
  for (Sides& sides : glide) {
    gain = {gain.left + slope_.left, gain.right + slope_.right};
    sides.left += amplify(*left++, gain.left);
    sides.right += amplify(*right++, gain.right);
  }
  gliding_ -= static_cast<std::int32_t>(glide.size());
  gain_ = gliding_ == 0 ? target_ : gain;
  add_steady(left, right, gain_, sum.subspan(glide.size()));
}

}  // namespace kohaku::detail
