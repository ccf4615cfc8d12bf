// Changes a sound's rate with libsamplerate, a block at a time.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <vector>

struct SRC_STATE_tag;

namespace kohaku::bake {

class Resampler {
 public:
  /// Takes samples whose channels alternate.
  using Sink = std::function<void(std::span<const float>)>;

  /// No rate can be multiplied or divided by more than this.
  static constexpr double widest_ratio = 256;

  /// `ratio` is the new rate over the old. Output sample n lies at the time of input n / `ratio`.
  Resampler(std::size_t channels, double ratio);

  /// Another that has been given the same samples so far, and can go on with different ones.
  [[nodiscard]] Resampler branch() const;
  /// How many input samples on each side have a part in an output sample, at most.
  [[nodiscard]] std::size_t reach() const;

  /// An output is held back until all the input within its reach has come.
  void add(std::span<const float> samples, const Sink& sink);
  /// Gives what was held back.
  void finish(const Sink& sink);

 private:
  void convert(std::span<const float> samples, const Sink& sink);
  void hold(std::size_t count, const Sink& sink);
  void lead_in(const Sink& sink);

  std::unique_ptr<SRC_STATE_tag, SRC_STATE_tag* (*)(SRC_STATE_tag*)> state_;
  std::size_t channels_;
  double ratio_;
  std::vector<float> edge_;  ///< The latest sample of each channel.
  std::size_t taken_ = 0;
  std::size_t made_ = 0;
  std::size_t first_wanted_ = 0;       ///< The outputs before this come from the lead-in.
  std::size_t end_wanted_ = SIZE_MAX;  ///< Known only at the end.
};

}  // namespace kohaku::bake
