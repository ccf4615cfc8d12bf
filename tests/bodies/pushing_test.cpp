// Solids that move.
#include <kohaku/scene/tween.hpp>

#include "bodies/course.hpp"

namespace kohaku::test {
namespace {

TEST(Pushing, ARiderKeepsItsPlaceOnAPlatformThatATweenMoves) {
  for (const bool one_way : {false, true}) {
    Course course({"."});
    const Entity lift = course.add(Box::around({50, 100}, {24, 4}), Solid{.one_way = one_way});
    const Entity crate = course.add({48, 98});
    course.game.world().insert(crate, Solid{});
    const Entity fox = course.add({49, 88});
    course.game.step(2);
    course.game.world().insert(
        lift, PositionTween{
                  {50, 100},
                  {130, -150},
                  {.length = 500_ms, .ease = Ease::in_out_sine, .repeat = TweenRepeat::ping_pong}});
    for (int step = 0; step < 130; ++step) {
      course.game.step();
      ASSERT_EQ(course.place(crate) - course.place(lift), (Vec2{-2, -2})) << step;
      ASSERT_EQ(course.place(fox) - course.place(lift), (Vec2{-1, -12})) << step;
      ASSERT_EQ(course.body(fox).floor.entity, crate);
      ASSERT_FALSE(course.body(fox).crushed || course.body(crate).crushed);
    }
    EXPECT_GT(course.place(lift).x, 60);
  }
}

TEST(Pushing, ASolidThatMovesByItsOwnBodyTakesItsRiderAlong) {
  for (const bool one_way : {false, true}) {
    Course course({"."});
    const Entity fox = course.add({50, 90});
    const Entity lift = course.add(Box::around({50, 95}, {6, 10}), Solid{.one_way = one_way});
    course.game.step();
    course.game.world().insert(lift, Body{.size = {6, 10}});
    course.steer(lift, {60, -120}, 10);
    EXPECT_EQ(course.place(fox), (Vec2{60, 70}));
    course.steer(lift, {0, 300}, 10);
    EXPECT_EQ(course.place(fox), (Vec2{60, 120}));
    course.game.world().remove<Body>(lift);
    course.game.step();
    EXPECT_EQ(course.place(fox), (Vec2{60, 120})) << "it does not come again from where it began";
  }
}

TEST(Pushing, ALiftThatIsStuckLeavesItsRiderStanding) {
  Course course({"#...", "....", "....", "...."});
  const Entity lift = course.add({12, 12}, Body{.size = {24, 4}});
  course.game.world().insert(lift, Solid{});
  const Entity fox = course.add({20, 8});
  course.steer(lift, {0, -120}, 3);
  EXPECT_EQ(course.place(fox).y, 8);
  EXPECT_TRUE(course.body(fox).floor);
}

TEST(Pushing, ASolidPushesAtAnySpeedAndIsHeldUpByWhatItCrushes) {
  Course course({".........#", ".........#", "##########"});
  const Entity ram = course.add(Box::at({0, 0}, {8, 16}), Solid{});
  const Entity fox = course.add({20, 16});
  course.game.step();
  course.place(ram).x = 50;
  course.game.step();
  EXPECT_EQ(course.place(fox), (Vec2{57, 16}));
  EXPECT_FALSE(course.body(fox).crushed);

  course.place(ram).x = 500;
  course.game.step();
  EXPECT_EQ(course.place(fox).x, 69);
  EXPECT_EQ(course.place(ram).x, 62);
  EXPECT_TRUE(course.body(fox).crushed);
  course.game.step();
  EXPECT_FALSE(course.body(fox).crushed);

  course.game.world().get<Transform>(ram)->teleport({500, 8});
  course.game.step();
  EXPECT_EQ(course.place(ram).x, 500);
  EXPECT_FALSE(course.body(fox).crushed);
}

TEST(Pushing, AOneWayLiftLeavesItsRiderUnderACeiling) {
  Course course({"###", "...", "...", "..."});
  const Entity lift = course.add(Box::at({0, 30}, {24, 2}), Solid{.one_way = true});
  const Entity fox = course.add({12, 30});
  course.game.step();
  course.place(lift).y = -20;
  course.game.step();
  EXPECT_EQ(course.place(lift).y, -20);
  EXPECT_NEAR(to_double(course.place(fox).y), 18, 0.5);
  EXPECT_FALSE(course.body(fox).crushed);
}

TEST(Pushing, AMaskPicksWhatStopsABody) {
  constexpr BodyLayers ghosts_only = 4;
  Course course({"....#", "....#"});
  const Entity ward = course.add(Box::at({16, 0}, {2, 16}), Solid{.layers = ghosts_only});
  const Entity ghost = course.add({4, 12}, {.mask = ghosts_only});
  const Entity fox = course.add({4, 12}, {.mask = wall_layer});
  course.body(ghost).velocity.x = 600;
  course.steer(fox, {600, 0}, 5);
  EXPECT_EQ(course.place(ghost).x, 13);
  EXPECT_EQ(course.place(fox).x, 29);
  course.game.world().destroy(ward);
  course.steer(ghost, {600, 0}, 5);
  EXPECT_EQ(course.place(ghost).x, 63);
}

/// A closed room with slopes and platforms, in which solids roam among bodies and crates.
struct Crowd {
  explicit Crowd(std::uint64_t seed, TestOptions options = {})
      : course({"############", "#..........#", "#..........#", "#...--.....#", "#......##..#",
                "#..........#", "#`.../`..H.#", "##`./##`.H/#", "############"},
               "", std::move(options)),
        random(Random::seeded(seed)) {
    for (int i = 0; i < 3; ++i)
      solids.push_back(course.add(Box::at({10 + 25 * i, -20}, {random.between(2_fx, 20_fx), 5}),
                                  Solid{.one_way = i == 2}));
    for (int i = 0; i < 8; ++i) {
      movers.push_back(course.add(
          {14 + 9 * i, 20}, {.size = {random.between(3_fx, 8_fx), random.between(3_fx, 10_fx)},
                             .gravity = i % 4 == 3 ? 0 : gravity,
                             .corner_slip = i % 2 * 3}));
      if (i % 3 == 0) course.game.world().insert(movers.back(), Solid{});
    }
    course.game.step();
  }

  void step() {
    const auto any = [&](Fixed most) {
      return Vec2{random.between(-most, most), random.between(-most, most)};
    };
    for (const Entity solid : solids) {
      Vec2& place = course.place(solid);
      place = Box{{0, 0}, {96, 72}}.nearest(place + any(random.between(0, 9) == 0 ? 40 : 4));
    }
    for (const Entity mover : movers) {
      Body& body = course.body(mover);
      if (random.between(0, 5) == 0) body.velocity = any(random.between(0, 9) == 0 ? 5000 : 200);
      body.climbing = random.between(0, 9) == 0;
      body.dropping = random.between(0, 9) == 0;
    }
    course.game.step();
  }

  Course course;
  Random random;
  std::vector<Entity> solids;
  std::vector<Entity> movers;
};

TEST(Pushing, InACrowdNoBodyEndsInsideAWallOrASolid) {
  int crushes = 0;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    Crowd crowd(seed);
    for (int step = 0; step < 500; ++step) {
      crowd.step();
      for (const Entity mover : crowd.movers) {
        const Box box = crowd.course.box(mover);
        ASSERT_FALSE(crowd.course.space().is_blocked(box, {.ignored = mover}))
            << seed << ' ' << step << ' ' << box.min;
        ASSERT_TRUE((Box{{8, 8}, {88, 64}}).contains(box.center()));
        crushes += crowd.course.body(mover).crushed ? 1 : 0;
      }
    }
  }
  EXPECT_GT(crushes, 100);
}

TEST(Pushing, ACrowdGoesOnTheSameFromASnapshotAndPassesVerifying) {
  Crowd crowd(1, {.verify = true});
  World& world = crowd.course.game.world();
  world.spawn(Transform{{48, 40}}, Trigger{.size = {40, 30}});
  for (int step = 0; step < 20; ++step) crowd.step();
  std::vector<std::byte> snapshot(world.snapshot_size());
  ASSERT_TRUE(world.snapshot(snapshot));
  const Random random = crowd.random;
  for (int step = 0; step < 20; ++step) crowd.step();
  const std::uint64_t hash = world.hash();
  ASSERT_TRUE(world.restore(snapshot));
  crowd.random = random;
  for (int step = 0; step < 20; ++step) crowd.step();
  EXPECT_EQ(world.hash(), hash);
}

}  // namespace
}  // namespace kohaku::test
