#include "assets.hpp"
#include "scenery.hpp"

namespace koi {
namespace {

struct PondColors {
  static constexpr ServiceInfo service{"PondColors"};
  GradedPalette<256> palette;
};

void draw_pond(const Sky& sky, PondColors& colors, Canvas& canvas) {
  draw_on(canvas, Layer::bed);
  canvas.stretch(colors.palette.apply(canvas.pack().get(assets::pond), sky.bed_light), pond,
                 {.smooth = is_enlarged(canvas)});
}

}  // namespace

void show_pond(App& app) { app.on_frame("draw_pond", draw_pond); }

}  // namespace koi
