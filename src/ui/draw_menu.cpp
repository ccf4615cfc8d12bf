#include <algorithm>
#include <kohaku/text/draw_text.hpp>

#include "menu_layout.hpp"
#include "menu_systems.hpp"

namespace kohaku::detail {
namespace {

// In lines of plain text.
constexpr Fixed heading_size = 2;
constexpr Fixed note_size = 0.625;
constexpr Fixed margin = 0.0625;  ///< Of a row's face, above and below.
constexpr Fixed backdrop_margin = 0.25;
constexpr Fixed stroke = 0.0834;
constexpr Fixed track_height = 0.1667;
constexpr Vec2 knob_size{0.3334, 0.6667};
constexpr Fixed check_size = 0.6667;
constexpr Fixed arrow_width = 0.5;

constexpr Fixed gripped_share = 0.35;  ///< Of the text's colour, in a face that is being pressed.

class Painter {
 public:
  Painter(const MenuTheme& theme, const MenuLayout& layout, Canvas& canvas)
      : theme_(theme), layout_(layout), canvas_(canvas), line_(layout.line()) {}

  void draw(const Widget& widget, const Box& box, bool focused, bool gripped) {
    const Color ink = focused || gripped ? theme_.on_accent : theme_.text;
    if (widget.kind >= WidgetKind::button) {
      const Color face = focused || gripped ? theme_.accent : theme_.widget;
      draw_face(box, gripped ? lerp(face, theme_.text, gripped_share) : face);
    }
    switch (widget.kind) {
      case WidgetKind::heading: return write(widget.text, box, theme_.accent, heading_size);
      case WidgetKind::note: return write(widget.text, box, theme_.faint, note_size);
      case WidgetKind::label:
      case WidgetKind::button:
      case WidgetKind::placed_button: return write(widget.text, box, ink);
      default: return draw_setting(widget, box, ink);
    }
  }

 private:
  void write(std::string_view text, const Box& box, Color color, Fixed size = 1,
             Anchor anchor = Anchor::center) {
    write_in(theme_.font, text, box, {.color = color, .scale = size, .anchor = anchor});
  }

  /// The style's scale is in lines.
  void write_in(Handle<Font> font, std::string_view text, const Box& box, TextStyle style) {
    style.font = font;
    style.scale = line_ * style.scale / Font::from(canvas_.pack(), font).line_height;
    detail::draw_block_in(canvas_, text, box, style, nullptr);  // A menu's text never wraps.
  }

  /// With its corners cut, in three parts that do not overlap, since the colour may be translucent.
  void draw_face(const Box& box, Color color) {
    const Box face{{box.min.x, box.min.y + line_ * margin},
                   {box.max.x, box.max.y - line_ * margin}};
    const Box inner = face.grown(-line_ * stroke);
    canvas_.fill({{inner.min.x, face.min.y}, {inner.max.x, inner.min.y}}, color);
    canvas_.fill({{face.min.x, inner.min.y}, {face.max.x, inner.max.y}}, color);
    canvas_.fill({{inner.min.x, inner.max.y}, {inner.max.x, face.max.y}}, color);
  }

  void draw_setting(const Widget& widget, const Box& row, Color ink) {
    std::string_view rest = widget.text;
    const std::string_view caption(rest.data(),
                                   std::min<std::size_t>(widget.caption_size, rest.size()));
    rest.remove_prefix(caption.size());
    const Box value = layout_.value(row);
    Box room = layout_.caption(row);
    if (widget.kind == WidgetKind::toggle) room.max.x = value.max.x - line_;
    write(caption, room, ink, 1, Anchor::left);

    if (widget.kind == WidgetKind::toggle) draw_check(value, widget.level > 0, ink);
    if (widget.kind == WidgetKind::slider) draw_track(value, clamp(widget.level, 0, 1), ink);
    if (widget.kind == WidgetKind::choice) draw_choice(value, rest, ink);
  }

  void draw_check(const Box& value, bool on, Color ink) {
    const Box check = anchored_in(value, Anchor::right, Vec2{line_, line_} * check_size);
    canvas_.outline(check, ink, line_ * stroke);
    if (on) canvas_.fill(check.grown(-2 * line_ * stroke), ink);
  }

  void draw_track(const Box& value, Fixed level, Color ink) {
    const Box track = Box::around(value.center(), {value.size().x, line_ * track_height});
    const Vec2 knob = knob_size * line_;
    const Fixed x = lerp(track.min.x + knob.x / 2, track.max.x - knob.x / 2, level);
    canvas_.fill({track.min, {x, track.max.y}}, ink);
    canvas_.fill({{x, track.min.y}, track.max}, ink.faded(0.35));
    canvas_.fill(Box::around({x, track.center().y}, knob), ink);
  }

  void draw_choice(const Box& value, std::string_view name, Color ink) {
    // A game's own font need not have the arrows.
    write_in({}, "◀", value, {.color = ink, .anchor = Anchor::left});
    write_in({}, "▶", value, {.color = ink, .anchor = Anchor::right});
    write(name, value.grown(-line_ * arrow_width), ink);
  }

  const MenuTheme& theme_;
  const MenuLayout& layout_;
  Canvas& canvas_;
  Fixed line_;
};

}  // namespace

void draw_menu(const MenuState& menu, const MenuTheme& theme, const ViewBox& view, Canvas& canvas) {
  if (menu.widgets.empty()) return;
  const MenuLayout layout(menu, theme, view.box());
  canvas.layer(static_cast<int>(theme.layer));
  if (layout.rows().size().y > 0) {
    canvas.fill(layout.rows().grown(layout.line() * backdrop_margin), theme.backdrop);
  }
  Painter painter(theme, layout, canvas);
  const std::optional<std::uint8_t> focused = menu.focused();
  for (std::uint8_t i = 0; const Widget& widget : menu.widgets) {
    canvas.key(i + 1U);
    painter.draw(widget, layout.box(i), focused == i, menu.grip && menu.grip->widget == i);
    ++i;
  }
}

}  // namespace kohaku::detail
