// Triggers and rays.
#include <kohaku/tempo/tempo.hpp>

#include "bodies/course.hpp"

namespace kohaku::test {
namespace {

/// Runs the steps, and gives a word for each: '+' for an entering, '=' for being inside, '-' for
/// leaving.
std::string trigger_news(TestGame& game, int steps) {
  std::string news;
  for (int i = 0; i < steps; ++i) {
    game.step();
    const World& world = game.world();
    news += std::string(world.events<TriggerEntered>().size(), '+') +
            std::string(world.events<InTrigger>().size(), '=') +
            std::string(world.events<TriggerLeft>().size(), '-') + ' ';
  }
  return news;
}

TEST(Triggers, ABodyEntersStaysAndLeaves) {
  Course course({"."});
  const Entity zone = course.game.world().spawn(Transform{{20, 0}}, Trigger{.size = {4, 40}});
  course.game.world().spawn(Transform{{20, 0}}, Trigger{.size = {4, 40}, .mask = 8});
  const Entity fox = course.add({9, 0}, {.velocity = {180, 0}});
  EXPECT_EQ(trigger_news(course.game, 4), "   += ") << "to touch is not to enter";
  EXPECT_EQ(course.game.world().events<TriggerEntered>()[0].trigger, zone);
  EXPECT_EQ(course.game.world().events<TriggerEntered>()[0].body, fox);
  EXPECT_EQ(trigger_news(course.game, 4), "= = -  ");
}

TEST(Triggers, NoSpeedGetsThroughUnnoticed) {
  for (const Fixed speed : {700.0_fx, 5000.0_fx, 30000.0_fx}) {
    Course course({"."});
    course.game.world().spawn(Transform{{0, 0}}, Trigger{.size = {0.1, 40}});
    course.add({-4, 0}, {.velocity = {speed, 0}});
    course.add({-4, 31}, {.velocity = {speed, 0}});
    EXPECT_EQ(trigger_news(course.game, 4), " += -  ") << speed;
  }
}

TEST(Triggers, AFastShotNoticesWhatItFliesThrough) {
  Course course({"."});
  course.add({10, 0}, Body{});
  course.game.world().insert(course.add({0, -4}, Body{.size = {2, 2}, .velocity = {1200, 0}}),
                             Trigger{});
  EXPECT_EQ(trigger_news(course.game, 3), " += - ");
}

TEST(Triggers, ADestroyedBodyLeavesAndTheNextInItsSlotEnters) {
  Course course({"."});
  const Entity foe = course.add({0, 0}, Body{});
  course.game.world().insert(foe, Trigger{});
  const Entity first = course.add({5, 0}, Body{});
  course.add({-5, 0}, Body{});
  course.add({6, 0}, Body{});
  EXPECT_EQ(trigger_news(course.game, 2), "++== == ");
  course.game.world().destroy(first);
  EXPECT_EQ(course.add({5, 0}, Body{}).slot, first.slot);
  EXPECT_EQ(trigger_news(course.game, 1), "+==- ");
  course.game.world().destroy(foe);
  EXPECT_EQ(trigger_news(course.game, 2), "--  ");
}

TEST(Triggers, NothingMovesOrEntersWhileTimeStandsStill) {
  TestGame game([](App& app) {
    app.add(triggers);
    app.add(tempo);
  });
  game.world().spawn(Transform{}, Trigger{.size = {4, 4}});
  game.world().spawn(Transform{{-4, 0}}, Body{.size = {2, 2}, .velocity = {240, 0}});
  EXPECT_EQ(trigger_news(game, 1), " ");
  game.resource<Tempo>().stop_for(2_s / 60);
  EXPECT_EQ(trigger_news(game, 3), "  += ");
  game.resource<Tempo>().stop_for(2_s / 60);
  EXPECT_EQ(trigger_news(game, 3), "= = - ");
}

TEST(Rays, ARayGivesTheFirstPointItsNormalAndItsEntity) {
  Course course({".....#", ".--../", "######"});
  const Space space = course.space();
  const auto hit = space.cast({12, -100}, {12, 3000});
  ASSERT_TRUE(hit);
  EXPECT_EQ(hit->point, (Vec2{12, 16}));
  EXPECT_EQ(hit->normal, (Vec2{0, -1}));
  EXPECT_FALSE(hit->entity);
  EXPECT_EQ(space.cast({12, -100}, {12, 3000}, {.one_way = true})->point.y, 8);
  EXPECT_EQ(space.cast({30, 12}, {60, 12})->point, (Vec2{44, 12}));
  EXPECT_NEAR(to_double(space.cast({30, 12}, {60, 12})->normal.x), -0.707, 0.001);
  EXPECT_FALSE(space.cast({12, 0}, {12, 15.9}));
  EXPECT_FALSE(space.cast({12, 16}, {12, 0})) << "it leaves the floor";
  EXPECT_EQ(space.cast({12, 20}, {12, 0})->normal, Vec2());
  EXPECT_FALSE(space.cast({-32000, -32000}, {32000, -31000}));

  const Entity fox = course.add({20, 6}, Body{.size = {4, 4}});
  const Entity door = course.add(Box::at({30, 0}, {2, 8}), Solid{});
  EXPECT_EQ(space.cast({0, 4}, {99, 4})->entity, door);
  EXPECT_EQ(space.cast({0, 4}, {99, 4}, {.mask = all_layers})->entity, fox);
  EXPECT_EQ(space.cast({0, 4}, {99, 4}, {.ignored = door})->point.x, 40);
  EXPECT_TRUE(space.sees(fox, door, all_layers));
  EXPECT_FALSE(space.sees(fox, course.add({36, 6})));
}

TEST(Rays, ASeamHasItsWallsNormalAndBodiesOnOneFloorSeeEachOther) {
  Course course({"..#", "..#", "..#", "###"});
  EXPECT_EQ(course.space().cast({8, 16}, {24, 0})->normal, (Vec2{-1, 0}));
  EXPECT_EQ(course.space().cast({8, 0}, {24, 16})->normal, (Vec2{-1, 0}));
  EXPECT_EQ(course.space().cast({0, 16}, {16, 32})->normal, (Vec2{0, -1}));
  EXPECT_TRUE(course.space().sees(course.add({3, 24}), course.add({13, 24})));
}

TEST(Rays, NoRaySlipsBetweenTilesAndNoneHitsThinAir) {
  // The walls meet only at their corners.
  Course course({"...#...", "..#.#..", ".#...#.", "#../..#", ".#...#.", "..#.#..", "...#..."});
  const Space space = course.space();
  Random random = Random::seeded(4);
  for (int round = 0; round < 1000; ++round) {
    const Vec2 from{random.between(17_fx, 39_fx), random.between(17_fx, 23_fx)};
    const Vec2 corner{8 * random.between(0, 7), 8 * random.between(0, 7)};
    const Vec2 to = from + (corner - from) * 500;
    const std::optional<RayHit> hit = space.cast(from, to);
    ASSERT_TRUE(hit) << from << corner;
    ASSERT_TRUE(space.is_blocked(Box::around(hit->point, {0.01, 0.01}))) << from << corner;
    for (int part = 0; part < 8; ++part) {
      ASSERT_FALSE(space.is_blocked(Box::around(lerp(from, hit->point, Fixed::ratio(part, 8)), {})))
          << from << corner;
    }
  }
}

}  // namespace
}  // namespace kohaku::test
