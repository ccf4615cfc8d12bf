// --follow as a user runs it.
#include <csignal>
#include <kohaku/app/timeline.hpp>

#include "common/files.hpp"
#include "framed.hpp"
#include "rig.hpp"

namespace kohaku::board {
namespace {

using detail::FrameKind;
using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;
using Words = std::vector<std::string>;

class Following : public ::testing::Test {
 protected:
  /// Runs the program, and calls `meanwhile` once it has the port open.
  test::Outcome follow(const std::function<void()>& meanwhile,
                       const Words& flags = {"--headless"}) {
    Words command{"sh", "-c", R"(exec "$@" 2>"$0")", folder.write("told", "")};
    command.insert(command.end(), {test::program("tally"), "--follow", cable.device(), "--record",
                                   folder / "run.krec", "--report", folder / "report"});
    command.insert(command.end(), flags.begin(), flags.end());
    test::Outcome outcome = test::run(command, [&](int started) {
      process = started;
      await("waiting for a run");
      meanwhile();
      if (HasFailure()) kill(process, SIGKILL);
    });
    outcome.err = folder.read("told");
    return outcome;
  }
  test::Outcome follow(FakeBoard& board, const Words& flags = {"--headless"}) {
    return follow([&] { cable.carry(board.sent); }, flags);
  }
  void await(const std::string& words) {
    EXPECT_TRUE(test::eventually([&] { return folder.read("told").find(words) != words.npos; }))
        << words << " is not in:\n"
        << folder.read("told");
  }
  /// The board's run after a restart, up to its end.
  void play_again() {
    FakeBoard board({.seed = 8});
    board.play_to(70);
    last_state = board.quit();
    cable.carry(board.sent);
  }

  test::Outcome replay(const std::string& name) {
    return test::run({test::program("tally"), "--headless", "--replay", folder / name, "--report",
                      folder / "replayed"});
  }
  void expect_whole(const std::string& name, const std::string& in_report) {
    const test::Outcome outcome = replay(name);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    EXPECT_THAT(folder.read("replayed"), HasSubstr(in_report));
  }
  void expect_followed(const test::Outcome& outcome, const std::string& name, int status = 0) {
    EXPECT_EQ(outcome.status, status) << outcome.err;
    EXPECT_THAT(folder.read("report"), HasSubstr(last_state));
    expect_whole(name, last_state);
  }

  test::Folder folder;
  Cable cable;
  int process = 0;
  std::string last_state = "no state";
};

/// A save of the game, whose best score is one tap.
std::string small_save() {
  FakeBoard board;
  for (const InputKind kind : {InputKind::pointer_down, InputKind::pointer_up}) {
    board.runner.post(InputEvent::pointer(kind, {9, 9}));
    board.idle(3);
  }
  board.quit();
  return board.store.bytes;
}

TEST_F(Following, TheMirrorAndItsRecordingReachTheBoardsStateAndItsTextIsShown) {
  FakeBoard board({.settings = {{"gain", "3"}}, .save = small_save(), .baud = 9600});
  ASSERT_NE(board.options.save, "");
  board.sent.insert(0, "boot\r\n");
  board.play_to(100);
  board.runner.post(tally::Note{Text<600>(std::string(300, 'n'))});
  board.idle(3);
  ASSERT_NE(board.sent.back(), '\xFE') << "the next line must fall inside a frame";
  board.log("\x1B[0;32mwärm\a\x1B[0m");
  board.play_to(200);
  last_state = board.quit();

  const auto outcome = follow(board, {"--headless", "--baud", "9600", "--verify"});
  expect_followed(outcome, "run.krec");
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("\nboard: boot\n"), HasSubstr("\nboard: wärm\n"),
                                 Not(HasSubstr("noise"))));
  const termios mode = cable.mode();
  EXPECT_EQ(cfgetispeed(&mode), B9600);
  EXPECT_EQ(mode.c_cflag & HUPCL, 0U);
}

TEST_F(Following, SecondsEndTheMirrorAndTheRecordingAtTheSameStep) {
  FakeBoard board;
  board.play_to(100);
  EXPECT_EQ(follow(board, {"--headless", "--seconds", "1.5", "--board", "picosystem"}).status, 0);
  const std::string report = folder.read("report");
  EXPECT_THAT(report, HasSubstr("\"steps\":90,"));
  expect_whole("run.krec", report.substr(report.find("\"state_hash"), 30));
}

TEST_F(Following, InputFromALaterObserverIsSent) {
  struct Knob final : Observer {
    void before_step(Engine& engine) override { engine.world().send(tally::Dial{1}); }
  } knob;
  FakeBoard board;
  board.play_to(20);
  board.runner.engine().add(knob);
  board.play_to(70);
  last_state = board.quit();
  expect_followed(follow(board), "run.krec");
}

TEST_F(Following, UnderATimelineTheConfirmedStepsAreSent) {
  FakeBoard board;
  std::vector<std::byte> room(1U << 18U);
  Timeline timeline(board.runner.engine(), room, {.open_steps = 8});
  board.play_to(30);
  ASSERT_TRUE(timeline.post(26, tally::Dial{100}));
  board.play_to(100);
  const auto outcome = follow(board, {"--headless", "--seconds", "1.5"});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(Following, ASaveLargerThanTheQueueGetsThroughUnlessTheLineIsBlocked) {
  // The game refuses this save, but only after it has been recorded.
  const std::string save(6000, 's');
  FakeBoard blocked({.save = save, .baud = 0});
  EXPECT_LT(blocked.now_us, 200'000U);
  blocked.options.baud = 115'200;
  blocked.idle(30);
  FakeBoard board({.save = save});
  board.play_to(70);
  last_state = board.quit();

  const auto outcome = follow([&] {
    cable.await_restart(blocked);
    cable.carry(board.sent);
  });
  expect_followed(outcome, "run.krec");
  EXPECT_THAT(outcome.err, HasSubstr("the queue is too small for the game's save"));
  EXPECT_GT(folder.read("run.krec").size(), save.size());
}

TEST_F(Following, TheStepThatFailedIsKeptEvenIfItKillsTheMirror) {
  FakeBoard board;
  board.play_to(40);
  board.runner.post(InputEvent::key(Key::x, true));
  // The board fails before the system that would kill this process too.
  board.on_step = [](Engine& engine) { engine.world().fail(Status(Error::overflow, "too hot")); };
  board.idle(20);

  const auto outcome = follow(board);
  EXPECT_EQ(outcome.status, 128 + SIGKILL);
  EXPECT_THAT(outcome.err, HasSubstr("the board failed in step 41: too hot"));
  const auto replayed = replay("run.krec");
  EXPECT_EQ(replayed.status, 128 + SIGKILL);
  EXPECT_EQ(replayed.err, "");
}

TEST_F(Following, AFailureOfTheBoardAloneOrBeforeItsStartIsAFailedRun) {
  FakeBoard board;
  board.play_to(40);
  board.runner.fail(Status(Error::device_failed, "the panel is gone"));
  board.idle(20);
  auto outcome = follow(board);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("the panel is gone"), HasSubstr("did not fail here")));
  expect_whole("run.krec", "\"steps\":40,");

  FakeBoard unstarted({.settings = {{"gain", "99"}}});
  unstarted.idle(20);
  outcome = follow(unstarted);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, ContainsRegex("the board failed before its first step: .*gain"));
  expect_whole("run.krec", "\"steps\":40,");
}

TEST_F(Following, AStepThatHangsTheBoardIsKeptAndTheRunAfterItsWatchdogIsFollowed) {
  struct Hang final : Observer {
    void after_step(Engine& /*engine*/) override { sent_by_then = *sent; }
    const std::string* sent = nullptr;
    std::string sent_by_then;
  } hang;
  FakeBoard board;
  hang.sent = &board.sent;
  board.runner.engine().add(hang);
  board.play_to(46);

  const auto outcome = follow([&] {
    cable.carry(hang.sent_by_then);
    await("the board has gone silent in step 46");
    play_again();
  });
  EXPECT_THAT(outcome.err, HasSubstr("the board restarted by itself in step 46"));
  expect_whole("run.krec", "\"steps\":46,");
  expect_followed(outcome, "run-2.krec", 1);
}

TEST_F(Following, ALateStartIsNamedAndTheBoardIsRestarted) {
  FakeBoard board;
  board.play_to(30);
  board.sent.erase(0, board.sent.size() / 2);
  const auto outcome = follow([&] {
    cable.await_restart(board);
    play_again();
  });
  EXPECT_THAT(outcome.err, HasSubstr("its start was missed"));
  expect_followed(outcome, "run.krec");
}

TEST_F(Following, NoiseIsNamedAndCostsNoFileThatWasThere) {
  folder.write("run-2.krec", "older");
  FakeBoard board;
  board.play_to(20);
  board.sent += "\xFF\x91";
  board.play_to(30);
  board.runner.post(tally::Dial{1});
  board.play_to(31);
  board.sent[board.sent.size() - 3] ^= 4;
  board.play_to(40);
  const auto outcome = follow([&] {
    cable.await_restart(board);
    play_again();
  });
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("noise on the line, but the recording is whole"),
                                 HasSubstr("has damaged the recording after step 30")));
  expect_whole("run.krec", "\"steps\":30,");
  EXPECT_EQ(folder.read("run-2.krec"), "older");
  expect_followed(outcome, "run-3.krec");
}

TEST_F(Following, AnOverflowIsNamedAndWhatCameBeforeItPlays) {
  FakeBoard board({.queue_bytes = 128, .baud = 0});
  board.play_to(300);
  board.options.baud = 115'200;
  const auto outcome = follow([&] {
    cable.await_restart(board);
    play_again();
  });
  EXPECT_THAT(outcome.err, HasSubstr("the board's queue overflowed after step"));
  expect_whole("run.krec", "\"seed\":7,");
  expect_followed(outcome, "run-2.krec");
}

TEST_F(Following, AnUnpluggedDeviceIsNamedAndASecondReaderIsRefused) {
  FakeBoard board;
  board.play_to(30);
  board.log("all sent");
  const auto outcome = follow([&] {
    EXPECT_THAT(test::run({test::program("tally"), "--headless", "--follow", cable.device()}).err,
                HasSubstr("another program is reading it"));
    cable.carry(board.sent);
    await("all sent");
    cable.unplug();
  });
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("was unplugged"));
  expect_whole("run.krec", "\"steps\":30,");
}

TEST_F(Following, ADivergenceIsNamed) {
  FakeBoard board;
  board.play_to(70);
  board.runner.engine().world().resource<tally::Totals>().keys = 1000;
  board.play_to(130);
  const auto outcome = follow(board);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("diverged from the board at step 120: the state differs; "
                                     "they last agreed at step 60"));
}

TEST_F(Following, AnotherGamePackOrFormatIsNamed) {
  Game other = this_game();
  other.name = "chess";
  FakeBoard board({.game = other});
  board.idle(3);
  auto outcome = follow(board);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("the board is playing 'chess', not 'tally'"));

  const std::string pack = host::read_file(test::source("tests/assets/version1.pack"));
  other = this_game();
  other.pack = bytes_of(pack);
  FakeBoard repacked({.game = other});
  repacked.quit();
  EXPECT_THAT(follow(repacked).err, HasSubstr("the pack differs"));

  board.sent = framed(FrameKind::start, 0, "\x02\x02");
  EXPECT_THAT(follow(board).err, HasSubstr("from another version of Kohaku"));
  board.sent = framed(FrameKind::start, 0, "\x01\x02") + framed(FrameKind::records, 0, "\x7F");
  EXPECT_THAT(follow(board).err, HasSubstr("makes no sense"));
}

TEST_F(Following, FlagsThatTheBoardSettlesAndWrongDevicesAreRefused) {
  const auto with = [&](const std::string& device, const std::string& flag, const char* value) {
    return test::run({test::program("tally"), "--headless", "--follow", device, flag, value});
  };
  for (const auto& [flag, value] : {std::pair{"--replay", "a"},
                                    {"--script", "a"},
                                    {"--seed", "1"},
                                    {"--set", "gain=2"},
                                    {"--baud", "12345"}}) {
    const auto outcome = with(cable.device(), flag, value);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr(flag));
  }
  EXPECT_THAT(with(folder / "none", "--fps", "30").err, HasSubstr("none: No such file"));
  EXPECT_THAT(with(folder.write("file", ""), "--fps", "30").err, HasSubstr("not a serial port"));
}

TEST_F(Following, AWindowAnswersWhileItWaitsAndRestartsTheBoardOnF5) {
  const test::Screen screen;
  FakeBoard late;
  late.play_to(30);
  late.sent.erase(0, late.sent.size() / 2);
  FakeBoard failing;
  failing.play_to(50);
  failing.runner.fail(Status(Error::overflow, "too hot"));
  failing.idle(20);
  FakeBoard last({.seed = 8});
  last.play_to(20);

  const auto outcome = follow(
      [&] {
        cable.carry(late.sent);
        await("its start was missed. F5 restarts");
        static_cast<void>(test::Screen::window("Waiting: tally"));
        test::Screen::act({"key", "F5"});
        cable.await_restart(late);

        cable.carry(failing.sent);
        await("too hot");
        static_cast<void>(test::Screen::window("tally"));
        test::Screen::act({"key", "F5"});
        cable.await_restart(failing);

        cable.carry(last.sent);
        await("seed 8");
        kill(process, SIGTERM);
      },
      {});
  EXPECT_THAT(outcome.err, ContainsRegex("the board failed .* step 50: too hot. F5 restarts"));
  expect_whole("run.krec", "\"steps\":50,");
  expect_whole("run-2.krec", "\"seed\":8,");
}

#ifdef HAS_INSPECTOR
TEST_F(Following, KeysAndARewindOnTheDesktopDoNotTakeTheMirrorOffTheBoardsCourse) {
  const test::Screen screen;
  FakeBoard board;
  board.play_to(70);
  const auto outcome = follow(
      [&] {
        cable.carry(board.sent);
        static_cast<void>(test::Screen::window("tally"));
        test::Screen::act({"key", "a", "sleep", "0.5", "key", "F1"});
        const std::string inspector = test::Screen::window("Inspector: tally");
        const auto click = [&](const char* x, const char* y) {
          test::Screen::act({"mousemove", "--window", inspector, x, y, "sleep", "0.3", "click", "1",
                             "sleep", "0.7"});
        };
        click("12", "40");  // The start of the slider, which also pauses.
        board.play_to(130);
        last_state = board.quit();
        cable.carry(board.sent);
        await("the recording is in");
        click("30", "17");  // Play.
        static_cast<void>(test::Screen::window("Waiting: tally"));
        kill(process, SIGTERM);
      },
      {"--trace", folder / "trace"});
  EXPECT_THAT(folder.read("report"), HasSubstr(last_state)) << outcome.err;
  EXPECT_GT(std::ranges::count(folder.read("trace"), '\n'), board.steps()) << "nothing ran twice";
  expect_whole("run.krec", last_state);
}
#endif

}  // namespace
}  // namespace kohaku::board
