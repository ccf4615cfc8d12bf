#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <set>

#include "assets.hpp"
#include "pong_game.hpp"

namespace pong {
namespace {

class Classic : public testing::Test, public PongGame {
 protected:
  Classic() : PongGame(classic_mode()) {}

  std::vector<Handle<Sound>> sounds() {
    std::vector<Handle<Sound>> played;
    for (const PlaySound& sound : world().events<PlaySound>()) played.push_back(sound.sound);
    return played;
  }
};

/// The bounds of all that differs from the background.
Rect lit_area(const host::Picture& picture, const Rect& within) {
  Rect lit;
  for (int y = within.y; y < within.bottom(); ++y) {
    for (int x = within.x; x < within.right(); ++x) {
      if (picture.at(x, y) != picture.at(250, 499)) lit = lit.joined({x, y, 1, 1});
    }
  }
  return lit;
}

TEST_F(Classic, TheArenaFillsTheWindowWithYUp) {
  paddle(Side::left).y = 92;
  step();
  const host::Picture shown = picture();
  EXPECT_EQ(shown.size(), (Size{500, 500}));
  EXPECT_EQ(lit_area(shown, {0, 0, 50, 500}), (Rect{0, 0, 20, 80}));
  EXPECT_EQ(lit_area(shown, {450, 0, 50, 500}), (Rect{480, 210, 20, 80}));
}

TEST_F(Classic, PaddlesMoveAt75UnitsASecondByTheirOwnKeys) {
  EXPECT_EQ(paddle(Side::left), (Vec2{2, 50}));
  EXPECT_EQ(paddle(Side::right), (Vec2{98, 50}));
  press(Key::w);
  press(Key::down);
  step(12);
  EXPECT_EQ(paddle(Side::left).y, 65);
  EXPECT_EQ(paddle(Side::right).y, 35);
}

TEST_F(Classic, PaddlesStayWithin8And92) {
  press(Key::s);
  press(Key::up);
  step(50);
  EXPECT_EQ(paddle(Side::left).y, 8);
  EXPECT_EQ(paddle(Side::right).y, 92);
}

TEST_F(Classic, BothKeysOfAnAxisCancel) {
  press(Key::w);
  press(Key::s);
  step(5);
  EXPECT_EQ(paddle(Side::left).y, 50);
}

TEST_F(Classic, AStickHalfWayPastItsDeadZoneGivesHalfTheSpeed) {
  post(InputEvent::pad_plug(0, true));
  post(InputEvent::pad_axis(0, PadAxis::left_y, -0.6));
  step(24);
  EXPECT_NEAR(to_double(paddle(Side::left).y), 65, 0.01);
}

TEST_F(Classic, TheBallAppearsOnceAfterASecond) {
  step(59);
  EXPECT_EQ(count<Ball>(), 0U);
  step();
  EXPECT_EQ(ball(), (Vec2{50, 50}));
  EXPECT_EQ(velocity(), (Vec2{75, 50}));
  EXPECT_EQ(first<Ball>().radius, 2);
  step();
  EXPECT_EQ(ball().x, 51.25_fx);
  step(600);
  EXPECT_EQ(count<Ball>(), 1U);
}

TEST_F(Classic, TheServeTimerSurvivesASnapshot) {
  step(30);
  std::vector<std::byte> snapshot(world().snapshot_size());
  ASSERT_TRUE(world().snapshot(snapshot));
  step(100);
  ASSERT_TRUE(world().restore(snapshot));
  step(29);
  EXPECT_EQ(count<Ball>(), 0U);
  step();
  EXPECT_EQ(count<Ball>(), 1U);
}

TEST_F(Classic, TheCentreTurnsAt2And98AndTheStepGoesOn) {
  throw_ball({50, 97}, {60, 180});
  EXPECT_EQ(ball(), (Vec2{51, 96}));
  EXPECT_EQ(velocity(), (Vec2{60, -180}));
  throw_ball({50, 3}, {60, -60});
  EXPECT_EQ(ball(), (Vec2{51, 2}));
  EXPECT_EQ(velocity(), (Vec2{60, 60}));
}

TEST_F(Classic, ABallThatStartsInsideAWallBouncesOnceWithOneSound) {
  throw_ball({50, 99.9}, {6, 6});
  EXPECT_THAT(sounds(), testing::ElementsAre(assets::bounce));
  for (int i = 0; i < 30; ++i) {
    step();
    EXPECT_EQ(events<Bounced>() + events<PlaySound>(), 0U);
  }
  EXPECT_LT(ball().y, 98);
}

TEST_F(Classic, APaddleReachesItsEdgesAndNoFurther) {
  throw_ball({93, 60}, {180, 0});
  EXPECT_EQ(ball(), (Vec2{92, 60}));
  EXPECT_EQ(velocity().x, -180);
  throw_ball({93, 60 + Fixed::from_raw(1)}, {180, 0});
  EXPECT_EQ(velocity().x, 180);
}

TEST_F(Classic, ABallInsideAPaddleBouncesAtOnceUnlessItIsLeaving) {
  throw_ball({4, 50}, {-60, 60});
  EXPECT_EQ(ball(), (Vec2{5, 51}));
  throw_ball({4, 50}, {60, 60});
  EXPECT_EQ(velocity(), (Vec2{60, 60}));
  EXPECT_EQ(events<Bounced>(), 0U);
}

TEST_F(Classic, APaddlesEndAlsoFlipsTheHorizontalVelocity) {
  throw_ball({5, 61}, {-60, -120});
  EXPECT_EQ(velocity(), (Vec2{60, -120}));
}

TEST_F(Classic, AWallAndAPaddleInOneStepBothCount) {
  paddle(Side::right).y = 92;
  for (const Vec2 from : {Vec2{93, 97}, Vec2{93.5, 97}, Vec2{93, 97.5}}) {
    throw_ball(from, {120, 120});
    EXPECT_EQ(velocity(), (Vec2{-120, -120}));
    EXPECT_EQ(ball(), (Vec2{186, 194} - from));
    EXPECT_EQ(events<Bounced>(), 2U);
  }
}

TEST_F(Classic, APaddleThatArrivesInTheSameStepSavesThePoint) {
  step(60);
  press(Key::up);
  throw_ball({97.5, 61}, {60, 0});
  EXPECT_EQ(score().left, 0);
  EXPECT_EQ(velocity().x, -60);
}

TEST_F(Classic, APointPutsTheBallBackWithItsHorizontalVelocityFlipped) {
  throw_ball({97, 20}, {60, 30});
  EXPECT_EQ(ball(), (Vec2{50, 50}));
  EXPECT_EQ(velocity(), (Vec2{-60, 30}));
  EXPECT_EQ(std::pair(score().left, score().right), std::pair(1, 0));
  EXPECT_THAT(sounds(), testing::ElementsAre(assets::point));
  throw_ball({3, 20}, {-60, 30});
  EXPECT_EQ(std::pair(score().left, score().right), std::pair(1, 1));
}

TEST_F(Classic, ScoresStopAt999) {
  score().left = 998;
  throw_ball({97, 20}, {60, 0});
  throw_ball({97, 20}, {60, 0});
  EXPECT_EQ(score().left, 999);
}

TEST_F(Classic, EachScoreShowsAtTheTopOfItsSide) {
  const Rect left{50, 0, 200, 100};
  const Rect right{250, 0, 200, 100};
  const host::Picture before = picture();
  score().right = 999;
  EXPECT_FALSE(lit_area(before, left).empty());
  EXPECT_EQ(lit_area(picture(), left), lit_area(before, left));
  EXPECT_GT(lit_area(picture(), right).width, 2 * lit_area(before, right).width);
}

TEST_F(Classic, TheJumpToTheCentreIsNotDrawnAsAStreak) {
  throw_ball({97, 20}, {60, 0});
  frame(1_s / 120);
  EXPECT_EQ(lit_area(picture(), {30, 100, 440, 390}), (Rect{240, 240, 20, 20}));
}

TEST_F(Classic, AFrameOfHalfASecondLeavesTheBallInTheArena) {
  throw_ball({30, 96}, {10, 50});
  frame(500_ms);
  EXPECT_TRUE(arena.grown(-2).contains(ball()));
  EXPECT_EQ(velocity().y, -50);
}

TEST(ClassicSettings, BallSpeedMultipliesTheVelocityUpTo50) {
  PongGame game(classic_mode({.settings = {{"ball_speed", "50"}}}));
  game.step(60);
  EXPECT_EQ(game.velocity(), (Vec2{3750, 2500}));
  EXPECT_THAT(
      test::failure_of([] { PongGame(classic_mode({.settings = {{"ball_speed", "51"}}})); }),
      testing::HasSubstr("ball_speed"));
}

TEST(ClassicSettings, FurtherBallsStartInSeededDirections) {
  const auto served = [](std::uint64_t seed) {
    PongGame game(classic_mode({.seed = seed, .settings = {{"balls", "5000"}}}));
    game.step(60);
    EXPECT_EQ(game.count<Ball>(), 5000U);
    EXPECT_EQ(game.velocity(), (Vec2{75, 50}));
    std::set<int> directions;
    game.world().each<const Ball>(
        [&](const Ball& ball) { directions.insert(angle_of(ball.velocity).raw()); });
    game.step(80);
    EXPECT_EQ(std::pair(game.score().left, game.score().right), std::pair(999, 999));
    return directions;
  };
  EXPECT_GT(served(1).size(), 4000U);
  EXPECT_EQ(served(1), served(1));
  EXPECT_NE(served(1), served(2));
}

TEST(ClassicBus, NeedsAtMostAMillisecondAFrameOnAnIli9341) {
  PongGame game(classic_mode({.panel = panels::ili9341}));
  for (int sweep = 0; sweep < 20; ++sweep) {
    for (const Key key :
         sweep % 2 == 0 ? std::array{Key::w, Key::down} : std::array{Key::s, Key::up}) {
      game.press(key);
    }
    game.run(1_s);
    game.post(InputEvent::blur());
  }
  EXPECT_GT(game.score().left + game.score().right, 0);
  EXPECT_LE(game.bus_ms_per_frame(), 1.0);
}

/// Checks each step against the straight way, folded at the walls and worked out in doubles.
class Linesman final : public Observer {
 public:
  PongGame* game = nullptr;
  std::string fault;

 private:
  static double folded(double y) { return 98 - std::abs(96 - std::fmod(std::abs(y - 2), 192)); }

  void before_step(Engine&) override {
    in_play_ = game->count<Ball>() != 0;
    if (in_play_) std::tie(from_, velocity_) = std::pair(game->ball(), game->velocity());
  }

  void after_step(Engine&) override {
    if (!in_play_) return;
    const auto expect = [&](bool holds, const char* what) {
      if (!holds && fault.empty()) fault = what;
    };
    const double dx = to_double(velocity_.x) / 60;
    const double dy = to_double(velocity_.y) / 60;
    const bool scored = game->events<Scored>() != 0;
    expect(arena.grown(-2).contains(game->ball()), "it left the arena");
    expect(scored || std::abs(to_double(game->ball().y) - folded(to_double(from_.y) + dy)) < 0.01,
           "it lost its way at a wall");

    const Vec2 paddle = game->paddle(dx > 0 ? Side::right : Side::left);
    bool crossed = false;
    for (int i = 0; i <= 200; ++i) {
      crossed = crossed ||
                (std::abs(to_double(from_.x) + dx * i / 200 - to_double(paddle.x)) < 3.99 &&
                 std::abs(folded(to_double(from_.y) + dy * i / 200) - to_double(paddle.y)) < 9.99);
    }
    const auto bounces = game->world().events<Bounced>();
    const bool returned = std::ranges::any_of(bounces, [](auto& b) { return bool(b.paddle); });
    expect(returned || !crossed, "it went through a paddle");
    expect(!returned || scored || sign(game->velocity().x) == -sign(velocity_.x),
           "it did not turn");
  }

  bool in_play_ = false;
  Vec2 from_;
  Vec2 velocity_;
};

RC_GTEST_PROP(ClassicBall, NeverPassesThroughAPaddleOrAWall, ()) {
  Random random = Random::seeded(*rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()));
  const std::string speed =
      std::to_string(random.between(1, 49)) + "." + std::to_string(random.between(0, 999));
  PongGame game(classic_mode({.settings = {{"ball_speed", speed}}, .panel = panels::st7789}));
  Linesman linesman;
  linesman.game = &game;
  game.engine().add(linesman);
  for (int frame = 0; frame < 100; ++frame) {
    const Key key = std::array{Key::w, Key::s, Key::up, Key::down}[random.below(4)];
    game.post(InputEvent::key(key, random.chance(0.5)));
    game.frame(random.between(1_ms, random.chance(0.2) ? 600_ms : 60_ms));
  }
  RC_ASSERT(game.count<Ball>() == 1U);
  RC_ASSERT(linesman.fault == "");
}

}  // namespace
}  // namespace pong
