#include <kohaku/kohaku.hpp>
#include <kohaku/testing.hpp>

#include "support/support.hpp"

namespace kohaku {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Fin {
  Fixed bend;
  int beats;
};
KOHAKU_REFLECT(Fin, bend, beats);
KOHAKU_INTERPOLATE(Fin, bend);

struct Tilt {
  Fixed x;
};
KOHAKU_REFLECT(Tilt, x);

/// The steps in which things were noticed.
struct Seen {
  List<int, 16> pressed;
  List<int, 16> held;
  List<Vec2, 16> taps;
  List<Vec2, 16> swipes;
  Fixed tilt;
  Fixed viewed;
};
KOHAKU_REFLECT(Seen, pressed, held, taps, swipes, tilt, viewed);

struct Shown {
  static constexpr ServiceInfo service{"Shown"};
  Transform at;
  Fin fin;
};

void swim(Query<Transform, Fin> fish) {
  fish.each([](Transform& at, Fin& fin) {
    at.position.x += 10;
    at.rotation += Angle::from_raw(8 * 256);
    fin = {fin.bend + 1, fin.beats + 2};
  });
}

void watch(const Input& input, const Time& time, Reader<Tap> taps, Reader<Swipe> swipes,
           Reader<Tilt> tilts, View<Transform> view, Seen& seen) {
  const auto step = static_cast<int>(time.step);
  if (input.pressed(Key::w)) std::ignore = seen.pressed.push_back(step);
  if (input.held(Key::w)) std::ignore = seen.held.push_back(step);
  for (const Tap& tap : taps) std::ignore = seen.taps.push_back(tap.position);
  for (const Swipe& swipe : swipes) std::ignore = seen.swipes.push_back(swipe.travel());
  for (const Tilt& tilt : tilts) seen.tilt += tilt.x * step;
  view.each([&](const Transform& at) { seen.viewed = at.position.x; });
}

struct Settings {
  int fish = 8;
  Fixed speed = 1;
  ContactRule contact = ContactRule::swept;
};
KOHAKU_REFLECT(Settings, fish, speed, contact);

void build(App& app) {
  app.display({.view = {100, 100}, .window = {200, 200}});
  app.pace({.step = 50_ms, .catch_up = 3});
  app.settings(Settings{}, {{"fish", "", 0, 5000}, {"speed", "", 0.5_fx, 50}, {"contact", ""}});
  app.insert_resource(Seen{});
  app.on_start("spawn", [](Commands commands) {
    commands.spawn(Transform{.rotation = Angle::from_raw(252 * 256)}, Fin{});
  });
  app.on_step("swim", swim);
  app.on_step("watch", watch);
  app.on_frame("show", [](View<Transform, Fin> fish, Shown& shown, Canvas& canvas) {
    fish.each([&](const Transform& at, const Fin& fin) { shown = {at, fin}; });
    canvas.circle(shown.at.position, 5, Color::white());
  });
}

const Shown& shown(TestGame& game) { return *game.engine().app().services().find<Shown>(); }

template <class T, std::size_t N>
std::vector<T> items(const List<T, N>& list) {
  return {list.begin(), list.end()};
}

TEST(Loop, AStepRunsInTheFirstFrameAtOrAfterItsEnd) {
  TestGame game(build);
  game.frame(50_ms - Duration::from_ticks(1));
  EXPECT_EQ(game.engine().counts().steps, 0);
  game.frame(Duration::from_ticks(1));
  EXPECT_EQ(game.engine().counts().steps, 1);
  game.run(1_s);
  EXPECT_EQ(game.resource<Time>().elapsed, 1050_ms);
}

TEST(Loop, ALongFrameDropsAndCountsStepsButKeepsTheirEvents) {
  TestGame game(build);
  game.play("0 stall 500\n0.06 down W\n0.07 up W");
  EXPECT_EQ(game.engine().counts().dropped_steps, 7);
  EXPECT_EQ(game.engine().counts().steps, 4);
  EXPECT_THAT(items(game.resource<Seen>().pressed), ElementsAre(1));
}

TEST(Loop, AFramesBlendAndDroppedStepsAreThoseOfPlainDivision) {
  TestGame game(build);
  Engine& engine = game.engine();
  Random random = Random::seeded(1);
  Duration now;
  for (int frame = 0; frame < 40; ++frame) {
    now += Duration::from_ticks(std::int64_t{random.next()} << 8 >> random.below(24));
    ASSERT_TRUE(engine.frame(now));
    EXPECT_EQ(engine.counts().steps + engine.counts().dropped_steps, now / 50_ms);
    EXPECT_EQ(engine.app().services().find<FrameTime>()->blend, progress(now % 50_ms, 50_ms));
  }
}

TEST(Loop, OneScriptGivesOneHashAtAnyFrameRate) {
  std::vector<std::uint64_t> hashes;
  for (const int fps : {9, 60, 144}) {
    TestGame game(build, {.fps = fps});
    game.play(
        "0.1 down W\n0.149 up W\n0.2 down w\n0.31 up w\n0.5 tap 50 150\n0.7 send Tilt {\"x\": "
        "0.25}\n1 blur");
    const Seen& seen = game.resource<Seen>();
    EXPECT_THAT(items(seen.pressed), ElementsAre(3, 5));
    EXPECT_THAT(items(seen.held), ElementsAre(3, 5, 6));
    EXPECT_THAT(items(seen.taps), ElementsAre(Vec2{25, 75}));
    EXPECT_EQ(seen.tilt, 3.75_fx);
    hashes.push_back(game.world().hash());
  }
  EXPECT_THAT(hashes, testing::Each(hashes[0]));
}

TEST(Interpolation, BlendsMarkedFieldsAndAnglesTheShortWay) {
  TestGame game(build);
  game.frame(75_ms);
  EXPECT_EQ(shown(game).at.position.x, 5);
  EXPECT_EQ(shown(game).at.rotation, Angle());
  EXPECT_EQ(shown(game).fin.bend, 0.5_fx);
  EXPECT_EQ(shown(game).fin.beats, 2);
}

TEST(Interpolation, ATeleportDoesNotStreak) {
  TestGame game([](App& app) {
    build(app);
    app.on_step("jump", [](Query<Transform> all) {
      all.each([](Transform& at) { at.teleport({50, 0}); });
    });
  });
  game.first<Transform>().position.x = 98;
  game.frame(75_ms);
  EXPECT_EQ(shown(game).at.position.x, 50);
}

TEST(Interpolation, ANewEntityInAReusedSlotDoesNotStreak) {
  TestGame game([](App& app) {
    build(app);
    app.on_step("replace", [](World& world) {
      world.destroy(Query<Fin>(world).first());
      world.spawn(Transform{{70, 0}}, Fin{});
    });
  });
  game.frame(75_ms);
  EXPECT_EQ(shown(game).at.position.x, 70);
}

TEST(Input, LosingTheFocusLetsGoOfKeysAndMakesNoTap) {
  TestGame game(build);
  game.play("0 down W\n0 press 10 10\n0.11 blur\n0.15 release\n0.3 move 1 1");
  EXPECT_THAT(items(game.resource<Seen>().held), ElementsAre(1, 2));
  EXPECT_TRUE(game.resource<Seen>().taps.empty());
}

TEST(Input, ATapIsShortAndStillAndASwipeGoesFar) {
  TestGame game(build);
  game.play(R"(1 press 10 10
               1.35 release
               2 press 20 20
               2.351 release    # too slow
               3 press 20 20
               3.1 move 20 54
               3.2 move 20 20
               3.3 release      # went too far, though it came back
               4 press 20 20
               4.1 move 88 30
               4.9 release)");
  EXPECT_THAT(items(game.resource<Seen>().taps), ElementsAre(Vec2{5, 5}));
  EXPECT_THAT(items(game.resource<Seen>().swipes), ElementsAre(Vec2{34, 5}));
}

TEST(Input, ABurstBeyondTheLimitWaitsForTheNextStep) {
  TestGame game(build, {.limits = Limits{.events = 2, .band_pixels = 2000}});
  game.type(Key::a);
  game.type(Key::w);
  game.step(3);
  EXPECT_THAT(items(game.resource<Seen>().pressed), ElementsAre(2));
}

TEST(Settings, TakeTheChosenValues) {
  TestGame game(
      build,
      {.settings = {{"fish", "1"}, {"fish", "0"}, {"speed", "1.5"}, {"contact", "Endpoint"}}});
  EXPECT_EQ(game.resource<Settings>().fish, 0);
  EXPECT_EQ(game.resource<Settings>().speed, 1.5_fx);
  EXPECT_EQ(game.resource<Settings>().contact, ContactRule::endpoint);
}

TEST(Settings, AWrongOneSaysWhatIsAllowed) {
  const auto refusal = [](Choice choice) {
    return test::failure_of([&] { TestGame(build, {.settings = {choice}}); });
  };
  EXPECT_EQ(refusal({"fish", "5001"}),
            "the setting fish takes a whole number from 0 to 5000, not '5001'");
  EXPECT_EQ(refusal({"speed", "0.4"}),
            "the setting speed takes a number from 0.5 to 50, not '0.4'");
  EXPECT_EQ(refusal({"contact", ""}), "the setting contact takes swept or endpoint, not ''");
  EXPECT_EQ(refusal({"fsh", "1"}), "there is no setting 'fsh'; this game has fish, speed, contact");
}

TEST(Engine, ItsFramesCostMemoryByTheirSizeAndComeOutRightWithNoneToSpare) {
  const Game game{
      .name = "specks", .build = [](App& app) {
        app.on_frame("draw", [](const Time& time, Scratch& scratch, Canvas& canvas) {
          for (int i = 0; i < 40 * static_cast<int>(time.step); ++i) {
            canvas.fill(Box::at({i % 10 * 30 + static_cast<int>(time.step), i / 10 * 28}, {9, 12}),
                        Color::white());
            std::ranges::fill(scratch.array<std::uint8_t>(40), 0xFF);
          }
        });
      }};
  const auto run = [&](std::size_t size, host::SimulatedPanel& panel) {
    std::vector<std::byte> memory(size);
    Engine engine(memory, {.draw_bytes = 4096});
    panel.reset(panels::ili9341);
    Status status = engine.start(game, {.screen = {&panel, panels::ili9341}});
    std::vector<std::size_t> used;
    for (int frame = 0; frame < 3 && status; ++frame) {
      status = engine.frame(17_ms * frame);
      if (status) used.push_back(engine.memory_used());
    }
    EXPECT_THAT(status.error(), testing::AnyOf(Error::none, Error::out_of_memory));
    return used;
  };
  host::SimulatedPanel roomy;
  const std::vector<std::size_t> used = run(1 << 20, roomy);
  ASSERT_EQ(used.size(), 3);
  EXPECT_GT(used[2], used[1]);
  // The index goes first, then the windows, and only then the frame.
  std::size_t size = used[2];
  for (host::SimulatedPanel tight; run(size, tight).size() == 3; size -= 200) {
    ASSERT_TRUE(tight.picture() == roomy.picture()) << size;
  }
  EXPECT_LT(size, used[2] - 800);
}

TEST(Engine, TooLittleMemoryIsANamedErrorAtAnySize) {
  const Limits limits{.entities = 4,
                      .events = 4,
                      .command_bytes = 256,
                      .input_bytes = 64,
                      .scratch_bytes = 1024,
                      .draw_bytes = 256,
                      .band_pixels = 256};
  bool ran = false;
  for (std::size_t size = 0; !ran; size += 24) {
    std::vector<std::byte> memory(size, std::byte{0xCD});
    Engine engine(memory, limits);
    Status status = engine.start({.name = "tight", .build = build});
    status.keep_first(engine.frame(1_s));
    ran = status.ok();
    ASSERT_EQ(status.error(), ran ? Error::none : Error::out_of_memory) << size << ": " << status;
  }
}

TEST(Script, ReadsTheSameHoweverItWasSaved) {
  const auto hash_after = [](const std::string& script) {
    TestGame game(build);
    game.play(script);
    return game.world().hash();
  };
  const std::string clean = "0.5 tap 20 20\n1 down W\n";
  std::string wide = "\xFF\xFE";
  for (const char letter : clean) wide += {letter, '\0'};
  for (const std::string& saved :
       {std::string("\xEF\xBB\xBF# hi\r\n\r\n0.50\tTAP 20  20 # there\r\n1.0 Down w"),
        std::string("1 down W\r.5 tap\xC2\xA0"
                    "20 20\r"),
        wide}) {
    EXPECT_EQ(hash_after(saved), hash_after(clean)) << saved;
  }
}

TEST(Script, AWrongLineIsNamedWithItsCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"tap 1 1", "expected a time in seconds, found 'tap'"},
      {"-1 blur", "from 0 to"},
      {"0,5 blur", "found '0,5'"},
      {"1 tpa 1 1", "unknown event 'tpa'"},
      {"1 tap 1", "expected a y position"},
      {"1 tap 1 99999", "from -16000 to 16000"},
      {"1 blur now", "unexpected 'now'"},
      {"1 down Spcae", "did you mean 'Space'"},
      {"1 stall", "milliseconds"},
      {"1 send Tlit {}", "did you mean 'Tilt'"},
      {"1 send Tilt {\"y\": 1}", "Tilt has no field 'y'"},
      {"1 send Tilt {\"x\": 1e9}", "Tilt.x is of type Fixed"},
      {"1 send Tilt {\"x\": ", "not JSON"},
      {"1 send Tilt " + std::string(100'000, '['), "nested over 64 deep"}};
  for (const auto& [line, cause] : cases) {
    const std::string script = "# first\n" + line;
    EXPECT_THAT(test::failure_of([&] { TestGame(build).play(script); }),
                testing::AllOf(testing::StartsWith("script:2: "), HasSubstr(cause)));
  }
}

TEST(TestGame, ComparesPicturesAndSaysWhereTheyDiffer) {
  const test::Folder folder;
  TestGame game(build);
  EXPECT_THAT(game.compare_picture(folder / "start.png"), HasSubstr("there is no"));
  std::filesystem::rename(folder / "start.actual.png", folder / "start.png");
  EXPECT_EQ(game.compare_picture(folder / "start.png"), "");
  game.run(200_ms);
  EXPECT_THAT(game.compare_picture(folder / "start.png"), HasSubstr("first at (0, 0)"));
}

}  // namespace
}  // namespace kohaku
