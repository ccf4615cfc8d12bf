#include "sprites.hpp"

#include <cstring>
#include <kohaku/host/failure.hpp>

namespace kohaku::bench {

KOHAKU_REFLECT(Flight, position, stride);
KOHAKU_INTERPOLATE(Flight, position);

namespace {

struct Scene {
  static constexpr ServiceInfo service{"Scene", true};
  Size view;
  Image sprite;
};

void fly(Query<Flight> sprites, const Scene& scene) {
  sprites.each_parallel([view = scene.view](Flight& flight) { flight.step(view); });
}

void draw(View<Flight> sprites, const Scene& scene, Canvas& canvas) {
  sprites.each([&](Entity entity, const Flight& flight) {
    canvas.key(entity);
    canvas.image(scene.sprite, flight.position);
  });
}

void build(App& app) {
  app.on_step("fly", fly);
  app.on_frame("draw", draw);
}

}  // namespace

SpriteGame::SpriteGame(int count, const PanelProfile& profile, Delivery delivery,
                       Executor* executor)
    : target_(profile.size, profile.format) {
  engine_.app().display({.view = profile.size, .background = backdrop});
  engine_.app().make_service<Scene>(Scene{profile.size, image_of(argb_)});
  const Screen screen{
      this, profile, {}, delivery == Delivery::sent ? Surface() : target_.surface()};
  host::require(
      engine_.start({.name = "sprites", .build = build}, {.screen = screen, .executor = executor}));
  Random random;
  for (int i = 0; i < count; ++i) engine_.world().spawn(Flight::random(random, profile.size));
}

void SpriteGame::frame() {
  host::require(engine_.frame(engine_.stepped_until() + engine_.app().pace().step));
}

bool SpriteGame::send(const Rect& window, Bytes pixels) {
  const std::size_t row_bytes = pixels.size() / static_cast<std::size_t>(window.height);
  auto* to = static_cast<std::byte*>(target_.surface().clipped(window).pixels);
  for (; !pixels.empty(); pixels = pixels.subspan(row_bytes), to += target_.pitch()) {
    std::memcpy(to, pixels.data(), row_bytes);
  }
  return true;
}

}  // namespace kohaku::bench
