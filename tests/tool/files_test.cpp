// A game and the tool lose no file, report every write that fails, and refuse oversize input.
#include <kohaku/base/hash.hpp>

#include "support/support.hpp"

namespace kohaku::test {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

// The sanitizers reserve terabytes of addresses.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || defined(__clang__)
constexpr const char* caps_on_memory_and_time = "ulimit -t 30";
#else
constexpr const char* caps_on_memory_and_time = "ulimit -t 5 -v 480000";
#endif

class Files : public testing::Test {
 protected:
  /// Runs shell commands in the folder. `game` is a headless game, and `kohaku` the tool.
  [[nodiscard]] Outcome shell(const std::string& commands) const {
    const std::string start = R"(cd "$1"; export XDG_DATA_HOME=$1/data; tally=$2 tool=$3
      game() { timeout 60 "$tally" --headless "$@"; }
      kohaku() { timeout 60 "$tool" "$@"; }
      set -o pipefail
    )";
    return run({"bash", "-c", start + commands, "bash", folder.path(), program("tally"),
                program("kohaku")});
  }
  void prepare(const std::string& commands) const {
    const Outcome outcome = shell("set -e; " + commands);
    ASSERT_EQ(outcome.status, 0) << outcome.err;
  }
  /// Every name in the folder, with its file's checksum.
  [[nodiscard]] std::string contents() const {
    return shell("find . | sort; find . -type f -exec cksum {} + | sort").out;
  }
  /// The commands fail with this cause, in little memory and time.
  void expect_quick_refusal(const std::string& commands, const std::string& cause) const {
    const Outcome outcome = shell(std::string(caps_on_memory_and_time) + "; " + commands);
    EXPECT_EQ(outcome.status, 1) << commands;
    EXPECT_THAT(outcome.err, HasSubstr(cause)) << commands;
  }

  Folder folder;
};

TEST_F(Files, AnOutputThatIsAnInputOrAnotherOutputIsWrongUsageAndNothingIsWritten) {
  prepare(R"(echo '0.1 tap 1 1' >script; ln -s script link; ln script hard
    mkdir -p art project data/kohaku/tally; ln -s . here; ln -s new dangling
    echo '(like: "picosystem")' >board.ron; echo save >data/kohaku/tally/save.ksav
    echo '# A game.' >project/CMakeLists.txt; ln project/CMakeLists.txt lists
    game --seconds 2 --record run --png art/dot.png; ln art/dot.png dot; cp run lost.7-0.part)");
  const std::string before = contents();
  const std::string game = "game --seconds 1 ";
  for (const std::string& commands : {game + "--script script --record script",
                                      game + "--script script --png ./art/../script",
                                      game + "--script link --gif script",
                                      game + "--script script --trace link",
                                      game + "--script script --wav hard",
                                      game + "--script /dev/stdin --report script <script",
                                      game + "--script script --report /dev/stdout >>script",
                                      game + "--replay run --record run",
                                      "game --replay run --trace \"$PWD/run\""s,
                                      "game --replay lost --trace lost.7-0.part"s,
                                      game + "--record new --wav new",
                                      game + "--png here/new --gif new",
                                      game + "--png dangling --report new",
                                      game + "--panel st7789 --bus-log run --trace run",
                                      game + "--trace /dev/stdout --report run >>run",
                                      game + "--record /dev/stdout --wav /dev/stdout | cat",
                                      game + "--board board.ron --report board.ron",
                                      game + "--record data/kohaku/tally/save.ksav",
                                      game + "--assets art --png dot",
                                      "kohaku render art/dot.png -o dot"s,
                                      "kohaku pack art -o here/dot"s,
                                      "kohaku ship project --for picosystem -o new --elf ./new"s,
                                      "kohaku ship project --for board.ron -o board.ron"s,
                                      "kohaku ship project --for picosystem -o lists"s}) {
    const Outcome outcome = shell(commands);
    EXPECT_EQ(outcome.status, 2) << commands;
    EXPECT_THAT(outcome.err, testing::ContainsRegex("input|same file")) << commands;
    ASSERT_EQ(contents(), before) << commands;
  }
}

TEST_F(Files, AReplayOnABoardKeepsItsRecordingToo) {
  folder.write("run", "KREC");
  const Outcome outcome = run({"bash", source("ports/qemu/replay.sh"), "m4", "/dev/null",
                               folder / "run", "--trace", folder / "./run"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("are the same file"));
}

TEST_F(Files, AWholeReplayThatIsRecordedOntoItselfLeavesTheFile) {
  fs::copy(source("tests/replay/version1.krec"), folder / "run");
  const std::string before = contents();
  EXPECT_EQ(shell("game --replay run --record ./run").status, 0);
  EXPECT_EQ(contents(), before);
}

TEST_F(Files, AnEarlierOutputAmongTheAssetsIsNoInput) {
  const std::string game = "game --seconds 0.1 --assets . --record run.krec --report report.json";
  prepare(game);
  EXPECT_EQ(shell(game).status, 0);
}

TEST_F(Files, DevicesStreamsAndPipesServeAsFiles) {
  prepare("game --seconds 1 --script /dev/null --png /dev/null --gif /dev/null --wav /dev/null");
  const std::string both = "game --seconds 0.05 --trace /dev/stdout --report /dev/stdout";
  EXPECT_EQ(shell(both + " | wc -l; " + both + " >both; wc -l <both").out, "4\n4\n");
  EXPECT_THAT(shell("echo '0 down A' | game --seconds 1 --script /dev/stdin --record /dev/stdout |"
                    "game --replay /dev/stdin --trace /dev/stdout")
                  .out,
              HasSubstr("\"keys\":1"));
  prepare(
      "kohaku diff <(game --seconds 9 --trace /dev/stdout) <(game --seconds 9 --trace /dev/fd/1)");
  prepare("game --seconds 0.1 --trace t; kohaku diff t <(tr '\\n' '\\r' <t)");
  prepare("mkdir art; kohaku pack art -o pack; kohaku pack art -o /dev/stdout | cmp - pack");
  prepare("ln -s new link; game --seconds 0 --report link; test -L link -a -s new");
}

TEST_F(Files, AClosedPipeFailsTheRunButLetsTheOtherOutputsFinish) {
  const std::string game = "game --seconds 20 --fps 10 --panel st7789 --full-redraw ";
  prepare(game + "--record whole");
  for (const char* flag : {"--trace", "--bus-log", "--wav"}) {
    const Outcome outcome = shell(game + flag + " /dev/stdout --record run | head -c 1");
    EXPECT_EQ(outcome.status, 1) << flag;
    EXPECT_THAT(outcome.err, HasSubstr("/dev/stdout: Broken pipe"));
    prepare("cmp run whole; rm run");
  }
  EXPECT_EQ(shell(game + "--gif /dev/full --record run").status, 1);
  prepare("cmp run whole");
}

TEST_F(Files, AClosedPipeEndsARunThatNothingElseWould) {
  EXPECT_EQ(shell("game --seconds 1000000000 --trace /dev/stdout | head -1").status, 1);
  EXPECT_EQ(shell("game --trace /dev/stdout --record run | head -1").status, 1);
  EXPECT_THAT(shell("kohaku inspect run --json").out, HasSubstr("\"complete\":true"));
}

TEST_F(Files, AFailedWriteToStandardOutputIsAFailure) {
  prepare("mkdir art; game --seconds 1 --trace trace");
  for (const std::string command :
       {"game --help", "game --version", "game --schedule", "game --seconds 0 --report /dev/stdout",
        "kohaku --help", "kohaku pack --help", "kohaku --version", "kohaku board --json",
        "kohaku pack art -o pack", "kohaku inspect pack", "kohaku diff trace trace",
        "kohaku new made"}) {
    const Outcome outcome = shell(command + " >/dev/full");
    EXPECT_EQ(outcome.status, 1) << command;
    EXPECT_THAT(outcome.err, HasSubstr("No space left")) << command;
  }
  EXPECT_THAT(shell("game --schedule --report report >&-").err, HasSubstr("standard output"));
  EXPECT_THAT(folder.read("report"), StartsWith("{"));
}

TEST_F(Files, NewLeavesNothingIfAWriteFails) {
  prepare("mkdir -p mine/src; echo notes >mine/notes");
  const std::string before = contents();
  for (const std::string place : {"deep/below/game", "mine"}) {
    const Outcome outcome = shell("ulimit -f 2; kohaku new " + place);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("File too large"));
    EXPECT_EQ(contents(), before);
  }
  prepare("kohaku new mine; test -f mine/notes -a -f mine/src/game.cpp");
  EXPECT_THAT(contents(), Not(HasSubstr(".kohaku-new")));
}

TEST_F(Files, NewLeavesAWholeProjectWhenInterrupted) {
  prepare(R"(kohaku new whole/game; mkdir cut; shopt -s dotglob nullglob
    "$tool" new cut/game &
    until begun=(cut/*) && ((${#begun[@]})) || ((SECONDS > 30)); do :; done
    kill $! || true; wait; diff -r whole cut)");
}

TEST_F(Files, AVideoOrAnEndlessDeviceIsRefusedAtOnce) {
  prepare(R"(game --seconds 1 --trace trace
    printf '\0\0\0\30ftypmp42' | tee huge.mp4 >long.mp4; truncate -s 3G huge.mp4
    truncate -s 500M long.mp4)");
  for (const std::string file : {"huge.mp4", "long.mp4", "/dev/zero", "/dev/urandom"}) {
    for (const char* command :
         {"game --replay ", "game --script ", "game --board ", "kohaku board ",
          "kohaku board picosystem --script ", "kohaku diff trace "}) {
      expect_quick_refusal(command + file, file);
    }
  }
  expect_quick_refusal("kohaku inspect huge.mp4", "huge.mp4");
  expect_quick_refusal("kohaku render /dev/zero -o out.png", "it is a device");
  expect_quick_refusal("game --replay <(yes)", "not a recording");
  expect_quick_refusal("game --script <(cat /dev/zero)", "not a script");
}

TEST_F(Files, AVideoInThePlaceOfASaveIsSetAside) {
  const Outcome outcome = shell(R"(mkdir -p data/kohaku/tally; cd data/kohaku/tally
    truncate -s 3G save.ksav; )"s +
                                caps_on_memory_and_time + R"(
    SDL_VIDEODRIVER=dummy "$tally" --seconds 0 && stat -c %s save.ksav.damaged-1)");
  EXPECT_EQ(outcome.out, "3221225472\n") << outcome.err;
}

TEST_F(Files, AFileThatBeginsWellIsStillHeldToItsLimit) {
  prepare(R"(game --seconds 20 --trace trace --record run; cp trace padded
    yes '# A comment.' | head -c 100000 >script || true
    yes '// A comment.' | head -c 100000 >board.ron || true
    truncate -s 3G run script padded; truncate -s 33M board.ron)");
  expect_quick_refusal("game --replay run", "run is over the limit of 512 MiB");
  expect_quick_refusal("game --script script", "script is over the limit of 512 MiB");
  expect_quick_refusal("kohaku board board.ron", "board.ron is over the limit of 32 MiB");
  expect_quick_refusal("kohaku diff trace padded", "padded:1201: this is not a line of a trace");
}

std::string u32(std::size_t number) {
  return {char(number), char(number >> 8), char(number >> 16), char(number >> 24)};
}

std::string recording_of(const std::string& records) {
  const std::string opening = "KREC\2\0"s;
  return opening + u32(records.size() | ~records.size() << 16) + records +
         u32(crc32(bytes_of(opening + records)));
}

std::string save_of(const std::string& body) {
  const std::string checked = u32(1) + body;
  return "KSAV" + u32(checked.size() + 12) + u32(crc32(bytes_of(checked))) + checked;
}

std::string repeated(const std::string& text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

TEST_F(Files, HugeSizesCountsAndNestingAreRefusedAtOnce) {
  const std::string huge = "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x7F";
  const std::string deep(1'000'000, '[');
  std::string fields;
  for (int i = 0; i < 100'000; ++i) fields += "\"" + std::to_string(i) + "\":0,";
  struct Case {
    const char* command;
    std::string bytes;
    const char* cause;
  };
  for (const Case& refused : std::vector<Case>{
           {"game --replay in", recording_of("\1\1\0"s + huge), "cut before its first step"},
           {"game --replay in", recording_of("\1\1\0\1f\4\1\x7F\7\xFF"s + huge), "make no sense"},
           {"kohaku inspect in", save_of("\14" + huge), "damaged"},
           {"kohaku inspect in", save_of(repeated("\14\1\1a", 100'000) + "\1\0"s), "damaged"},
           {"game --script in", "0 send Dial " + deep, "nested over 64"},
           {"game --script in", "0 send Dial {" + fields + "}", "over 4096 fields"},
           {"game --script in", "0 send Dial [" + repeated("{},", 100'000) + "0]", "that array"},
           {"game --script in", "0 stall 99999999999999999999999", "in:1:"},
           {"kohaku board ./in", deep, "limit of 64"},
           {"kohaku board ./in", "(like: \"cyd\", panel: (size: (2000000000, 9)))", "in:1:"},
           {"kohaku diff in in", "{\"step\":" + deep, "not a line of a trace"},
           {"kohaku diff in in", "{" + fields + "}", "not a line of a trace"},
           {"kohaku diff in in", "KBUS\xFF\xFF\xFF\xFF", "cut or damaged"},
           {"kohaku diff in in", "KBUS\0\x20\0\x20\xFF\xFF\xFF\xFF"s, "cut or damaged"}}) {
    folder.write("in", refused.bytes);
    expect_quick_refusal(refused.command, refused.cause);
  }
}

TEST_F(Files, AFontsOptionsCannotAskForEndlessWork) {
  folder.write("art/a.bdf", "STARTFONT 2.1\n");
  folder.write("art/a.bdf.ron", "(ranges: [" + repeated("(32, 1114111),", 10'000) + "(9, 9)])");
  expect_quick_refusal("kohaku pack art -o pack", "found 9");
  folder.write("art/a.bdf.ron", "[" + repeated("(),", 100'000) + "]");
  expect_quick_refusal("kohaku pack art -o pack", "limit of 256 fonts");
}

TEST_F(Files, StallsCountInAnyOrderAndMayOverlap) {
  // Frames fall each 0.1 s. A stall leaves the frames at its two ends, so those at 0.3 to 0.6 go.
  folder.write("script", "0.7 stall 100\n0.3 stall 50\n0.2 stall 400\n0.5 stall 200\n0.9 stall 0");
  EXPECT_THAT(shell("game --fps 10 --seconds 1 --script script --report /dev/stdout").out,
              HasSubstr("\"frames\":7,"));
}

}  // namespace
}  // namespace kohaku::test
