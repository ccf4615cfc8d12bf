#include "bake/sounds.hpp"

#include <algorithm>
#include <cmath>
#include <kohaku/audio/detail/adpcm.hpp>
#include <kohaku/host/failure.hpp>

#include "bake/raw.hpp"

namespace kohaku::bake {
namespace {

using detail::AdpcmState;
using Samples = std::span<const std::int16_t>;

/// The code that comes nearest to `wanted` and stays in range. One of the two smallest always does.
unsigned best_code(const AdpcmState& state, int wanted) {
  unsigned best = 0;
  int least_error = INT32_MAX;
  for (unsigned code = 0; code < detail::adpcm_codes.size(); ++code) {
    const int result = state.sample + state.change(code);
    const int error = std::abs(result - wanted);
    if (result < INT16_MIN || result > INT16_MAX || error >= least_error) continue;
    best = code;
    least_error = error;
  }
  return best;
}

/// A decoder that had to find its step size first would blur an attack, and mark a loop's seam.
AdpcmState best_start(Samples samples) {
  constexpr std::size_t trial_length = 32;
  AdpcmState best;
  std::int64_t least_error = INT64_MAX;
  for (std::size_t step = 0; step < detail::adpcm_steps.size(); ++step) {
    const AdpcmState start{samples[0], static_cast<std::uint16_t>(step)};
    AdpcmState state = start;
    std::int64_t error = 0;
    for (const int sample : samples.first(std::min(samples.size(), trial_length))) {
      const std::int64_t miss = state.decode(best_code(state, sample)) - sample;
      error += miss * miss;
    }
    if (error >= least_error) continue;
    best = start;
    least_error = error;
  }
  return best;
}

void append_adpcm(std::string& data, Samples samples) {
  AdpcmState state = best_start(samples);
  append_raw(data, state);
  std::vector<std::uint8_t> pairs((samples.size() + 1) / 2);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const unsigned code = best_code(state, samples[i]);
    state.decode(code);
    pairs[i / 2] |= static_cast<std::uint8_t>(code << (i % 2 * 4));
  }
  append_raw(data, std::span<const std::uint8_t>(pairs));
  pad_to(data, 2);
}

Asset encode(const std::string& name, Samples samples, const SoundOptions& options) {
  const auto require = [&](bool holds, const std::string& need) {
    if (!holds) throw host::Failure("the sound '" + name + "' needs " + need);
  };
  const auto channels = static_cast<std::size_t>(options.channels);
  require(channels == 1 || channels == 2, "1 or 2 channels");
  require(options.rate > 0 && options.rate <= Sound::highest_rate,
          "a rate from 1 to " + std::to_string(Sound::highest_rate) + " Hz");
  require(!samples.empty(), "at least one sample");
  require(samples.size() % channels == 0, "as many samples on the right as on the left");

  std::vector<std::int16_t> channel(samples.size() / channels);
  Asset asset{name, {Sound::tag, "kohaku::Sound", "kohaku/audio/sound.hpp"}, ""};
  append_raw(asset.data,
             detail::SoundHeader{options.rate, static_cast<std::uint32_t>(channel.size()),
                                 static_cast<std::uint8_t>(channels), options.format, 0});
  for (std::size_t side = 0; side < channels; ++side) {
    for (std::size_t i = 0; i < channel.size(); ++i) channel[i] = samples[i * channels + side];
    if (options.format == SoundFormat::adpcm) {
      append_adpcm(asset.data, channel);
    } else {
      append_raw(asset.data, Samples(channel));
    }
  }
  return asset;
}

}  // namespace

Asset sound_asset(const std::string& name, std::span<const float> samples,
                  const SoundOptions& options) {
  std::vector<std::int16_t> whole;
  whole.reserve(samples.size());
  for (const float sample : samples) {
    if (std::isnan(sample)) {
      throw host::Failure("sample " + std::to_string(whole.size()) + " of the sound '" + name +
                          "' is not a number");
    }
    whole.push_back(
        static_cast<std::int16_t>(std::lround(std::clamp(sample * 32768, -32768.F, 32767.F))));
  }
  return encode(name, whole, options);
}

void add_sound(PackWriter& pack, const std::string& name, Samples samples,
               const SoundOptions& options) {
  pack.add(encode(name, samples, options));
}

void add_sound(PackWriter& pack, const std::string& name, std::span<const float> samples,
               const SoundOptions& options) {
  pack.add(sound_asset(name, samples, options));
}

std::vector<float> close_loop(std::vector<float> samples, std::size_t overlap) {
  overlap = std::min(overlap, samples.size() / 2);
  const std::size_t length = samples.size() - overlap;
  for (std::size_t i = 0; i < overlap; ++i) {
    const float share = static_cast<float>(i) / static_cast<float>(overlap);
    samples[i] = samples[i] * std::sqrt(share) + samples[length + i] * std::sqrt(1 - share);
  }
  samples.resize(length);
  return samples;
}

}  // namespace kohaku::bake
