// The inspector in a real window, worked by clicks and keys.
#include <algorithm>
#include <csignal>

#include "support/screen.hpp"

namespace kohaku::test {
namespace {

// Places in the inspector's window.
constexpr Point play_button{30, 17};
constexpr Point start_of_slider{12, 40};
constexpr Point entities_page{40, 64};
constexpr Point memory_page{310, 64};
constexpr Point first_entity{100, 112};
constexpr Point target_x{300, 308};

constexpr Color damage_outline = Color::hex(0xFF30C0);
constexpr Color memory_bar = Color::hex(0x32824B);

bool has(const host::Picture& shown, Color color) {
  return std::ranges::find(shown.pixels(), color) != shown.pixels().end();
}

/// The ball of the example `shapes` is at that x, in view units. An outline may cross it.
auto ball_at(int x) {
  return [x](const host::Picture& shown) {
    const Color amber = Color::hex(0xFFB238);
    return shown.at(2 * x - 43, 371) == amber && shown.at(2 * x + 43, 371) == amber;
  };
}

class Inspector : public testing::Test {
 protected:
  /// The pointer is left there for a while, since ImGui reads its place once a frame.
  void click(Point at) const {
    Screen::act({"mousemove", "--window", inspector, std::to_string(at.x), std::to_string(at.y),
                 "sleep", "0.3", "click", "1", "sleep", "0.7"});
  }

  Screen screen;
  std::string inspector;
};

TEST_F(Inspector, EditsAndRewindsAGameAndEndsItsRecordingCleanly) {
  const Folder folder;
  const Outcome outcome =
      run({program("shapes"), "--seconds", "300", "--record", folder / "run"}, [&](int process) {
        const std::string game = Screen::window("shapes");
        Screen::act({"windowmove", game, "0", "0"});
        EXPECT_TRUE(screen.comes_to_show(game, ball_at(240)));
        Screen::act({"key", "F1"});
        inspector = Screen::window("Inspector: shapes");
        EXPECT_TRUE(screen.comes_to_show(game, [](auto& s) { return has(s, damage_outline); }));

        click(memory_page);
        EXPECT_TRUE(screen.comes_to_show(inspector, [](auto& s) { return has(s, memory_bar); }));

        for (const Point place : {entities_page, first_entity, target_x}) click(place);
        Screen::act({"key", "ctrl+a", "1", "8", "0", "Return"});
        EXPECT_TRUE(screen.comes_to_show(game, ball_at(180)));

        click(start_of_slider);
        EXPECT_TRUE(screen.comes_to_show(game, ball_at(240)));
        click(play_button);
        Screen::act({"mousemove", "--window", game, "540", "370", "click", "1"});
        EXPECT_TRUE(screen.comes_to_show(game, ball_at(270)));

        Screen::act({"windowfocus", "--sync", inspector, "key", "F1"});
        EXPECT_TRUE(screen.comes_to_show(game, [](auto& s) { return !has(s, damage_outline); }));
        kill(process, SIGTERM);
      });
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, testing::HasSubstr("the inspector changed the world"));

  const Outcome replay = run({program("shapes"), "--headless", "--replay", folder / "run"});
  EXPECT_EQ(replay.status, 0) << replay.err;
}

TEST_F(Inspector, HoldingTheSliderOfARunningGameRewindsOnceAndKeepsTheNewerSteps) {
  const Folder folder;
  const Outcome outcome =
      run({program("shapes"), "--seconds", "300", "--trace", folder / "trace", "--report",
           folder / "report"},
          [&](int process) {
            const std::string game = Screen::window("shapes");
            Screen::act({"windowmove", game, "0", "0"});
            EXPECT_TRUE(screen.comes_to_show(game, ball_at(240)));
            Screen::act({"key", "F1"});
            inspector = Screen::window("Inspector: shapes");
            Screen::act({"mousemove", "--window", inspector, "150", "40", "sleep", "1", "mousedown",
                         "1", "sleep", "1", "mousemove_relative", "900", "0", "sleep", "1",
                         "mouseup", "1"});
            kill(process, SIGTERM);
          });
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  // No step ran twice, and the slider's right end is the newest one.
  const auto traced = std::ranges::count(folder.read("trace"), '\n');
  EXPECT_THAT(folder.read("report"),
              testing::HasSubstr("\"steps\":" + std::to_string(traced) + ","));
  EXPECT_THAT(folder.read("trace"),
              testing::HasSubstr("{\"step\":" + std::to_string(traced) + ","));
}

}  // namespace
}  // namespace kohaku::test
