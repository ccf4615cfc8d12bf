// Named axes and actions, bound in code and in files.
#include <kohaku/controls/controls.hpp>
#include <kohaku/testing.hpp>

#include "import/folder.hpp"
#include "support/support.hpp"

namespace kohaku::test {
namespace {

using testing::HasSubstr;

/// What the axis "x" and the action "go" were in the last step, and how often in all.
struct Seen {
  Fixed x;
  bool held = false;
  int held_steps = 0;
  int presses = 0;
  int releases = 0;
};
KOHAKU_REFLECT(Seen, x, held, held_steps, presses, releases);

struct Knob {
  int clicks = 0;
};
KOHAKU_REFLECT(Knob, clicks);

void watch(App& app) {
  app.insert_resource(Seen{});
  app.on_step("watch", [](Controls controls, Seen& seen) {
    seen.x = controls.axis("x");
    seen.held = controls.held("go");
    seen.held_steps += seen.held;
    seen.presses += controls.pressed("go");
    seen.releases += controls.released("go");
  });
}

void build(App& app) {
  bind_axis(app, "x", AxisBinding::buttons(Key::d, Key::a));
  bind_axis(app, "x", AxisBinding::stick(PadAxis::left_x, {.dead_zone = 0.25}));
  bind_axis(app, "x", AxisBinding::drag({{0, 0}, {100, 100}}, Dimension::x, 20));
  bind_action(app, "go", {Key::space});
  bind_action(app, "go", {Key::left_shift, Key::g});
  bind_action(app, "go", {PadButton::a});
  bind_action(app, "go", {InputButton::touch({{200, 0}, {300, 100}})});
  watch(app);
}

const Seen& after_step(TestGame& game) {
  game.step();
  return game.resource<Seen>();
}

TEST(Controls, OppositeKeysCancel) {
  TestGame game(build);
  game.press(Key::a);
  EXPECT_EQ(after_step(game).x, -1);
  game.press(Key::d);
  EXPECT_EQ(after_step(game).x, 0);
}

TEST(Controls, AStickSpreadsWhatLiesBeyondItsDeadZoneAndTheLargestBindingWins) {
  TestGame game(build);
  game.post(InputEvent::pad_axis(2, PadAxis::left_x, 0.25));
  EXPECT_EQ(after_step(game).x, 0);
  game.post(InputEvent::pad_axis(2, PadAxis::left_x, -0.625));
  EXPECT_EQ(after_step(game).x, Fixed(-0.5));
  game.press(Key::d);
  EXPECT_EQ(after_step(game).x, 1);
}

TEST(Controls, AChordNeedsAllItsButtons) {
  TestGame game(build);
  game.type(Key::g);
  game.step(2);
  game.press(Key::left_shift);
  EXPECT_EQ(after_step(game).held_steps, 0);
  game.press(Key::g);
  EXPECT_EQ(after_step(game).presses, 1);
  game.release(Key::left_shift);
  game.step();
  game.release(Key::g);
  EXPECT_EQ(after_step(game).releases, 1);
}

TEST(Controls, OverlappingAlternativesAreOnePressAndOneRelease) {
  TestGame game(build);
  game.press(Key::space);
  game.step();
  game.post(InputEvent::pad_button(0, PadButton::a, true));
  game.step();
  game.release(Key::space);
  EXPECT_EQ(after_step(game).releases, 0);
  game.post(InputEvent::pad_plug(0, false));
  EXPECT_EQ(after_step(game).releases, 1);
  EXPECT_EQ(game.resource<Seen>().presses, 1);
}

TEST(Controls, LosingTheFocusReleasesAKey) {
  TestGame game(build);
  game.press(Key::space);
  game.press(Key::d);
  game.step();
  game.post(InputEvent::blur());
  const Seen seen = after_step(game);
  EXPECT_FALSE(seen.held);
  EXPECT_EQ(seen.releases, 1);
  EXPECT_EQ(seen.x, 0);
}

TEST(Controls, APressIsSeenByOneStepAtAnyFrameRate) {
  for (const int fps : {30, 60, 240}) {
    TestGame game(build, {.fps = fps});
    game.play("0.101 down Space\n0.301 up Space\n");
    game.run(100_ms);
    EXPECT_EQ(game.resource<Seen>().presses, 1) << fps;
    EXPECT_EQ(game.resource<Seen>().held_steps, 12) << fps;
  }
}

TEST(Controls, DownAndUpBetweenTwoStepsIsHeldForOne) {
  TestGame game(build);
  game.type(Key::space);
  game.type(Key::d);
  EXPECT_EQ(after_step(game).x, 1);
  const Seen seen = after_step(game);
  EXPECT_EQ(seen.x, 0);
  EXPECT_EQ(std::tuple(seen.held_steps, seen.presses, seen.releases), std::tuple(1, 1, 1));
}

TEST(Controls, OneFingerSteersWhileAnotherSlidesOntoAButton) {
  TestGame game(build);
  game.press(Vec2{50, 50}, 0);
  game.press(Vec2{150, 50}, 1);
  game.move({60, 50}, 0);
  EXPECT_FALSE(after_step(game).held);
  game.move({250, 50}, 1);
  EXPECT_EQ(after_step(game).presses, 1);
  EXPECT_EQ(after_step(game).x, Fixed(0.5));
  game.move({150, 50}, 1);
  EXPECT_EQ(after_step(game).releases, 1);
}

TEST(Controls, AGamesOwnEventCanWorkAnAxisInTheSameStep) {
  TestGame game([](App& app) {
    app.on_step("turn_knob",
                [](Reader<Knob> knobs, Writer<InputEvent> input) {
                  for (const Knob& knob : knobs) input.send(InputEvent::wheel({0, knob.clicks}));
                })
        .in_stage(Stage::input)
        .before("input");
    bind_axis(app, "x", AxisBinding::wheel());
    build(app);
  });
  game.post(Knob{3});
  EXPECT_EQ(after_step(game).x, 3);
  EXPECT_EQ(after_step(game).x, 0);
}

TEST(ControlsDeathTest, AMisspeltNameIsReportedWithTheKnownOnes) {
  TestGame game([](App& app) {
    bind_axis(app, "ex", AxisBinding::wheel());
    bind_axis(app, "why", AxisBinding::wheel());
    watch(app);
  });
  EXPECT_THAT(test::failure_of([&] { game.step(); }),
              testing::ContainsRegex("no axis is named 'x'.*bind_axis.*ex, why"));
}

TEST(Controls, AnImpossibleDeadZoneStopsTheStart) {
  const auto wrong = [](App& app) {
    bind_axis(app, "x", AxisBinding::stick(PadAxis::left_x, {.dead_zone = 1}));
  };
  EXPECT_THAT(failure_of([&] { TestGame game(wrong); }), HasSubstr("'x' needs a dead zone"));
}

bake::BakedFolder bake_file(const std::string& text) {
  const Folder folder;
  folder.write("bindings.ron", text);
  return bake::FolderBaker(folder.path()).bake();
}

std::string file_with(const std::string& axis, const std::string& action) {
  return "(axes: {\"x\": " + axis + "}, actions: {go: " + action + "})";
}

Seen seen_through(const std::string& file, std::initializer_list<InputEvent> events) {
  const bake::BakedFolder baked = bake_file(file);
  EXPECT_THAT(baked.errors, testing::IsEmpty());
  EXPECT_THAT(baked.warnings, testing::IsEmpty());
  const std::string pack = baked.pack.bytes();
  const auto bound = [](App& app) {
    bind(app, Handle<Bindings>::named("bindings"));
    watch(app);
  };
  TestGame game(Game{.name = "test", .build = bound, .pack = bytes_of(pack)});
  for (const InputEvent& event : events) game.post(event);
  return after_step(game);
}

TEST(BindingsFile, EveryFormOfAxisWorks) {
  const auto x = [](const std::string& axis, std::initializer_list<InputEvent> events) {
    return seen_through(file_with(axis, "[]"), events).x;
  };
  const InputEvent a = InputEvent::key(Key::a, true);
  const InputEvent tilt = InputEvent::pad_axis(1, PadAxis::right_y, 0.75);
  const InputEvent motion = InputEvent::pointer(InputKind::pointer_move, {5, 30});
  const std::string stick =
      "Controller(controller_id: 1, axis: RightY, invert: true, dead_zone: 0.5)";
  EXPECT_EQ(x("Emulated(pos: Key(D), neg: Key(A))", {a}), -1);
  EXPECT_EQ(x("Emulated(Key(A), Key(D))", {a}), 1);
  EXPECT_EQ(x("(pos: Key(A), neg: Key(D))", {a}), 1);
  EXPECT_EQ(x(stick, {tilt}), Fixed(-0.5));
  EXPECT_EQ(x(stick, {InputEvent::pad_axis(0, PadAxis::right_y, 1)}), 0);
  EXPECT_EQ(x("Mouse(axis: X, over_extendable: false, radius: 10.0)", {motion}), Fixed(0.5));
  EXPECT_EQ(x("Mouse(axis: Y, over_extendable: false, radius: 10.0)", {motion}), 1);
  EXPECT_EQ(x("Mouse(axis: Y, over_extendable: true, radius: 10.0)", {motion}), 3);
  EXPECT_EQ(x("MouseWheel(horizontal: true)", {InputEvent::wheel({-1, 2})}), -1);
  EXPECT_EQ(x("Multiple([" + stick + ", (pos: Key(A), neg: Key(D))])", {tilt, a}), 1);
  EXPECT_EQ(x("Multiple([])", {a}), 0);
}

TEST(BindingsFile, EveryFormOfButtonWorks) {
  const auto held = [](const std::string& action, std::initializer_list<InputEvent> events) {
    return seen_through(file_with("Multiple([])", action), events).held;
  };
  const auto down = [](Key key, int scan_code = 0) {
    return InputEvent::key(key, true, scan_code);
  };
  EXPECT_TRUE(held("[[Key(Add)]]", {down(Key::numpad_add)}));
  EXPECT_TRUE(held("[Key(A), Key(B)]", {down(Key::b)}));
  EXPECT_FALSE(held("[[Key(A), Key(B)]]", {down(Key::b)}));
  EXPECT_TRUE(held("[[Key(A), Key(B)]]", {down(Key::a), down(Key::b)}));
  EXPECT_TRUE(held("[[ScanCode(17)]]", {down(Key::z, 17)}));
  EXPECT_FALSE(held("[[ScanCode(17)]]", {down(Key::w, 44)}));
  EXPECT_TRUE(held("[[ScanCode(17)]]", {down(Key::w)}));
  EXPECT_TRUE(held("[[ScanCode(57416)]]", {down(Key::up, 103)}));
  EXPECT_TRUE(held("[[Mouse(Right)]]",
                   {InputEvent::pointer(InputKind::pointer_down, {}, 0, MouseButton::right)}));
  EXPECT_TRUE(held("[[MouseWheel(ScrollDown)]]", {InputEvent::wheel({0, -1})}));
  EXPECT_FALSE(held("[[MouseWheel(ScrollUp)]]", {InputEvent::wheel({0, -1})}));
  EXPECT_TRUE(
      held("[[Controller(3, Guide)]]", {InputEvent::pad_button(3, PadButton::guide, true)}));
  EXPECT_FALSE(held("[[]]", {down(Key::a)}));
}

TEST(BindingsFile, ReadsTheSameAsWindowsSavesIt) {
  const std::string saved =
      "\xEF\xBB\xBF// keys\r\n(\r\n\taxes: {x: (pos: Key(D), neg: Key(A),),},\r\n"
      "\tactions: {\"go\": [],},\r\n)\r\n";
  EXPECT_EQ(bake_file(saved).pack.bytes(),
            bake_file(file_with("(pos: Key(D), neg: Key(A))", "[]")).pack.bytes());
}

TEST(BindingsFile, AMistakeIsNamedWithItsPlace) {
  const auto error = [](const std::string& axis, const std::string& action) {
    const std::vector<std::string> errors = bake_file(file_with(axis, action)).errors;
    return errors.empty() ? "" : errors.front();
  };
  EXPECT_THAT(error("Multiple([])", "[[Key(Spcae)]]"),
              testing::ContainsRegex("bindings.ron:1:49: .*'Spcae'; did you mean 'Space'"));
  EXPECT_THAT(error("Emulate(pos: Key(A), neg: Key(D))", "[]"), HasSubstr("'Emulated'"));
  EXPECT_THAT(error("Emulated(pos: Key(A))", "[]"), HasSubstr("neg"));
  EXPECT_THAT(error("Controller(0, LeftX, false, 1.0)", "[]"), HasSubstr("dead zone"));
  EXPECT_THAT(error("Mouse(X, false, 0)", "[]"), HasSubstr("radius above 0"));
  EXPECT_THAT(error("Multiple([])", "[[Controller(4, A)]]"), HasSubstr("0 to 3"));
  EXPECT_THAT(error("Multiple([])", "[[Key(A), Key(B), Key(C), Key(D), Key(E)]]"),
              HasSubstr("at most 4"));
}

TEST(BindingsFile, CutDataIsRefused) {
  const std::string data = bake_file(file_with("Multiple([])", "[]")).pack.assets()[0]->data;
  EXPECT_TRUE(Bindings::check(bytes_of(data)));
  for (std::size_t size = 0; size < data.size(); ++size) {
    EXPECT_FALSE(Bindings::check(bytes_of(data).first(size))) << size;
  }
}

}  // namespace
}  // namespace kohaku::test
