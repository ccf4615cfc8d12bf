#include <algorithm>
#include <array>
#include <bit>
#include <kohaku/gfx/damage.hpp>
#include <utility>

#include "polygon.hpp"

namespace kohaku {
namespace {

using detail::Patch;
using detail::Span;

constexpr int cell_rows_at_once = 32;
constexpr std::size_t few_patches = 16;

Size cells_of(Size canvas) {
  return {(canvas.width + Damage::cell_size - 1) >> Damage::cell_bits,
          (canvas.height + Damage::cell_size - 1) >> Damage::cell_bits};
}

std::size_t stride_of(Size cells) { return static_cast<std::size_t>(cells.width + 31) / 32; }

/// Widens the rows of cells from `top` on to hold the side, in 16.16 pixels. It finds the very
/// places that the rasteriser does.
void add_edge(Subpixel from, Subpixel to, int top, int bottom, Span* rows) {
  if (from.y > to.y) std::swap(from, to);
  int y = std::max(Subpixel::pixel_from(from.y), top);
  const int end = std::min(Subpixel::pixel_from(to.y), bottom);
  if (y >= end) return;
  detail::Edge edge = detail::Edge::between(from, to, y);
  Span* row = rows + ((y >> Damage::cell_bits) - (top >> Damage::cell_bits));
  for (int next = (y | (Damage::cell_size - 1)) + 1; y < end; next += Damage::cell_size, ++row) {
    next = std::min(next, end);
    auto low = static_cast<std::int32_t>(edge.x);
    edge.descend(next - std::exchange(y, next));
    auto high = static_cast<std::int32_t>(edge.x - edge.step);
    if (low > high) std::swap(low, high);
    if (low < row->left) row->left = low;
    if (high > row->right) row->right = high;
  }
}

void set_bits(std::uint32_t* row, int first, int last) {
  std::uint32_t* word = row + (first >> 5);
  std::uint32_t mask = UINT32_MAX << (first & 31);
  for (const std::uint32_t* end = row + (last >> 5); word != end; mask = UINT32_MAX)
    *word++ |= mask;
  *word |= mask & UINT32_MAX >> (~last & 31);
}

}  // namespace

std::size_t Damage::words_for(Size canvas) {
  const Size cells = cells_of(canvas);
  return stride_of(cells) * static_cast<std::size_t>(cells.height);
}

Damage::Damage(Size canvas, std::span<std::uint32_t> words) : Damage(canvas, words, {}) {
  turn_to_cells();
}

Damage::Damage(Size canvas, std::span<std::uint32_t> words, std::span<Patch> room)
    : words_(words.first(words_for(canvas))),
      canvas_(canvas),
      cells_(cells_of(canvas)),
      stride_(stride_of(cells_)),
      clip_(Rect::of(canvas)),
      room_(room) {}

void Damage::clear() {
  *this = Damage(canvas_, words_, room_);
  if (room_.empty()) turn_to_cells();
}

void Damage::turn_to_cells() {
  has_cells_ = true;
  std::ranges::fill(words_, 0);
  for (const Patch patch : patches()) mark(patch);
  patch_count_ = 0;
}

void Damage::add(const Rect& pixels) {
  if (const Rect part = pixels.intersection(clip_); !part.empty()) add_patch(Patch::of(part));
}

void Damage::add_patch(Patch patch) {
  const int whole = canvas_.width * canvas_.height;
  if (patch.area() == whole) is_everything_ = true;
  if (!has_cells_) {
    // Crowded patches overlap, and cells do not count a pixel twice.
    patch_pixels_ = std::min(patch_pixels_ + patch.area(), whole);
    const bool crowded = patch_count_ >= few_patches && patch_pixels_ > whole / 3;
    if (patch_count_ < room_.size() && !crowded) {
      room_[patch_count_++] = patch;
      return;
    }
    turn_to_cells();
  }
  mark(patch);
}

void Damage::mark(Patch patch) {
  const int first = patch.left >> cell_bits;
  const int last = (patch.right - 1) >> cell_bits;
  const std::size_t stride = stride_;
  const std::size_t end = index_of(((patch.bottom - 1) >> cell_bits) + 1);
  for (int word = first >> 5; word <= last >> 5; ++word) {
    std::uint32_t mask = word == first >> 5 ? UINT32_MAX << (first & 31) : UINT32_MAX;
    if (word == last >> 5) mask &= UINT32_MAX >> (~last & 31);
    std::uint32_t* column = words_.data() + word;
    for (std::size_t at = index_of(patch.top >> cell_bits); at != end; at += stride)
      column[at] |= mask;
  }
}

void Damage::add_everything() {
  clip_ = Rect::of(canvas_);
  add(clip_);
}

void Damage::add_outline(std::span<const Subpixel> path) {
  if (path.empty()) return;
  const Rect bounds = detail::pixel_bounds(path).intersection(clip_);
  if (bounds.empty()) return;
  if (!has_cells_) turn_to_cells();
  // For a shape that rounds its sides in a way of its own.
  constexpr int margin = 0x10000 / Subpixel::per_pixel;
  std::array<Span, cell_rows_at_once> rows;  // NOLINT(*-member-init): only what is used is set
  for (int top = bounds.y; top < bounds.bottom();) {
    const int first_row = top >> cell_bits;
    const int bottom = std::min((first_row + cell_rows_at_once) << cell_bits, bounds.bottom());
    const Span* end = rows.data() + (((bottom - 1) >> cell_bits) - first_row + 1);
    for (Span* row = rows.data(); row != end; ++row) *row = {INT32_MAX, INT32_MIN};
    Subpixel from = path.back();
    for (const Subpixel to : path) add_edge(std::exchange(from, to), to, top, bottom, rows.data());
    std::uint32_t* words = &words_[index_of(first_row)];
    for (const Span* row = rows.data(); row != end; ++row, words += stride_) {
      const int left = std::max((row->left - margin) >> 16, bounds.x);
      const int right = std::min((row->right + margin) >> 16, bounds.right());
      if (left < right) set_bits(words, left >> cell_bits, (right - 1) >> cell_bits);
    }
    top = bottom;
  }
}

int Damage::damaged_cells() const {
  int count = 0;
  for (const std::uint32_t word : words_) {
    if (word != 0) count += std::popcount(word);  // a call, on the small boards
  }
  return count;
}

bool Damage::contains(Point pixel) const {
  if (!Rect::of(canvas_).contains(pixel)) return false;
  if (!has_cells_) {
    return std::ranges::any_of(patches(),
                               [&](Patch patch) { return patch.rect().contains(pixel); });
  }
  const int x = pixel.x >> cell_bits;
  return (row(pixel.y >> cell_bits)[x >> 5] >> (x & 31) & 1U) != 0;
}

}  // namespace kohaku
