#include "import/sound/convert.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

#include "bake/resample.hpp"
#include "bake/sounds.hpp"

namespace kohaku::bake::sound {
namespace {

using Floats = std::span<const float>;

/// How much of each channel goes to the `left` side or to the right. The shares add up to 1, so
/// that nothing clips.
std::vector<float> shares_of_side(const Block& block, bool left) {
  constexpr std::array<std::string_view, 9> usual{"",      "C",      "LR",      "LRC",     "LRlr",
                                                  "LRClr", "LRCBlr", "LRCBClr", "LRCBlrlr"};
  constexpr float half_power = std::numbers::sqrt2_v<float> / 2;
  std::string_view speakers = block.speakers;
  if (speakers.empty() || block.channels <= 2) {
    speakers = block.channels < usual.size() ? usual[block.channels] : "LR";
  }
  std::vector<float> shares(block.channels);
  for (std::size_t i = 0; i < shares.size(); ++i) {
    const char place = speakers[i % speakers.size()];
    if (place == (left ? 'L' : 'R')) shares[i] = 1;
    if (place == (left ? 'l' : 'r') || place == 'C') shares[i] = half_power;
  }
  const float sum = std::accumulate(shares.begin(), shares.end(), 0.F);
  for (float& share : shares) share = sum > 0 ? share / sum : 0;
  return shares;
}

/// The block with 1 or 2 channels, in `room` if it had others.
Floats mixed(const Block& block, std::size_t channels, std::vector<float>& room) {
  if (block.channels == channels) return block.samples;
  room.resize(block.length() * channels);
  for (std::size_t side = 0; side < channels; ++side) {
    const std::vector<float> shares =
        channels == 1 ? std::vector(block.channels, 1 / static_cast<float>(block.channels))
                      : shares_of_side(block, side == 0);
    for (std::size_t i = 0; i < block.length(); ++i) {
      room[i * channels + side] =
          std::inner_product(shares.begin(), shares.end(), &block.samples[i * block.channels], 0.F);
    }
  }
  return room;
}

/// Resamples a sound so that its loop stays seamless. A resampled value depends on its neighbours,
/// and those at the loop's ends are each other, not the intro and the tail.
class RateChange {
 public:
  RateChange(const Source& file, const Survey& found, Converted& result)
      : result_(result),
        channels_(static_cast<std::size_t>(result.options.channels)),
        old_start_(result.options.loop_start),
        old_end_(result.options.loop_end),
        resampler_(channels_, fit_loop(file, found, result.options)) {}

  void add(Floats samples) {
    const std::size_t first = taken_;
    taken_ += samples.size() / channels_;
    const auto between = [&](std::size_t start, std::size_t end) {
      start = std::clamp(start, first, taken_);
      end = std::clamp(end, start, taken_);
      return samples.subspan((start - first) * channels_, (end - start) * channels_);
    };
    const Floats opening = between(old_start_, std::min(old_start_ + overrun(), old_end_));
    opening_.insert(opening_.end(), opening.begin(), opening.end());
    resampler_.add(between(0, old_end_), append_);
    if (first < old_end_ && old_end_ <= taken_) run_over_seam();
    resampler_.add(between(old_end_, taken_), append_);
  }

  void finish() {
    resampler_.finish(append_);
    const std::size_t start = result_.options.loop_start * channels_;
    const std::size_t end = result_.options.loop_end * channels_;
    if (result_.samples.size() < end) result_.samples.resize(end);
    for (std::size_t at = seam_start_; const std::int16_t sample : seam_) {
      if (at >= start) result_.samples[start + (at - start) % (end - start)] = sample;
      ++at;
    }
  }

 private:
  /// Moves the loop to the new rate. Returns a ratio at which it is a whole number of samples long.
  static double fit_loop(const Source& file, const Survey& found, SoundOptions& options) {
    double ratio = static_cast<double>(options.rate) / found.rate;
    if (options.loop_end != 0) {
      const double old_length = options.loop_end - options.loop_start;
      const double exact = old_length * ratio;
      // Rounding shifts the pitch. Where that could be heard, the stored rate makes up for it.
      constexpr double inaudible = 0.001;
      const bool audible = std::abs(std::round(exact) - exact) > exact * inaudible;
      const double length = std::max(audible ? std::floor(exact) : std::round(exact), 1.0);
      ratio = length / old_length;
      if (audible) options.rate = static_cast<std::uint32_t>(std::lround(found.rate * ratio));
      options.loop_start = static_cast<std::uint32_t>(std::lround(options.loop_start * ratio));
      options.loop_end = options.loop_start + static_cast<std::uint32_t>(length);
    }
    if (std::max(ratio, 1 / ratio) > Resampler::widest_ratio) {
      file.fail("its rate of " + std::to_string(found.rate) + " Hz is too far from " +
                std::to_string(options.rate) + " Hz to be changed to that");
    }
    check_sample_count(file, static_cast<std::uint64_t>(static_cast<double>(found.length) * ratio *
                                                        options.channels));
    return ratio;
  }

  /// How far into the next round the resampler must go to give all that the seam has a part in.
  [[nodiscard]] std::size_t overrun() const { return 3 * resampler_.reach(); }

  void run_over_seam() {
    seam_start_ = result_.samples.size();
    Resampler next_round = resampler_.branch();
    for (std::size_t given = 0; given < overrun(); given += opening_.size() / channels_) {
      next_round.add(opening_, [&](Floats samples) {
        std::ranges::transform(samples, std::back_inserter(seam_), whole_sample);
      });
    }
  }

  Converted& result_;
  std::size_t channels_;
  std::size_t old_start_;
  std::size_t old_end_;
  Resampler resampler_;
  Resampler::Sink append_ = [this](Floats samples) {
    std::ranges::transform(samples, std::back_inserter(result_.samples), whole_sample);
  };
  std::size_t taken_ = 0;
  std::vector<float> opening_;      ///< The loop's first samples, at the old rate.
  std::vector<std::int16_t> seam_;  ///< The loop's last samples and then its first, at the new.
  std::size_t seam_start_ = 0;      ///< The place in the result of the first of those.
};

}  // namespace

Survey survey(const Source& file) {
  Survey found;
  found.remarks = decode(file, [&](const Block& block) {
    found.rate = block.rate;
    found.channels = std::max(found.channels, block.channels);
    found.length += block.length();
    check_sample_count(file, found.length * found.channels);
    if (!std::ranges::all_of(block.samples, [](float sample) { return std::isfinite(sample); })) {
      file.fail("the sound is damaged: some of its samples are not numbers");
    }
    for (std::size_t i = 0; i < block.samples.size() && !found.sides_differ; ++i) {
      found.sides_differ = block.samples[i] != block.samples[i - i % block.channels];
    }
  });
  if (found.length == 0 && found.remarks.cut) {
    file.fail("the file is cut off before its first sample");
  }
  return found;
}

Converted convert(const Source& file, const Survey& found, const SoundOptions& wanted) {
  Converted result{{}, wanted};
  const auto channels = static_cast<std::size_t>(wanted.channels);
  std::optional<RateChange> change;
  if (wanted.rate != found.rate) change.emplace(file, found, result);
  const std::size_t length = found.length * result.options.rate / found.rate;
  result.samples.reserve((length + length / 512 + 2) * channels);  // With room for rounding.
  std::vector<float> room;
  decode(file, [&](const Block& block) {
    const Floats samples = mixed(block, channels, room);
    if (change) {
      change->add(samples);
    } else {
      std::ranges::transform(samples, std::back_inserter(result.samples), whole_sample);
    }
  });
  if (change) change->finish();
  return result;
}

}  // namespace kohaku::bake::sound
