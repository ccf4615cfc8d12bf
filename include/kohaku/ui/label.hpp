// Text that hangs from a point of the view for as long as its entity lives.
//
//   app.add(labels);
//   commands.spawn(Label{"Level 1", {0, 8}, {.scale = 2, .anchor = Anchor::top}});
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/app/app.hpp>
#include <kohaku/text/draw_text.hpp>

namespace kohaku {

/// A component. The style's anchor is both the point of the text and the point of the view.
struct Label {
  static constexpr int layer = 1000;

  Text<30> text{};
  Vec2 offset{};
  TextStyle style{};
};
KOHAKU_REFLECT(Label, text, offset, style);

/// A bundle: adds the frame system "draw_labels".
void labels(App& app);

}  // namespace kohaku
