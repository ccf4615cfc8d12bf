// Lily pads float over the fish. They lie still, so they cost a panel nothing.
#include "assets.hpp"
#include "scenery.hpp"

namespace koi {
namespace {

constexpr std::array<Handle<Image>, lily_beds.size()> pads{assets::lilies0, assets::lilies1,
                                                           assets::lilies2};

struct LilyColors {
  static constexpr ServiceInfo service{"LilyColors"};
  std::array<GradedPalette<lily_colors>, lily_beds.size()> palettes;
};

void draw_lilies(const Sky& sky, LilyColors& colors, Canvas& canvas) {
  draw_on(canvas, Layer::lilies);
  for (std::size_t i = 0; i < lily_beds.size(); ++i) {
    const Rect& bed = lily_beds[i];
    canvas.stretch(colors.palettes[i].apply(canvas.pack().get(pads[i]), sky.light),
                   Box::at({bed.x, bed.y}, {bed.width, bed.height}),
                   {.smooth = is_enlarged(canvas)});
  }
}

}  // namespace

void lilies(App& app) { app.on_frame("draw_lilies", draw_lilies); }

}  // namespace koi
