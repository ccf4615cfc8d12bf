#include "assets.hpp"
#include "scenery.hpp"

namespace koi {

void draw_pond(Canvas& canvas) {
  canvas.stretch(assets::pond, pond, {.smooth = is_enlarged(canvas)});
}

}  // namespace koi
