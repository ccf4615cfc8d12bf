#include "bake/form_costs.hpp"

#include <algorithm>
#include <array>

namespace kohaku::bake {
namespace {

/// The pictures of bench/board/forms.
enum class Sample : std::uint8_t { opaque, dense, sparse };

struct Measurement {
  ImageFormat format;
  Sample sample;
  DrawCost cost;
};

constexpr auto measurements = std::to_array<Measurement>({
#include "bake/form_costs.inc"
});

/// Null if the form cannot hold that sample.
const DrawCost* measured(ImageFormat format, Sample sample) {
  for (const Measurement& row : measurements) {
    if (row.format == format && row.sample == sample) return &row.cost;
  }
  return nullptr;
}

}  // namespace

DrawCost draw_cost(ImageFormat format, Cover cover) {
  const DrawCost* opaque = measured(format, Sample::opaque);
  const DrawCost* dense = measured(format, Sample::dense);
  const DrawCost* sparse = measured(format, Sample::sparse);
  if (opaque != nullptr && (cover.opaque || dense == nullptr)) return *opaque;
  if (dense == nullptr || sparse == nullptr) return {};
  const auto along_the_line = [&](int DrawCost::* use) {
    const int rise = (dense->*use - sparse->*use) * (cover.percent - sparse_percent);
    return std::max(sparse->*use + rise / (dense_percent - sparse_percent), 1);
  };
  return {along_the_line(&DrawCost::sprite), along_the_line(&DrawCost::mirrored),
          along_the_line(&DrawCost::tile)};
}

DrawCost draw_cost(const Image& image) {
  // A grid of samples is enough for a large image, in which finding a pixel among runs is slow.
  constexpr int most_samples_a_side = 256;
  int samples = 0;
  int shown = 0;
  for (int y = 0; y < image.height; y += image.height / most_samples_a_side + 1) {
    for (int x = 0; x < image.width; x += image.width / most_samples_a_side + 1) {
      ++samples;
      if (image.at({x, y}).a != 0) ++shown;
    }
  }
  return draw_cost(image.format, {image.opaque, shown * 100 / std::max(samples, 1)});
}

}  // namespace kohaku::bake
