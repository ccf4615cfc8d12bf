// Beyond its ends a sound counts as holding its first and last samples, since a fall to silence
// there would mark the seam when it repeats.
#include "bake/resample.hpp"

#include <samplerate.h>

#include <algorithm>
#include <cmath>
#include <kohaku/host/failure.hpp>

namespace kohaku::bake {
namespace {

/// The filter spans 46 samples of the lower rate on each side.
constexpr double filter_reach = 64;
constexpr std::size_t block_length = 1024;

void check(int error) {
  if (error != 0) throw host::Failure(std::string("cannot resample: ") + src_strerror(error));
}

}  // namespace

Resampler::Resampler(std::size_t channels, double ratio)
    : state_(nullptr, src_delete), channels_(channels), ratio_(ratio) {
  int error = 0;
  state_.reset(src_new(SRC_SINC_MEDIUM_QUALITY, static_cast<int>(channels), &error));
  check(error);
}

Resampler Resampler::branch() const {
  Resampler other(channels_, ratio_);
  int error = 0;
  other.state_.reset(src_clone(state_.get(), &error));
  check(error);
  other.edge_ = edge_;
  other.taken_ = taken_;
  other.made_ = made_;
  other.first_wanted_ = first_wanted_;
  return other;
}

std::size_t Resampler::reach() const {
  return static_cast<std::size_t>(filter_reach / std::min(ratio_, 1.0));
}

void Resampler::add(std::span<const float> samples, const Sink& sink) {
  if (samples.empty()) return;
  if (taken_ == 0) {
    edge_.assign(samples.begin(), samples.first(channels_).end());
    lead_in(sink);
  }
  edge_.assign(samples.last(channels_).begin(), samples.end());
  taken_ += samples.size() / channels_;
  convert(samples, sink);
}

void Resampler::finish(const Sink& sink) {
  if (taken_ == 0) return;
  const auto length = static_cast<std::size_t>(std::llround(static_cast<double>(taken_) * ratio_));
  end_wanted_ = first_wanted_ + std::max<std::size_t>(length, 1);
  hold(2 * reach(), sink);
}

/// It lasts as nearly as it can a whole number of outputs, so that it does not shift the sound.
void Resampler::lead_in(const Sink& sink) {
  const auto outputs = [&](std::size_t inputs) { return static_cast<double>(inputs) * ratio_; };
  const auto shift = [&](std::size_t inputs) {
    return std::abs(std::remainder(outputs(inputs), 1.0));
  };
  std::size_t best = reach();
  for (std::size_t count = best; count < reach() + block_length; ++count) {
    if (shift(count) < shift(best)) best = count;
  }
  first_wanted_ = static_cast<std::size_t>(std::llround(outputs(best)));
  hold(best, sink);
}

void Resampler::hold(std::size_t count, const Sink& sink) {
  std::vector<float> held;
  for (std::size_t i = 0; i < count; ++i) held.insert(held.end(), edge_.begin(), edge_.end());
  convert(held, sink);
}

void Resampler::convert(std::span<const float> samples, const Sink& sink) {
  std::vector<float> room(block_length * channels_);
  SRC_DATA job{};
  job.data_out = room.data();
  job.output_frames = block_length;
  job.src_ratio = ratio_;
  do {
    job.data_in = samples.data();
    job.input_frames = static_cast<long>(samples.size() / channels_);
    check(src_process(state_.get(), &job));
    samples = samples.subspan(static_cast<std::size_t>(job.input_frames_used) * channels_);
    const std::size_t before = made_;
    made_ += static_cast<std::size_t>(job.output_frames_gen);
    const std::size_t first = std::max(before, first_wanted_);
    const std::size_t end = std::min(made_, end_wanted_);
    if (first < end) {
      sink(std::span(room).subspan((first - before) * channels_, (end - first) * channels_));
    }
  } while (!samples.empty() || job.output_frames_gen == job.output_frames);
}

}  // namespace kohaku::bake
