// The parts of the canvas that must be drawn again: a list of patches that are exact to the pixel,
// or, once there are outlines or very many patches, a bit for each cell of 4 x 4 pixels.
//
// Kept but closed: this is the engine's own, and new code should not build on it.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/gfx/detail/patch.hpp>
#include <kohaku/gfx/subpixel.hpp>
#include <kohaku/math/rect.hpp>
#include <span>

namespace kohaku {

class Damage {
 public:
  static constexpr int cell_bits = 2;
  static constexpr int cell_size = 1 << cell_bits;

  [[nodiscard]] static std::size_t words_for(Size canvas);

  Damage() = default;
  /// `words` has at least `words_for(canvas)` items. It starts with no damage.
  Damage(Size canvas, std::span<std::uint32_t> words);
  /// This one starts with patches, and touches `words` only if it comes to need cells.
  Damage(Size canvas, std::span<std::uint32_t> words, std::span<detail::Patch> room);

  void add(const Rect& pixels);
  /// The pixels whose centres lie between the leftmost and the rightmost of these lines, row by
  /// row. The path returns to its start. So a slanted shape costs far less than its bounding box.
  void add_outline(std::span<const Subpixel> path);
  void add_everything();
  void clear();

  /// What is added from now on is cut to `pixels`.
  void set_clip(const Rect& pixels) { clip_ = pixels.intersection(Rect::of(canvas_)); }
  [[nodiscard]] const Rect& clip() const { return clip_; }

  [[nodiscard]] Size cells() const { return cells_; }
  [[nodiscard]] int damaged_cells() const;
  /// Cell `x` of the row is bit `x % 32` of word `x / 32`.
  [[nodiscard]] const std::uint32_t* row(int y) const { return &words_[index_of(y)]; }
  [[nodiscard]] bool contains(Point pixel) const;

  // For the engine.

  /// Until then, `damaged_cells` and `row` mean nothing. From then on there are no patches.
  [[nodiscard]] bool has_cells() const { return has_cells_; }
  [[nodiscard]] std::span<detail::Patch> patches() const { return room_.first(patch_count_); }
  /// One that is not empty, and lies on the canvas. The clip does not cut it.
  void add_patch(detail::Patch patch);
  /// Whether one call has added the whole canvas.
  [[nodiscard]] bool is_everything() const { return is_everything_; }

 private:
  void turn_to_cells();
  void mark(detail::Patch patch);
  [[nodiscard]] std::size_t index_of(int y) const { return static_cast<std::size_t>(y) * stride_; }

  std::span<std::uint32_t> words_;
  Size canvas_;
  Size cells_;
  std::size_t stride_ = 0;
  Rect clip_;
  std::span<detail::Patch> room_;
  std::size_t patch_count_ = 0;
  int patch_pixels_ = 0;
  bool has_cells_ = false;
  bool is_everything_ = false;
};

}  // namespace kohaku
