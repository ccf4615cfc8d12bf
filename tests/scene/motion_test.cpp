// The camera, parents and tweens.
#include <gtest/gtest.h>

#include <cmath>
#include <kohaku/input/input.hpp>
#include <kohaku/scene/parent.hpp>
#include <kohaku/scene/sprite.hpp>
#include <kohaku/scene/tween.hpp>
#include <kohaku/testing.hpp>
#include <numbers>

#include "support/support.hpp"

namespace kohaku {
namespace {

TEST(Lens, WithoutACameraWorldUnitsAreViewUnits) {
  EXPECT_EQ(Lens({321, 240}).to_view(Vec2{3.25, -7}), (Vec2{3.25, -7}));
}

TEST(Lens, YUpPutsTheOriginAtTheBottomAndTurnsAnglesRound) {
  const Lens lens({.center = {50, 50}, .size = {100, 100}, .y_axis = YAxis::up}, {200, 200});
  EXPECT_EQ(lens.to_view(Vec2{0, 0}), (Vec2{0, 200}));
  EXPECT_EQ(lens.to_view(Box{{0, 0}, {10, 20}}), (Box{{0, 160}, {20, 200}}));
  EXPECT_EQ(lens.to_world(Box{{0, 160}, {20, 200}}), (Box{{0, 0}, {10, 20}}));
  EXPECT_EQ(lens.to_view(30_deg), -30_deg);
}

TEST(Lens, FitAndZoomSetTheScale) {
  EXPECT_EQ(Lens({.size = {100, 100}}, {400, 200}).scale(), 2);
  EXPECT_EQ(Lens({.size = {100, 100}, .fit = CameraFit::cover}, {400, 200}).scale(), 4);
  EXPECT_EQ(Lens({.size = {100, 100}, .zoom = 1.5}, {400, 200}).scale(), 3);
  EXPECT_EQ(Lens({.zoom = 0.5}, {400, 200}).scale(), 0.5_fx);
}

TEST(Lens, ExtremePlacesAndZoomsDoNotOverflow) {
  const Lens close({.center = {-30000, 0}, .size = {0.001, 0.001}, .zoom = 30000}, {320, 240});
  EXPECT_EQ(close.to_view(Vec2{30000, -30000}), (Vec2{16000, -16000}));
  EXPECT_EQ(Lens({.zoom = 0}, {320, 240}).to_world(Vec2{320, 120}), (Vec2{Fixed::largest(), 0}));
}

struct Picked {
  Vec2 place;
};
KOHAKU_REFLECT(Picked, place);

struct Seen {
  static constexpr ServiceInfo service{"Seen"};
  Vec2 center;
};

void panning(App& app) {
  app.add(camera_lens);
  app.display({.view = {100, 100}});
  app.insert_resource(Camera{.zoom = 2});
  app.insert_resource(Picked{});
  app.on_step("pan", [](Camera& camera) { camera.center.x += 10; });
  app.on_step("pick", [](Lens lens, Reader<Tap> taps, Picked& picked) {
    for (const Tap& tap : taps) picked.place = lens.to_world(tap.position);
  });
  app.on_frame("see", [](Blended<Lens> lens, Seen& seen) { seen.center = lens.center(); });
}

TEST(Camera, PickingUsesTheStepsCameraAtAnyFrameRate) {
  for (const int fps : {25, 60, 144}) {
    TestGame game(panning, {.fps = fps});
    game.play("0.11 tap 70 50");
    game.run(100_ms);
    EXPECT_EQ(game.resource<Picked>().place, (Vec2{120, 0})) << fps;
  }
}

TEST(Camera, FramesSeeItBetweenTwoStepsUnlessItJumped) {
  TestGame game(panning);
  game.step(2);
  game.frame(1_s / 120);
  EXPECT_EQ(game.engine().app().services().find<Seen>()->center.x, 15);

  TestGame cut([](App& app) {
    panning(app);
    app.on_step("cut", [](Camera& camera) { camera.teleport(camera.center); });
  });
  cut.step(2);
  cut.frame(1_s / 120);
  EXPECT_EQ(cut.engine().app().services().find<Seen>()->center.x, 20);
}

class Moving : public testing::Test, public TestGame {
 protected:
  Moving() : TestGame([](App& app) { app.add(tweens); }) {}
  Transform& at(Entity entity) { return *world().get<Transform>(entity); }
};

TEST_F(Moving, AChainFollowsItsRootInOneStepWhateverTheOrder) {
  const Entity hand = world().spawn(Parent{});
  const Entity body = world().spawn(Transform{{100, 0}, 90_deg, {2, 2}});
  const Entity arm = world().spawn(Parent{body, {{10, 0}, 90_deg}});
  *world().get<Parent>(hand) = {arm, {.position = {3, 0}, .scale = {1, 3}}};
  step();
  EXPECT_EQ(at(arm).position, (Vec2{100, 20}));
  EXPECT_EQ(at(hand).position, (Vec2{94, 20}));
  EXPECT_EQ(at(hand).rotation, 180_deg);
  EXPECT_EQ(at(hand).scale, (Vec2{2, 6}));
}

struct Ride {
  static void on_start(Commands commands) {
    const Entity horse = commands.spawn(Transform{}, owned_by<Ride>());
    commands.spawn(Parent{commands.spawn(Parent{horse})});
  }
  static void on_step(States states, const Time& time) {
    if (time.step == 2) states.pop();
  }
};
KOHAKU_REFLECT(Ride);

TEST(Parents, ChildrenEndInTheStepInWhichAStatesEndTakesTheirParent) {
  for (const std::uint32_t rules : {1U, detail::newest_engine_rules}) {
    TestGame game(
        [](App& app) {
          app.add(parents);
          app.start_in(Ride{});
        },
        {.prepare = [&](Engine& engine) {
          detail::Internals::rules(engine.world()).engine = rules;
        }});
    game.step();
    EXPECT_EQ(game.world().entity_count(), 3U);
    game.step();
    EXPECT_EQ(game.world().entity_count(), rules == 1 ? 2U : 0U);
  }
}

TEST(Parents, ChildrenEndInTheStepInWhichALateSystemTakesTheirParent) {
  TestGame game([](App& app) {
    app.add(parents);
    app.on_start("ride", Ride::on_start);
    app.on_step("cull", [](Query<With<OwnedBy>> owned,
                           Commands commands) { commands.destroy(owned.first()); })
        .in_stage(Stage::late);
  });
  game.step();
  EXPECT_EQ(game.world().entity_count(), 0U);
}

TEST_F(Moving, AMirroredParentMirrorsItsChildsPlaceAndTurn) {
  const Entity child =
      world().spawn(Parent{world().spawn(Transform{.scale = {-1, 1}}), {{5, 1}, 30_deg}});
  step();
  EXPECT_EQ(at(child).position, (Vec2{-5, 1}));
  EXPECT_EQ(at(child).rotation, -30_deg);
}

TEST_F(Moving, AChildJumpsWithItsParent) {
  const Entity parent = world().spawn(Transform{});
  const Entity child = world().spawn(Parent{parent});
  step();
  const auto before = at(child).teleports;
  at(parent).teleport({9, 9});
  step();
  EXPECT_NE(at(child).teleports, before);
}

TEST_F(Moving, AWholeFamilyEndsWithItsRoot) {
  const Entity root = world().spawn(Transform{});
  world().spawn(Parent{world().spawn(Parent{root})});
  step();
  world().destroy(root);
  step();
  EXPECT_EQ(world().entity_count(), 0U);
}

TEST_F(Moving, ALoopOfParentsIsANamedError) {
  const Entity first = world().spawn(Parent{});
  world().get<Parent>(first)->entity = world().spawn(Parent{first});
  EXPECT_THAT(test::failure_of([&] { step(); }), testing::HasSubstr("loop"));
}

TEST_F(Moving, ATweenWaitsMovesEndsExactlyAndSaysSoOnce) {
  const Entity door =
      world().spawn(Transform{}, PositionTween{{1, 1}, {1, 41}, {1_s, Ease::in_quad, {}, 500_ms}});
  step(30);
  EXPECT_EQ(at(door).position, (Vec2{1, 1}));
  step(30);
  EXPECT_EQ(at(door).position, (Vec2{1, 11}));
  step(30);
  EXPECT_EQ(at(door).position, (Vec2{1, 41}));
  ASSERT_EQ(world().events<TweenEnded>().size(), 1U);
  EXPECT_EQ(world().events<TweenEnded>()[0].entity, door);
  step();
  EXPECT_TRUE(world().events<TweenEnded>().empty());
}

TEST_F(Moving, TweensTurnTheLongWayScaleAndFade) {
  const Entity coin = world().spawn(Transform{}, Sprite{}, RotationTween{0, 540},
                                    ScaleTween{.to = {3, 5}}, TintTween{.to = Color::clear()});
  step(30);
  EXPECT_EQ(at(coin).rotation, 270_deg);
  EXPECT_EQ(at(coin).scale, (Vec2{2, 3}));
  EXPECT_EQ(world().get<Sprite>(coin)->tint.a, 128);
}

TEST_F(Moving, AChildsTweenIsRelativeToItsParent) {
  const Entity child =
      world().spawn(Parent{world().spawn(Transform{{100, 0}})}, PositionTween{.to = {8, 0}});
  step(15);
  EXPECT_EQ(at(child).position.x, 102);
}

TEST_F(Moving, ALoopJumpsBackWithoutAStreak) {
  const Entity cloud =
      world().spawn(Transform{}, PositionTween{{}, {60, 0}, {.repeat = TweenRepeat::loop}});
  step(59);
  EXPECT_EQ(at(cloud).teleports, 0);
  step(16);
  EXPECT_EQ(at(cloud).teleports, 1);
  EXPECT_EQ(at(cloud).position.x, 15);
}

TEST(Tween, PingPongComesBackAndNoLengthEndsAtOnce) {
  EXPECT_EQ((Tween{.repeat = TweenRepeat::ping_pong, .elapsed = 3250_ms}).share(), 0.75_fx);
  EXPECT_EQ((Tween{.length = {}, .repeat = TweenRepeat::loop}).share(), 1);
  EXPECT_TRUE((Tween{.length = {}}).ended());
}

TEST(Ease, EachCurveFollowsItsFormula) {
  constexpr double pi = std::numbers::pi;
  const std::vector<double (*)(double)> families{
      [](double t) { return t * t; },
      [](double t) { return t * t * t; },
      [](double t) { return 1 - std::cos(t * pi / 2); },
      [](double t) { return 2.70158 * t * t * t - 1.70158 * t * t; },
      [](double t) { return -std::exp2(10 * t - 10) * std::sin((10 * t - 10.75) * 2 * pi / 3); },
      [](double t) {
        const double x = 2.75 * (1 - t);
        const auto arc = [&](double top, double height) { return height - (x - top) * (x - top); };
        return std::max({arc(0, 1), arc(1.5, 0.25), arc(2.25, 0.0625), arc(2.625, 0.015625)});
      }};
  for (int index = 0; index < 18; ++index) {
    const auto ease = static_cast<Ease>(index + 1);
    const auto in = families[index / 3];
    EXPECT_EQ(eased(ease, -1), 0);
    EXPECT_EQ(eased(ease, 1), 1);
    for (int i = 1; i < 128; ++i) {
      const double t = i / 128.0;
      const double both = t < 0.5 ? in(2 * t) / 2 : 1 - in(2 - 2 * t) / 2;
      const double expected = std::array{in(t), 1 - in(1 - t), both}[index % 3];
      ASSERT_NEAR(to_double(eased(ease, Fixed::ratio(i, 128))), expected, 0.003)
          << index << ' ' << t;
    }
  }
}

}  // namespace
}  // namespace kohaku
