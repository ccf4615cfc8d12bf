#include "menu_painter.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

// In lines of plain text.
constexpr Fixed face_margin = 0.0625;  ///< Above and below.
constexpr Fixed stroke = 0.0834;
constexpr Fixed track_height = 0.1667;
constexpr Vec2 knob_size{0.3334, 0.6667};
constexpr Fixed check_size = 0.6667;

constexpr Fixed gripped_share = 0.35;  ///< Of the text's colour, in a face that is being pressed.

}  // namespace

Color MenuPainter::begin(WidgetKind kind, const Box& box, bool focused, bool gripped) const {
  if (kind == WidgetKind::heading) return theme_.accent;
  if (kind == WidgetKind::note) return theme_.faint;
  const bool is_lit = focused || gripped;
  if (kind >= WidgetKind::button) {
    Color color = is_lit ? theme_.accent : theme_.widget;
    if (gripped) color = lerp(color, theme_.text, gripped_share);
    const Fixed margin = line_ * face_margin;
    const Box face{{box.min.x, box.min.y + margin}, {box.max.x, box.max.y - margin}};
    // Its corners are cut. The parts do not overlap, since the colour may be translucent.
    const Box inner = face.grown(-line_ * stroke);
    fill(inner.min.x, face.min.y, inner.max.x, inner.min.y, color);
    fill(face.min.x, inner.min.y, face.max.x, inner.max.y, color);
    fill(inner.min.x, inner.max.y, inner.max.x, face.max.y, color);
  }
  return is_lit ? theme_.on_accent : theme_.text;
}

void MenuPainter::control(WidgetKind kind, const Box& value, Fixed level, Color ink) const {
  if (kind == WidgetKind::toggle) {
    const Box check = anchored_in(value, Anchor::right, Vec2{line_, line_} * check_size);
    canvas_.outline(check, ink, line_ * stroke);
    if (level > 0) canvas_.fill(check.grown(-2 * line_ * stroke), ink);
  }
  if (kind == WidgetKind::slider) {
    const Box track = Box::around(value.center(), {value.size().x, line_ * track_height});
    const Vec2 knob = knob_size * line_;
    const Fixed x = lerp(track.min.x + knob.x / 2, track.max.x - knob.x / 2, clamp(level, 0, 1));
    fill(track.min.x, track.min.y, x, track.max.y, ink);
    fill(x, track.min.y, track.max.x, track.max.y, ink.faded(0.35));
    canvas_.fill(Box::around({x, track.center().y}, knob), ink);
  }
  if (kind == WidgetKind::choice) {
    // A game's own font need not have the arrows.
    write({}, "◀", value, ink, Anchor::left);
    write({}, "▶", value, ink, Anchor::right);
  }
}

void MenuPainter::write(Handle<Font> font, std::string_view text, const Box& box, Color ink,
                        Anchor anchor, Fixed size) const {
  const Fixed scale = line_ * size / Font::from(canvas_.pack(), font).line_height;
  draw_block_in(canvas_, text, box, {font, ink, scale, anchor}, nullptr);
}

void MenuPainter::fill(Fixed left, Fixed top, Fixed right, Fixed bottom, Color color) const {
  canvas_.fill({{left, top}, {right, bottom}}, color);
}

}  // namespace kohaku::detail
