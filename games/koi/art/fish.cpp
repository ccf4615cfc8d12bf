// Paints each koi from above, lying straight. It is lit from overhead, since it will face every
// way.
#include <array>

#include "../anatomy.hpp"
#include "varieties.hpp"

namespace koi::art {
namespace {

constexpr int samples_per_texel = 3;
constexpr double samples_per_unit = sheet::texels_per_unit * samples_per_texel;
constexpr double nose = 41.8;
constexpr double tail_root = -29;
constexpr double gills = 25;
constexpr double scale_pitch = 3.6;
constexpr Paint water = hex(0x1B5A50);
constexpr Paint glare = hex(0xFFFBEA);

/// A rounded snout, broad shoulders, and a long taper to the tail.
double half_width(double x) {
  constexpr double widest_at = 17;
  constexpr double widest = 9.1;
  if (x >= nose || x <= tail_root) return 0;
  if (x > widest_at) {
    return widest * std::pow(1 - std::pow((x - widest_at) / (nose - widest_at), 2.1), 0.54);
  }
  const double t = (widest_at - x) / (widest_at - tail_root);
  return mix(widest, 1.9, ramp(0, 1, std::pow(t, 1.2)) * 0.75 + t * t * 0.25) *
         std::sqrt(ramp(tail_root, tail_root + 5, x));
}

/// The scale that a place lies on: its centre, and how near the place is to its rim.
struct Scale {
  double x;
  double y;
  double rim;
};

Scale scale_at(double x, double y) {
  const double u = x / scale_pitch + y / scale_pitch;
  const double v = x / scale_pitch - y / scale_pitch;
  const double cu = std::round(u / 1.4) * 1.4;
  const double cv = std::round(v / 1.4) * 1.4;
  return {(cu + cv) * scale_pitch / 2, (cu - cv) * scale_pitch / 2,
          ramp(0.3, 0.7, std::max(std::abs(u - cu), std::abs(v - cv)))};
}

Paint pattern(const Coat& coat, double x, double y) {
  constexpr double girth = 1.12;  // Patches are measured over the curve of the back.
  y *= girth;
  Paint color = coat.skin;
  auto seed = static_cast<std::uint32_t>(coat.name.front() * 31 + coat.name.back());
  for (const Marking& marking : coat.markings) {
    double nearest = 9;
    for (const Patch& patch : marking.patches) {
      nearest = std::min(
          nearest, hypot((x - patch.x) / patch.half_length, (y - patch.y) / patch.half_width));
    }
    nearest += marking.roughness * noise(x / 6.5, y / 5.5, seed += 7, 2);
    color = mix(color, marking.color, ramp(1.04, 0.96, nearest));
  }
  return color;
}

Paint add_face(Paint color, double x, double y) {
  const double side = std::abs(y);
  const double gill_line = x - (gills + 3.5 - side * side * 0.055);
  color = color.lit(1 - 0.2 * bump(gill_line + 2, 0.6) * ramp(3, 7, side));
  color = color.lit(1 - 0.3 * bump(hypot(x - 38.3, side - 2.1), 0.6));
  color = mix(color, hex(0xE8B49A), 0.55 * ramp(40.2, 41.6, x));
  const double eye = hypot((x - 34) / 1.25, side - 5.3) * 1.15;
  color = mix(color, hex(0xE6D9B0), 0.7 * ramp(1.9, 1.5, eye));
  return mix(color, hex(0x08090C), ramp(1.35, 1.05, eye));
}

Paint body(const Coat& coat, double x, double y) {
  const double width = half_width(x);
  if (std::abs(y) >= width) return {};
  const double across = y / width;
  const double up = std::sqrt(1 - across * across) * std::sqrt(ramp(nose + 1.5, nose - 5, x));
  const double scaled = ramp(gills + 1, gills - 3, x);

  // Scales crowd together where the flank turns away, and a pattern's edge partly follows them.
  const double round_y = mix(y, std::asin(across) * width, 0.6);
  const Scale scale = scale_at(x, round_y);
  Paint color =
      pattern(coat, mix(x, scale.x, 0.3 * scaled), y + (scale.y - round_y) * 0.3 * scaled);
  color = color.lit(1 + coat.netting * (scale.rim - 0.35) * scaled * up);

  color = mix(color * hex(0x6C8C92), color, std::pow(up, 1.9) * 1.05);
  color = mix(color, water, 0.3 * ramp(0.55, 0, up));
  const double shine = bump(across + 0.18, 0.3) * (0.5 * bump(x - 10, 22) + 0.7 * bump(x - 31, 6));
  color = mix(color, glare, coat.sheen * shine * (1.3 - 0.7 * scale.rim * scaled));

  const double dorsal = ramp(15, 10, x) * ramp(-15, -7, x);
  const double lean = y - 0.9 * std::sin((13 - x) / 9) * dorsal;
  color = color.lit(1 - 0.16 * dorsal * bump(lean - 1, 0.8));
  color = mix(color, coat.fins, 0.5 * dorsal * bump(lean, 0.55));
  return add_face(color, x, y) * ramp(tail_root, tail_root + 6, x);
}

/// A fan of rays. `along` runs from 0 at the root to 1 at the edge, `across` from -1 to 1.
Paint webbing(const Coat& coat, double along, double across, double rays) {
  if (along >= 1 || std::abs(across) >= 1) return {};
  const double ray = 0.5 + 0.5 * std::cos(across * rays * pi);
  const Paint color = mix(coat.fin_roots, coat.fins, ramp(0.35, 0.62, along - 0.12 * ray));
  const double opacity =
      mix(1.0, 0.42, along) + 0.2 * (ray - 0.5) * along + 0.2 * ramp(0.7, 1, std::abs(across));
  return mix(color, water, 0.08) * (std::min(opacity, 1.0) * ramp(1, 0.93, along));
}

Paint tail(const Coat& coat, double x, double y) {
  const double back = -21 - x;
  if (back <= 0) return {};
  const double across = y / (1.7 + 7 * ramp(-1, 20, back));
  const double lobe = 15.4 + 6.5 * std::sin(std::min(std::abs(across), 1.0) * 2.25);
  return webbing(coat, back / lobe, across, 5);
}

/// With its root at the origin and its leading edge towards negative y.
Paint paddle(const Coat& coat, double x, double y, double length) {
  if (x <= 0) return {};
  const double across = y / (length * (0.1 + 0.26 * std::min(x / length * 1.25, 1.0)));
  return webbing(coat, x / (length * (0.96 - 0.12 * across - 0.24 * across * across)), across, 4);
}

Size samples_in(Size units) {
  return {static_cast<int>(units.width * samples_per_unit),
          static_cast<int>(units.height * samples_per_unit)};
}

Painting paint_sheet(const Coat& coat, double murk) {
  const Painting fine(samples_in(sheet::size), samples_per_unit, [&](double x, double y) {
    const double side = y - to_double(sheet::body_center.y);
    const double along = x - to_double(sheet::body_center.x);
    const double fin_x = x - to_double(sheet::fin_root.x);
    const Paint paint = fin_x > 0 ? paddle(coat, fin_x, side, to_double(sheet::fin[1].x) - 0.8)
                                  : body(coat, along, side).over(tail(coat, along, side));
    return mix(paint, water * paint.a, murk);
  });
  // Blurred to the size of a panel's pixel, so that turning it does not make it sparkle.
  Painting picture = fine.blurred(1).shrunk(samples_per_texel);
  // A translucent texel costs a board twice as much, so those that barely are become clear or
  // solid.
  picture.each([&](int x, int y) {
    Paint& paint = picture.at(x, y);
    if (paint.a < 0.14) paint = {};
    if (paint.a > 0.8) paint = paint.over(water);
  });
  return picture;
}

}  // namespace

void add_fish(PackWriter& pack) {
  constexpr double deepest_murk = 0.14;
  int below_top = variety_count;
  for (const Coat& coat : coats()) {
    const double murk = deepest_murk * --below_top / (variety_count - 1);
    add_painting(pack, coat.name, paint_sheet(coat, murk), sheet::colors);
  }
}

}  // namespace koi::art
