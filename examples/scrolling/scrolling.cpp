// A camera that follows an entity over a map of two layers. With `--set large=true` the map has
// 1,000 x 1,000 tiles, not 100 x 100, and a frame costs the same.
#include <kohaku/kohaku.hpp>
#include <kohaku/tilemap/follow.hpp>
#include <kohaku/tilemap/level.hpp>

#include "assets.hpp"

using namespace kohaku;

namespace {

constexpr Vec2 middle{800, 800};
constexpr Fixed radius = 500;
constexpr Duration lap = 24_s;

struct Options {
  bool large = false;
};
KOHAKU_REFLECT(Options, large);

void circle(Query<Transform, With<CameraTarget>> targets, const Time& time) {
  const Angle turned = Angle::from_turns(progress(time.elapsed % lap, lap));
  targets.each([&](Transform& at) { at.position = middle + direction(turned) * radius; });
}

void build(App& app) {
  const Options options = app.settings(Options{}, {{"large", "Use the large map"}});
  app.display({.view = {320, 240}, .window = {640, 480}});
  app.add(tilemaps);
  app.insert_resource(Level{.next = options.large ? assets::large : assets::small});
  app.insert_resource(FollowCamera{});
  app.world().spawn(Transform{middle + Vec2{radius, 0}}, CameraTarget{});
  app.on_step("circle", circle);
}

}  // namespace

KOHAKU_GAME(.name = "scrolling", .build = build);
