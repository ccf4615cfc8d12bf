#include "import/tiled/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <sstream>

#include "import/tiled/cells.hpp"

namespace kohaku::bake::tiled {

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
