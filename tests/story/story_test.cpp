#include <kohaku/controls/controls.hpp>
#include <kohaku/scene/transform.hpp>
#include <kohaku/story/dialogue.hpp>
#include <kohaku/story/sequence.hpp>
#include <kohaku/tempo/tempo.hpp>
#include <kohaku/testing.hpp>
#include <kohaku/ui/menu.hpp>

#include "support/support.hpp"

namespace kohaku::test {

struct Bell {
  int note = 0;
};
KOHAKU_REFLECT(Bell, note);

struct Scene {
  Entity fox{};
  Playhead playhead{};
  List<std::uint64_t, 16> marks{};  ///< The steps in which it came to each `then`.
  bool ended = false;
};
KOHAKU_REFLECT(Scene, fox, playhead, marks, ended);

struct Village {};
KOHAKU_REFLECT(Village);
struct Options {
  void on_step(Menu menu) { static_cast<void>(menu.button("Louder")); }
};
KOHAKU_REFLECT(Options);

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Talk : TestGame {
  explicit Talk(TestOptions options = {}) : TestGame(build, std::move(options)) {}

  static void build(App& app) {
    app.display({.view = {160, 120}, .background = Color::hex(0x305040)});
    app.add(dialogues);
    app.add(tempo);
    bind_action(app, "talk", {Key::z});
  }

  Dialogue dialogue() {
    return Dialogue::from_parameters(resource<detail::DialogueState>(), nullptr);
  }
  /// With '|' between the lines.
  std::string shown() {
    const auto& state = resource<detail::DialogueState>();
    std::string text;
    for (const detail::DialogueLine& line : state.page) {
      if (state.shown < line.start) break;
      if (&line != state.page.begin()) text += '|';
      text += state.text.view().substr(line.start, std::min(line.end, state.shown) - line.start);
    }
    return text;
  }
  void confirm(Key key = Key::enter) {
    type(key);
    step();
  }
};

TEST(Dialogue, LettersAppearAtTheirRateAndAPressFinishesTurnsAndCloses) {
  Talk game({.verify = true});
  game.resource<Tempo>().speed = 0;
  game.resource<DialogueTheme>() = {.lines = 2, .letters_per_second = 30, .action = "talk"};
  game.dialogue().say("Grüße!\nTwo\nThree\fFour");
  game.step(8);
  EXPECT_EQ(game.shown(), "Grüß");
  game.confirm();
  EXPECT_EQ(game.shown(), "Grüße!|Two");
  game.step(60);
  game.tap({5, 5});
  game.step();
  EXPECT_EQ(game.world().events<DialogueEvent>()[0].kind, DialogueEvent::Kind::page_turned);
  game.step(60);
  EXPECT_EQ(game.shown(), "Three");
  game.confirm(Key::z);
  game.confirm(Key::z);
  EXPECT_EQ(game.shown(), "Four");
  game.confirm(Key::space);
  EXPECT_EQ(game.world().events<DialogueEvent>()[0].kind, DialogueEvent::Kind::closed);
  EXPECT_TRUE(game.dialogue().is_open()) << "so that the press does not open it again";
  game.step();
  EXPECT_FALSE(game.dialogue().is_open());
}

TEST(Dialogue, ItLeavesTheKeysToAMenuAndEndsWithItsState) {
  TestGame game([](App& app) {
    app.add(menus);
    Talk::build(app);
    app.start_in(Village{});
    app.on_step("steer", [](const Input& input, States states, Dialogue dialogue) {
      if (input.pressed(Key::t)) dialogue.say("a\nb\nc\n\fd");
      if (input.pressed(Key::o)) states.push(Options{});
      if (input.pressed(Key::p)) states.pop();
      if (input.pressed(Key::q)) states.switch_to(Options{});
    });
  });
  const auto& state = game.resource<detail::DialogueState>();
  const auto type = [&](std::initializer_list<Key> keys) {
    for (const Key key : keys) {
      game.type(key);
      game.step(20);
    }
  };
  type({Key::t, Key::o, Key::enter, Key::enter, Key::p});
  EXPECT_EQ(state.page.size(), 3U);
  type({Key::enter});
  EXPECT_EQ(state.shown, state.text.size());
  type({Key::q});
  EXPECT_EQ(state.phase, detail::DialoguePhase::closed);
}

TEST(Dialogue, PagesHoldEveryWordOnceWithinTheBox) {
  Random random = Random::seeded(1);
  for (int round = 0; round < 20; ++round) {
    std::string text;
    for (int word = random.between(1, 40); word > 0; --word)
      text += std::string(random.between(1, 9), static_cast<char>('a' + word % 26)) + "é ";
    Talk game;
    game.resource<DialogueTheme>() = {.lines = static_cast<std::uint8_t>(round % 4),
                                      .letters_per_second = 0};
    game.dialogue().say(text);
    game.step();
    std::string read;
    for (; game.dialogue().is_open(); game.step()) {
      std::string page = game.shown();
      EXPECT_LE(std::ranges::count(page, '|'), std::max(round % 4 - 1, 0));
      std::ranges::replace(page, '|', '\n');
      EXPECT_LE(Font::built_in().measure(page).width, 160 - 24);
      std::ranges::replace(page, '\n', ' ');
      read += page + (page.ends_with(' ') ? "" : " ");
      game.confirm();
    }
    EXPECT_EQ(read, text);
  }
}

TEST(Dialogue, ItLooksRightAndSendsOnlyNewLetters) {
  Talk game;
  game.dialogue().say("The gate opens for those who have rung all three bells. Have you?", "Heron");
  game.run(100_ms);
  const auto before = game.engine().counts().bus.pixels;
  game.run(3_s);
  EXPECT_LT(game.engine().counts().bus.pixels - before, 160 * 120 / 2);
  EXPECT_EQ(game.compare_picture(source("tests/story/dialogue.png")), "");
  EXPECT_THAT(failure_of([&] { game.dialogue().say(std::string(511, 'a')); }),
              HasSubstr("up to 510 bytes"));
}

template <void (*Write)(Cues&, Scene&, const Reader<Bell>&, FunctionRef<void()> mark)>
void with_sequence(App& app) {
  Talk::build(app);
  app.insert_resource(Scene{app.world().spawn(Transform{{10, 0}})});
  app.on_step("direct", [](Director director, Scene& scene, Reader<Bell> bell, const Time& time) {
    Cues cues = director.play(scene.playhead);
    Write(cues, scene, bell, [&] {
      if (cues.then()) static_cast<void>(scene.marks.push_back(time.step));
    });
    scene.ended = cues.ended();
  });
}

void opening(Cues& cues, Scene& scene, const Reader<Bell>& bell, FunctionRef<void()> mark) {
  mark();
  cues.wait(25_ms);
  cues.wait(25_ms);
  mark();
  cues.move(scene.fox, {50, 8}, 4_s / 60);
  mark();
  cues.wait_for(bell);
  cues.wait_for(bell, [](const Bell& rung) { return rung.note == 2; });
  mark();
  cues.say("One");
  cues.say("Two");
  cues.wait_until(true);
  mark();
}

TEST(Sequence, CuesFollowEachOtherAndTheirPlaceSurvivesASnapshot) {
  TestGame game(with_sequence<opening>, {.verify = true});
  game.resource<DialogueTheme>().letters_per_second = 0;
  game.post(Bell{2});
  game.step(5);
  EXPECT_EQ(game.first<Transform>().position, (Vec2{30, 4}));
  std::vector<std::byte> snapshot(game.world().snapshot_size());
  ASSERT_TRUE(game.world().snapshot(snapshot));
  game.step(20);
  ASSERT_TRUE(game.world().restore(snapshot));
  game.step(5);
  EXPECT_EQ(game.first<Transform>().position, (Vec2{50, 8}));
  for (const int note : {2, 1, 2}) {
    game.post(Bell{note});
    game.step();
  }
  EXPECT_THAT(game.resource<Scene>().marks, ElementsAre(1U, 3U, 7U, 13U));
  for (const char* words : {"One", "Two"}) {
    game.step(5);
    EXPECT_EQ(game.resource<detail::DialogueState>().text, words);
    EXPECT_FALSE(game.resource<Scene>().ended);
    game.type(Key::enter);
    game.step(2);
  }
  EXPECT_TRUE(game.resource<Scene>().ended);
  game.step(5);
  EXPECT_EQ(game.resource<Scene>().marks.size(), 5U);
}

void beat(Cues& cues, Scene& scene, const Reader<Bell>& /*bell*/, FunctionRef<void()> mark) {
  cues.move(scene.fox, {}, 50_ms);
  mark();
  cues.repeat();
}

TEST(Sequence, ItRepeatsByTheGamesTimeAlsoOnceItsActorIsGone) {
  TestGame game(with_sequence<beat>);
  game.step(7);
  game.world().destroy(game.resource<Scene>().fox);
  game.resource<Tempo>().stop_for(100_ms);
  game.step(8);
  EXPECT_THAT(game.resource<Scene>().marks, ElementsAre(3U, 6U, 15U));
}

TEST(Sequence, AnEntityThatWasJustSpawnedMovesFromItsPlace) {
  TestGame game([](App& app) {
    app.insert_resource(Scene{});
    app.on_step("direct", [](Director director, Commands commands, Scene& scene) {
      Cues cues = director.play(scene.playhead);
      if (cues.then()) scene.fox = commands.spawn(Transform{{200, 0}});
      cues.move(scene.fox, {240, 0}, 4_s / 60);
    });
  });
  game.step(2);
  EXPECT_EQ(game.first<Transform>().position.x, 220);
}

TEST(Sequence, SayingNeedsTheBundle) {
  TestGame game([](App& app) {
    app.insert_resource(Scene{});
    app.on_step("direct", [](Director director, Scene& scene) {
      director.play(scene.playhead).say("Hello");
    });
  });
  EXPECT_THAT(failure_of([&] { game.step(); }), HasSubstr("add the bundle dialogues"));
}

}  // namespace
}  // namespace kohaku::test
