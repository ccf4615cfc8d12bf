#include <algorithm>

#include "card.hpp"

namespace testcard {
namespace {

constexpr int pixels_for_each_zoom = 120;
// In pixels of the font.
constexpr int sample_width = 56;
constexpr int field_width = 47;
constexpr int lowest_line = 9;
constexpr int highest_line = 14;

}  // namespace

Sheet::Sheet(Canvas& canvas)
    : canvas_(canvas),
      zoom_(std::max(std::min(size().width, size().height) / pixels_for_each_zoom, 1)) {
  const int margin = 7 + 5 * ruler_zoom();
  const Size room{size().width - 2 * margin, size().height - 2 * margin};
  stacked_ = room.width < (sample_width + field_width) * zoom_;
  // A very low panel has no room for the two lines on touch, and no touch screen either.
  lines_ = keys_index() + (room.height / (keys_index() + 3) < lowest_line ? 1 : 3);
  const int width = std::min(room.width, (sample_width + field_width) * zoom_);
  const int height = std::min(room.height / lines_, highest_line * zoom_) * lines_;
  page_ = {(size().width - width) / 2, (size().height - height) / 2, width, height};
}

Rect Sheet::line(int index) const {
  if (index >= lines_) return {};
  const int height = page_.height / lines_;
  return {page_.x, page_.y + index * height, page_.width, height};
}

Sheet::Row Sheet::check_row(int check) const {
  if (stacked_) return {line(2 * check), line(2 * check + 1)};
  const Rect whole = line(check);
  const int split = sample_width * zoom_;
  return {{whole.x, whole.y, split, whole.height},
          {whole.x + split, whole.y, whole.width - split, whole.height}};
}

Point Sheet::to_pixel(Vec2 in_view) const {
  const Projection& projection = canvas_.projection();
  const Vec2 scaled = in_view * projection.scale;
  return {scaled.x.round() + projection.origin.x, scaled.y.round() + projection.origin.y};
}

Vec2 Sheet::to_view(Point pixel) const {
  const Point origin = canvas_.projection().origin;
  return {to_view(pixel.x - origin.x), to_view(pixel.y - origin.y)};
}

Box Sheet::to_view(const Rect& rect) const {
  return {to_view(Point{rect.x, rect.y}), to_view(Point{rect.right(), rect.bottom()})};
}

void Sheet::ring(Point center, int radius, Color color) const {
  canvas_.circle(to_view(center), to_view(radius), color, {.outline = to_view(zoom_)});
}

void Sheet::write(std::string_view text, const Rect& rect, Color color, Anchor anchor) const {
  if (rect.empty()) return;
  draw_text_in(canvas_, text, to_view(rect),
               {.color = color, .scale = to_view(zoom_), .anchor = anchor});
}

}  // namespace testcard
