#include <algorithm>
#include <kohaku/app/detail/clocks.hpp>
#include <kohaku/feel/curtain.hpp>
#include <kohaku/gfx/canvas.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace {

constexpr int shades_of_a_fade = 4;
constexpr int stripes_of_blinds = 12;

/// The part of a row that is left open. All of a row's gaps, at any stage, have a point in common.
struct Gap {
  int left;
  int right;

  bool operator==(const Gap&) const = default;
};

/// A shape that tells which strips two of its stages differ in.
struct CurtainShape {
  CurtainKind kind;
  Color color;
  Size canvas;
  Point center;
  int size;  ///< The width of a wipe, the height of a stripe, or the radius of an iris.

  [[nodiscard]] int stripe_height() const { return std::max(canvas.height / stripes_of_blinds, 2); }

  [[nodiscard]] Gap gap_in(int y) const {
    if (kind == CurtainKind::wipe) return {size, canvas.width};
    if (kind == CurtainKind::blinds)
      return {y % stripe_height() < size ? canvas.width : 0, canvas.width};
    // From the middle of the row, in half pixels.
    const std::int64_t height = 2 * (y - center.y) + 1;
    const std::int64_t rest = std::int64_t{4} * size * size - height * height;
    const int half =
        rest > 0 ? static_cast<int>(integer_sqrt(static_cast<std::uint64_t>(rest)) + 1) / 2 : 0;
    return {center.x - half, center.x + half};
  }

  /// Visits the rectangles of the area that lie between its gaps and those that `other` gives.
  template <class Other, class Visit>
  void each_difference(const Rect& area, Other other, Visit visit) const {
    for (int top = area.y, bottom = top; top < area.bottom(); top = bottom) {
      const Gap own = gap_in(top);
      const Gap theirs = other(top);
      for (++bottom; bottom < area.bottom() && gap_in(bottom) == own && other(bottom) == theirs;)
        ++bottom;
      for (const auto side : {&Gap::left, &Gap::right}) {
        const Rect strip = Rect::between(std::min(own.*side, theirs.*side), top,
                                         std::max(own.*side, theirs.*side), bottom);
        if (!strip.empty()) visit(strip);
      }
    }
  }
  template <class Visit>
  void each_covered(const Rect& area, Visit visit) const {
    each_difference(area, [](int /*y*/) { return Gap{-INT16_MAX, 2 * INT16_MAX}; }, visit);
  }

  void paint(const Surface& surface) const {
    each_covered(surface.area, [&](const Rect& strip) { surface.fill(strip, color); });
  }
  void cover(Damage& damage) const {
    each_covered(damage.clip(), [&](const Rect& strip) { damage.add(strip); });
  }
  bool cover_changes(const CurtainShape& before, Damage& damage) const {
    CurtainShape expected = before;
    expected.size = size;
    if (expected != *this) return false;
    each_difference(
        damage.clip(), [&](int y) { return before.gap_in(y); },
        [&](const Rect& strip) { damage.add(strip); });
    return true;
  }
  bool operator==(const CurtainShape&) const = default;
};

void move_curtain(Curtain& curtain, const detail::Clocks& clocks) {
  const Fixed target = curtain.closing ? 1 : 0;
  if (curtain.closed == target) return;
  // Rounded up, so that it takes no step more than its length holds.
  const Fixed stride = progress(clocks.step(), curtain.length) + Fixed::from_raw(1);
  curtain.closed = approach(clamp(curtain.closed, 0, 1), target, stride);
}

int distance_to_far_corner(Point from, Size canvas) {
  const std::int64_t across = std::max(from.x, canvas.width - from.x);
  const std::int64_t down = std::max(from.y, canvas.height - from.y);
  return static_cast<int>(integer_sqrt(static_cast<std::uint64_t>(across * across + down * down))) +
         1;
}

void draw_curtain(const Curtain& curtain, Canvas& canvas) {
  if (curtain.is_open()) return;
  const Fixed closed = min(curtain.closed, 1);
  canvas.layer(static_cast<int>(curtain.layer));
  if (curtain.kind == CurtainKind::fade) {
    const Fixed shade = Fixed::ratio((closed * shades_of_a_fade).floor(), shades_of_a_fade);
    if (shade > 0) canvas.fill(canvas.visible().grown(1), curtain.color.faded(shade));
    return;
  }
  const Size size = canvas.projection().canvas;
  CurtainShape shape{curtain.kind, curtain.color, size, {size.width / 2, size.height / 2}, 0};
  const auto share_of = [](int whole, Fixed share) {
    return static_cast<int>(std::int64_t{whole} * share.raw() >> 16);
  };
  if (curtain.kind == CurtainKind::iris) {
    if (curtain.center) {
      const Vec2 place = canvas.visible().nearest(*curtain.center);
      const Rect pixel = canvas.to_pixels({place, place});
      shape.center = {pixel.x, pixel.y};
    }
    shape.size = share_of(distance_to_far_corner(shape.center, size), 1 - closed);
  } else {
    shape.size =
        share_of(curtain.kind == CurtainKind::wipe ? size.width : shape.stripe_height(), closed);
  }
  canvas.add(shape, Rect::of(size), curtain.is_closed() && curtain.color.a == UINT8_MAX);
}

}  // namespace

void curtains(App& app) {
  app.add(detail::Clocks::provide);
  if (app.world().find_resource<Curtain>() == nullptr) app.insert_resource(Curtain{});
  app.on_step("move_curtain", move_curtain).in_stage(Stage::early);
  app.on_frame("draw_curtain", draw_curtain);
}

}  // namespace kohaku
