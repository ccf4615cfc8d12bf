#include "bake/sounds.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <kohaku/audio/detail/adpcm.hpp>
#include <kohaku/host/failure.hpp>

#include "bake/raw.hpp"

namespace kohaku::bake {
namespace {

using detail::AdpcmState;
using Samples = std::span<const std::int16_t>;

/// The code that comes nearest to `wanted` and stays in range. One of the two smallest always does.
unsigned best_code(const AdpcmState& state, int wanted) {
  constexpr unsigned falling = 8;
  constexpr unsigned largest = 7;
  // Codes lie a quarter of a step apart, so only the neighbours of this guess can beat it.
  const auto distance = static_cast<unsigned>(std::abs(wanted - state.sample));
  const unsigned guess = std::min(distance * 4 / detail::adpcm_steps[state.step], largest);
  const unsigned less = std::max(guess, 1U) - 1;
  const unsigned more = std::min(guess + 1, largest);
  const std::array candidates =
      wanted >= state.sample ? std::array{less, guess, more, falling}
                             : std::array{0U, falling + less, falling + guess, falling + more};
  unsigned best = 0;
  int least_error = INT32_MAX;
  for (const unsigned code : candidates) {
    const int result = state.sample + state.change(code);
    const int error = std::abs(result - wanted);
    if (result < INT16_MIN || result > INT16_MAX || error >= least_error) continue;
    best = code;
    least_error = error;
  }
  return best;
}

/// One of the channels that alternate in `all`.
struct Channel {
  Samples all;
  std::size_t side;
  std::size_t sides;

  [[nodiscard]] std::size_t size() const { return all.size() / sides; }
  [[nodiscard]] std::int16_t operator[](std::size_t i) const { return all[i * sides + side]; }
};

/// A decoder that had to find its step size first would blur an attack, and mark a loop's seam.
AdpcmState best_start(const Channel& samples) {
  constexpr std::size_t trial_length = 32;
  AdpcmState best;
  std::int64_t least_error = INT64_MAX;
  for (std::size_t step = 0; step < detail::adpcm_steps.size(); ++step) {
    const AdpcmState start{samples[0], static_cast<std::uint16_t>(step)};
    AdpcmState state = start;
    std::int64_t error = 0;
    for (std::size_t i = 0; i < std::min(samples.size(), trial_length); ++i) {
      const int sample = samples[i];
      const std::int64_t miss = state.decode(best_code(state, sample)) - sample;
      error += miss * miss;
    }
    if (error >= least_error) continue;
    best = start;
    least_error = error;
  }
  return best;
}

/// Returns the decoder as it arrives at `loop_start`.
AdpcmState append_adpcm(std::string& data, const Channel& samples, std::size_t loop_start) {
  AdpcmState state = best_start(samples);
  AdpcmState at_loop;
  append_raw(data, state);
  unsigned pair = 0;
  for (std::size_t i = 0, length = samples.size(); i < length; ++i) {
    if (i == loop_start) at_loop = state;
    const unsigned code = best_code(state, samples[i]);
    state.decode(code);
    pair = i % 2 == 0 ? code : pair | code << 4U;
    if (i % 2 != 0 || i + 1 == length) data += static_cast<char>(pair);
  }
  pad_to(data, 2);
  return at_loop;
}

}  // namespace

std::size_t sound_size(std::size_t length, std::size_t channels, SoundFormat format) {
  const std::size_t channel =
      format == SoundFormat::pcm ? length * 2 : sizeof(AdpcmState) + (length + 3) / 4 * 2;
  return channel * channels;
}

const char* format_name(SoundFormat format) {
  constexpr std::array names{"pcm", "adpcm", "tune"};
  return names.at(static_cast<std::size_t>(format));
}

std::int16_t whole_sample(float sample) {
  return static_cast<std::int16_t>(std::lround(std::clamp(sample * 32768, -32768.F, 32767.F)));
}

Asset sound_asset(const std::string& name, Samples samples, const SoundOptions& options) {
  const auto require = [&](bool holds, const std::string& need) {
    if (!holds) throw host::Failure("the sound '" + name + "' needs " + need);
  };
  const auto channels = static_cast<std::size_t>(options.channels);
  require(channels == 1 || channels == 2, "1 or 2 channels");
  require(options.rate > 0 && options.rate <= Sound::highest_rate,
          "a rate from 1 to " + std::to_string(Sound::highest_rate) + " Hz");
  require(options.format != SoundFormat::tune, "the format pcm or adpcm");
  require(!samples.empty(), "at least one sample");
  require(samples.size() % channels == 0, "as many samples on the right as on the left");
  const auto length = static_cast<std::uint32_t>(samples.size() / channels);
  detail::SoundLoopPoints loop{
      options.loop_start, options.loop_end != 0 ? options.loop_end : length, {}};
  require(loop.start < loop.end && loop.end <= length,
          "a loop that starts before it ends, within its " + std::to_string(length) + " samples");
  const std::uint16_t loop_size = loop.end - loop.start < length ? sizeof loop : 0;

  Asset asset{name, {Sound::tag, "kohaku::Sound", "kohaku/audio/sound.hpp"}, ""};
  std::string& data = asset.data;
  const detail::SoundHeader header{options.rate, length, static_cast<std::uint8_t>(channels),
                                   options.format, loop_size};
  data.reserve(sizeof header + loop_size + sound_size(length, channels, options.format));
  append_raw(data, header);
  data.append(loop_size, '\0');
  for (std::size_t side = 0; side < channels; ++side) {
    const Channel channel{samples, side, channels};
    if (options.format == SoundFormat::adpcm) {
      loop.decoders[side] = append_adpcm(data, channel, loop.start);
    } else {
      for (std::size_t i = 0; i < length; ++i) append_raw(data, channel[i]);
    }
  }
  std::memcpy(&data[sizeof header], &loop, loop_size);
  return asset;
}

void add_sound(PackWriter& pack, const std::string& name, Samples samples,
               const SoundOptions& options) {
  pack.add(sound_asset(name, samples, options));
}

void add_sound(PackWriter& pack, const std::string& name, std::span<const float> samples,
               const SoundOptions& options) {
  std::vector<std::int16_t> whole;
  whole.reserve(samples.size());
  for (const float sample : samples) {
    if (std::isnan(sample)) {
      throw host::Failure("sample " + std::to_string(whole.size()) + " of the sound '" + name +
                          "' is not a number");
    }
    whole.push_back(whole_sample(sample));
  }
  pack.add(sound_asset(name, whole, options));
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
