#include <kohaku/bake/pack_writer.hpp>
#include <kohaku/interface/name_entry.hpp>
#include <kohaku/interface/rebinding.hpp>
#include <kohaku/interface/touch_buttons.hpp>
#include <kohaku/story/dialogue.hpp>
#include <kohaku/testing.hpp>

#include "support/support.hpp"

namespace kohaku::test {
namespace {

using testing::HasSubstr;

struct Seen {
  int rows = 40;
  int start_at = -1;
  int pressed = -1;
  int presses = 0;
  int backs = 0;
  int volume = 5;
  int level = 0;
  bool music = false;
  bool is_waiting = false;

  Text<16> name{};
  int outcome = 0;

  int jumps = 0;
  int dashes = 0;
  Fixed run{};
  bool touch_in_use = false;
  Text<8> held{};
  ButtonNames::Name jump_name{};
  ButtonNames::Name left_name{};
};
KOHAKU_REFLECT(Seen, rows, start_at, pressed, presses, backs, volume, level, music, is_waiting,
               name, outcome, jumps, dashes, run, touch_in_use, held, jump_name, left_name);

void count_press(Menu menu, std::string_view text, int index, Seen& seen) {
  if (!menu.button(text)) return;
  seen.pressed = index;
  ++seen.presses;
}

struct LongList {
  static void on_step(Menu menu, Seen& seen) {
    menu.heading("Levels");
    for (int i = 0; i < seen.rows; ++i) {
      if (i == seen.start_at) menu.focus_next();
      Text<16> text;
      text.append("Level ", i);
      count_press(menu, text, i, seen);
    }
    seen.start_at = -1;
    seen.backs += menu.back();
  }
};
KOHAKU_REFLECT(LongList);

struct LongTexts {
  static void on_step(Menu menu, Seen& seen) {
    menu.slider("Volume", seen.volume, 0, 10);
    menu.choice("How hard the opponent plays", seen.level, {"Easy", "Quite unforgiving"});
    menu.toggle("Music", seen.music);
    count_press(menu,
                "Forget all that was saved, and start again from the foot of the mountain with "
                "nothing but a lantern and a bell in your paws",
                0, seen);
    for (int i = 1; i < 9; ++i) count_press(menu, "More", i, seen);
    if (menu.button("×", {.anchor = Anchor::top_left, .size = {10, 10}})) ++seen.backs;
  }
};
KOHAKU_REFLECT(LongTexts);

struct Credits {
  static void on_step(Menu menu, Seen& seen) {
    for (int i = 0; i < seen.rows; ++i) menu.note("Somebody");
    count_press(menu, "Back", 0, seen);
  }
};
KOHAKU_REFLECT(Credits);

struct KeyRows {
  static void on_step(Menu menu, Rebinder rebinder, Seen& seen) {
    rebinder.row("Jump", {"jump"});
    rebinder.row("Left", {"run", -1});
    if (menu.button("Reset")) rebinder.reset();
    seen.backs += menu.back();
    seen.is_waiting = rebinder.is_waiting();
  }
};
KOHAKU_REFLECT(KeyRows);

struct Naming {
  bool is_russian = false;

  void on_step(NameEntry entry, Seen& seen) const {
    const NamePrompt prompt{.title = "Your name",
                            .alphabet = is_russian ? russian_alphabet : latin_alphabet};
    const NameOutcome outcome = entry.edit(seen.name, prompt);
    if (outcome != NameOutcome::editing) seen.outcome = static_cast<int>(outcome);
  }
};
KOHAKU_REFLECT(Naming, is_russian);

struct Playing {};
KOHAKU_REFLECT(Playing);

void watch(Controls controls, TouchButtons touch, ButtonNames names, Seen& seen) {
  seen.jumps += controls.pressed("jump");
  seen.run = controls.axis("run");
  seen.jump_name = names.name({"jump"});
  seen.left_name = names.name({"run", -1});
  seen.touch_in_use = touch.in_use();
  seen.held.clear();
  touch.each([&](const TouchButton& button, bool held) {
    if (held) seen.held.append(button.picture);
  });
}

Bytes frame_pack() {
  static const std::string bytes = [] {
    bake::PackWriter writer;
    writer.add_image("panel", host::load_png(source("examples/interface/assets/panel.png")));
    return writer.bytes();
  }();
  return bytes_of(bytes);
}

template <auto First>
void build_in(App& app) {
  app.display({.view = {240, 240}, .background = Color::hex(0x33506B)});
  bind_axis(app, "run", AxisBinding::buttons(Key::l, InputButton::scan_code(36)));  // J
  bind_axis(app, "climb", AxisBinding::buttons(Key::i, Key::k));
  for (const InputButton button : {InputButton(Key::z), {Key::up}, {PadButton::x}}) {
    bind_action(app, "jump", {button});
  }
  bind_action(app, "cancel", {Key::x});
  bind_touch(app, {Box::at({0, 180}, {50, 60}), {"run", -1}, 1});
  bind_touch(app, {Box::at({50, 180}, {50, 60}), {"run", 1}, 2});
  bind_touch(app, {Box::at({180, 180}, {60, 60}), {"jump"}, 3});
  frame_menus(app, {.image = Handle<Image>::named("panel"), .border = 5});
  bind_menus(
      app,
      {.x_axis = "run", .y_axis = "climb", .y_is_up = true, .confirm = "jump", .back = "cancel"});
  app.add(rebinding);
  app.add(name_entry);
  app.insert_resource(DialogueTheme{.letters_per_second = 0, .action = "jump"});
  app.add(dialogues);
  app.insert_resource(Seen{});
  app.on_step("watch", watch);
  app.start_in(First);
}

class Player : public TestGame {
 public:
  explicit Player(void (*build)(App&), std::string saved = {})
      : TestGame(Game{.name = "interface", .build = build, .pack = frame_pack()},
                 {.panel = panels::st7789, .verify = true, .save = std::move(saved)}) {
    step(2);
  }

  Seen& seen() { return resource<Seen>(); }
  void keys(std::initializer_list<Key> keys, int times = 1) {
    for (int i = 0; i < times; ++i) {
      for (const Key key : keys) {
        type(key);
        step(2);
      }
    }
  }
  void pad(std::initializer_list<PadButton> buttons) {
    for (const PadButton button : buttons) {
      post(InputEvent::pad_button(0, button, true));
      step();
      post(InputEvent::pad_button(0, button, false));
      step();
    }
  }
  void touch(Vec2 place) {
    tap(place);
    step(2);
  }
  void drag(Vec2 from, Vec2 to) {
    press(from);
    for (int i = 1; i <= 8; ++i) {
      step();
      move(from + (to - from) * i / 8);
    }
    release(to);
    step(2);
  }
  /// The row of a `LongList` that lies at that height.
  int row_at(int y) {
    touch({100, y});
    return std::exchange(seen().pressed, -1);
  }
  void say(std::string_view text) { dialogue().say(text); }
  Dialogue dialogue() {
    return Dialogue::from_parameters(resource<detail::DialogueState>(), nullptr);
  }
  std::string differences_from(const std::string& name) {
    return compare_picture(source("tests/interface/" + name + ".png"));
  }
};

// A `LongList` shows its rows, of 33 units each, from 68 down to 226.
constexpr int first_row_y = 72;
constexpr int last_row_y = 222;

TEST(ScrollingMenu, TheFocusReachesEveryRowAndStaysInSight) {
  Player game(build_in<LongList{}>);
  game.seen().rows = 249;
  game.step();
  for (int row = 0; row < 249; ++row) {
    game.keys({Key::enter, Key::down});
    ASSERT_EQ(game.seen().pressed, row);
  }
  EXPECT_EQ(game.row_at(first_row_y), 0);
  game.keys({Key::up});
  EXPECT_EQ(game.row_at(last_row_y), 248);
}

TEST(ScrollingMenu, ItLooksRight) {
  Player list(build_in<LongList{}>);
  list.keys({Key::down}, 17);
  EXPECT_EQ(list.differences_from("list"), "");
  Player texts(build_in<LongTexts{}>);
  texts.keys({Key::down, Key::right});
  EXPECT_EQ(texts.differences_from("texts"), "");
}

TEST(ScrollingMenu, ADragScrollsAndPressesNothing) {
  Player game(build_in<LongList{}>);
  game.drag({100, 215}, {100, 80});
  EXPECT_EQ(game.seen().presses, 0);
  EXPECT_EQ(game.row_at(first_row_y), 4);
  game.drag({100, 80}, {100, 239});
  EXPECT_EQ(game.row_at(first_row_y), 0);
  game.drag({100, 85}, {103, 89});
  EXPECT_EQ(game.seen().presses, 3) << "A finger that trembles still presses.";
}

TEST(ScrollingMenu, TheBarAndTheWheelStopAtTheEnd) {
  Player game(build_in<LongList{}>);
  game.drag({226, 75}, {226, 239});
  EXPECT_EQ(game.row_at(last_row_y), 39);
  for (int i = 0; i < 5; ++i) {
    game.post(InputEvent::wheel({0, 10}));
    game.step();
  }
  EXPECT_EQ(game.row_at(first_row_y), 0);
}

TEST(ScrollingMenu, ARowUnderTheHeadingCannotBeTouched) {
  Player game(build_in<LongList{}>);
  game.keys({Key::down}, 20);
  EXPECT_EQ(game.row_at(60), -1);
}

TEST(ScrollingMenu, ASliderTakesOnlyAFingerThatMovesSideways) {
  Player game(build_in<LongTexts{}>);
  game.drag({205, 40}, {205, 25});
  EXPECT_EQ(game.seen().volume, 5);
  game.drag({205, 100}, {205, 200});
  game.drag({170, 30}, {239, 33});
  EXPECT_EQ(game.seen().volume, 10);
  game.touch({5, 5});
  EXPECT_EQ(game.seen().backs, 1);
}

TEST(ScrollingMenu, ItFollowsFocusNextAndAListThatShrinks) {
  Player game(build_in<LongList{}>);
  game.seen().start_at = 30;
  game.step(2);
  game.keys({Key::enter});
  EXPECT_EQ(game.seen().pressed, 30);
  game.seen().rows = 20;
  game.step();
  EXPECT_EQ(game.row_at(last_row_y), 19);
}

TEST(ScrollingMenu, LongTextGoesByBeforeTheButtonAfterIt) {
  Player game(build_in<Credits{}>);
  game.keys({Key::down}, 3);
  game.touch({100, 210});
  EXPECT_EQ(game.seen().presses, 0);
  game.keys({Key::down}, 2);
  game.touch({100, 210});
  EXPECT_EQ(game.seen().presses, 1);
}

TEST(ScrollingMenu, WhatIsOutOfSightIsShownBeforeItIsPressed) {
  Player game(build_in<Credits{}>);
  game.keys({Key::enter});
  EXPECT_EQ(game.seen().presses, 0);
  game.keys({Key::enter});
  EXPECT_EQ(game.seen().presses, 1);
}

TEST(ScrollingMenu, ASnapshotKeepsTheScroll) {
  Player game(build_in<LongList{}>);
  game.drag({100, 215}, {100, 80});
  std::vector<std::byte> snapshot(game.world().snapshot_size());
  ASSERT_TRUE(game.world().snapshot(snapshot));
  game.keys({Key::down}, 20);
  ASSERT_TRUE(game.world().restore(snapshot));
  EXPECT_EQ(game.row_at(first_row_y), 4);
}

TEST(ScrollingMenu, ACoveredStateKeepsItsScrollAndANewOneStartsAtTheTop) {
  Player game([](App& app) {
    build_in<LongList{}>(app);
    app.on_step("cover", [](const Input& input, States states) {
      if (input.pressed(Key::f1)) states.push(Credits{});
      if (input.pressed(Key::f2)) states.pop();
    });
  });
  game.drag({100, 215}, {100, 80});
  for (int visit = 0; visit < 2; ++visit) {
    game.keys({Key::f1, Key::enter});
    EXPECT_EQ(game.seen().presses, 0);
    game.keys({Key::f2});
  }
  EXPECT_EQ(game.row_at(first_row_y), 4);
}

TEST(ScrollingMenu, PassingALimitNamesTheRow) {
  Player game(build_in<LongList{}>);
  game.seen().rows = 250;
  EXPECT_THAT(failure_of([&] { game.step(); }), HasSubstr("holds 250 widgets, and 'Level 249'"));
  EXPECT_THAT(failure_of([] {
                Player wordy([](App& app) {
                  build_in<Playing{}>(app);
                  app.on_step("talk", [](Menu menu) { menu.label(std::string(127, 'a')); });
                });
              }),
              HasSubstr("room for 126 bytes"));
}

TEST(MenuControls, TheGamesBindingsMovePressAndGoBack) {
  Player game(build_in<LongList{}>);
  game.keys({Key::k, Key::k, Key::k, Key::i, Key::z, Key::x});
  EXPECT_EQ(game.seen().pressed, 2);
  EXPECT_EQ(game.seen().backs, 1);
  game.pad({PadButton::dpad_down, PadButton::x});
  EXPECT_EQ(game.seen().pressed, 3);
}

TEST(MenuControls, UpAndATouchButtonDoNotConfirmThoughTheyJump) {
  Player game(build_in<LongList{}>);
  game.keys({Key::up});
  game.touch({235, 235});
  EXPECT_EQ(game.seen().jumps, 2);
  EXPECT_EQ(game.seen().presses, 0);
}

TEST(Rebinding, TheNextKeyTakesTheActionAndDoesNothingElse) {
  Player game(build_in<KeyRows{}>);
  game.keys({Key::enter});
  EXPECT_TRUE(game.seen().is_waiting);
  EXPECT_EQ(game.differences_from("waiting"), "");
  game.press(Key::s);
  game.step(40);
  game.release(Key::s);
  game.keys({Key::z});
  EXPECT_EQ(game.seen().jump_name, "S");
  EXPECT_EQ(game.seen().jumps, 0);
  EXPECT_FALSE(game.seen().is_waiting);

  game.keys({Key::s, Key::q});
  EXPECT_EQ(game.seen().jumps, 1);
  EXPECT_EQ(game.seen().jump_name, "Q") << "S confirms now, and no longer moves the focus.";
}

TEST(Rebinding, AClashTradesPlacesAlsoWithAScanCodeAndResetUndoesIt) {
  Player game(build_in<KeyRows{}>);
  game.keys({Key::enter, Key::j});
  EXPECT_EQ(game.seen().jump_name, "J");
  EXPECT_EQ(game.seen().left_name, "Z");
  game.press(Key::z);
  game.step();
  EXPECT_EQ(game.seen().run, -1);
  game.release(Key::z);
  game.keys({Key::up, Key::enter});
  EXPECT_EQ(game.seen().jump_name, "Z");
  EXPECT_EQ(game.seen().left_name, "J");
}

TEST(Rebinding, EscapeStartATapOrTimeCancelsWithoutLeavingTheMenu) {
  Player game(build_in<KeyRows{}>);
  const std::function<void()> ways[]{[&] { game.keys({Key::escape}); },
                                     [&] { game.pad({PadButton::start}); },
                                     [&] { game.touch({100, 120}); }, [&] { game.step(300); }};
  for (const auto& cancel : ways) {
    game.keys({Key::enter});
    ASSERT_TRUE(game.seen().is_waiting);
    cancel();
    EXPECT_FALSE(game.seen().is_waiting);
  }
  EXPECT_EQ(game.seen().jump_name, "Z");
  EXPECT_EQ(game.seen().backs, 0);
}

TEST(Rebinding, APadIsReboundApartAndKeepsAAndBInMenus) {
  Player game(build_in<KeyRows{}>);
  game.pad({PadButton::a, PadButton::b});
  EXPECT_EQ(game.seen().jump_name, "Pad B");
  EXPECT_EQ(game.seen().backs, 0);
  game.pad({PadButton::b});
  EXPECT_EQ(game.seen().jumps, 1);
  EXPECT_EQ(game.seen().backs, 1);
  game.keys({Key::f1});
  EXPECT_EQ(game.seen().jump_name, "Z");
}

TEST(Rebinding, NoChangesLeaveTwoControlsOnOneKeyOrLockTheMenu) {
  Player game(build_in<KeyRows{}>);
  Random random = Random::seeded(5);
  for (int round = 0; round < 120; ++round) {
    const Key key = static_cast<Key>(random.between(11, 80));
    game.keys({Key::enter, key, round % 2 == 0 ? Key::down : Key::up});
    ASSERT_NE(game.seen().jump_name, game.seen().left_name);
  }
  game.keys({Key::up, Key::enter, Key::escape});
  EXPECT_EQ(game.seen().jump_name, "Z");
  EXPECT_EQ(game.seen().backs, 1);
}

TEST(Rebinding, ItIsSavedAndALaterActionGetsTheFreedKey) {
  Player first(build_in<KeyRows{}>);
  first.keys({Key::enter, Key::c});
  Player later(
      [](App& app) {
        build_in<Playing{}>(app);
        bind_action(app, "dash", {Key::c});
        app.on_step("dash",
                    [](Controls controls, Seen& seen) { seen.dashes += controls.pressed("dash"); });
      },
      first.save());
  later.keys({Key::c, Key::c, Key::z});
  EXPECT_EQ(later.seen().jumps, 2);
  EXPECT_EQ(later.seen().dashes, 1);

  later.say("Hello");
  later.keys({Key::z, Key::z});
  EXPECT_TRUE(later.dialogue().is_open());
  later.keys({Key::c});
  EXPECT_FALSE(later.dialogue().is_open());
}

TEST(DialogueBox, AScrollingMenuTakesItsKeysAndATouchButtonTurnsOnePage) {
  Player asking(build_in<LongList{}>);
  asking.say("Which?");
  asking.keys({Key::enter, Key::enter});
  EXPECT_TRUE(asking.dialogue().is_open());

  Player reading(build_in<Playing{}>);
  reading.say("One\fTwo");
  reading.step();
  reading.press(Vec2{200, 200});
  reading.step(2);
  reading.release(Vec2{200, 200});
  reading.step(2);
  EXPECT_TRUE(reading.dialogue().is_open());
}

TEST(NameEntry, ADpadAndTwoButtonsSpellEraseAndEnd) {
  using enum PadButton;
  Player game(build_in<Naming{}>);
  game.pad({dpad_down, a, dpad_right, dpad_right, dpad_right, dpad_right, a, a, b});
  EXPECT_EQ(game.seen().name, "KO");
  EXPECT_EQ(game.differences_from("name"), "");
  game.pad({dpad_up, dpad_up, dpad_right, a});
  EXPECT_EQ(game.seen().outcome, static_cast<int>(NameOutcome::done));
  game.pad({b, b});
  EXPECT_EQ(game.seen().outcome, static_cast<int>(NameOutcome::done));
  game.pad({b});
  EXPECT_EQ(game.seen().outcome, static_cast<int>(NameOutcome::cancelled));
}

TEST(NameEntry, BoundKeysTypeAndSpacesAtTheEndsAreDropped) {
  Player game(build_in<Naming{}>);
  game.keys({Key::space, Key::z, Key::x, Key::w, Key::space, Key::digit7, Key::k, Key::backspace,
             Key::space, Key::enter});
  EXPECT_EQ(game.seen().name, "ZXW 7");
  EXPECT_EQ(game.seen().outcome, static_cast<int>(NameOutcome::done));
}

TEST(NameEntry, TapsSpellAndAnEmptyNameIsNotDone) {
  Player game(build_in<Naming{}>);
  game.touch({180, 210});
  EXPECT_EQ(game.seen().outcome, 0);
  game.touch({20, 95});
  game.drag({20, 95}, {42, 95});
  game.touch({20, 95});
  game.touch({60, 210});
  game.touch({180, 210});
  EXPECT_EQ(game.seen().name, "AB");
  EXPECT_EQ(game.seen().outcome, static_cast<int>(NameOutcome::done));
}

TEST(NameEntry, CyrillicIsTypedByPlaceAndErasedByLetter) {
  Player game(build_in<Naming{true}>);
  game.keys({Key::k, Key::b, Key::c, Key::f, Key::grave, Key::backspace});
  EXPECT_EQ(game.seen().name, "ЛИСА");
  // A port may know only the place of a key on a Russian layout.
  game.post(InputEvent::key(Key::unknown, true, 44));
  game.keys({Key::z}, 9);
  EXPECT_EQ(game.seen().name, "ЛИСАЯЯЯЯ");
}

TEST(TouchButtons, AScriptRunsJumpsAndSlidesWithTwoFingers) {
  Player game(build_in<Playing{}>);
  EXPECT_FALSE(game.seen().touch_in_use);
  game.play("0.1 press 70 200 0\n0.2 press 200 200 1");
  game.step(2);
  EXPECT_EQ(game.seen().run, 1);
  EXPECT_EQ(game.seen().held, "23");
  EXPECT_TRUE(game.seen().touch_in_use);
  game.play("0.4 move 20 200 0\n0.5 release 1");
  game.step(2);
  EXPECT_EQ(game.seen().run, -1);
  EXPECT_EQ(game.seen().held, "1");
  EXPECT_EQ(game.seen().jumps, 1);
  game.keys({Key::f1});
  EXPECT_FALSE(game.seen().touch_in_use);
}

TEST(TouchButtons, AnEmptyBoxStopsTheStart) {
  EXPECT_THAT(failure_of([] { TestGame game([](App& app) { bind_touch(app, {{}, {"jump"}}); }); }),
              HasSubstr("the touch button 'jump'"));
}

}  // namespace
}  // namespace kohaku::test
