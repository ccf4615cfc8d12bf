#include "pond_test.hpp"

namespace koi {
namespace {

using ::testing::AllOf;
using ::testing::Ge;
using ::testing::Le;

/// Only the choosing and claiming of food, with mouths that a test moves by hand.
class Race : public ::testing::TestWithParam<ContactRule> {
 protected:
  static constexpr Vec2 spot{200, 200};

  Race() { game.world().insert_resource(Settings{.contact = GetParam()}); }

  static void build(App& app) {
    app.insert_resource(Settings{});
    app.on_step("choose_food", choose_food);
    app.on_step("claim_food", claim_food).after("choose_food");
  }
  Entity pellet(Vec2 offset = {}) { return game.world().spawn(Transform{spot + offset}, Pellet{}); }
  /// Its mouth goes between these offsets from the spot.
  Entity fish(Vec2 from, Vec2 to) {
    return game.world().spawn(Transform{spot + to - Vec2{mouth_reach, 0}}, Koi{},
                              Body{.mouth_before = spot + from});
  }
  Contact touch(Entity entity) {
    return contact(game.world().get<Body>(entity)->mouth_before,
                   mouth_of(*game.world().get<Transform>(entity)), {spot, bite_radius}, GetParam())
        .value();
  }
  Entity owner(Entity food) { return game.world().get<Pellet>(food)->owner; }
  Koi& koi(Entity entity) { return *game.world().get<Koi>(entity); }
  int bite_time() { return game.world().events<Bite>().front().time; }

  TestGame game{build};
};
INSTANTIATE_TEST_SUITE_P(Rules, Race, ::testing::Values(ContactRule::swept, ContactRule::endpoint));

TEST_P(Race, TheEarlierMouthEatsThoughTheOtherEndsNearerInEitherOrder) {
  for (const bool a_first : {true, false}) {
    const Entity food = pellet();
    Entity a = a_first ? fish({-15, 0}, {-7, 0}) : Entity();
    const Entity b = fish({12, 0}, {8, 0});
    if (!a_first) a = fish({-15, 0}, {-7, 0});
    EXPECT_EQ(touch(a), (Contact{128, 7 * 7}));
    EXPECT_EQ(touch(b), (Contact{64, 8 * 8}));
    game.step();
    EXPECT_EQ(owner(food), b);
    EXPECT_EQ(bite_time(), 64);
    EXPECT_EQ(koi(a).mode, Mode::seek);
    for (const Entity entity : {food, a, b}) game.world().destroy(entity);
  }
}

TEST_P(Race, AMouthThatStartsInsideHasTimeZeroEvenIfItIsStill) {
  const Entity food = pellet();
  const Entity still = fish({5, 0}, {5, 0});
  EXPECT_EQ(touch(still), (Contact{0, 5 * 5}));
  game.step();
  EXPECT_EQ(owner(food), still);
  EXPECT_EQ(bite_time(), 0);
}

TEST_P(Race, AtEqualTimesTheNearerEats) {
  const Entity food = pellet();
  const Entity farther = fish({13, 0}, {9, 0});
  const Entity nearer = fish({-15, 0}, {-7, 0});
  EXPECT_EQ(touch(farther), (Contact{128, 9 * 9}));
  EXPECT_EQ(touch(nearer), (Contact{128, 7 * 7}));
  game.step();
  EXPECT_EQ(owner(food), nearer);
}

TEST_P(Race, AtEqualTimesAndDistancesTheFirstEats) {
  const Entity food = pellet();
  const Entity first = fish({15, 0}, {7, 0});
  const Entity second = fish({-15, 0}, {-7, 0});
  EXPECT_EQ(touch(first), touch(second));
  game.step();
  EXPECT_EQ(owner(food), first);
}

TEST_P(Race, AFishPicksAgainWhenItsTargetIsTakenAndCannotStealIt) {
  const Entity food = pellet();
  const Entity spare = pellet({0, 150});
  const Entity winner = fish({12, 0}, {8, 0});
  const Entity loser = fish({-15, 0}, {-7, 0});
  game.step();
  EXPECT_EQ(koi(loser).pellet, food);
  game.step();
  EXPECT_EQ(koi(loser).pellet, spare);
  EXPECT_EQ(owner(food), winner);
}

TEST_P(Race, AFishKeepsItsTargetButANewPelletInItsSlotIsNotIt) {
  const Entity old = pellet();
  const Entity seeker = fish({-90, 0}, {-90, 0});
  game.step();
  const Entity nearer = pellet({-60, 0});
  game.step();
  EXPECT_EQ(koi(seeker).pellet, old);
  game.world().destroy(old);
  ASSERT_EQ(pellet().slot, old.slot);
  game.step();
  EXPECT_EQ(koi(seeker).pellet, nearer);
}

TEST_P(Race, AFishThatLosesItsEarlierPelletGetsNothingUntilTheNextStep) {
  const Entity earlier = pellet();
  const Entity later = pellet({3, 0});
  const Entity greedy = fish({-15, 0}, {-7, 0});
  const Entity rival = fish({0, 5}, {0, 5});
  game.step();
  EXPECT_EQ(owner(earlier), rival);
  EXPECT_EQ(owner(later), Entity());
  game.step();
  EXPECT_EQ(owner(later), greedy);
}

TEST_P(Race, OnlyTheSweptRuleCatchesAMouthThatPassesBy) {
  const Entity food = pellet();
  const Entity passer = fish({-14, 5}, {14, 5});
  game.step();
  if (GetParam() == ContactRule::endpoint) {
    EXPECT_EQ(owner(food), Entity());
  } else {
    EXPECT_EQ(owner(food), passer);
    EXPECT_EQ(bite_time(), 38);  // (14 - sqrt(11^2 - 5^2)) / 28 of 256
  }
}

TEST(Feeding, EachOfTwoTapsAddsThreeToSixPelletsNearItApartAndInThePond) {
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    Pond game({.seed = seed, .settings = {{"fish", "0"}}});
    const Vec2 place = seed % 2 == 0 ? Vec2{1, 1} : Vec2{200, 150};
    for (int tap = 0; tap < 2; ++tap) {
      const std::uint32_t before = game.count<Pellet>();
      game.tap(place);
      game.step();
      EXPECT_THAT(game.count<Pellet>() - before, AllOf(Ge(3U), Le(6U)));
    }
    game.world().each<const Transform>([&](const Transform& at) {
      EXPECT_LE(distance(at.position, place), 60);
      EXPECT_TRUE(pond.contains(at.position));
      game.world().each<const Transform>([&](const Transform& other) {
        EXPECT_TRUE(&other == &at || distance(at.position, other.position) > 5) << seed;
      });
    });
  }
}

TEST(Feeding, TheOldestFloatingPelletGivesWayButNeverOneBeingEaten) {
  Pond game({.settings = {{"fish", "0"}}});
  std::vector<Entity> food;
  for (int i = 0; i < 24; ++i) {
    food.push_back(game.world().spawn(Transform{}, Pellet{.dropped_at = -1_s * i}));
  }
  game.world().get<Pellet>(food[23])->owner = food[0];
  game.tap({200, 200});
  game.step();
  EXPECT_EQ(game.count<Pellet>(), 24U);
  EXPECT_TRUE(game.world().alive(food[23]));
  EXPECT_FALSE(game.world().alive(food[22]));
  EXPECT_TRUE(game.world().alive(food[16]));
}

TEST(Feeding, FoodBringsInTheFishThatAreOffScreen) {
  Pond game;
  for (int i = 0; i < 2000 && game.fish_in_view() > 6; ++i) game.step();
  ASSERT_LE(game.fish_in_view(), 6);
  game.tap(pond.center());
  for (int i = 0; i < steps_in(4_s) && game.fish_in_view() < 8; ++i) game.step();
  EXPECT_EQ(game.fish_in_view(), 8);
}

TEST(Feeding, ALoneFishGetsAPelletWhereverItLiesAndEndsWithItsMouthOnIt) {
  Pond game({.settings = {{"fish", "1"}}});
  for (int i = 0; i < 15 * 15; ++i) {
    const Transform& at = game.first<Transform, With<Koi>>();
    const Vec2 place = at.position + rotated({i % 15 * 8 - 56, i / 15 * 8 - 56}, at.rotation);
    const Entity food = game.world().spawn(Transform{place}, Pellet{});
    for (int step = 0; step < steps_in(6_s) && game.world().alive(food); ++step) game.step();
    ASSERT_FALSE(game.world().alive(food)) << i;
    EXPECT_LT(distance(mouth_of(at), place), 2) << i;
  }
}

TEST(Resting, AFishCoastsToAStopAndPausesWithItsTailStillMoving) {
  Pond game({.settings = {{"fish", "1"}}});
  const Koi& koi = game.first<Koi>();
  const Body& body = game.first<Body>();
  const Transform& at = game.first<Transform>();
  for (int i = 0; i < 1000 && koi.mode == Mode::cruise; ++i) game.step();
  ASSERT_EQ(koi.mode, Mode::coast);
  EXPECT_TRUE(resting_water.grown(4).contains(at.position));
  while (koi.mode == Mode::coast) {
    const Fixed before = body.speed;
    game.step();
    ASSERT_LT(body.speed, before);
  }
  const Vec2 place = at.position;
  int paused = 0;
  for (; koi.mode == Mode::rest && paused < 100; ++paused) {
    EXPECT_EQ(at.position, place);
    const Angle before = body.tail_phase;
    game.step();
    EXPECT_NE(body.tail_phase, before);
  }
  EXPECT_THAT(paused, AllOf(Ge(22), Le(47)));
}

TEST(Resting, FoodEndsARestAtOnceAndPostponesTheNext) {
  Pond game({.settings = {{"fish", "1"}}});
  Koi& koi = game.first<Koi>();
  koi = {.mode = Mode::rest, .steps_left = 40};
  game.world().spawn(Transform{{-200, -200}}, Pellet{});
  game.step();
  EXPECT_EQ(koi.mode, Mode::seek);
  EXPECT_GE(koi.steps_to_rest, steps_in(5_s));
}

TEST(Time, OneScriptGivesOneStateAtAnyFrameRate) {
  const auto hash_at = [](int fps) {
    Pond game({.fps = fps});
    game.play("0.31 tap 100 120\n0.98 tap 400 300\n1.2 down Left\n1.21 up Left\n");
    game.run(2_s - game.now());
    game.frame();
    EXPECT_EQ(game.engine().counts().steps, 40);
    return game.world().hash();
  };
  const std::uint64_t usual = hash_at(60);
  EXPECT_EQ(hash_at(9), usual);
  EXPECT_EQ(hash_at(144), usual);
}

TEST(Time, ALongFrameMakesUpThreeStepsAndCountsTheRest) {
  Pond game;
  game.frame(500_ms);
  EXPECT_EQ(game.engine().counts().steps, 3);
  EXPECT_EQ(game.engine().counts().dropped_steps, 7);
}

}  // namespace
}  // namespace koi
