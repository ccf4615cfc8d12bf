#include <kohaku/scene/draw_sheet.hpp>

#include "dialogue_layout.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {

void draw_dialogue(const DialogueState& dialogue, const DialogueTheme& theme, const ViewBox& view,
                   Canvas& canvas) {
  if (dialogue.phase == DialoguePhase::closed) return;
  const DialogueLayout layout(dialogue, theme, canvas.pack(), view.box());
  canvas.layer(static_cast<int>(theme.layer));
  if (theme.frame) {
    draw_nine_slice(canvas, theme.frame, theme.border, layout.box, {.scale = layout.scale});
  } else {
    canvas.fill(layout.box, theme.face);
    canvas.outline(layout.box, theme.edge, layout.scale);
  }

  // A font's pixel is a whole number of the canvas's. To round that up would overrun the box.
  const Fixed pixels_to_unit = canvas.projection().scale;
  const Fixed scale = max((layout.scale * pixels_to_unit).floor(), 1) / pixels_to_unit;
  // Each line has a key of its own, so that a new letter is all that is sent.
  std::uint32_t key = 0;
  const auto write = [&](std::string_view text, Vec2 place, const TextStyle& style) {
    canvas.key(++key);
    draw_text(canvas, text, place, style);
  };
  const TextStyle accent{.color = theme.accent, .scale = scale, .anchor = Anchor::bottom_right};
  const bool is_waiting = dialogue.phase != DialoguePhase::opening && dialogue.is_page_shown();
  // In the built-in font, since a game's own need not have the arrow.
  write(is_waiting ? "▶" : "", layout.inside.max, accent);

  Vec2 place = layout.inside.min;
  write(dialogue.speaker, place, {theme.font, theme.accent, scale});
  if (!dialogue.speaker.empty()) place.y += layout.line;
  const TextStyle plain{theme.font, theme.text, scale};
  for (const DialogueLine& line : dialogue.page) {
    const std::size_t end = std::min<std::size_t>({line.end, dialogue.shown, dialogue.text.size()});
    if (end < line.start) break;
    const std::string_view shown(dialogue.text.view().data() + line.start, end - line.start);
    write(shown, place, plain);
    if (line.hyphen && end == line.end)
      draw_text(canvas, "-", {text_box(canvas, shown, place, plain).max.x, place.y}, plain);
    place.y += layout.line;
  }
}

}  // namespace kohaku::detail
