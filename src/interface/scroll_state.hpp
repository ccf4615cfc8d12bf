// What a scrolling menu keeps in the world, beside the focus and the command in `MenuState`.
#pragma once

#include <algorithm>
#include <array>
#include <kohaku/interface/scrolling_menu.hpp>
#include <optional>

namespace kohaku::detail {

/// All that is kept of a row which is out of sight.
struct RowShape {
  static constexpr int parts_to_line = 8;

  WidgetKind kind = WidgetKind::label;
  std::uint8_t parts = 0;  ///< 0 for what is not in the list: the top heading, and placed buttons.

  [[nodiscard]] constexpr Fixed lines() const { return Fixed(parts) / parts_to_line; }
};
KOHAKU_REFLECT(RowShape, kind, parts);

/// Places in the list are in lines from its top, since view units would overflow in a long one.
struct ShownRow {
  std::uint8_t index = 0;
  WidgetKind kind = WidgetKind::label;
  std::uint8_t caption_size = 0;
  Text<longest_scrolling_menu_text> text{};  ///< The caption, then the value's name.
  Fixed level{};
  Fixed top{};
  Fixed bottom{};

  [[nodiscard]] std::string_view caption() const {
    return {text.view().data(), std::min<std::size_t>(caption_size, text.size())};
  }
  [[nodiscard]] std::string_view value() const {
    return {text.view().data() + caption().size(), text.size() - caption().size()};
  }
};
KOHAKU_REFLECT(ShownRow, index, kind, caption_size, text, level, top, bottom);

struct PlacedRow {
  ShownRow row{};
  Anchor anchor = Anchor::center;
  Box box{};
};
KOHAKU_REFLECT(PlacedRow, row, anchor, box);

/// A pointer that came down on the menu and is still down.
struct ScrollGrip {
  enum class Use : std::uint8_t { undecided, widget, drag };

  std::uint8_t pointer = 0;
  Use use = Use::undecided;
  std::optional<std::uint8_t> row{};
  Fixed last_y{};
  bool is_on_bar = false;
};
KOHAKU_REFLECT(ScrollGrip::Use, undecided, widget, drag);
KOHAKU_REFLECT(ScrollGrip, pointer, use, row, last_y, is_on_bar);

/// What the height of a row depends on. It is copied from the theme once a step, so that `Menu`
/// need not read that.
struct RowMeasures {
  Handle<Font> font{};
  Fixed line = 1;
  Fixed width{};
};
KOHAKU_REFLECT(RowMeasures, font, line, width);

/// A resource.
struct ScrollState {
  static constexpr std::size_t window_rows = 12;

  // This step's widgets.
  List<RowShape, most_scrolling_menu_rows> rows{};
  Fixed length{};  ///< Of the list.
  std::optional<ShownRow> heading{};
  List<PlacedRow, 4> placed{};
  List<ShownRow, window_rows> window{};  ///< A ring of the rows that may be in sight.
  std::uint8_t oldest = 0;               ///< In the ring.

  RowMeasures measures{};
  /// How far the menu of each level of the state stack is scrolled.
  std::array<Fixed, decltype(StateStack::names)::capacity()> scrolls{};
  std::array<std::uint32_t, decltype(StateStack::names)::capacity()> owners{};
  std::uint8_t top = 0;
  std::uint8_t followed = 0;  ///< The focus as the player left it; `focus_next` changes only that.
  bool is_new = true;         ///< There was no menu in the last step.
  std::optional<ScrollGrip> grip{};

  [[nodiscard]] Fixed& scroll() { return scrolls[top % scrolls.size()]; }
  [[nodiscard]] Fixed scroll() const { return scrolls[top % scrolls.size()]; }

  /// The nearest row after `from`, or before it if `way` is -1, that can have the focus.
  [[nodiscard]] std::optional<std::uint8_t> next_to_focus(int from, int way) const {
    for (int at = from + way; at >= 0 && at < static_cast<int>(rows.size()); at += way) {
      if (takes_focus(rows[static_cast<std::size_t>(at)].kind))
        return static_cast<std::uint8_t>(at);
    }
    return std::nullopt;
  }
  /// As `MenuState::focused`.
  [[nodiscard]] std::optional<std::uint8_t> focused(std::uint8_t wanted) const {
    const std::optional<std::uint8_t> found = next_to_focus(wanted - 1, 1);
    return found ? found : next_to_focus(static_cast<int>(rows.size()), -1);
  }
};
KOHAKU_REFLECT(ScrollState, rows, length, heading, placed, window, oldest, measures, scrolls,
               owners, top, followed, is_new, grip);

}  // namespace kohaku::detail
