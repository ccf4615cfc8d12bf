// A change of rate through a windowed sinc filter.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "bake/sounds.hpp"

namespace kohaku::bake {
namespace {

constexpr int lobes = 24;  ///< On each side.
constexpr int entries_a_lobe = 512;
/// The share of the lower rate's band that passes, which leaves the filter room to fall.
constexpr double pass_band = 0.92;

/// One side of a sinc under a Blackman window.
std::vector<double> filter_table() {
  std::vector<double> table(std::size_t{lobes} * entries_a_lobe + 2);
  table[0] = 1;
  for (std::size_t i = 1; i < table.size() - 2; ++i) {
    const double x = std::numbers::pi * static_cast<double>(i) / entries_a_lobe;
    table[i] =
        std::sin(x) / x * (0.42 + 0.5 * std::cos(x / lobes) + 0.08 * std::cos(2 * x / lobes));
  }
  return table;
}

}  // namespace

std::vector<float> resampled(std::span<const float> samples, std::size_t channels,
                             std::uint32_t from_rate, std::uint32_t to_rate) {
  static const std::vector<double> filter = filter_table();
  const auto length = static_cast<std::int64_t>(samples.size() / channels);
  const std::int64_t new_length = std::max<std::int64_t>(1, length * to_rate / from_rate);
  const double stride = static_cast<double>(from_rate) / to_rate;
  const double cutoff = pass_band / std::max(stride, 1.0);

  std::vector<float> result;
  result.reserve(static_cast<std::size_t>(new_length) * channels);
  for (std::int64_t i = 0; i < new_length; ++i) {
    const double centre = static_cast<double>(i) * stride;
    const auto first = static_cast<std::int64_t>(std::ceil(centre - lobes / cutoff));
    const auto last = static_cast<std::int64_t>(std::floor(centre + lobes / cutoff));
    for (std::size_t channel = 0; channel < channels; ++channel) {
      double sum = 0;
      for (std::int64_t at = first; at <= last; ++at) {
        const double place = std::abs(static_cast<double>(at) - centre) * cutoff * entries_a_lobe;
        const auto entry = static_cast<std::size_t>(place);
        const double weight = filter[entry] + (filter[entry + 1] - filter[entry]) *
                                                  (place - static_cast<double>(entry));
        // The ends are held, since a fall to silence would mark a loop's seam.
        const auto source = static_cast<std::size_t>(std::clamp<std::int64_t>(at, 0, length - 1));
        sum += weight * static_cast<double>(samples[source * channels + channel]);
      }
      result.push_back(static_cast<float>(sum * cutoff));
    }
  }
  return result;
}

}  // namespace kohaku::bake
