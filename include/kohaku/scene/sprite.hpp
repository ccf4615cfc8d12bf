// A frame of a sheet, or a whole image, drawn at an entity's `Transform` through the camera.
//
//   app.add(sprites);
//   commands.spawn(Transform{{50, 50}}, Sprite{.sheet = assets::hero, .frame = 1});
//   commands.spawn(Transform{{20, 50}}, Sprite{.image = assets::tree});
//
// One of the sheet's pixels is one world unit, times the transform's scale. The picture stays
// upright whichever way y points.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/pack/sheet.hpp>
#include <kohaku/scene/camera.hpp>
#include <kohaku/scene/transform.hpp>

namespace kohaku {

struct Sprite {
  Handle<Sheet> sheet{};
  std::uint16_t frame = 0;
  std::int16_t layer = 0;       ///< As `Canvas::layer`. Within one, the world's order decides.
  Color tint = Color::white();  ///< Its alpha is the opacity.
  bool flip_x = false;          ///< Mirrors it about its pivot.
  bool flip_y = false;
  Handle<Image> image{};  ///< Shown, centred, if there is no sheet. With neither, nothing is.
};
KOHAKU_REFLECT(Sprite, sheet, frame, layer, tint, flip_x, flip_y, image);

/// The bundle with the frame system "draw_sprites".
void sprites(App& app);

}  // namespace kohaku
