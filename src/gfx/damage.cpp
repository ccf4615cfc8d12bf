#include <algorithm>
#include <array>
#include <bit>
#include <kohaku/gfx/damage.hpp>
#include <utility>

#include "polygon.hpp"

namespace kohaku {
namespace {

using detail::Span;

constexpr int cell_rows_at_once = 16;

Size cells_of(Size canvas) {
  return {(canvas.width + Damage::cell_size - 1) >> Damage::cell_bits,
          (canvas.height + Damage::cell_size - 1) >> Damage::cell_bits};
}

std::size_t stride_of(Size cells) { return static_cast<std::size_t>(cells.width + 31) / 32; }

/// Widens each row of cells, in subpixels, to hold the edge between the row's first and last
/// centres.
void add_edge(Subpixel from, Subpixel to, int top, std::span<Span> rows) {
  constexpr int row_bits = Damage::cell_bits + Subpixel::bits;
  if (from.y > to.y) std::swap(from, to);
  const int begin = std::max(from.y >> row_bits, top);
  const int end = std::min((to.y >> row_bits) + 1, top + static_cast<int>(rows.size()));
  if (begin >= end) return;
  const std::int64_t slope = to.y == from.y ? 0 : detail::slope_of(to.x - from.x, to.y - from.y);
  const bool brief = to.x - from.x > -0x8000 && to.x - from.x < 0x8000;
  const auto x_at = [&](int y) {
    if (y <= from.y) return from.x;
    if (y >= to.y) return to.x;
    if (brief)
      return from.x + static_cast<int>(static_cast<std::int32_t>(slope) * (y - from.y) >> 16);
    return from.x + static_cast<int>(slope * (y - from.y) >> 16);
  };
  for (int y = begin; y < end; ++y) {
    const int upper = x_at(y * (1 << row_bits) + Subpixel::half);
    const int lower = x_at((y + 1) * (1 << row_bits) - Subpixel::half);
    Span& row = rows[static_cast<std::size_t>(y - top)];
    row = {std::min({row.left, upper, lower}), std::max({row.right, upper, lower})};
  }
}

}  // namespace

std::size_t Damage::words_for(Size canvas) {
  const Size cells = cells_of(canvas);
  return stride_of(cells) * static_cast<std::size_t>(cells.height);
}

Damage::Damage(Size canvas, std::span<std::uint32_t> words)
    : words_(words.first(words_for(canvas))),
      canvas_(canvas),
      cells_(cells_of(canvas)),
      stride_(stride_of(cells_)) {
  clear();
}

void Damage::clear() {
  std::ranges::fill(words_, 0);
  clip_ = Rect::of(canvas_);
}

void Damage::add_cells(int y, int first, int last) {
  std::uint32_t* word = &words_[index_of(y)] + (first >> 5);
  const std::uint32_t* last_word = &words_[index_of(y)] + (last >> 5);
  std::uint32_t mask = UINT32_MAX << (first & 31);
  for (; word != last_word; mask = UINT32_MAX) *word++ |= mask;
  *word |= mask & UINT32_MAX >> (31 - (last & 31));
}

void Damage::add(const Rect& pixels) {
  const Rect part = pixels.intersection(clip_);
  if (part.empty()) return;
  for (int y = part.y >> cell_bits; y <= (part.bottom() - 1) >> cell_bits; ++y) {
    add_cells(y, part.x >> cell_bits, (part.right() - 1) >> cell_bits);
  }
}

void Damage::add_everything() {
  clip_ = Rect::of(canvas_);
  add(clip_);
}

void Damage::add_outline(std::span<const Subpixel> path) {
  if (path.empty()) return;
  const Rect whole = detail::pixel_bounds(path);
  const Rect bounds = whole.intersection(clip_);
  if (bounds.empty()) return;
  // The rasteriser's edges and these stray from the true ones by rounding, more so on long edges.
  const int margin = 2 + whole.height / 2048;
  const int end = ((bounds.bottom() - 1) >> cell_bits) + 1;
  std::array<Span, cell_rows_at_once> storage;  // NOLINT(*-member-init): only what is used is set
  for (int top = bounds.y >> cell_bits; top < end; top += cell_rows_at_once) {
    const auto count = static_cast<std::size_t>(std::min(cell_rows_at_once, end - top));
    const std::span<Span> rows = std::span(storage).first(count);
    std::ranges::fill(rows, Span{2 * Subpixel::farthest, -2 * Subpixel::farthest});
    Subpixel from = path.back();
    for (const Subpixel to : path) add_edge(std::exchange(from, to), to, top, rows);
    int y = top;
    for (const Span& row : rows) {
      const int left = std::max(Subpixel::pixel_from(row.left - margin), bounds.x);
      const int right = std::min(Subpixel::pixel_from(row.right + margin), bounds.right());
      if (left < right) add_cells(y, left >> cell_bits, (right - 1) >> cell_bits);
      ++y;
    }
  }
}

int Damage::damaged_cells() const {
  int count = 0;
  for (const std::uint32_t word : words_) count += std::popcount(word);
  return count;
}

bool Damage::contains(Point pixel) const {
  if (!Rect::of(canvas_).contains(pixel)) return false;
  const int x = pixel.x >> cell_bits;
  return (row(pixel.y >> cell_bits)[x >> 5] >> (x & 31) & 1U) != 0;
}

}  // namespace kohaku
