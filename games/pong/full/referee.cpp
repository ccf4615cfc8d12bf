#include <algorithm>

#include "full.hpp"

/// Ends the match, or pauses it: when asked, and when the window loses the focus.
void pong::referee(Menu menu, Controls controls, Reader<InputEvent> events, const Score& score,
                   States states) {
  const bool clicked = menu.button(
      "||", {.anchor = Anchor::top_left, .offset = pause_button.min, .size = pause_button.size()});
  const bool blurred = std::ranges::any_of(
      events, [](const InputEvent& event) { return event.kind == InputKind::blur; });
  if (std::max(score.left, score.right) >= winning_score) {
    states.push(Result{});
  } else if (clicked || blurred || controls.pressed("pause")) {
    states.push(Pause{});
  }
}
