// Where widgets are, in view units. Drawing and pointing both ask here, so they agree.
#pragma once

#include <kohaku/ui/menu.hpp>

namespace kohaku::detail {

class MenuLayout {
 public:
  MenuLayout(const MenuState& menu, const MenuTheme& theme, const Box& view);

  /// The height of a line of plain text.
  [[nodiscard]] Fixed line() const { return line_; }
  /// Around all the rows; it has no height if there are none.
  [[nodiscard]] const Box& rows() const { return rows_; }
  /// Rows touch, so that a finger cannot fall between them.
  [[nodiscard]] Box box(std::size_t widget) const;

 private:
  const MenuState& menu_;
  Box view_;
  Fixed line_;
  Box rows_;
};

}  // namespace kohaku::detail
