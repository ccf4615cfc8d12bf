#include <algorithm>
#include <array>
#include <cstring>
#include <kohaku/gfx/detail/far.hpp>
#include <kohaku/text/draw_text.hpp>
#include <optional>
#include <utility>

#include "glyph_run.hpp"
#include "lines.hpp"
#include "plain_line.hpp"

namespace kohaku {
namespace {

using detail::Glyph;
using detail::GlyphRun;
using detail::Line;
using detail::LineTaker;

constexpr int largest_zoom = INT16_MAX;
/// In canvas pixels. Added to any position, it still fits an `int`.
constexpr int largest_block = 1 << 28;
/// A size is rounded up only from this near, since text that is too small fits where it was meant
/// to, and text that is too large may not.
constexpr Fixed rounds_up_within = 0.25;

/// The glyphs of a line that may show on the canvas. So a ticker costs only what is in sight.
struct InSight {
  int pen = 0;  ///< Where the first of them stands.
  Rect bounds{};
  std::size_t count = 0;
};

/// Also lists the glyphs in `items`, unless that is null.
InSight find_in_sight(const GlyphRun& run, const Font& font, Line line, int canvas_width,
                      GlyphRun::Item* items) {
  const int end = canvas_width + font.line_height * run.zoom;
  InSight sight{run.pen.x};
  const Glyph* previous = nullptr;
  for (int x = run.pen.x; x < end && (!line.text.empty() || std::exchange(line.hyphen, false));) {
    const char32_t character = line.text.empty() ? U'-' : detail::take_character(line.text);
    const Glyph* next = detail::visible_glyph(font, character);
    if (next == nullptr) continue;
    for (const Glyph* glyph : {detail::spacer_between(font, previous, *next), next}) {
      if (glyph == nullptr) continue;
      const Rect place = run.place_of(*glyph, x);
      x += glyph->advance * run.zoom;
      if (sight.count == 0 && place.right() <= 0) {
        sight.pen = x;
        continue;
      }
      sight.bounds = sight.bounds.joined(place);
      if (items != nullptr)
        items[sight.count] = static_cast<GlyphRun::Item>(glyph - font.glyphs.data());
      ++sight.count;
    }
    previous = next;
  }
  return sight;
}

void draw_line(Canvas& canvas, const Font& font, const Line& line, const GlyphRun& whole) {
  const int width = canvas.projection().canvas.width;
  const InSight sight = find_in_sight(whole, font, line, width, nullptr);
  GlyphRun run = whole;
  run.pen.x = sight.pen;
  const std::span<GlyphRun::Item> items =
      canvas.add_with_items(run, run.color.a == 0 ? Rect() : sight.bounds, sight.count);
  if (!items.empty()) find_in_sight(whole, font, line, width, items.data());
}

int whole_pixels(const Canvas& canvas, Fixed length, Fixed rounding, int most) {
  const Wide exact = product(length, canvas.projection().scale) + rounding;
  return static_cast<int>(std::clamp<std::int64_t>(exact.raw() >> 32, 1, most));
}

Point pixel_of(const Projection& projection, Vec2 point) {
  return {detail::distant_pixel(point.x, projection.scale, projection.origin.x),
          detail::distant_pixel(point.y, projection.scale, projection.origin.y)};
}

/// Text, laid out for one canvas.
class Block {
 public:
  Block(const Canvas& canvas, std::string_view text, Vec2 position, const TextStyle& style,
        LineTaker wrapper)
      : text_(text),
        wrapper_(wrapper),
        font_(Font::from(canvas.pack(), style.font)),
        color_(style.color),
        halves_(detail::halves(style.anchor)),
        zoom_(whole_pixels(canvas, style.scale, rounds_up_within, largest_zoom)),
        wrap_(wrapper != nullptr ? whole_pixels(canvas, style.wrap, 0, largest_block) : 0),
        position_(pixel_of(canvas.projection(), position)) {
    if (zoom_ <= largest_block / detail::longest_text) return;
    while (std::max(size().width, size().height) > largest_block / zoom_) set_zoom(zoom_ / 2);
  }

  void shrink_to(int width) {
    while (zoom_ > 1 && size().width * zoom_ > width) set_zoom(zoom_ - 1);
  }

  [[nodiscard]] Rect area() {
    return {left_of(size().width), top(), size().width * zoom_, size().height * zoom_};
  }

  void draw(Canvas& canvas) {
    const int step = font_.line_height * zoom_;
    const int bottom = canvas.projection().canvas.height + step;
    std::string_view rest = text_;
    for (int y = top(); !rest.empty() && y < bottom; y += step) {
      if (wrap_ == 0 && take_plain_line(canvas, rest, y)) continue;
      Line line = detail::take_line(font_, rest, wrap(), wrapper_);
      if (wrap_ == 0 || line.hyphen || !take_plain_line(canvas, line.text, y)) {
        draw_line(canvas, font_, line, run_at(line.width, y));
      }
    }
  }

 private:
  /// Draws the first line of the text and takes it off, if it is plain and fits the canvas's width.
  bool take_plain_line(Canvas& canvas, std::string_view& text, int y) const {
    detail::PlainLine line;
    if (!line.read(font_, text)) return false;
    const GlyphRun run = run_at(line.width, y);
    const Rect bounds{run.pen.x + line.ink.x * zoom_, y + line.ink.y * zoom_,
                      line.ink.width * zoom_, line.ink.height * zoom_};
    if (bounds.x < 0 || bounds.right() > canvas.projection().canvas.width) return false;
    const auto items = canvas.add_with_items(run, color_.a == 0 ? Rect() : bounds, line.count);
    if (!items.empty()) std::memcpy(items.data(), line.glyphs.data(), items.size_bytes());
    text.remove_prefix(std::min(line.count + 1, text.size()));
    return true;
  }

  [[nodiscard]] GlyphRun run_at(int width, int y) const {
    return {{},
            font_.glyphs.data(),
            font_.pixels,
            Point{left_of(width), y},
            color_,
            static_cast<std::uint16_t>(zoom_),
            static_cast<std::uint16_t>(font_.depth)};
  }

  void set_zoom(int zoom) {
    zoom_ = zoom;
    size_.reset();
  }

  /// Measuring is a pass of its own, which text that hangs from its top does without.
  const Size& size() {
    if (!size_) size_ = detail::size_of(font_, text_, wrap(), wrapper_);
    return *size_;
  }
  int top() { return position_.y - (halves_.y == 0 ? 0 : size().height * zoom_ * halves_.y / 2); }

  [[nodiscard]] int wrap() const { return wrap_ == 0 ? 0 : std::max(wrap_ / zoom_, 1); }
  [[nodiscard]] int left_of(int width) const { return position_.x - width * zoom_ * halves_.x / 2; }

  std::string_view text_;
  LineTaker wrapper_;
  Font font_;
  Color color_;
  Point halves_;
  int zoom_;  ///< Canvas pixels to one of the font's.
  int wrap_;  ///< In canvas pixels.
  std::optional<Size> size_;
  Point position_;
};

}  // namespace

void detail::draw_block(Canvas& canvas, std::string_view text, Vec2 position,
                        const TextStyle& style, LineTaker wrapper) {
  Block(canvas, text, position, style, wrapper).draw(canvas);
}

void detail::draw_block_in(Canvas& canvas, std::string_view text, const Box& box,
                           const TextStyle& style, LineTaker wrapper) {
  // As `point_of`, for a box whose size may be more than a Fixed holds.
  const auto anchored = [](Fixed low, Fixed high, int halves) {
    const std::int64_t half = (std::int64_t{high.raw()} - low.raw()) / 2;
    return Fixed::from_raw(static_cast<std::int32_t>(low.raw() + half * halves));
  };
  const Point halves = detail::halves(style.anchor);
  Block block(canvas, text,
              {anchored(box.min.x, box.max.x, halves.x), anchored(box.min.y, box.max.y, halves.y)},
              style, wrapper);
  block.shrink_to(pixel_of(canvas.projection(), box.max).x -
                  pixel_of(canvas.projection(), box.min).x);
  block.draw(canvas);
}

Box detail::block_box(const Canvas& canvas, std::string_view text, Vec2 position,
                      const TextStyle& style, LineTaker wrapper) {
  const Projection& projection = canvas.projection();
  const Rect area = Block(canvas, text, position, style, wrapper)
                        .area()
                        .moved(-projection.origin.x, -projection.origin.y);
  const auto to_view = [&](int pixels) {
    constexpr std::int64_t farthest = Fixed(16000).raw();  // So that the box has a size.
    const std::int64_t raw = Wide(pixels).raw() / projection.scale.raw();
    return Fixed::from_raw(static_cast<std::int32_t>(std::clamp(raw, -farthest, farthest)));
  };
  return {{to_view(area.x), to_view(area.y)}, {to_view(area.right()), to_view(area.bottom())}};
}

}  // namespace kohaku
