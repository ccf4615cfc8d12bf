// A flash is the sprite's own shape once more, painted aside to learn which pixels it covers. So it
// suits every form of image, at any angle and scale.
#include <algorithm>
#include <array>
#include <kohaku/app/detail/clocks.hpp>
#include <kohaku/feel/flash.hpp>
#include <kohaku/gfx/detail/world_image.hpp>

#include "../scene/sprite_look.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace {

struct Silhouette {
  /// Enough for a list with any one image.
  static constexpr std::size_t room = 48 * sizeof(void*);

  alignas(detail::Drawn) std::array<std::byte, room> list;
  std::size_t offset;  ///< Of the image's shape in that.
  Color color;

  [[nodiscard]] const detail::Drawn& image() const {
    return *reinterpret_cast<const detail::Drawn*>(list.data() + offset);
  }

  void paint(const Surface& surface) const {
    constexpr int pixels = 96;
    std::array<std::uint32_t, pixels> aside{};
    const int width = std::clamp(surface.area.width, 1, pixels);
    for (int y = surface.area.y; y < surface.area.bottom(); y += pixels / width) {
      for (int x = surface.area.x; x < surface.area.right(); x += width) {
        const Surface part{aside.data(), width,
                           surface.area.intersection({x, y, width, pixels / width}),
                           PixelFormat::argb8888};
        aside.fill(0);
        image().type->paint(image(), part);
        for (std::uint32_t& pixel : aside)
          pixel = (color * Color::from_argb(pixel | 0xFFFFFFU)).argb();
        for (int row = part.area.y; row < part.area.bottom(); ++row) {
          surface.blend_row({x, row}, {part.at<std::uint32_t>(x, row),
                                       static_cast<std::size_t>(part.area.width)});
        }
      }
    }
  }

  bool operator==(const Silhouette& other) const {
    return color == other.color && image().type == other.image().type &&
           image().type->equal(image(), other.image());
  }
};

void draw_flash(Canvas& canvas, const Lens& lens, const Transform& at, const Sprite& sprite,
                Color color) {
  Silhouette shape{{}, 0, color};
  DrawList list(shape.list);
  Canvas aside(canvas.pack());
  aside.begin(list, canvas.projection());
  detail::SpriteLook::of(canvas.pack(), sprite)
      .draw(aside, at, sprite, detail::viewpoint_through(lens));
  if (list.size() == 0) return;
  shape.offset = Silhouette::room - list.entries()[0].depth;
  canvas.add(shape, list.entries()[0].bounds.rect());
}

void draw_flashes(View<Transform, Sprite, HitFlash> all, Blended<Lens> lens,
                  const detail::LensSource& source, Canvas& canvas) {
  all.each([&](Entity entity, Transform at, const Sprite& sprite, const HitFlash& flash) {
    if (!sprite.sheet && !sprite.image) return;
    if (const detail::Ground& ground = source.ground; ground.rounding != nullptr) {
      at.position = ground.steadied(*ground.world, entity, at.position,
                                    ground.rounding(lens, canvas.projection()));
    }
    canvas.key(entity);
    canvas.layer(sprite.layer);
    draw_flash(canvas, lens, at, sprite, flash.color);
  });
}

void end_flashes(Query<HitFlash> all, Commands commands, const detail::Clocks& clocks) {
  all.each([&](Entity entity, HitFlash& flash) {
    count_down(flash.left, clocks.step());
    if (flash.left <= Duration()) commands.remove<HitFlash>(entity);
  });
}

}  // namespace

void hit_flashes(App& app) {
  app.add(sprites);
  app.add(detail::Clocks::provide);
  app.on_step("end_flashes", end_flashes).in_stage(Stage::early);
  app.on_frame("draw_flashes", draw_flashes).after("draw_sprites");
}

}  // namespace kohaku
