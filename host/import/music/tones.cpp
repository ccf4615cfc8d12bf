// The waves of a written tune's instruments, each a sum of sines.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "import/music/score.hpp"

namespace kohaku::bake::music {
namespace {

constexpr double half_turn = std::numbers::pi;
/// The highest partial, as a share of the rate. Above a half it would fold back out of tune.
constexpr double highest_share = 0.47;

struct Partial {
  double multiple;  ///< Of the note's frequency.
  double amplitude;
  double phase = 0;
  double fading = 0;  ///< It falls to e to the minus this before the loop.
};

struct ToneShape {
  std::vector<Partial> partials;
  int period;
  int cycles_before_loop = 0;
  int cycles_in_loop = 1;
};

/// There are few choices, so that neighbouring octaves share a wave.
int most_that_fit(std::initializer_list<int> rising, double room) {
  int most = *rising.begin();
  for (const int choice : rising) most = choice <= room ? choice : most;
  return most;
}

Partial harmonic_of(const Instrument& instrument, int number) {
  const double n = number;
  const bool is_odd = number % 2 != 0;
  switch (instrument.timbre) {
    case Timbre::triangle: return {n, is_odd ? (number % 4 == 1 ? 1 : -1) / (n * n) : 0};
    case Timbre::square: return {n, is_odd ? 1 / n : 0};
    case Timbre::pulse:
      return {n, std::sin(n * half_turn / 4) / n, half_turn / 2 - n * half_turn / 4};
    case Timbre::saw: return {n, 1 / n};
    case Timbre::harmonics: {
      const auto index = static_cast<std::size_t>(number - 1);
      return {n, index < instrument.harmonics.size() ? instrument.harmonics[index] : 0};
    }
    default: return {n, number == 1 ? 1.0 : 0.0};
  }
}

ToneShape steady_shape(const Instrument& instrument, double room) {
  ToneShape shape{{}, 48};
  for (int number = 1; number <= most_that_fit({1, 2, 3, 5, 8, 16, 32}, room); ++number) {
    const Partial partial = harmonic_of(instrument, number);
    // Weaker ones are not heard, and would only tell one octave's wave from the next.
    if (std::abs(partial.amplitude) < 0.005) continue;
    shape.partials.push_back(partial);
    shape.period = std::max(shape.period, (number + 7) / 8 * 32);
  }
  return shape;
}

/// A string that is plucked near its bridge, whose higher harmonics die sooner.
ToneShape pluck_shape(double room) {
  constexpr double plucked_at = 0.115;
  const int harmonics = most_that_fit({1, 3, 6, 11}, room);
  ToneShape shape{{}, std::max(16, harmonics * 3 + 3), 36};
  for (int number = 1; number <= harmonics; ++number) {
    const double n = number;
    // The phases are spread, as a stiff string's are, so that the wave has no single high peak.
    shape.partials.push_back(
        {n, std::sin(n * half_turn * plucked_at) / n, 0.35 * n * (n - 1), 0.3 * (n - 1)});
  }
  return shape;
}

/// Partials that are no harmonics, though each fits the loop a whole number of times.
ToneShape bell_shape(double room) {
  ToneShape shape{{}, 24, 0, 12};
  for (const Partial& partial :
       {Partial{1, 1}, {25 / 12.0, 0.3}, {33 / 12.0, 0.55}, {49 / 12.0, 0.15}, {65 / 12.0, 0.2}}) {
    if (partial.multiple <= std::max(room, 1.0)) shape.partials.push_back(partial);
  }
  return shape;
}

std::vector<std::int16_t> samples_of(const ToneShape& shape) {
  std::vector<double> sums(
      static_cast<std::size_t>(shape.period) *
      static_cast<std::size_t>(shape.cycles_before_loop + shape.cycles_in_loop));
  double peak = 1e-9;
  for (std::size_t i = 0; i < sums.size(); ++i) {
    const double cycles = static_cast<double>(i) / shape.period;
    // The fading slows to a stop, so that it does not show where the loop starts.
    const double left =
        cycles < shape.cycles_before_loop ? 1 - cycles / shape.cycles_before_loop : 0;
    for (const Partial& partial : shape.partials) {
      sums[i] += partial.amplitude * std::exp(-partial.fading * (1 - left * left)) *
                 std::sin(2 * half_turn * partial.multiple * cycles + partial.phase);
    }
    peak = std::max(peak, std::abs(sums[i]));
  }
  std::vector<std::int16_t> samples;
  samples.reserve(sums.size());
  for (const double sum : sums)
    samples.push_back(static_cast<std::int16_t>(std::lround(sum / peak * 32500)));
  return samples;
}

}  // namespace

Tone tone_for(const Instrument& instrument, double top_hertz, std::uint32_t rate) {
  // Most of the noise then lies below the note's frequency times two.
  if (instrument.timbre == Timbre::noise) return {{.kind = WaveKind::noise}, 4};
  const double room = highest_share * rate / top_hertz;
  const ToneShape shape = instrument.timbre == Timbre::pluck  ? pluck_shape(room)
                          : instrument.timbre == Timbre::bell ? bell_shape(room)
                                                              : steady_shape(instrument, room);
  Wave wave{WaveKind::words, samples_of(shape), shape.period * shape.cycles_before_loop,
            static_cast<std::uint8_t>(std::lround(instrument.breath * 255))};
  if (wave.breath != 0) {
    wave.kind = WaveKind::breathy;
  } else if (shape.cycles_before_loop + shape.cycles_in_loop > 1) {
    wave.kind = WaveKind::bytes;
  }
  return {std::move(wave), shape.period};
}

}  // namespace kohaku::bake::music
