#include <kohaku/testing.hpp>
#include <kohaku/ui/label.hpp>
#include <kohaku/ui/menu.hpp>

#include "support/support.hpp"

namespace kohaku::test {
namespace {

struct Values {
  int presses = 0;
  int corner_presses = 0;
  int volume = 5;
  int level = 0;
  bool music = false;
  int sounds = 0;
};
KOHAKU_REFLECT(Values, presses, corner_presses, volume, level, music, sounds);

struct Dialog {
  static void on_step(Menu menu, States states) {
    if (menu.button("Close") || menu.back()) states.pop();
  }
};
KOHAKU_REFLECT(Dialog);

struct Main {
  static void on_step(Menu menu, Values& values, States states) {
    values.presses += menu.button("Count");
    menu.slider("Volume", values.volume, 0, 10);
    menu.choice("Level", values.level, {"Easy", "Fair", "Hard"});
    menu.toggle("Music", values.music);
    if (menu.button("More")) states.push(Dialog{});
    values.corner_presses += menu.button("×", {.anchor = Anchor::top_right, .size = {30, 30}});
  }
};
KOHAKU_REFLECT(Main);

void build(App& app) {
  app.add(menus);
  app.display({.view = {240, 240}});
  app.insert_resource(Values{});
  app.on_step("count_sounds",
              [](Reader<MenuEvent> events, Values& values) { values.sounds += events.size(); });
  app.start_in(Main{});
}

/// A point of one of the five rows, each 33 units high.
Vec2 row(int index, int x = 60) { return {x, 54 + 33 * index}; }

class Menus : public testing::Test {
 protected:
  explicit Menus(TestOptions options = {}) : game(build, std::move(options)) { game.step(); }

  const Values& values() { return game.resource<Values>(); }
  bool dialog_is_open() { return game.resource<StateStack>().is_top<Dialog>(); }
  void type(std::initializer_list<Key> keys) {
    for (const Key key : keys) {
      game.type(key);
      game.step(2);
    }
  }
  void tap(Vec2 place) {
    game.tap(place);
    game.step(2);
  }

  TestGame game;
};

TEST_F(Menus, KeysWorkEveryWidget) {
  type({Key::enter, Key::down, Key::right, Key::down, Key::left, Key::down, Key::space});
  EXPECT_EQ(values().presses, 1);
  EXPECT_EQ(values().volume, 6);
  EXPECT_EQ(values().level, 2);
  EXPECT_TRUE(values().music);
  EXPECT_EQ(values().sounds, 7);
}

TEST_F(Menus, TheFocusGoesRoundAndSkipsAPlacedButton) {
  type({Key::up, Key::enter});
  EXPECT_TRUE(dialog_is_open());
  EXPECT_EQ(values().corner_presses, 0);
}

TEST_F(Menus, AHeldKeyRepeatsAndASliderStopsAtItsEnd) {
  type({Key::down});
  game.press(Key::left);
  game.run(300_ms);
  EXPECT_EQ(values().volume, 4);
  game.run(2_s);
  EXPECT_EQ(values().volume, 0);
}

TEST_F(Menus, ATremblingStickMovesTheFocusOnce) {
  for (const Fixed tilt : {0.7_fx, 0.55_fx, 0.7_fx, 0_fx}) {
    game.post(InputEvent::pad_axis(1, PadAxis::left_y, tilt));
    game.step();
  }
  game.post(InputEvent::pad_button(1, PadButton::dpad_right, true));
  game.step();
  EXPECT_EQ(values().volume, 6);
}

TEST_F(Menus, AWheelAndOneButtonReachEveryValue) {
  game.post(InputEvent::wheel({0, -1}));
  game.step();
  for (int i = 0; i < 7; ++i) type({Key::enter});
  EXPECT_EQ(values().volume, 1);
}

TEST_F(Menus, TapsWorkEveryWidget) {
  tap(row(0));
  tap(row(1, 220));
  tap(row(2, 130));
  tap(row(3));
  tap({225, 15});
  EXPECT_EQ(values().presses, 1);
  EXPECT_EQ(values().volume, 10);
  EXPECT_EQ(values().level, 2);
  EXPECT_TRUE(values().music);
  EXPECT_EQ(values().corner_presses, 1);
}

TEST_F(Menus, ASecondFingerDragsASliderEvenBeyondItsRow) {
  game.press(Vec2{5, 5}, 0);
  game.press(row(1, 170), 1);
  game.step();
  game.move({0, 230}, 1);
  game.step();
  EXPECT_EQ(values().volume, 0);
}

TEST_F(Menus, APressThatSlidesOffOrIsCancelledDoesNothing) {
  game.press(row(0));
  game.step();
  game.release(row(3));
  game.step();
  game.press(row(0));
  game.step();
  game.post(InputEvent::blur());
  game.step();
  EXPECT_EQ(values().presses, 0);
  EXPECT_FALSE(values().music);
}

TEST_F(Menus, AMouseThatLiesStillLeavesTheFocusToTheKeys) {
  game.move(row(3));
  game.step();
  type({Key::up, Key::right});
  EXPECT_EQ(values().level, 1);
}

TEST_F(Menus, ACoveredMenuDoesNotReactAndGetsItsFocusBack) {
  tap(row(4));
  tap(row(0));
  type({Key::down, Key::right});
  EXPECT_TRUE(dialog_is_open());
  EXPECT_EQ(values().presses, 0);
  EXPECT_EQ(values().volume, 5);

  type({Key::escape});
  EXPECT_FALSE(dialog_is_open());
  type({Key::enter});
  EXPECT_TRUE(dialog_is_open());
}

TEST_F(Menus, ThePressThatOpensAMenuDoesNotReachIt) {
  type({Key::up});
  game.press(Key::enter);
  game.run(1_s);
  EXPECT_TRUE(dialog_is_open());
}

TEST_F(Menus, ASnapshotKeepsTheFocus) {
  type({Key::down});
  std::vector<std::byte> snapshot(game.world().snapshot_size());
  ASSERT_TRUE(game.world().snapshot(snapshot));
  type({Key::down, Key::down});
  ASSERT_TRUE(game.world().restore(snapshot));
  type({Key::right});
  EXPECT_EQ(values().volume, 6);
}

class MenusOnAPanel : public Menus {
 protected:
  MenusOnAPanel() : Menus({.panel = panels::st7789, .limits = Limits{}}) {}
};

TEST_F(MenusOnAPanel, LookAsExpectedAndSendOnlyWhatChanges) {
  EXPECT_EQ(game.compare_picture(source("tests/ui/menu.png")), "");
  game.run(100_ms);
  EXPECT_THAT(game.panel().windows(), testing::IsEmpty());
  game.type(Key::down);
  game.frame(17_ms);
  ASSERT_THAT(game.panel().windows(), testing::Not(testing::IsEmpty()));
  for (const Rect& window : game.panel().windows()) EXPECT_LT(window.bottom(), 110);
}

TEST(MenusDeathTest, TooMuchIsANamedError) {
  const auto with = [](void (*system)(Menu)) {
    static void (*describe)(Menu) = nullptr;
    describe = system;
    TestGame([](App& app) {
      app.add(menus);
      app.on_step("describe", describe);
    }).step();
  };
  EXPECT_THAT(test::failure_of([&] { with([](Menu menu) { menu.label(std::string(47, 'x')); }); }),
              testing::HasSubstr("room for 46 bytes"));
  const auto crowded = [](Menu menu) {
    for (int i = 0; i < 13; ++i) menu.note("row");
  };
  EXPECT_THAT(test::failure_of([&] { with(crowded); }), testing::HasSubstr("holds 12 widgets"));
}

TEST(Labels, HangFromTheirAnchorAndCauseNoDamageUntilTheyChange) {
  TestGame game([](App& app) { app.add(labels); });
  game.world().spawn(Label{"H", {-10, -10}, {.anchor = Anchor::bottom_right}});
  const host::Picture picture = game.picture();
  EXPECT_EQ(picture.at(304, 221), Color::white());
  EXPECT_EQ(picture.at(308, 227), Color::white());

  game.run(100_ms);
  EXPECT_THAT(game.panel().windows(), testing::IsEmpty());
  game.first<Label>().text = "N";
  game.frame();
  ASSERT_EQ(game.panel().windows().size(), 1U);
  EXPECT_LE(game.panel().windows()[0].area(), 12 * 12);
}

}  // namespace
}  // namespace kohaku::test
