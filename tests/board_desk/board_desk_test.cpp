// The desktop's --board, and the shipped games on each board's own controls.
#include <csignal>
#include <kohaku/input/key.hpp>
#include <nlohmann/json.hpp>
#include <sstream>

#include "support/screen.hpp"
#include "testcard/card/touch_fault.hpp"

namespace kohaku::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using Words = std::vector<std::string>;

std::string hold(const std::string& key, double from, double until) {
  return std::to_string(from) + " down " + key + "\n" + std::to_string(until) + " up " + key + "\n";
}

class OnBoard : public testing::Test {
 protected:
  Outcome attempt(const std::string& game, const std::string& board, const std::string& script,
                  double seconds, const Words& flags = {}) {
    Words command{program(game), "--headless",
                  "--board",     board,
                  "--script",    folder.write("script", script),
                  "--seconds",   std::to_string(seconds),
                  "--report",    folder / "report"};
    command.insert(command.end(), flags.begin(), flags.end());
    return run(command);
  }
  /// The world after each step.
  std::vector<json> play(const std::string& game, const std::string& board,
                         const std::string& script, double seconds, Words flags = {}) {
    flags.insert(flags.end(), {"--fps", "8", "--trace", folder / "trace"});
    const Outcome outcome = attempt(game, board, script, seconds, flags);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    std::vector<json> steps;
    std::istringstream lines(folder.read("trace"));
    for (std::string line; std::getline(lines, line);) steps.push_back(json::parse(line));
    return steps;
  }
  /// What the game got, each as "milliseconds kind key" or "milliseconds kind x,y" in view units.
  Words inputs(const std::string& board, const std::string& script) {
    Words got;
    for (const json& step : play("glutton", board, script, 1.5)) {
      for (const json& event : step.value("events", json::object()).value("InputEvent", json())) {
        const std::string kind = event["kind"];
        const std::string text =
            event["time_ms"].dump() + " " + kind + " " +
            (kind.starts_with("key") ? type_of<Key>().members[event["code"].get<size_t>()].name
                                     : event["position"].dump());
        if (std::ranges::find(got, text) == got.end()) got.push_back(text);
      }
    }
    return got;
  }
  json report() { return json::parse(folder.read("report")); }

  Folder folder;
};

TEST_F(OnBoard, KeysPressButtonsWhichWaitForTheirPartners) {
  EXPECT_EQ(inputs("picosystem", hold("A", 0.1, 0.2)),
            (Words{"100 key_down Return", "200 key_up Return"}));
  EXPECT_EQ(inputs("t-display",
                   hold("Up", 0.1, 0.2) + hold("Escape", 0.3, 0.4) + hold("Escape", 0.5, 1.2)),
            (Words{"150 key_down Up", "200 key_up Up", "400 key_down Return", "400 key_up Return",
                   "1000 key_down Escape", "1200 key_up Escape"}));
  EXPECT_EQ(inputs("picocalc", hold("Q", 0.1, 0.2)), (Words{"100 key_down Q", "200 key_up Q"}));
}

TEST_F(OnBoard, AFingerIsReadInWholePixelsAndNotTooOften) {
  EXPECT_EQ(
      inputs("cyd", "0.1 press 10.7 20\n0.101 move 11 20\n0.105 move 12 20\n0.2 release"),
      (Words{"100 pointer_down [10,20]", "112 pointer_move [12,20]", "200 pointer_up [12,20]"}));
}

TEST_F(OnBoard, AScriptEventThatTheBoardCannotMakeIsNamed) {
  const std::vector<std::array<std::string, 3>> cases{
      {"t-display", "\n1 down Left", "script:2: t-display has no control that gives the key Left"},
      {"picosystem", "1 tap 5 5", "no touch screen"},
      {"cyd", "1 tap 5 5 1", "second finger"},
      {"cyd", "1 tap 5 5\n2 move 6 6", "script:2: cyd has no pointer without a finger"},
      {"cyd", "1 tap 5 240", "no pixel (5, 240)"},
      {"cyd", "1 wheel 0 1", "no wheel"},
      {"picocalc", "1 pad 0 down A", "no gamepad"}};
  for (const auto& [board, script, cause] : cases) {
    const Outcome outcome = attempt("glutton", board, script, 0);
    EXPECT_EQ(outcome.status, 1) << cause;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
  EXPECT_EQ(play("glutton", "cyd", R"(0 send Crumb {"size": 7})", 0.1)[0]["events"]["Crumb"][0],
            json({{"size", 7}}));
}

TEST_F(OnBoard, ItHasTheBoardsPanelAndRateAndRefusesOthers) {
  const std::string slow = folder.write("slow.ron", R"((like: "t-display", fps: 20))");
  EXPECT_EQ(attempt("glutton", slow, "", 1, {"--png", folder / "png"}).status, 0);
  EXPECT_EQ(report()["frames"], 21);
  EXPECT_EQ(host::load_png(folder / "png").size(), (Size{240, 135}));
  EXPECT_EQ(attempt("glutton", "cyd", "", 0, {"--panel", "st7789"}).status, 2);
  EXPECT_EQ(attempt("glutton", "cyd", "", 0, {"--rotate", "90"}).status, 2);
  EXPECT_EQ(attempt("glutton", "cydd", "", 0).status, 2);
}

TEST_F(OnBoard, WhatJustFitsABoardRunsAndOneMoreFails) {
  const auto with = [&](const std::string& name, int count) {
    return attempt("glutton", "cyd", "", 0, {"--set", name + "=" + std::to_string(count)});
  };
  EXPECT_EQ(with("spawns", 30).status, 0);
  EXPECT_THAT(with("spawns", 31).err, HasSubstr("raise Limits::command_bytes"));
  EXPECT_THAT(with("spawns", 65).err, HasSubstr("raise Limits::entities"));
  EXPECT_EQ(with("boxes", 30).status, 0);
  EXPECT_THAT(with("boxes", 31).err, HasSubstr("raise Limits::draw_bytes"));

  ASSERT_EQ(with("bytes", 0).status, 0);
  const int spare = 40960 - report()["engine_memory_bytes"].get<int>();
  EXPECT_EQ(with("bytes", spare - 16).err, "");
  const Outcome doubtful = with("bytes", spare + 100);
  EXPECT_EQ(doubtful.status, 0);
  EXPECT_THAT(doubtful.err, HasSubstr("may not fit"));
  const Outcome too_much = with("bytes", spare + 1100);
  EXPECT_EQ(too_much.status, 1);
  EXPECT_THAT(too_much.err, HasSubstr("has 40960; raise BOARD_MEMORY"));
}

TEST_F(OnBoard, ABlockLargerThanTheChipsRamIsRefused) {
  EXPECT_THAT(attempt("glutton_huge", "picosystem", "", 0).err, HasSubstr("rp2040 has no block"));
  EXPECT_EQ(attempt("glutton_huge", "thumby-color", "", 0).status, 0);
}

TEST_F(OnBoard, AWindowNamesItsKeysAndIgnoresTheRest) {
  const Screen screen;
  const Words command{program("glutton"), "--board",       "pico-display", "--seconds", "200",
                      "--trace",          folder / "trace"};
  const auto traced = [&] {
    std::string text;
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder.path())) {
      text += folder.read(file.filename());
    }
    return text;
  };
  const Outcome outcome = run(command, [&](int process) {
    const std::string window = Screen::window("glutton");
    Screen::act({"mousemove", "--window", window, "20", "20", "click", "1", "key", "q", "x"});
    EXPECT_TRUE(eventually([&] { return traced().find("key_up") != std::string::npos; }));
    kill(process, SIGINT);
  });
  EXPECT_THAT(outcome.err, HasSubstr("Return for X, Escape for Y, Left for A+B"));
  const auto code_of = [](Key key) { return "\"code\":" + std::to_string(int(key)) + ","; };
  EXPECT_THAT(traced(), HasSubstr(code_of(Key::enter)));
  EXPECT_THAT(traced(), testing::Not(HasSubstr(code_of(Key::q))));
  EXPECT_THAT(traced(), testing::Not(HasSubstr("pointer_")));
}

struct Board {
  std::string name;
  Size touch{};  ///< Its panel's size, if touch is all that it has.

  /// A touch at that place of a square view.
  [[nodiscard]] std::string at(double x, double y) const {
    return std::to_string((touch.width - touch.height) / 2.0 + x * touch.height) + " " +
           std::to_string(y * touch.height) + "\n";
  }
  friend std::ostream& operator<<(std::ostream& out, const Board& board) {
    return out << board.name;
  }
};

class EachBoard : public OnBoard, public testing::WithParamInterface<Board> {
 protected:
  const Board& board = GetParam();
  const bool by_touch = !board.touch.empty();
};
INSTANTIATE_TEST_SUITE_P(Boards, EachBoard,
                         testing::Values(Board{"picosystem"}, Board{"pico-display"},
                                         Board{"pico-display-2"}, Board{"picocalc"},
                                         Board{"thumby-color"}, Board{"m5stack-core"},
                                         Board{"t-display"}, Board{"cardputer"},
                                         Board{"cyd", {320, 240}}, Board{"mosaico", {480, 480}}));

TEST_P(EachBoard, FeedsAFishAndChangesTheWeatherAndTheVolume) {
  const auto swipe = [&](const std::string& second, const std::string& to) {
    return second + ".0 press " + board.at(0.5, 0.5) + second + ".1 move " + to + second +
           ".2 release\n";
  };
  const std::string script =
      by_touch ? "0.1 tap " + board.at(0.5, 0.5) + swipe("1", board.at(0.7, 0.5)) +
                     swipe("2", board.at(0.5, 0.38))
               : hold("Return", 0.1, 0.2) + hold("Escape", 1, 1.7) + hold("Up", 2, 2.1);
  const std::vector<json> steps = play("koi", board.name, script, 3);
  EXPECT_TRUE(std::ranges::any_of(steps, [](const json& step) {
    return std::ranges::any_of(step["entities"], [](const json& entity) {
      return entity.contains("Koi") && entity["Koi"]["mode"] == "eat";
    });
  }));
  ASSERT_FALSE(steps.empty());
  EXPECT_EQ(steps.back()["resources"]["Preferences"], json({{"weather", "rain"}, {"volume", 6}}));
}

TEST_P(EachBoard, StartsPongSteersPausesChangesASettingAndResumes) {
  const auto tap = [&](double time, double x, double y) {
    return std::to_string(time) + " tap " + board.at(x / 240, y / 240);
  };
  const auto type = [](const std::string& key, double time) { return hold(key, time, time + 0.1); };
  const std::string script =
      by_touch ? tap(0.1, 120, 88) + "0.4 press " + board.at(0.2, 0.1) + "0.7 release\n" +
                     tap(1.3, 120, 14) + tap(1.7, 120, 159) + tap(1.9, 190, 98) +
                     tap(2.3, 120, 197) + tap(2.7, 120, 126)
               : type("Return", 0.1) + hold("Up", 0.4, 0.7) + hold("Escape", 0.8, 1.4) +
                     type("Down", 1.5) + type("Return", 1.7) + type("Return", 1.9) +
                     type("Up", 2.1) + type("Return", 2.3) + type("Up", 2.5) + type("Return", 2.7);
  const std::vector<json> steps = play("pong", board.name, script, 3);
  Words states;
  for (const json& step : steps) {
    const std::string top = step["resources"]["StateStack"]["names"].back();
    if (states.empty() || states.back() != top) states.push_back(top);
  }
  ASSERT_EQ(states, (Words{"Title", "Match", "Pause", "Options", "Pause", "Match"}));
  EXPECT_EQ(steps.back()["resources"]["Profile"]["opponent"], "hard");
  EXPECT_TRUE(std::ranges::any_of(steps.back()["entities"], [](const json& entity) {
    return entity.contains("Paddle") && entity["Paddle"]["side"] == "left" &&
           entity["Transform"]["position"][1] > 60;
  }));
}

TEST_P(EachBoard, TheStarterWalksToItsFirstGem) {
  const std::string script =
      by_touch ? "0.1 press " + board.at(0.4, 0.5) + "0.2 move " + board.at(0.7, 0.5)
               : hold("Return", 0.05, 0.15) + hold("Down", 0.2, 1.1);
  const std::vector<json> steps = play("starter", board.name, script, 1.1);
  ASSERT_FALSE(steps.empty());
  EXPECT_EQ(steps.back()["resources"]["Score"]["points"], 1);
}

TEST_P(EachBoard, TheTestCardReachesEveryEdgeAndBeeps) {
  const std::string script = by_touch ? "0 tap 50 50" : hold("Up", 0, 0.2);
  const Outcome outcome = attempt("testcard", board.name, script, 0.3,
                                  {"--png", folder / "png", "--wav", folder / "wav"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const host::Picture card = host::load_png(folder / "png");
  int white = 0;
  for (int y = 0; y < card.height(); ++y) {
    for (int x = 0; x < card.width(); ++x) {
      const int depth = std::min({x, y, card.width() - 1 - x, card.height() - 1 - y});
      if (depth <= 1 && card.at(x, y) == Color::white()) ++white;
    }
  }
  EXPECT_EQ(white, 2 * (card.width() + card.height()) - 4);
  EXPECT_NE(folder.read("wav").find_first_not_of('\0', 44), std::string::npos);
}

TEST(TestCard, ItsAdviceLeadsFromEveryMappingOfTouchToTheRightOne) {
  constexpr testcard::Corners targets{{{18, 18}, {302, 18}, {18, 222}}};
  for (int faults = 0; faults < 8; ++faults) {
    bool sideways = (faults & 1) != 0;
    bool mirror_x = (faults & 2) != 0;
    bool mirror_y = (faults & 4) != 0;
    const auto advice = [&] {
      testcard::Corners presses = targets;
      for (Point& at : presses) {
        if (sideways) at = {at.y * 320 / 240, at.x * 240 / 320};
        at = {mirror_x ? 319 - at.x : at.x, mirror_y ? 239 - at.y : at.y};
      }
      return testcard::judge_touch(targets, presses);
    };
    for (int tries = 0; tries < 3; ++tries) {
      const std::string_view field = advice().field;
      sideways ^= field == "sideways";
      mirror_x ^= field == "left_right";
      mirror_y ^= field == "top_bottom";
    }
    EXPECT_FALSE(sideways || mirror_x || mirror_y) << faults;
    EXPECT_EQ(advice().verdict, "touch is ok");
  }
  const auto narrow = testcard::judge_touch(targets, {{{60, 18}, {260, 18}, {60, 222}}});
  EXPECT_EQ(std::pair(narrow.verdict, narrow.field),
            (std::pair<std::string_view, std::string_view>("adjust", "left_right")));
  EXPECT_EQ(testcard::judge_touch(targets, {{{5, 5}, {6, 6}, {5, 7}}}).verdict, "try again");
}

TEST_F(OnBoard, AHeldKeyLeadsTheFoodAndLeavesThePreferencesAlone) {
  const std::vector<json> steps =
      play("koi", "picosystem", hold("Space", 0.1, 1.1) + hold("Left", 0.2, 0.65), 1.25,
           {"--set", "fish=0"});
  ASSERT_EQ(steps.size(), 25U);
  const auto hand_x = [&](std::size_t step) {
    return steps[step]["resources"].at("Hand")["position"][0].get<double>();
  };
  EXPECT_LT(hand_x(15), hand_x(3) - 40);
  EXPECT_GT(steps.back()["entities"].size(), steps[3]["entities"].size());
  EXPECT_FALSE(steps.back()["resources"].contains("Hand"));
  EXPECT_EQ(steps.back()["resources"]["Preferences"]["weather"], "sun");
}

// The pond of before rules version 2 recorded this, with Return, Space and Escape among its keys.
TEST_F(OnBoard, AnOlderRecordingOfThePondIgnoresTheNewKeys) {
  const Outcome outcome =
      run({program("koi"), "--headless", "--board", "t-display", "--fps", "4", "--replay",
           source("tests/koi/before_buttons.krec"), "--report", folder / "report"});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(report()["state_hash"], "b7ea34c59085373c");
}

}  // namespace
}  // namespace kohaku::test
