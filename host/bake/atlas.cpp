#include "bake/atlas.hpp"

#include <algorithm>
#include <kohaku/host/failure.hpp>
#include <numeric>

#include "bake/images.hpp"

namespace kohaku::bake {
namespace {

void copy(const host::Picture& from, const Rect& part, host::Picture& to, Point place) {
  for (int y = 0; y < part.height; ++y) {
    std::copy_n(&from.at(part.x, part.y + y), part.width, &to.at(place.x, place.y + y));
  }
}

/// Puts the rectangles on shelves of that width, the tallest first, and gives the size they take.
Size shelve(std::vector<Rect>& places, int width) {
  std::vector<std::size_t> order(places.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t i) { return std::pair(-places[i].height, i); });
  Size used;
  Point next;
  for (const std::size_t index : order) {
    Rect& place = places[index];
    if (next.x + place.width > width) next = {0, used.height};
    place = Rect::of(place.size()).moved(next.x, next.y);
    next.x = place.right();
    used = {std::max(used.width, place.right()), std::max(used.height, place.bottom())};
  }
  return used;
}

}  // namespace

Rect visible_bounds(const host::Picture& picture) {
  Rect bounds;
  for (int y = 0; y < picture.height(); ++y) {
    int left = 0;
    int right = picture.width();
    while (left < right && picture.at(left, y).a == 0) ++left;
    while (left < right && picture.at(right - 1, y).a == 0) --right;
    if (left < right) bounds = bounds.joined(Rect::between(left, y, right, y + 1));
  }
  return bounds;
}

std::size_t Atlas::add(const host::Picture& picture, const Rect& part) {
  host::Picture piece(part.empty() ? Size{1, 1} : part.size());
  if (!part.empty()) copy(picture, part, piece, {});
  Hasher hasher;
  hasher.add(static_cast<std::uint64_t>(piece.width()));
  for (const Color color : piece.pixels()) hasher.add(color.argb());
  for (auto [same, end] = by_hash_.equal_range(hasher.value()); same != end; ++same) {
    if (pieces_[same->second] == piece) return same->second;
  }
  pixels_ += std::ssize(piece.pixels());
  if (pixels_ > most_pixels) throw host::Failure(what_ + " is over the limit of 64 Mi pixels");
  by_hash_.emplace(hasher.value(), pieces_.size());
  pieces_.push_back(std::move(piece));
  return pieces_.size() - 1;
}

Atlas::Layout Atlas::arrange() const {
  Layout layout;
  int width = 1;
  for (const host::Picture& piece : pieces_) {
    layout.places.push_back(Rect::of(piece.size()));
    width = std::max(width, piece.width());
  }
  // As narrow as may be, since drawing from a row of runs has to pass those to its left.
  Size size = shelve(layout.places, width);
  while (size.height > Image::largest_side && width < Image::largest_side) {
    width = std::min(width * 2, Image::largest_side);
    size = shelve(layout.places, width);
  }
  check_picture_size(size.width, size.height, what_);
  layout.picture = host::Picture(size);
  for (std::size_t index = 0; index < pieces_.size(); ++index) {
    const Rect& place = layout.places[index];
    copy(pieces_[index], Rect::of(place.size()), layout.picture, {place.x, place.y});
  }
  return layout;
}

}  // namespace kohaku::bake
