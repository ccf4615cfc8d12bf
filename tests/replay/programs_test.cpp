// --record, --replay, `kohaku diff` and `kohaku inspect`, as a user runs them.
#include <csignal>

#include "support/support.hpp"

namespace kohaku {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using Words = std::vector<std::string>;

class Programs : public ::testing::Test {
 protected:
  static test::Outcome run(Words command, const Words& more) {
    command.insert(command.end(), more.begin(), more.end());
    return test::run(command);
  }
  static test::Outcome tally(const Words& flags) {
    return run({test::program("tally"), "--headless"}, flags);
  }
  static test::Outcome tool(const Words& words) { return run({test::program("kohaku")}, words); }

  test::Outcome play(const std::string& script, const Words& flags) {
    return run({test::program("tally"), "--headless", "--seconds", "3", "--script",
                folder.write("script", script)},
               flags);
  }
  std::string trace(const std::string& name, const std::string& script) {
    EXPECT_EQ(play(script, {"--trace", folder / name}).status, 0);
    return folder / name;
  }

  test::Folder folder;
  std::string file = folder / "run.krec";
};

TEST_F(Programs, AReplayHasTheSameTraceOnAnotherPanelAndFrameRate) {
  play("0.5 tap 30 40\n1 send Dial {\"clicks\": 4}\n1.2 stall 500\n1.4 down W",
       {"--seed", "7", "--set", "gain=2", "--record", file, "--trace", folder / "a"});
  const auto replay = tally({"--replay", file, "--trace", folder / "b", "--panel", "ili9341",
                             "--rotate", "90", "--fps", "9", "--record", folder / "again"});
  EXPECT_EQ(replay.status, 0);
  EXPECT_EQ(replay.err, "");
  EXPECT_THAT(folder.read("b"), HasSubstr("\"dialled\":8"));
  EXPECT_TRUE(folder.read("a") == folder.read("b"));
  EXPECT_EQ(folder.read("again"), folder.read("run.krec"));
}

TEST_F(Programs, TheRecordingOfVersionOneStillReplays) {
  const std::string kept = test::source("tests/replay/version1.krec");
  const auto replay = tally({"--replay", kept, "--trace", folder / "trace"});
  EXPECT_EQ(replay.status, 0);
  EXPECT_EQ(replay.err, "");
  EXPECT_THAT(folder.read("trace"),
              AllOf(HasSubstr("\"Best\":{\"taps\":3}"),
                    HasSubstr("{\"taps\":2,\"keys\":1,\"dialled\":-12,\"note\":\"錦鯉\"}")));
  EXPECT_THAT(
      tool({"inspect", kept, "--json"}).out,
      AllOf(HasSubstr(R"({"kind":"recording","game":"tally","rules_version":1,)"),
            HasSubstr(R"("seed":42,"settings":{"gain":"3"})"), HasSubstr(R"("complete":true)")));
}

TEST_F(Programs, TheRecordingOfVersionTwoStillReplays) {
  const std::string kept = test::source("tests/replay/version2.krec");
  const auto replay = tally({"--replay", kept, "--trace", folder / "trace"});
  EXPECT_EQ(replay.status, 0) << replay.err;
  EXPECT_THAT(folder.read("trace"), HasSubstr("{\"taps\":1,\"keys\":1,\"dialled\":10,"));
  EXPECT_THAT(tool({"inspect", kept, "--json"}).out, HasSubstr(R"("engine_rules":2,)"));
}

TEST_F(Programs, WhatACrashLeavesIsFoundAndPlayed) {
  EXPECT_EQ(play("0.5 tap 30 40\n2.5 down X", {"--record", file}).status, 128 + SIGKILL);
  EXPECT_FALSE(std::filesystem::exists(file));
  const auto replay = tally({"--replay", file, "--report", folder / "report"});
  EXPECT_EQ(replay.status, 0);
  EXPECT_THAT(replay.err, AllOf(HasSubstr("was never finished"), HasSubstr("cut short")));
  EXPECT_THAT(folder.read("report"), HasSubstr("\"steps\":120"));
}

TEST_F(Programs, ACrashLeavesAnEarlierRecordingWholeAndIsMentioned) {
  play("1 down Q", {"--record", file});
  play("2.5 down X", {"--record", file});
  const auto replay = tally({"--replay", file});
  EXPECT_EQ(replay.status, 0);
  EXPECT_THAT(replay.err, AllOf(HasSubstr("a later run"), Not(HasSubstr("cut short"))));
}

TEST_F(Programs, ABadRecordingFailsWithItsNameAndTheCause) {
  play("", {"--record", file});
  std::string damaged = folder.read("run.krec");
  damaged[damaged.size() / 2] ^= 1;
  for (const auto& [bytes, cause] :
       {std::pair{damaged, "is damaged"}, {"", "is empty"}, {"0.5 tap 1 1\n", "not a recording"}}) {
    const std::string bad = folder.write("bad.krec", bytes);
    for (const test::Outcome& outcome : {tally({"--replay", bad}), tool({"inspect", bad})}) {
      EXPECT_EQ(outcome.status, 1);
      EXPECT_THAT(outcome.err, AllOf(HasSubstr("bad.krec"), HasSubstr(cause)));
    }
  }
}

TEST_F(Programs, AReplayTakesNoOtherSeedSettingOrScript) {
  play("", {"--record", file, "--set", "gain=2"});
  EXPECT_EQ(tally({"--replay", file, "--seed", "1", "--set", "gain=2"}).status, 0);
  EXPECT_EQ(tally({"--replay", file, "--seed", "2"}).status, 2);
  EXPECT_EQ(tally({"--replay", file, "--set", "gain=3"}).status, 2);
  EXPECT_EQ(play("", {"--replay", file}).status, 2);
}

TEST_F(Programs, AFullDiskFailsTheRunWithTheCause) {
  const auto outcome = play("", {"--record", "/dev/full"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("No space left"));
}

TEST_F(Programs, DiffNamesTheFirstStepEntityAndField) {
  const std::string one = trace("one", "1 tap 30 40");
  const auto diff =
      tool({"diff", one, trace("other", "1 press 30 40\n1.05 move 30 41\n1.06 release")});
  EXPECT_EQ(diff.status, 1);
  EXPECT_THAT(diff.out, AllOf(HasSubstr("step 64: entity "), HasSubstr(", Mark.place[1]\n"),
                              HasSubstr("one: 40\n"), HasSubstr("other: 41\n")));
  EXPECT_THAT(tool({"diff", one, trace("dial", "0.5 send Dial {\"clicks\": 1}")}).out,
              HasSubstr("step 31: resource Totals.dialled"));
  EXPECT_THAT(tool({"diff", one, trace("held", "1 press 30 40")}).out, HasSubstr("(absent)"));
}

TEST_F(Programs, DiffReadsATraceAsAnEditorSavedIt) {
  const std::string one = trace("one", "1 tap 30 40");
  std::string saved = "\xEF\xBB\xBF";
  for (const char letter : folder.read("one"))
    saved += letter == '\n' ? "\r\n" : std::string{letter};
  const auto diff = tool({"diff", one, folder.write("saved", saved + "\r\n")});
  EXPECT_EQ(diff.status, 0);
  EXPECT_THAT(diff.out, HasSubstr("the same, for 180 steps"));
}

TEST_F(Programs, DiffTellsAShortTraceAndRefusesWhatIsNone) {
  const std::string one = trace("one", "");
  const std::string text = folder.read("one");
  const std::string first_line = text.substr(0, text.find('\n') + 1);
  EXPECT_THAT(tool({"diff", one, folder.write("short", first_line)}).out,
              AllOf(HasSubstr("step 2: "), HasSubstr("short has ended")));
  for (const std::string& bad : {std::string("{\"step\":2"), std::string(100'000, '[')}) {
    const auto diff = tool({"diff", one, folder.write("bad", first_line + bad)});
    EXPECT_EQ(diff.status, 1);
    EXPECT_THAT(diff.err, HasSubstr("bad:2: this is not a line of a trace"));
  }
  EXPECT_THAT(tool({"diff", one, folder / "missing"}).err, HasSubstr("cannot read"));
}

TEST_F(Programs, DiffComparesThePicturesOfBusLogsWhateverTheirWindows) {
  using namespace std::string_literals;
  const std::string start = "KBUS\2\0\1\0"s;
  const std::string whole = "\1\0\0\0\0\0\0\0\2\0\1\0aabb"s;
  const std::string halves = "\2\0\0\0\1\0\0\0\1\0\1\0bb\0\0\0\0\1\0\1\0aa"s;
  const std::string change = "\1\0\0\0\1\0\0\0\1\0\1\0bc"s;
  const std::string one = folder.write("one", start + whole + whole);
  EXPECT_EQ(tool({"diff", one, folder.write("two", start + halves + "\0\0\0\0"s)}).status, 0);
  const auto diff = tool({"diff", one, folder.write("two", start + whole + change)});
  EXPECT_EQ(diff.status, 1);
  EXPECT_THAT(diff.out, AllOf(HasSubstr("frame 1: pixel (1, 0)"), HasSubstr("two: 6263")));
  EXPECT_THAT(tool({"diff", one, folder.write("two", start + whole)}).out, HasSubstr("has ended"));
  EXPECT_THAT(tool({"diff", one, folder.write("two", start + whole.substr(0, 14))}).err,
              HasSubstr("cut or damaged"));
}

TEST_F(Programs, DiffComparesWhatAScrolledPanelShows) {
  using namespace std::string_literals;
  const auto diff = [&](const std::string& magic, const std::string& size,
                        const std::string& scroll) {
    const std::string window = "\0\0\0\0"s + size;
    const std::string shown = "KBUS" + size + "\1\0\0\0"s + window + "aaccddbbee";
    const std::string scrolled = magic + size + "\2\0\0\0"s + scroll + window + "aabbccddee";
    return tool({"diff", folder.write("one", shown), folder.write("two", scrolled)});
  };
  const std::string row = "\5\0\1\0"s;
  EXPECT_EQ(diff("KBSX", row, "\1\0\3\0\1\0\0\0"s).status, 0);
  EXPECT_EQ(diff("KBSY", "\1\0\5\0"s, "\1\0\3\0\1\0\0\0"s).status, 0);
  EXPECT_THAT(diff("KBSX", row, "\1\0\3\0\2\0\0\0"s).out, HasSubstr("pixel (1, 0)"));
  EXPECT_THAT(diff("KBSX", row, "\3\0\3\0\1\0\0\0"s).err, HasSubstr("cut or damaged"));
  EXPECT_THAT(diff("KBSX", row, "\1\0\3\0\3\0\0\0"s).err, HasSubstr("cut or damaged"));
  EXPECT_THAT(diff("KBUS", row, "\1\0\3\0\1\0\0\0"s).err, HasSubstr("cut or damaged"));
}

}  // namespace
}  // namespace kohaku
