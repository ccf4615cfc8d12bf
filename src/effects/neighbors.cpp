// Square cells as wide as the radius, hashed into buckets so that the plane needs no bounds.
#include <algorithm>
#include <array>
#include <bit>
#include <kohaku/effects/neighbors.hpp>

#include "scramble.hpp"

namespace kohaku {

NeighborGrid::NeighborGrid(std::span<const Vec2> points, Fixed radius, Scratch& scratch)
    : points_(points),
      radius_(max(radius, 0)),
      cell_size_(std::max(radius.ceil(), 1)),
      starts_(scratch.array<std::uint32_t>(std::bit_ceil(points.size()) + 1)),
      order_(scratch.array<std::uint32_t>(points.size())) {
  for (const Vec2 point : points) ++starts_[bucket_of(cell_of(point))];
  for (std::size_t i = 1; i < starts_.size(); ++i) starts_[i] += starts_[i - 1];
  for (auto i = static_cast<std::uint32_t>(points.size()); i-- > 0;) {
    order_[--starts_[bucket_of(cell_of(points[i]))]] = i;
  }
}

Point NeighborGrid::cell_of(Vec2 place) const {
  constexpr int lowest = Fixed::lowest().floor();
  return {(place.x.floor() - lowest) / cell_size_, (place.y.floor() - lowest) / cell_size_};
}

std::size_t NeighborGrid::bucket_of(Point cell) const {
  return detail::scramble(cell.x, cell.y, 0) & (starts_.size() - 2);
}

std::size_t NeighborGrid::each_near(Vec2 place, FunctionRef<void(std::size_t)> visit,
                                    std::size_t most) const {
  static constexpr std::array<Point, 9> around{
      {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, 1}, {1, -1}, {-1, 1}}};
  const Point home = cell_of(place);
  std::array<std::size_t, around.size()> searched{};
  std::size_t buckets = 0;
  std::size_t seen = 0;
  for (const Point step : around) {
    const std::size_t bucket = bucket_of({home.x + step.x, home.y + step.y});
    if (std::count(searched.data(), searched.data() + buckets, bucket) != 0) continue;
    searched[buckets++] = bucket;
    for (std::size_t i = starts_[bucket]; i < starts_[bucket + 1]; ++i, ++seen) {
      if (seen == most) return seen;
      // In 64 bits, since a bucket also holds points from the far side of the plane.
      const std::int64_t dx = std::int64_t{points_[order_[i]].x.raw()} - place.x.raw();
      const std::int64_t dy = std::int64_t{points_[order_[i]].y.raw()} - place.y.raw();
      if (std::max({dx, -dx, dy, -dy}) > radius_.raw()) continue;
      if (dx * dx + dy * dy <= square(radius_).raw()) visit(order_[i]);
    }
  }
  return seen;
}

}  // namespace kohaku
