#include "import/tiled/picture.hpp"

#include <kohaku/tilemap/level.hpp>

#include "bake/images.hpp"
#include "import/render.hpp"
#include "import/tiled/shapes.hpp"

namespace kohaku::bake::tiled {

host::Picture draw_map_picture(Import& import, const Pack& pack, const std::string& map_name) {
  const Tilemap map = pack.get(Handle<Tilemap>::named(map_name));
  const Box bounds = map.bounds();
  const Rect offsets = map.records().offsets.rect();
  const Rect shown = Rect::between(
      bounds.min.x.floor() + offsets.x, bounds.min.y.floor() + offsets.y,
      bounds.max.x.floor() + offsets.right(), bounds.max.y.floor() + offsets.bottom());
  check_picture_size(shown.width, shown.height, import.source().placed("the picture of this map"));
  const Vec2 center = to_fixed({shown.x + shown.width / 2.0, shown.y + shown.height / 2.0},
                               {&import.source(), 0, "map"});
  return draw_picture(shown.size(), pack, [&](Canvas& canvas) {
    const Lens lens(Camera{.center = center}, shown.size());
    draw_map(canvas, map, lens, {.parallax = false});
    if (import.draws_objects) detail::draw_placed_objects(canvas, map, lens);
  });
}

}  // namespace kohaku::bake::tiled
