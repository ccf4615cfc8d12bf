// Covers the screen with one of the images of samples.cpp, to measure what its form costs to draw.
#include <kohaku/kohaku.hpp>
#include <kohaku/scene/sprite.hpp>
#include <kohaku/tilemap/level.hpp>

using namespace kohaku;

namespace {

constexpr Size view{320, 240};
constexpr int side = 32;

enum class Use : std::uint8_t { sprite, mirrored, tile };
KOHAKU_REFLECT(Use, sprite, mirrored, tile);

struct Options {
  Text<30> image{"indexed4_opaque"};
  Use use = Use::sprite;
};
KOHAKU_REFLECT(Options, image, use);

/// A pixel a step, so that odd and even columns both count.
void pan(Camera& camera) { camera.center.x += 1; }

/// In a new colour each time, so that every frame is whole, whatever the image covers.
void draw_background(const Time& time, Canvas& canvas) {
  canvas.layer(Level::layer_below - 1);
  canvas.fill(canvas.visible(), time.step % 2 == 0 ? Color::black() : Color::white());
}

void build(App& app) {
  const Options options = app.settings(
      Options{}, {{"image", "A form and a sample, as indexed4_dense"}, {"use", "How it is drawn"}});
  app.display({.view = view, .window = view});
  app.insert_resource(Camera{.center = {view.width / 2, view.height / 2}});
  app.add(sprites);
  app.add(tilemaps);
  app.on_step("pan", pan);
  app.on_frame("draw_background", draw_background);

  if (options.use == Use::tile) {
    app.insert_resource(Level{.next = Handle<Tilemap>::named(options.image)});
    return;
  }
  const Sprite sprite{.flip_x = options.use == Use::mirrored,
                      .image = Handle<Image>::named(options.image)};
  for (int y = 0; y < view.height; y += side) {
    for (int x = 0; x <= view.width; x += side) {
      app.world().spawn(Transform{{x + side / 2, y + side / 2}}, sprite);
    }
  }
}

}  // namespace

KOHAKU_GAME(.name = "forms", .build = build,
            .board_limits = {.entities = 88, .draw_bytes = 10240, .band_pixels = 5120});
