// The proportions of a row, in both kinds of menu.
#pragma once

#include <kohaku/input/input.hpp>
#include <kohaku/ui/menu.hpp>

namespace kohaku::detail {

inline constexpr int menu_lines_in_view = 10;
inline constexpr int menu_lines_across = 9;
inline constexpr Fixed backdrop_margin = 0.25;  ///< In lines.

/// The height of a row that has one line of text, in lines of plain text.
[[nodiscard]] constexpr Fixed lines_of(WidgetKind kind) {
  switch (kind) {
    case WidgetKind::heading: return 2.25;
    case WidgetKind::label: return 1.25;
    case WidgetKind::note: return 0.75;
    case WidgetKind::placed_button: return 0;
    default: return 1.375;
  }
}

/// The height of its text, likewise.
[[nodiscard]] constexpr Fixed text_size_of(WidgetKind kind) {
  if (kind == WidgetKind::heading) return 2;
  return kind == WidgetKind::note ? 0.625_fx : 1;
}

/// The parts of a row with a value.
struct RowParts {
  RowParts(WidgetKind kind, const Box& row, Fixed line);

  Box caption;
  Box value;
  Box name;  ///< Of a choice, between its arrows.
};

/// What a pointer that came down on a widget asks of it in this step, if anything.
[[nodiscard]] MenuCommand pointed_command(const Pointer& pointer, WidgetKind kind, const Box& row,
                                          Fixed line);

/// Whether a finger at that point means the row's value, and not its caption.
[[nodiscard]] inline bool is_near_value(Vec2 point, const Box& value, Fixed line) {
  return point.x >= value.min.x - line / 2;
}

}  // namespace kohaku::detail
