// Where the parts of the entry of a name are, in view units.
#pragma once

#include <kohaku/interface/name_entry.hpp>

#include "scroll_systems.hpp"

namespace kohaku::detail {

/// It goes by the view, and not by the theme's sizes, so that its cells are as large as can be.
struct NameLayout {
  NameLayout(const NameGrid& its_grid, const MenuLook& look);

  /// The letters' cells touch, so that a finger cannot fall between them.
  [[nodiscard]] Box cell(int index) const;
  [[nodiscard]] std::optional<std::uint8_t> cell_at(Vec2 point) const;

  const NameGrid& grid;
  Fixed line;
  Box whole;
  Box title;
  Box name;
  Box letters;
};

void steer_name_entry(NameGrid& grid, const MenuInput& asked, MenuLook look, const Input& input,
                      Writer<MenuEvent> events);
void draw_name_entry(const NameGrid& grid, MenuLook look, Canvas& canvas);

/// Takes the first character off text that is not empty, as its bytes.
[[nodiscard]] inline std::string_view take_letter(std::string_view& text) {
  const char* start = text.data();
  static_cast<void>(take_character(text));
  return {start, text.data()};
}

}  // namespace kohaku::detail
