#include "paint.hpp"

#include <kohaku/effects/noise.hpp>

namespace koi::art {
namespace {

using kohaku::Color;

constexpr std::size_t most_samples = 12000;
constexpr int refinements = 14;
constexpr double dither_strength = 0.6;

double difference(Paint x, Paint y) {
  const Paint d = x - y;
  return d.r * d.r + 2 * d.g * d.g + d.b * d.b + 2 * d.a * d.a;
}

std::size_t nearest(const std::vector<Paint>& palette, Paint paint) {
  std::size_t best = 0;
  double least = difference(palette[0], paint);
  for (std::size_t i = 1; i < palette.size(); ++i) {
    if (const double apart = difference(palette[i], paint); apart < least) {
      least = apart;
      best = i;
    }
  }
  return best;
}

/// k-means. Half start from the samples that lie farthest apart, so that small accents survive, and
/// half from any, so that wide gradients get many shades.
std::vector<Paint> choose_palette(const Painting& painting, std::size_t colors) {
  std::vector<Paint> samples;
  const std::size_t stride = painting.cells().size() / most_samples | 1U;
  for (std::size_t i = 0; i < painting.cells().size(); i += stride) {
    samples.push_back(painting.cells()[i]);
  }
  std::vector<Paint> palette{std::ranges::min(samples, {}, &Paint::a)};
  std::vector<double> gaps(samples.size(), 1e9);
  while (palette.size() < colors / 2) {
    for (std::size_t i = 0; i < samples.size(); ++i) {
      gaps[i] = std::min(gaps[i], difference(samples[i], palette.back()));
    }
    palette.push_back(
        samples[static_cast<std::size_t>(std::ranges::max_element(gaps) - gaps.begin())]);
  }
  for (Dice dice(1); palette.size() < colors;) {
    const Paint sample = samples[dice.seed() % samples.size()];
    if (sample.a > 0) palette.push_back(sample);
  }
  for (int round = 0; round < refinements; ++round) {
    std::vector<Paint> sums(colors);
    std::vector<int> counts(colors);
    for (const Paint sample : samples) {
      const std::size_t i = nearest(palette, sample);
      sums[i] = sums[i] + sample;
      ++counts[i];
    }
    // The first stays as it is, to keep a clear colour quite clear.
    for (std::size_t i = 1; i < colors; ++i) {
      if (counts[i] > 0) palette[i] = sums[i] * (1.0 / counts[i]);
    }
  }
  return palette;
}

std::uint8_t to_byte(double value) {
  return static_cast<std::uint8_t>(std::lround(std::clamp(value, 0.0, 1.0) * 255));
}

Color to_color(Paint paint) {
  // Filtering mixes a little of a clear texel's colour in, so it gets the water's.
  if (to_byte(paint.a) == 0) return Color::hex(0x12382F).with_alpha(0);
  const Paint straight = paint * (1 / paint.a);
  return {to_byte(straight.r), to_byte(straight.g), to_byte(straight.b), to_byte(paint.a)};
}

Paint to_rgb565(Paint paint) {
  const auto level = [](double value, double top) { return std::round(value * top) / top; };
  return {level(paint.r, 31), level(paint.g, 63), level(paint.b, 31), 1};
}

}  // namespace

double noise(double x, double y, std::uint32_t seed, int octaves) {
  const auto fixed = [](double value) {
    return kohaku::Fixed::from_raw(static_cast<std::int32_t>(value * 65536));
  };
  return to_double(kohaku::fractal_noise({fixed(x), fixed(y)}, octaves, seed));
}

void add_painting(PackWriter& pack, const std::string& name, const Painting& painting, int colors) {
  std::vector<Paint> palette = choose_palette(painting, static_cast<std::size_t>(colors));
  const bool opaque = to_byte(palette[0].a) == UINT8_MAX;
  if (opaque) std::ranges::transform(palette, palette.begin(), to_rgb565);

  std::vector<std::uint8_t> indices;
  Painting wanted = painting;
  wanted.each([&](int x, int y) {
    const std::size_t index = nearest(palette, wanted.at(x, y));
    indices.push_back(static_cast<std::uint8_t>(index));
    if (!opaque) return;
    const Paint error = (wanted.at(x, y) - palette[index]) * dither_strength;
    const auto pass_on = [&](int dx, int dy, double share) {
      wanted.at(x + dx, y + dy) = wanted.at(x + dx, y + dy) + error * share;
    };
    pass_on(1, 0, 7 / 16.0);
    pass_on(-1, 1, 3 / 16.0);
    pass_on(0, 1, 5 / 16.0);
    pass_on(1, 1, 1 / 16.0);
  });

  std::vector<Color> entries(palette.size());
  std::ranges::transform(palette, entries.begin(), to_color);
  pack.add_indexed_image(name, painting.size(), indices, entries);
}

}  // namespace koi::art
