// The recorder and the replayer, in memory.
#include <kohaku/replay/recorder.hpp>
#include <kohaku/replay/replayer.hpp>
#include <kohaku/testing.hpp>

#include "common/files.hpp"
#include "support/devices.hpp"
#include "support/support.hpp"
#include "tally/tally.hpp"

namespace kohaku {
namespace {

using tally::Dial;
using tally::Totals;
using test::Store;
using test::Tape;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// A game that is being recorded, with a desktop's limits.
struct RecordedRun {
  explicit RecordedRun(TestOptions options = {}, const Game& played = this_game(),
                       ByteSink* sink = nullptr)
      : game(played, [&] {
          options.prepare = [&, more = options.prepare](Engine& engine) {
            if (more) more(engine);
            recorder.emplace(engine, sink != nullptr ? *sink : tape);
          };
          return options;
        }()) {}

  /// Some of every kind of input, over 220 steps.
  void play() {
    for (int round = 0; round < 10; ++round) {
      game.tap({10 * round, 7});
      game.step(9);
      game.type(Key::a);
      game.post(Dial{round - 3});
      game.step(13);
    }
  }
  std::string finish() {
    EXPECT_TRUE(recorder->finish());
    return tape.bytes;
  }
  std::uint64_t hash() { return game.world().hash(); }

  Tape tape;
  std::optional<Recorder> recorder;
  TestGame game;
};

/// A whole replay within the game's limits for boards.
struct Replay {
  explicit Replay(std::string recorded, const Game& game = this_game(), int fps = 60,
                  SaveStore* store = nullptr)
      : bytes(std::move(recorded)), engine(memory, game.board_limits) {
    StartOptions options{.screen = {.profile = panels::st7789}};
    if (store != nullptr) engine.provide(*store);
    status = recording.open(source);
    if (status) status = replayer.prepare(game, options);
    if (status) status = engine.start(game, options);
    if (status) replayer.each_warning([&](std::string_view text) { warnings.emplace_back(text); });
    for (int frame = 0; status && !engine.finished(); ++frame) {
      status = engine.frame(1_s * frame / fps);
    }
  }
  std::uint64_t hash() const { return engine.world().hash(); }

  std::string bytes;
  MemorySource source{bytes_of(bytes)};
  Recording recording;
  std::vector<std::byte> memory{128 * 1024};
  Engine engine;
  Replayer replayer{engine, recording};
  Status status;
  std::vector<std::string> warnings;
};

std::string some_recording() {
  RecordedRun session({.seed = 5, .settings = {{"gain", "2"}}});
  session.play();
  return session.finish();
}

Game variant(void (*build)(App&)) { return {.name = "tally", .build = build}; }

TEST(Replay, ReachesTheRecordedStateAtAnyFrameRate) {
  RecordedRun session({.seed = UINT64_MAX, .settings = {{"gain", "3"}}, .panel = panels::mosaico});
  session.play();
  const std::string recording = session.finish();
  for (const int fps : {1, 9, 60, 144}) {
    Replay replay(recording, this_game(), fps);
    ASSERT_TRUE(replay.status) << replay.status;
    EXPECT_EQ(replay.engine.counts().steps, 220);
    EXPECT_EQ(replay.engine.world().resource<Totals>().dialled, 45);
    EXPECT_EQ(replay.hash(), session.hash());
    EXPECT_THAT(replay.warnings, IsEmpty());
  }
}

TEST(Replay, OfARunWithNoStepsRunsNone) {
  const Replay replay(RecordedRun().finish());
  EXPECT_TRUE(replay.status) << replay.status;
  EXPECT_EQ(replay.engine.counts().steps, 0);
}

TEST(Replay, KeepsAnEventThatIsLongerThanAPart) {
  RecordedRun session;
  session.game.post(tally::Note{Text<600>(std::string(600, '\xE9'))});
  session.game.step();
  Replay replay(session.finish());
  ASSERT_TRUE(replay.status) << replay.status;
  EXPECT_EQ(replay.engine.world().resource<Totals>().note.size(), 600U);
}

TEST(Replay, KeepsWhatALaterObserverSends) {
  struct Sensor final : Observer {
    void before_step(Engine& engine) override { engine.world().send(Dial{2}); }
  } sensor;
  RecordedRun session;
  session.game.engine().add(sensor);
  session.game.step(70);
  Replay replay(session.finish());
  ASSERT_TRUE(replay.status) << replay.status;
  EXPECT_EQ(replay.engine.world().resource<Totals>().dialled, 140);
}

TEST(Replay, LoadsTheRecordedSaveAndWritesNone) {
  Store store;
  const TestOptions saving{.prepare = [&](Engine& engine) { engine.provide<SaveStore>(store); }};
  RecordedRun earlier(saving);
  earlier.play();
  flush_saves(earlier.game.engine());

  RecordedRun session(saving);
  session.game.tap({1, 1});
  session.game.step(100);
  Store untouched;
  Replay replay(session.finish(), this_game(), 60, &untouched);
  ASSERT_TRUE(replay.status) << replay.status;
  EXPECT_EQ(replay.engine.world().resource<tally::Best>().taps, 10);

  const Replay improving(earlier.finish(), this_game(), 60, &untouched);
  EXPECT_TRUE(improving.status) << improving.status;
  EXPECT_EQ(untouched.bytes, "");
  EXPECT_TRUE(Replay(earlier.tape.bytes, this_game(), 60, &store).status);
}

TEST(Replay, FitsABoardAfterAFloodOfMouseMotion) {
  RecordedRun session;
  for (int step = 0; step < 5; ++step) {
    session.game.press(Vec2{5, 5});
    for (int i = 0; i < 200; ++i)
      session.game.move({5, 5 + i % 3}, static_cast<std::uint8_t>(i % 2));
    session.game.release(Vec2{5, 5});
    session.game.move({100, step});
    session.game.step();
    EXPECT_EQ(session.game.resource<Input>().pointer().position, (Vec2{100, step}));
  }
  EXPECT_EQ(session.game.resource<Totals>().taps, 5);
  const Replay replay(session.finish());
  ASSERT_TRUE(replay.status) << replay.status;
  EXPECT_EQ(replay.hash(), session.hash());
}

TEST(Replay, FitsABoardAfterABurstOfOtherInputAndLosesNone) {
  RecordedRun session;
  for (int i = 0; i < 100; ++i) {
    session.game.type(Key::a);
    session.game.post(Dial{1});
  }
  session.game.step(20);
  Replay replay(session.finish());
  ASSERT_TRUE(replay.status) << replay.status;
  EXPECT_EQ(replay.engine.world().resource<Totals>().keys, 100);
  EXPECT_EQ(replay.engine.world().resource<Totals>().dialled, 100);
}

TEST(Replay, StopsWithTheStepAtWhichItNoticesADivergence) {
  const Replay replay(some_recording(), variant([](App& app) {
                        tally::build(app);
                        app.on_step("bug", [](const Time& time, Totals& totals) {
                          if (time.step == 75) ++totals.keys;
                        });
                      }));
  EXPECT_EQ(replay.status.error(), Error::replay_diverged);
  EXPECT_THAT(replay.status.message(), HasSubstr("at step 120"));
  EXPECT_THAT(replay.status.message(), HasSubstr("last agreed at step 60"));
}

TEST(Replay, NoticesADivergenceInTheLastStepAndAnEarlyQuit) {
  const Replay late(some_recording(), variant([](App& app) {
                      tally::build(app);
                      app.on_step("bug", [](const Time& time, Totals& totals) {
                        if (time.step == 220) ++totals.keys;
                      });
                    }));
  EXPECT_THAT(late.status.message(), HasSubstr("diverged from the recording at step 220"));
  const Replay early(some_recording(), variant([](App& app) {
                       tally::build(app);
                       app.on_step("bug", [](States states) { states.quit(); });
                     }));
  EXPECT_THAT(early.status.message(), HasSubstr("at step 1: the game has quit"));
}

TEST(Replay, RefusesAnotherGameAndOtherRules) {
  EXPECT_THAT(Replay(some_recording(), {.name = "pong"}).status.message(),
              HasSubstr("a recording of 'tally', not of 'pong'"));
  const Replay newer(some_recording(), variant([](App& app) {
                       tally::build(app);
                       app.rules_version(2);
                     }));
  EXPECT_THAT(newer.status.message(), HasSubstr("rules version 1, and this game has 2"));
}

TEST(Replay, RunsIntoTheFailureThatEndedTheRecordedRun) {
  const Game fragile = variant([](App& app) {
    app.on_step("break", [](World& world) {
      if (!world.events<Dial>().empty()) world.fail(Status(Error::overflow, "too far"));
    });
  });
  RecordedRun session({}, fragile);
  session.game.step(5);
  session.game.post(Dial{1});
  EXPECT_THROW(session.game.step(), host::Failure);
  EXPECT_EQ(Replay(session.finish(), fragile).status.message(), "too far");
}

TEST(Recording, CutAtAnyByteStillPlaysToItsLastWholePart) {
  const std::string whole = some_recording();
  std::int64_t steps = -1;
  for (std::size_t size = 0; size < whole.size(); ++size) {
    const Replay replay(whole.substr(0, size));
    if (steps < 0 && replay.status.error() == Error::bad_recording) continue;
    ASSERT_TRUE(replay.status) << size << ": " << replay.status;
    EXPECT_THAT(replay.warnings, ElementsAre(HasSubstr("cut short")));
    EXPECT_GE(replay.engine.counts().steps, steps);
    steps = replay.engine.counts().steps;
  }
  EXPECT_EQ(steps, 180);
}

/// The steps that the bytes hold, or -1 if they are refused.
std::int64_t steps_in(const std::string& bytes) {
  MemorySource source(bytes_of(bytes));
  Recording recording;
  return recording.open(source) ? recording.info().steps : -1;
}

TEST(Recording, CutAtAnyByteAndFollowedByBlanksHasTheStepsOfItsWholeParts) {
  for (const std::string& whole :
       {some_recording(), host::read_file(test::source("tests/replay/version1.krec")),
        host::read_file(test::source("tests/replay/version2.krec"))}) {
    for (const char blank : {'\0', '\xFF'}) {
      for (std::size_t size = 0; size <= whole.size(); ++size) {
        // A blank may happen to be the byte that was lost.
        const std::size_t sound = std::min(whole.find_first_not_of(blank, size), whole.size());
        for (const std::size_t blanks : {1UL, 3UL, 9UL, whole.size() - size, 4096UL}) {
          ASSERT_EQ(steps_in(whole.substr(0, size) + std::string(blanks, blank)),
                    steps_in(whole.substr(0, std::min(sound, size + blanks))))
              << size << " bytes and " << blanks << " of " << int{blank};
        }
      }
    }
  }
}

TEST(Recording, FollowedByBlanksPlaysAndWarnsOnlyIfItWasCut) {
  const std::string whole = some_recording();
  const std::string blanks = std::string(500, '\0') + std::string(500, '\xFF');
  const Replay cut(whole.substr(0, whole.size() - 6) + blanks);
  EXPECT_TRUE(cut.status) << cut.status;
  EXPECT_EQ(cut.engine.counts().steps, 180);
  EXPECT_THAT(cut.warnings, ElementsAre(HasSubstr("cut short")));
  const Replay padded(whole + blanks);
  EXPECT_EQ(padded.engine.counts().steps, 220);
  EXPECT_THAT(padded.warnings, IsEmpty());
}

TEST(Recording, WithBlanksInItsMiddleIsRefused) {
  const std::string whole = some_recording();
  for (std::size_t at = 0; at + 20 < whole.size(); ++at) {
    const std::string damaged = std::string(whole).replace(at, 16, 16, '\0');
    ASSERT_EQ(steps_in(damaged), -1) << at;
    ASSERT_EQ(steps_in(damaged + std::string(100, '\0')), -1) << at;
  }
}

TEST(Recording, WithAnyBitFlippedIsRefused) {
  const std::string whole = some_recording();
  for (std::size_t bit = 0; bit < whole.size() * 8; ++bit) {
    std::string damaged = whole;
    damaged[bit / 8] ^= static_cast<char>(1 << bit % 8);
    MemorySource source(bytes_of(damaged));
    ASSERT_FALSE(Recording().open(source)) << "byte " << bit / 8;
  }
}

TEST(Recording, WithMoreAfterItsEndOrFromALaterKohakuIsRefused) {
  EXPECT_EQ(Replay(some_recording() + "\n").status.error(), Error::bad_recording);
  EXPECT_EQ(Replay(some_recording() + some_recording()).status.error(), Error::bad_recording);
  EXPECT_EQ(Replay(some_recording().replace(4, 1, "\3")).status.error(), Error::newer_format);
}

TEST(Recording, OfAnIdleHourStaysSmall) {
  RecordedRun session;
  session.game.step(3600);
  EXPECT_LT(session.finish().size() * 60, 80'000U);
}

TEST(Recorder, WhoseSinkFillsUpLetsTheGameGoOn) {
  std::array<std::byte, 300> room{};
  MemorySink sink(room);
  RecordedRun session({}, this_game(), &sink);
  session.play();
  EXPECT_EQ(session.recorder->finish().error(), Error::device_failed);
  const Replay replay{std::string(text_of(sink.written()))};
  EXPECT_TRUE(replay.status) << replay.status;
  EXPECT_GE(replay.engine.counts().steps, 60);
}

TEST(Recorder, EndsCleanlyBeforeAnEdit) {
  RecordedRun session;
  session.play();
  const std::uint64_t before = session.hash();
  session.game.resource<Totals>().keys = 999;
  EXPECT_TRUE(session.recorder->finish_before_edit());
  session.play();
  const Replay replay(session.finish());
  EXPECT_EQ(replay.hash(), before);
  EXPECT_TRUE(replay.recording.info().complete);
}

TEST(Recorder, GivesAnEndingAndGoesOn) {
  RecordedRun session;
  for (int round = 0; round < 2; ++round) {
    session.play();
    Tape ending;
    EXPECT_TRUE(session.recorder->write_ending(ending));
    const Replay replay(session.tape.bytes + ending.bytes);
    EXPECT_EQ(replay.hash(), session.hash());
    EXPECT_TRUE(replay.recording.info().complete);
  }
  EXPECT_EQ(Replay(session.finish()).hash(), session.hash());
}

TEST(Recorder, RefusesSettingsThatAReplayCouldNotHold) {
  const std::vector<Choice> many(Recording::most_settings + 1, {"gain", "2"});
  EXPECT_THAT(test::failure_of([&] { const RecordedRun session({.settings = many}); }),
              HasSubstr("a recording holds up to 24"));
}

}  // namespace
}  // namespace kohaku
