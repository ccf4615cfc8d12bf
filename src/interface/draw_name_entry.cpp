#include "../ui/menu_painter.hpp"
#include "name_layout.hpp"
#include "row_text.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

// In lines.
constexpr Fixed cell_gap = 0.0625;  ///< Between the two wide cells, from each.
constexpr Fixed mark_stroke = 0.0834;
constexpr Fixed widest_slot = 0.9167;

/// A letter's line may be this much higher than its box is wide.
constexpr Fixed letter_slimness = 1.5;

class NamePainter {
 public:
  NamePainter(const NameLayout& layout, const MenuTheme& theme, Canvas& canvas)
      : layout_(layout),
        grid_(layout.grid),
        theme_(theme),
        canvas_(canvas),
        line_(layout.line),
        painter_(theme, layout.line, canvas) {}

  /// A dash for each letter that the name may have, of which the next one is lit.
  void draw_name() {
    const Fixed width =
        min(line_ * widest_slot, layout_.name.size().x / grid_.most_letters).floor();
    const Fixed left = layout_.name.center().x - width * grid_.most_letters / 2;
    const Fixed stroke = line_ * mark_stroke;
    std::string_view rest = grid_.name;
    bool has_cursor = false;
    for (int i = 0; i < grid_.most_letters; ++i) {
      canvas_.key(++key_);
      const Box slot = Box::at({left + width * i, layout_.name.min.y + stroke}, {width, line_});
      const bool is_next = rest.empty() && !std::exchange(has_cursor, true);
      canvas_.fill({{slot.min.x + stroke, slot.max.y}, {slot.max.x - stroke, slot.max.y + stroke}},
                   is_next ? theme_.accent : theme_.faint);
      if (!rest.empty()) draw_letter(take_letter(rest), slot, theme_.text);
    }
  }

  void draw_cells() {
    std::string_view rest = grid_.letters;
    for (int index = 0; index <= grid_.done_cell(); ++index) {
      canvas_.key(++key_);
      Box box = layout_.cell(index);
      if (index == grid_.erase_cell()) box.max.x -= line_ * cell_gap;
      if (index == grid_.done_cell()) box.min.x += line_ * cell_gap;
      const bool focused = grid_.focus == index;
      const bool is_letter = index < grid_.count && !rest.empty();
      // A face for every letter would fill a board's draw list.
      const WidgetKind kind = is_letter && !focused ? WidgetKind::label : WidgetKind::button;
      const Color ink = painter_.begin(kind, box, focused, focused && grid_.finger);
      if (!is_letter) {
        draw_caption(index == grid_.erase_cell() ? grid_.erase : grid_.done, box, ink, focused);
      } else if (const std::string_view letter = take_letter(rest); letter == " ") {
        draw_space(box, ink);
      } else {
        draw_letter(letter, box, ink);
      }
    }
  }

 private:
  void draw_letter(std::string_view letter, const Box& box, Color ink) const {
    const Fixed size = min(box.size().x * letter_slimness / line_, 1);
    painter_.write(theme_.font, letter, box, ink, Anchor::center, size);
  }

  /// Neither cell does anything to an empty name.
  void draw_caption(std::string_view caption, const Box& box, Color ink, bool focused) const {
    if (grid_.name.empty() && !focused) ink = theme_.faint;
    draw_fitted(canvas_, caption, RowTexts(WidgetKind::button, false, box, line_).caption, line_,
                {theme_.font, ink, 1, Anchor::center});
  }

  /// Few fonts have the sign for a space.
  void draw_space(const Box& box, Color ink) const {
    const Fixed stroke = line_ * mark_stroke;
    const Box sign = Box::at(box.center() + Vec2{-3 * stroke, stroke}, {6 * stroke, 2 * stroke});
    canvas_.fill({sign.min, {sign.min.x + stroke, sign.max.y - stroke}}, ink);
    canvas_.fill({{sign.max.x - stroke, sign.min.y}, {sign.max.x, sign.max.y - stroke}}, ink);
    canvas_.fill({{sign.min.x, sign.max.y - stroke}, sign.max}, ink);
  }

  const NameLayout& layout_;
  const NameGrid& grid_;
  const MenuTheme& theme_;
  Canvas& canvas_;
  Fixed line_;
  MenuPainter painter_;
  std::uint32_t key_ = 0;
};

}  // namespace

void draw_name_entry(const NameGrid& grid, MenuLook look, Canvas& canvas) {
  if (!grid.is_shown) return;
  const NameLayout layout(grid, look);
  if (layout.line <= 0) return;
  const MenuTheme& theme = look.theme;
  canvas.layer(static_cast<int>(theme.layer));
  look.draw_behind(canvas, layout.whole, layout.line);
  canvas.fill(layout.letters, theme.widget);
  draw_fitted(canvas, grid.title, layout.title, layout.line,
              {theme.font, theme.accent, 1, Anchor::center});
  NamePainter painter(layout, theme, canvas);
  painter.draw_name();
  painter.draw_cells();
}

}  // namespace kohaku::detail
