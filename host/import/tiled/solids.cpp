// Upright cuts through every corner and crossing leave strips in which no edges meet. What lies
// between two edges of a strip is convex. As in Tiled, every other such gap is inside.
#include "import/tiled/solids.hpp"

#include <algorithm>
#include <cmath>

namespace kohaku::bake::tiled {

using detail::Slant;
using detail::SolidPiece;
using detail::WallGroup;

namespace {

/// Corners are rounded to this share of a pixel, which keeps each normal exact and short enough.
constexpr double corners_per_pixel = 256;
/// The pairs of edges, and of edges and strips, that a map may have. Real ones have thousands.
constexpr std::size_t most_work = 50'000'000;
constexpr std::size_t most_pieces = 1U << 18U;

Place rounded(Place place) {
  return {std::round(place.x * corners_per_pixel) / corners_per_pixel,
          std::round(place.y * corners_per_pixel) / corners_per_pixel};
}

Box bounds_around(std::span<const SolidPiece> pieces) {
  Box all = pieces.front().bounds;
  for (const SolidPiece& piece : pieces) {
    const Box& box = piece.bounds;
    all = {{min(all.min.x, box.min.x), min(all.min.y, box.min.y)},
           {max(all.max.x, box.max.x), max(all.max.y, box.max.y)}};
  }
  return all;
}

}  // namespace

struct SolidTable::Edge {
  Place left;
  Place right;

  /// For an edge that is not upright.
  [[nodiscard]] double y_at(double x) const {
    return left.y + (right.y - left.y) * (x - left.x) / (right.x - left.x);
  }
  /// The x at which the two cross, if they do between their ends.
  [[nodiscard]] std::optional<double> crossing(const Edge& other) const {
    const double from = std::max(left.x, other.left.x);
    const double to = std::min(right.x, other.right.x);
    if (from >= to) return std::nullopt;
    const double gap_at_first = y_at(from) - other.y_at(from);
    const double gap_at_last = y_at(to) - other.y_at(to);
    if (gap_at_first * gap_at_last >= 0) return std::nullopt;
    return from + (to - from) * gap_at_first / (gap_at_first - gap_at_last);
  }
};

void SolidTable::spend(std::size_t work, const Element& user) {
  work_ += work;
  if (work_ > most_work) user.fail("the map's solid shapes have too many corners to work out");
}

SolidPiece SolidTable::piece_between(const Edge& top, const Edge& bottom, double left, double right,
                                     const Element& user) {
  spend(most_work / most_pieces, user);
  std::vector<Slant> slants;
  for (const auto& [edge, outwards] : {std::pair(&top, -1), std::pair(&bottom, 1)}) {
    if (edge->left.y == edge->right.y) continue;
    const auto part = [sign = outwards](double length) {
      return static_cast<std::int32_t>(length * corners_per_pixel) * sign;
    };
    // The far end must be in range too, or the normal could be too long.
    static_cast<void>(to_fixed(edge->right, user));
    slants.push_back({to_fixed(edge->left, user),
                      {part(edge->left.y - edge->right.y), part(edge->right.x - edge->left.x)}});
  }
  return {{to_fixed({left, std::min(top.y_at(left), top.y_at(right))}, user),
           to_fixed({right, std::max(bottom.y_at(left), bottom.y_at(right))}, user)},
          data_.add(slants)};
}

void SolidTable::cut_polygon(std::vector<Edge> edges, const Element& user, Pieces& pieces) {
  std::erase_if(edges, [](const Edge& edge) { return edge.left.x == edge.right.x; });
  spend(edges.size() * edges.size() / 2, user);
  std::set<double> cuts;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    cuts.insert({edges[i].left.x, edges[i].right.x});
    for (std::size_t j = 0; j < i; ++j) {
      if (const std::optional<double> x = edges[i].crossing(edges[j])) {
        spend(edges.size(), user);
        cuts.insert(*x);
      }
    }
  }
  spend(edges.size() * edges.size(), user);

  // A piece goes on through the strips for as long as the same two edges bound it.
  std::map<std::pair<std::size_t, std::size_t>, double> starts;
  for (auto cut = cuts.begin(); cut != cuts.end(); ++cut) {
    const double middle = std::next(cut) != cuts.end() ? (*cut + *std::next(cut)) / 2 : *cut;
    std::vector<std::pair<double, std::size_t>> met;
    for (std::size_t i = 0; i < edges.size(); ++i) {
      if (edges[i].left.x <= *cut && *cut < edges[i].right.x) {
        met.emplace_back(edges[i].y_at(middle), i);
      }
    }
    std::ranges::sort(met);
    auto ended = std::exchange(starts, {});
    for (std::size_t i = 0; i + 1 < met.size(); i += 2) {
      const std::pair sides(met[i].second, met[i + 1].second);
      const auto earlier = ended.extract(sides);
      starts[sides] = earlier ? earlier.mapped() : *cut;
    }
    for (const auto& [sides, start] : ended) {
      pieces.push_back(piece_between(edges[sides.first], edges[sides.second], start, *cut, user));
    }
  }
}

void SolidTable::cut(const Outline& outline, Pieces& pieces) {
  const Element& user = *outline.shape;
  if (outline.kind == Outline::Kind::round && approximated_.insert(&user).second) {
    import_.warn(*user.source, user.offset,
                 "a round shape is only approximated: it is solid as a polygon inside it");
  }
  const std::vector<Place>& corners = outline.corners;
  const bool is_line = outline.kind == Outline::Kind::line;
  std::vector<Edge> edges;
  for (std::size_t i = is_line ? 1 : 0; i < corners.size(); ++i) {
    Edge edge{rounded(corners[(i == 0 ? corners.size() : i) - 1]), rounded(corners[i])};
    if (std::pair(edge.right.x, edge.right.y) < std::pair(edge.left.x, edge.left.y)) {
      std::swap(edge.left, edge.right);
    }
    edges.push_back(edge);
  }
  if (!is_line) return cut_polygon(std::move(edges), user, pieces);
  for (const Edge& edge : edges) {
    if (edge.left.x != edge.right.x) {
      pieces.push_back(piece_between(edge, edge, edge.left.x, edge.right.x, user));
    } else if (edge.left.y != edge.right.y) {
      spend(most_work / most_pieces, user);
      pieces.push_back({{to_fixed(edge.left, user), to_fixed(edge.right, user)}, {}});
    }
  }
}

detail::MapTable<SolidPiece> SolidTable::add_tile(const std::vector<Outline>& shapes) {
  Pieces pieces;
  for (const Outline& shape : shapes) cut(shape, pieces);
  return data_.add(pieces);
}

void SolidTable::add_wall(const Outline& outline) { cut(outline, walls_); }

/// Halves the pieces along their longer side, until a group is about as large as there are groups.
void SolidTable::add_groups(std::span<SolidPiece> pieces, std::vector<WallGroup>& groups) {
  const Box all = bounds_around(pieces);
  if (pieces.size() * pieces.size() <= walls_.size()) {
    groups.push_back({all, data_.add(std::span<const SolidPiece>(pieces))});
    return;
  }
  const auto length = [&](Fixed Vec2::* axis) {
    return std::int64_t{(all.max.*axis).raw()} - (all.min.*axis).raw();
  };
  const auto axis = length(&Vec2::x) > length(&Vec2::y) ? &Vec2::x : &Vec2::y;
  std::ranges::stable_sort(pieces, {},
                           [&](const SolidPiece& piece) { return piece.bounds.center().*axis; });
  add_groups(pieces.first(pieces.size() / 2), groups);
  add_groups(pieces.subspan(pieces.size() / 2), groups);
}

detail::MapTable<WallGroup> SolidTable::finish() {
  std::vector<WallGroup> groups;
  if (!walls_.empty()) add_groups(walls_, groups);
  return data_.add(groups);
}

}  // namespace kohaku::bake::tiled
