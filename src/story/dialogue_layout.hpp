// Where the parts of the dialogue box are, in view units. Paging and drawing both ask here.
#pragma once

#include <algorithm>
#include <kohaku/gfx/canvas.hpp>
#include <kohaku/story/dialogue.hpp>

#include "../ui/view_box.hpp"

namespace kohaku::detail {

struct DialogueLayout {
  /// In the font's pixels. It is kept free at the right, for the mark of a finished page.
  static constexpr int mark_width = 8;

  DialogueLayout(const DialogueState& dialogue, const DialogueTheme& theme, const Pack& pack,
                 const Box& view)
      : font(Font::from(pack, theme.font)),
        scale(max(theme.scale, 0.125_fx)),
        lines(
            std::clamp<int>(theme.lines, 1, static_cast<int>(decltype(dialogue.page)::capacity()))),
        line(scale * font.line_height) {
    const Box room = view.grown(-theme.margin);
    const int rows = lines + (dialogue.speaker.empty() ? 0 : 1);
    box = anchored_in(room, theme.anchor, {room.size().x, line * rows + 2 * theme.padding});
    inside = box.grown(-theme.padding);
  }

  /// In the font's pixels.
  [[nodiscard]] int wrap() const {
    return std::max(static_cast<int>(inside.size().x.raw() / scale.raw()) - mark_width, 1);
  }

  Font font;
  Fixed scale;
  int lines;
  Fixed line;
  Box box;
  Box inside;
};

void draw_dialogue(const DialogueState& dialogue, const DialogueTheme& theme, const ViewBox& view,
                   Canvas& canvas);

}  // namespace kohaku::detail
