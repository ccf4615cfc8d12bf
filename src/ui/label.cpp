#include <kohaku/ui/label.hpp>

#include "view_box.hpp"

namespace kohaku {
namespace {

void draw_labels(View<Label> all, const detail::ViewBox& view, Canvas& canvas) {
  canvas.layer(Label::layer);
  all.each([&](Entity entity, const Label& label) {
    canvas.key(entity);
    draw_text(canvas, label.text, point_of(view.box(), label.style.anchor) + label.offset,
              label.style);
  });
}

}  // namespace

void labels(App& app) {
  app.add(detail::ViewBox::provide);
  app.on_frame("draw_labels", draw_labels);
}

}  // namespace kohaku
