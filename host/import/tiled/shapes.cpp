#include "import/tiled/shapes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <sstream>

#include "import/tiled/cells.hpp"

namespace kohaku::bake::tiled {

namespace {

/// TMX says it by a child, and JSON by a field.
bool is_a(const Element& object, std::string_view shape) {
  return object.child(shape) != nullptr || object.flag(shape, false);
}

/// A rectangle whose corners are quarters of an ellipse with these radii.
std::vector<Place> rounded_corners(Place size, Place radii) {
  // So many sides keep the polygon within about a quarter of a pixel of the curve.
  const int sides = std::clamp(static_cast<int>(std::sqrt(std::max(radii.x, radii.y))) + 2, 2, 32);
  const std::array<Place, 4> centers{{{size.x - radii.x, size.y - radii.y},
                                      {radii.x, size.y - radii.y},
                                      radii,
                                      {size.x - radii.x, radii.y}}};
  std::vector<Place> corners;
  for (int quarter = 0; const Place center : centers) {
    for (int side = 0; side <= sides; ++side) {
      const Place towards = turned({1, 0}, 90 * (quarter + static_cast<double>(side) / sides));
      corners.push_back(center + Place{towards.x * radii.x, towards.y * radii.y});
    }
    ++quarter;
  }
  return corners;
}

}  // namespace

Outline Outline::placed(double degrees, Place by) const {
  Outline result = *this;
  if (kind == Kind::box && degrees != 0) result.kind = Kind::polygon;
  for (Place& corner : result.corners) corner = turned(corner, degrees) + by;
  return result;
}

Outline outline_of_box(const Element& shape, const Bounds& box) {
  return {&shape,
          Outline::Kind::box,
          {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}};
}

bool names_shape(const Element& object) {
  return std::ranges::any_of(
      std::array{"polygon", "polyline", "ellipse", "capsule", "point", "text"},
      [&](const char* shape) { return is_a(object, shape); });
}

std::optional<Outline> outline_of(const Element& shape, Place size) {
  using enum Outline::Kind;
  if (std::vector<Place> points = points_of(shape); !points.empty()) {
    const bool is_closed = is_a(shape, "polygon") && points.size() > 2;
    return Outline{&shape, is_closed ? polygon : line, std::move(points)};
  }
  if (is_a(shape, "point") || is_a(shape, "text") || (size.x <= 0 && size.y <= 0)) {
    return std::nullopt;
  }
  if (size.x <= 0 || size.y <= 0) return Outline{&shape, line, {{}, size}};
  const double radius = std::min(size.x, size.y) / 2;
  if (is_a(shape, "capsule"))
    return Outline{&shape, round, rounded_corners(size, {radius, radius})};
  if (is_a(shape, "ellipse")) {
    return Outline{&shape, round, rounded_corners(size, {size.x / 2, size.y / 2})};
  }
  return outline_of_box(shape, {{}, size});
}

Bounds bounds_of(const std::vector<Place>& places) {
  const auto [left, right] = std::ranges::minmax(places, {}, &Place::x);
  const auto [top, bottom] = std::ranges::minmax(places, {}, &Place::y);
  return {{left.x, top.y}, {right.x, bottom.y}};
}

Place turned(Place place, double degrees) {
  const double cosine = std::cos(degrees * std::numbers::pi / 180);
  const double sine = std::sin(degrees * std::numbers::pi / 180);
  return {place.x * cosine - place.y * sine, place.x * sine + place.y * cosine};
}

double pixels(const Element& element, std::string_view attribute) {
  return element.number(attribute, -farthest, farthest, 0);
}

double degrees_of(const Element& object) {
  constexpr double many_turns = 1e6;
  return std::fmod(object.number("rotation", -many_turns, many_turns, 0), 360);
}

std::vector<Place> points_of(const Element& object) {
  const Element* shape = object.child("polygon");
  if (shape == nullptr) shape = object.child("polyline");
  const Attribute* written = shape != nullptr ? shape->find("points") : nullptr;
  if (written == nullptr) return {};
  std::vector<Place> points;
  std::istringstream in(written->value);
  for (std::string pair; in >> pair;) {
    const std::size_t comma = pair.find(',');
    const std::optional<double> x = parse_number(pair.substr(0, comma));
    const std::optional<double> y = parse_number(pair.substr(comma + 1));
    if (comma == std::string::npos || !x || !y || std::abs(*x) > farthest ||
        std::abs(*y) > farthest) {
      shape->fail_expecting({written->name, pair, written->offset}, "a place such as 12,-4.5");
    }
    points.push_back({*x, *y});
  }
  return points;
}

Vec2 to_fixed(Place place, const Element& user) {
  const auto fixed = [&](double value) {
    if (std::abs(value) > farthest) {
      user.fail("this " + user.name + " reaches beyond the limit of " + std::to_string(farthest) +
                " pixels from the origin");
    }
    return Fixed::from_raw(static_cast<std::int32_t>(std::lround(value * Fixed::raw_one)));
  };
  return {fixed(place.x), fixed(place.y)};
}

}  // namespace kohaku::bake::tiled
