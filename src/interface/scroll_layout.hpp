// Where the rows of a scrolling menu are. Drawing and pointing both ask here, so they agree.
#pragma once

#include "scroll_systems.hpp"

namespace kohaku::detail {

/// The room at the right of a list that scrolls, for its bar. It is in lines.
inline constexpr Fixed scroll_bar_room = 0.3334;

[[nodiscard]] RowMeasures measures_of(const MenuLook& look);

/// Boxes are in view units, and all else in lines.
class ScrollLayout {
 public:
  ScrollLayout(const ScrollState& list, const MenuLook& look);

  [[nodiscard]] Fixed line() const { return list_.measures.line; }
  /// Round the heading, the list and the bar. It has no height if there are none.
  [[nodiscard]] const Box& whole() const { return whole_; }
  /// Through which the list shows.
  [[nodiscard]] const Box& opening() const { return opening_; }
  [[nodiscard]] Box heading_box() const { return {whole_.min, {whole_.max.x, opening_.min.y}}; }
  /// Of a row in the window, which may lie outside the opening.
  [[nodiscard]] Box box(const ShownRow& row, Fixed scroll) const;
  [[nodiscard]] Box box(const PlacedRow& placed) const;

  /// How much of the list is in sight.
  [[nodiscard]] Fixed sight() const { return sight_; }
  /// The furthest scroll; 0 if the whole list is in sight.
  [[nodiscard]] Fixed end() const { return list_.length - sight_; }
  [[nodiscard]] Fixed clamped(Fixed scroll) const { return clamp(scroll, 0, end()); }

  /// -1 if the row's middle is above the opening, 1 if it is below, and else 0.
  [[nodiscard]] int side_of(std::uint8_t row, Fixed scroll) const;
  /// The nearest scroll that shows the row, with a glimpse of its neighbours.
  [[nodiscard]] Fixed showing(std::uint8_t row, Fixed scroll) const;

 private:
  [[nodiscard]] Fixed top_of(std::uint8_t row) const;

  const ScrollState& list_;
  Box view_;
  Fixed sight_;
  Box whole_;
  Box opening_;
};

}  // namespace kohaku::detail
