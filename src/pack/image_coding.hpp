// Reads the image forms that are not plain arrays. pack/image.hpp has their layouts.
#pragma once

#include <cstddef>
#include <kohaku/pack/image.hpp>

namespace kohaku::detail {

/// The header is one that lies in a pack.
[[nodiscard]] inline Image image_after(const ImageHeader& header) {
  const auto* colors = reinterpret_cast<const PaletteEntry*>(&header + 1);
  return {.pixels = colors + header.palette_size,
          .palette = colors,
          .width = header.width,
          .height = header.height,
          .palette_size = header.palette_size,
          .format = header.format,
          .opaque = header.opaque != 0};
}

struct RunCoding {
  explicit RunCoding(const Image& image)
      : rows(static_cast<const RunRow*>(image.pixels)),
        runs(reinterpret_cast<const Run*>(rows + image.height + 1)),
        stored(runs + (rows[image.height].first_run + 1) / 2 * 2) {}

  const RunRow* rows;
  const Run* runs;
  const void* stored;
};

/// A place among the runs of one row. Moving it costs only the runs that it passes.
class RunCursor {
 public:
  RunCursor(const RunCoding& coding, int y)
      : run_(coding.runs + coding.rows[y].first_run),
        first_pixel_(static_cast<int>(coding.rows[y].first_pixel)) {}

  /// To the run that holds column `x`, which is inside the image.
  void seek(int x) {
    while (x < left_) {
      left_ -= (--run_)->length();
      first_pixel_ -= stored_length();
    }
    while (x >= right()) {
      first_pixel_ += stored_length();
      left_ += run_++->length();
    }
  }

  [[nodiscard]] RunKind kind() const { return run_->kind(); }
  [[nodiscard]] int right() const { return left_ + run_->length(); }
  /// Where column `x` of this run is among the stored pixels.
  [[nodiscard]] int index_of(int x) const { return first_pixel_ + (x - left_); }

 private:
  [[nodiscard]] int stored_length() const { return kind() == RunKind::clear ? 0 : run_->length(); }

  const Run* run_;
  int first_pixel_;
  int left_ = 0;
};

/// The palette entry of one pixel of an `indexed4` image.
[[nodiscard]] inline unsigned nibble_at(const std::uint8_t* pixels, int index) {
  return pixels[index >> 1] >> ((index & 1) * 4) & 15U;
}

}  // namespace kohaku::detail
