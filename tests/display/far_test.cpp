// Shapes that reach far beyond the canvas show what they would if it were boundless.
#include <cmath>
#include <kohaku/text/draw_text.hpp>

#include "stage.hpp"
#include "support/property.hpp"

namespace kohaku::test {
namespace {

using Draw = std::function<void(Canvas&)>;

constexpr Color ink = Color::white();
constexpr Color paper = Color::black();

/// Each pixel's colour tells its column and row.
class Numbered {
 public:
  explicit Numbered(Size size) : size_(size) {
    for (int i = 0; i < size.width * size.height; ++i)
      pixels_.push_back(color(i % size.width, i / size.width).argb());
  }
  [[nodiscard]] Image image() const {
    return {.pixels = pixels_.data(),
            .width = static_cast<std::uint16_t>(size_.width),
            .height = static_cast<std::uint16_t>(size_.height),
            .format = ImageFormat::argb8888,
            .opaque = true};
  }
  [[nodiscard]] static Color color(int column, int row) {
    return Color::hex((row + 1) << 16 | column);
  }
  /// Paper outside the image.
  [[nodiscard]] Color at(double u, double v) const {
    return u < 0 || v < 0 || u >= size_.width || v >= size_.height ? paper : held_at(u, v);
  }
  [[nodiscard]] Color held_at(double u, double v) const {
    return color(static_cast<int>(std::clamp(u, 0.0, size_.width - 1.0)),
                 static_cast<int>(std::clamp(v, 0.0, size_.height - 1.0)));
  }

 private:
  Size size_;
  std::vector<std::uint32_t> pixels_;
};

class Painting {
 public:
  Painting(const Projection& projection, const Draw& draw)
      : size_(projection.canvas), pixels_(Rect::of(size_).area()) {
    std::vector<std::byte> memory(4096);
    DrawList list(memory);
    const Pack pack;
    Canvas canvas(pack);
    canvas.begin(list, projection);
    draw(canvas);
    host::require(list.finish());
    list.paint({pixels_.data(), size_.width, Rect::of(size_)}, paper);
  }
  [[nodiscard]] Color at(int x, int y) const {
    return Color::from_argb(pixels_[y * size_.width + x]);
  }
  bool operator==(const Painting&) const = default;

 private:
  Size size_;
  std::vector<std::uint32_t> pixels_;
};

constexpr Projection full_hd{{1920, 1080}, 6};

TEST(FarShapes, EveryColumnOfAWideImageShowsInItsPlace) {
  const Numbered wide({4096, 2});
  const Painting painting(full_hd, [&](Canvas& canvas) { canvas.image(wide.image(), {}); });
  for (int x = 0; x < 1920; ++x) ASSERT_EQ(painting.at(x, 7), Numbered::color(x / 6, 1)) << x;
}

TEST(FarShapes, ALongLineKeepsItsSlope) {
  const Painting painting(full_hd,
                          [](Canvas& canvas) { canvas.line({0, 20}, {10000, 5020}, ink); });
  EXPECT_EQ(painting.at(100 * 6, 70 * 6), ink);
  EXPECT_EQ(painting.at(100 * 6, 71 * 6), paper);
  EXPECT_EQ(painting.at(100 * 6, 69 * 6), paper);
}

TEST(FarShapes, AWideRimReachesTheCanvasFromAFarSide) {
  const Painting painting(full_hd, [](Canvas& canvas) {
    canvas.outline({{-20000, -30000}, {32000, 30000}}, ink, 20010);
  });
  EXPECT_EQ(painting.at(59, 500), ink);
  EXPECT_EQ(painting.at(60, 500), paper);
}

TEST(FarShapes, TheEndOfALongTickerShows) {
  const int advance = Font::built_in().glyph(U'm').advance;
  const auto ticker = [&](int count) {
    return Painting({{200, 80}, 6}, [&](Canvas& canvas) {
      draw_text(canvas, std::string(count, 'm') + "end", {-count * advance, 0});
    });
  };
  EXPECT_TRUE(ticker(2000) == ticker(0));
}

TEST(FarShapes, TextGrowsWithAnyScale) {
  // The stem of the box for a missing glyph is one pixel of the font wide.
  const Painting painting(
      {{1200, 8}, 2}, [](Canvas& canvas) { draw_text(canvas, "鯉", {0, -2500}, {.scale = 500}); });
  EXPECT_EQ(painting.at(999, 4), ink);
  EXPECT_EQ(painting.at(1000, 4), paper);
}

TEST(FarShapes, ASoftEdgeFadesOverOnePixelAtAnyRadius) {
  const Painting painting({{40, 4}, 1000}, [](Canvas& canvas) {
    canvas.circle({-30000, 0}, 30000.0205, ink, {.smooth = true});
  });
  EXPECT_EQ(painting.at(19, 2), ink);
  EXPECT_NEAR(painting.at(20, 2).r, 128, 20);
  EXPECT_EQ(painting.at(21, 2), paper);
}

TEST(FarShapes, ASoftRingWithATinyHoleIsADiscAtItsEdge) {
  const auto ring = [](Fixed width) {
    return Painting({{40, 4}},
                    [&](Canvas& canvas) { canvas.circle({-11980, 0}, 12000, ink, {width, true}); });
  };
  EXPECT_NEAR(ring(11999.9375).at(19, 0).r, 255, 2);
  EXPECT_EQ(ring(11999.9375).at(20, 0), paper);
}

struct Real {
  double x;
  double y;

  friend Real operator+(Real a, Real b) { return {a.x + b.x, a.y + b.y}; }
  friend Real operator-(Real a, Real b) { return {a.x - b.x, a.y - b.y}; }
  friend Real operator*(Real a, double factor) { return {a.x * factor, a.y * factor}; }
};

double real(Fixed value) { return value.raw() / 65536.0; }
Real real(Vec2 point) { return {real(point.x), real(point.y)}; }
Fixed fixed(double value) {
  return Fixed::from_raw(static_cast<std::int32_t>(std::clamp(value * 65536, -0x1p31, 0x1p31 - 1)));
}
Vec2 fixed(Real point) { return {fixed(point.x), fixed(point.y)}; }
double dot(Real a, Real b) { return a.x * b.x + a.y * b.y; }
double cross(Real a, Real b) { return a.x * b.y - a.y * b.x; }

/// A small canvas at any scale, and ways to make shapes whose edges pass through it.
class Trial {
 public:
  explicit Trial(std::uint64_t seed) : random(Random::seeded(seed)) {
    projection_ = {{48, 32}, fixed(spread(1, 4000)), {random.between(0, 9), random.between(0, 9)}};
  }

  /// As likely in one power of ten as in the next.
  double spread(double low, double high) {
    return low * std::pow(high / low, real(random.fraction()));
  }
  [[nodiscard]] double pixels(double count) const { return count / real(projection_.scale); }
  double far_length() { return spread(pixels(17000), 30000); }
  Real in_sight() { return to_view(real(random.inside({{}, {48, 32}}))); }
  Real any_way() { return real(direction(random.angle())); }

  /// How many pixels have a colour that `expected` gives nowhere within `slack` pixels.
  int wrong_pixels(const Draw& draw, const std::function<Color(Real)>& expected,
                   double slack) const {
    const Painting painting(projection_, draw);
    int wrong = 0;
    for (int y = 0; y < 32; ++y) {
      for (int x = 0; x < 48; ++x) {
        bool found = false;
        for (int i = 0; i < 81 && !found; ++i) {
          const int step = (i + 40) % 81;  // the centre first
          const Real nudge = Real{step % 9 - 4.0, std::floor(step / 9.0) - 4} * (slack / 4);
          found = painting.at(x, y) == expected(to_view(Real{x + 0.5, y + 0.5} + nudge));
        }
        wrong += found ? 0 : 1;
      }
    }
    return wrong;
  }

  Random random;

 private:
  [[nodiscard]] Real to_view(Real pixel) const {
    return {pixels(pixel.x - projection_.origin.x), pixels(pixel.y - projection_.origin.y)};
  }

  Projection projection_;
};

RC_GTEST_PROP(FarShapes, AnImageMatchesItsReference, (std::uint64_t seed)) {
  Trial trial(seed);
  Random& random = trial.random;
  const Size size{random.chance(0.5) ? 4096 : 5, 7};
  const Numbered numbered(size);
  const bool upright = random.chance(0.5);
  const auto any_scale = [&](int texels) {
    const double least = std::max(trial.pixels(5), trial.pixels(34000) / texels);
    return fixed(trial.spread(least, 32000) * (random.chance(0.5) ? 1 : -1));
  };
  ImageStyle style{.rotation = upright ? 90_deg * random.between(0, 3) : random.angle(),
                   .flips = {random.chance(0.5), random.chance(0.5), random.chance(0.5)}};
  const Size shown = style.flips.diagonal ? Size{size.height, size.width} : size;
  style.scale = {any_scale(shown.width), any_scale(shown.height)};
  const Real scale = real(style.scale);
  const Real across = real(direction(style.rotation));
  const Real down{-across.y, across.x};

  // A corner of a texel is in sight, and the pivot up to 10,000 units from it.
  const Real corner = real(Vec2{random.between(0, shown.width), random.between(0, shown.height)});
  const double away = upright ? trial.spread(1, 10000) : trial.pixels(1000);
  style.pivot = fixed(corner + Real{away / scale.x, away / scale.y});
  const Real lever = real(style.pivot) - corner;
  const Vec2 position =
      fixed(trial.in_sight() + across * (lever.x * scale.x) + down * (lever.y * scale.y));

  const auto expected = [&](Real point) {
    double u = dot(point - real(position), across) / scale.x + real(style.pivot.x);
    double v = dot(point - real(position), down) / scale.y + real(style.pivot.y);
    if (style.flips.x) u = shown.width - u;
    if (style.flips.y) v = shown.height - v;
    return style.flips.diagonal ? numbered.at(v, u) : numbered.at(u, v);
  };
  const auto draw = [&](Canvas& canvas) { canvas.image(numbered.image(), position, style); };
  // An upright image's edges move to whole pixels.
  RC_ASSERT(trial.wrong_pixels(draw, expected, 0.9) == 0);
}

RC_GTEST_PROP(FarShapes, ALineOfAnyWidthMatchesItsReference, (std::uint64_t seed)) {
  Trial trial(seed);
  const Fixed width = fixed(trial.random.chance(0.5) ? trial.pixels(trial.spread(2.1, 30))
                                                     : trial.spread(trial.pixels(30), 20000));
  const Real way = trial.any_way();
  const Real start = trial.in_sight() + Real{-way.y, way.x} * (real(width) / 2);
  const Vec2 from = fixed(start - way * (trial.random.chance(0.3) ? 0 : trial.far_length()));
  const Vec2 to = fixed(start + way * trial.far_length());
  const Real line = real(to) - real(from);
  const auto expected = [&](Real point) {
    const double ahead = dot(point - real(from), line) / dot(line, line);
    const double aside = cross(point - real(from), line) / std::sqrt(dot(line, line));
    return ahead >= 0 && ahead <= 1 && std::abs(aside) <= real(width) / 2 ? ink : paper;
  };
  const auto draw = [&](Canvas& canvas) { canvas.line(from, to, ink, {width}); };
  RC_ASSERT(trial.wrong_pixels(draw, expected, 0.25) == 0);
}

RC_GTEST_PROP(FarShapes, AnEllipseOrARingMatchesItsReference, (std::uint64_t seed)) {
  Trial trial(seed);
  Random& random = trial.random;
  const Fixed across = fixed(trial.far_length());
  const Vec2 radii{across,
                   random.chance(0.5) ? across : fixed(trial.spread(trial.pixels(9), 30000))};
  const Fixed ring =
      random.chance(0.3) ? 0 : fixed(trial.spread(trial.pixels(2), real(min(radii.x, radii.y))));
  const Real outer = real(radii);
  const Real inner = outer - Real{real(ring), real(ring)};
  const Real edge = random.chance(0.5) ? outer : inner;
  const double turn = real(random.fraction()) * 7;
  const Vec2 center =
      fixed(trial.in_sight() - Real{edge.x * std::cos(turn), edge.y * std::sin(turn)});
  const auto expected = [&](Real point) {
    const Real offset = point - real(center);
    const auto is_in = [&](Real size) {
      return std::hypot(offset.x / size.x, offset.y / size.y) < 1;
    };
    return is_in(outer) && (ring == 0 || !is_in(inner)) ? ink : paper;
  };
  const auto draw = [&](Canvas& canvas) { canvas.ellipse(center, radii, ink, {ring}); };
  RC_ASSERT(trial.wrong_pixels(draw, expected, 0.25) == 0);
}

RC_GTEST_PROP(FarShapes, AStripMatchesItsReference, (std::uint64_t seed)) {
  Trial trial(seed);
  static const Numbered numbered({4096, 200});
  // Its corners lie round a point in sight, or one is that point.
  const Real middle = trial.in_sight();
  const Real way = trial.any_way();
  const Real side{-way.y, way.x};
  const auto corner = [&](Real towards) { return fixed(middle + towards * trial.far_length()); };
  const Vec2 first = trial.random.chance(0.3) ? fixed(middle) : corner(way);
  const std::array ribs{Rib{first, corner(side), {0, 0}, {0, 200}},
                        Rib{corner(side * -1), corner(way * -1), {4096, 0}, {4096, 200}}};
  const std::array places{ribs[0].left, ribs[0].right, ribs[1].left, ribs[1].right};
  const std::array sources{ribs[0].left_source, ribs[0].right_source, ribs[1].left_source,
                           ribs[1].right_source};
  const auto expected = [&](Real point) {
    for (const int i : {1, 0}) {
      const Real a = real(places[i]);
      const Real ab = real(places[i + 1]) - a;
      const Real ac = real(places[i + 2]) - a;
      const double b = cross(point - a, ac) / cross(ab, ac);
      const double c = cross(ab, point - a) / cross(ab, ac);
      if (b < 0 || c < 0 || b + c > 1) continue;
      const Real texel =
          real(sources[i]) * (1 - b - c) + real(sources[i + 1]) * b + real(sources[i + 2]) * c;
      return numbered.held_at(texel.x, texel.y);
    }
    return paper;
  };
  const auto draw = [&](Canvas& canvas) { canvas.strip(numbered.image(), ribs); };
  // Where two edges of texels cross, a sliver can slip between the reference's samples.
  RC_ASSERT(trial.wrong_pixels(draw, expected, 0.4) <= 4);
}

RC_GTEST_PROP(FarShapes, ExtremeNumbersPaintNothingOutsideTheClip, (std::uint64_t seed)) {
  Random random = Random::seeded(seed);
  const Images images(random);
  const auto number = [&] {
    const std::array ends{Fixed::lowest(), Fixed::largest(), Fixed(0)};
    if (random.chance(0.3)) return ends[random.below(3)];
    return Fixed::from_raw(static_cast<std::int32_t>(random.next()) >> random.below(32));
  };
  const auto point = [&] { return Vec2{number(), number()}; };
  const Fixed scale = Fixed::from_raw(std::max(1, number().raw()));
  const Painting painting({{24, 16}, scale, {8, 0}}, [&](Canvas& canvas) {
    canvas.clip({{0, 0}, canvas.visible().max});
    for (const Image& image : images.all) {
      const bool smooth = random.chance(0.5);
      const ImageStyle style{
          .pivot = point(),
          .scale = random.chance(0.2) ? Vec2{1, 1} : point(),
          .rotation = random.chance(0.5) ? 90_deg * random.between(0, 3) : random.angle(),
          .smooth = smooth};
      canvas.image(image, point(), style);
      canvas.stretch(image, {point(), point()}, style);
      canvas.strip(image,
                   std::array{Rib{point(), point(), point(), point()},
                              Rib{point(), point(), point(), point()}},
                   style);
      canvas.line(point(), point(), ink, {number(), smooth});
      canvas.ellipse(point(), point(), ink, {number(), smooth});
      canvas.outline({point(), point()}, ink, number());
      draw_text_in(
          canvas, "a b\nc", {point(), point()},
          {.scale = number(), .anchor = static_cast<Anchor>(random.below(9)), .wrap = number()});
    }
  });
  for (int i = 0; i < 8 * 16; ++i) RC_ASSERT(painting.at(i % 8, i / 8) == paper);
}

}  // namespace
}  // namespace kohaku::test
