// Fits a row's texts into it. Measuring and drawing both ask here, so they agree.
#pragma once

#include <kohaku/text/draw_text.hpp>

#include "scroll_state.hpp"

namespace kohaku::detail {

/// Where the texts of a row go.
struct RowTexts {
  RowTexts(WidgetKind kind, bool has_value, const Box& row, Fixed line);

  Box caption;
  Anchor caption_anchor = Anchor::center;
  Box value;
  Anchor value_anchor = Anchor::center;
};

/// The lines that the text takes in that width. `size` is the height of one line of it, in lines.
[[nodiscard]] Fixed fitted_lines(const Font& font, std::string_view text, Fixed width, Fixed line,
                                 Fixed size);

/// The style's scale is the size, as above.
void draw_fitted(Canvas& canvas, std::string_view text, const Box& box, Fixed line,
                 TextStyle style);

}  // namespace kohaku::detail
