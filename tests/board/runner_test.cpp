// The runner and its parts, on a chip whose time passes only when it is told to.
#include <kohaku/board/runner.hpp>
#include <kohaku/display/planner.hpp>
#include <kohaku/host/simulated_panel.hpp>
#include <kohaku/input/input.hpp>
#include <random>
#include <set>

#include "long_division.hpp"
#include "support/support.hpp"

namespace kohaku {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::array three_buttons{board::Button{"A", 0, Key::up}, board::Button{"B", 1, Key::down},
                                   board::Button{"C", 2, Key::space}};
constexpr std::array one_chord{board::Chord{0, 1, Key::enter, Key::escape}};
constexpr board::Spec spec{.buttons = three_buttons, .chords = one_chord};

std::string text_of(Duration time, const InputEvent& event) {
  return std::to_string(time.milliseconds()) + (event.kind == InputKind::key_down ? " +" : " -") +
         type_of<Key>().members[event.code].name;
}

/// Each change is a time in milliseconds, a button, and whether it goes down.
std::vector<std::string> keys_of(const std::vector<std::tuple<int, int, bool>>& changes) {
  std::vector<std::string> keys;
  const auto post = [&](Duration time, const InputEvent& event) {
    keys.push_back(text_of(time, event));
  };
  board::detail::Buttons buttons(spec);
  for (const auto& [time, button, down] : changes) buttons.change(1_ms * time, button, down, post);
  buttons.advance(10_s, post);
  return keys;
}

TEST(Buttons, OnlyOneThatBelongsToAChordWaits) {
  EXPECT_THAT(keys_of({{0, 2, true}, {10, 0, true}, {200, 0, false}}),
              ElementsAre("0 +Space", "60 +Up", "200 -Up"));
  EXPECT_THAT(keys_of({{0, 0, true}, {20, 0, false}}), ElementsAre("20 +Up", "20 -Up"));
  EXPECT_THAT(keys_of({{0, 0, true}, {80, 1, true}}), ElementsAre("50 +Up", "130 +Down"));
}

TEST(Buttons, AChordGivesOneKeyWhenTappedAndAnotherWhenHeld) {
  EXPECT_THAT(keys_of({{0, 0, true}, {30, 1, true}, {100, 0, false}, {900, 1, false}}),
              ElementsAre("100 +Return", "100 -Return"));
  EXPECT_THAT(keys_of({{0, 1, true}, {30, 0, true}, {800, 0, false}, {900, 1, false}}),
              ElementsAre("530 +Escape", "800 -Escape"));
}

TEST(Buttons, NoKeySticksOrComesTwiceHoweverTheyAreMashed) {
  std::mt19937 random(1);
  std::vector<std::tuple<int, int, bool>> changes;
  int time = 0;
  for (int i = 0; i < 5000; ++i) {
    changes.emplace_back(time += random() % 8 == 0 ? 600 : 15, random() % 3, random() % 2 == 0);
  }
  for (int button = 0; button < 3; ++button) changes.emplace_back(time, button, false);
  std::set<std::string> held;
  std::set<std::string> seen;
  for (const std::string& key : keys_of(changes)) {
    const std::string name = key.substr(key.find(' ') + 2);
    seen.insert(name);
    const bool down = key.find('+') != std::string::npos;
    ASSERT_TRUE(down ? held.insert(name).second : held.erase(name) == 1) << key;
  }
  EXPECT_THAT(held, ::testing::IsEmpty());
  EXPECT_EQ(seen.size(), 5U);
}

struct Chip final : board::Hardware {
  void make_input(board::Pin /*pin*/) override {}
  void make_output(board::Pin /*pin*/, bool /*high*/) override {}
  void write_pin(board::Pin /*pin*/, bool /*high*/) override {}
  bool read_pin(board::Pin pin) override { return pin != 2 || !c_is_down; }
  std::uint32_t changed_at(board::Pin /*pin*/) override { return c_changed_at; }
  std::uint32_t microseconds() override { return time; }
  void pause(std::uint32_t length) override {
    time += length;
    rested += length;
  }
  Status open_spi(const board::PanelWiring& /*wiring*/) override { return {}; }
  bool start_spi(Bytes /*bytes*/) override { return true; }
  bool finish_spi() override { return true; }
  std::uint64_t make_seed() override { return 7; }
  void log(std::string_view line) override { logged += line; }
  void restart() override { ++restarts; }

  void set_c(bool down) {
    c_is_down = down;
    c_changed_at = time;
  }

  std::uint32_t time = UINT32_MAX - 400'000;  // It wraps within each test.
  std::uint32_t rested = 0;
  std::uint32_t work_in_a_frame = 0;
  std::uint32_t c_changed_at = 0;
  bool c_is_down = false;
  int restarts = 0;
  std::string logged;
  std::vector<std::string> heard;
};

Chip* chip_in_use = nullptr;

void build(App& app) {
  app.display({.view = {240, 240}});
  app.on_frame("work",
               [](Canvas& /*canvas*/) { chip_in_use->time += chip_in_use->work_in_a_frame; });
  app.on_step("hear", [](Reader<InputEvent> events, const Time& time) {
    for (const InputEvent& event : events) {
      chip_in_use->heard.push_back(text_of(1_ms * event.time_ms, event) + " in step " +
                                   std::to_string(time.step));
    }
  });
}

struct Runner : ::testing::Test {
  Runner() {
    chip_in_use = &chip;
    panel.reset(panels::st7789);
  }
  ~Runner() override { set_panic_handler(nullptr); }

  /// Returns the count of frames.
  int run_for(std::uint32_t microseconds) {
    int frames = 0;
    for (const std::uint32_t from = chip.time; chip.time - from < microseconds; ++frames) {
      runner.frame();
    }
    return frames;
  }

  Chip chip;
  host::SimulatedPanel panel;
  std::vector<std::byte> memory = std::vector<std::byte>(96 * 1024);
  board::Runner runner{
      {.name = "game", .build = build}, spec, chip, memory, {.screen = {&panel, panels::st7789}}};
};

TEST_F(Runner, RestsBetweenFramesAndHalvesTheRateOnlyWhileTheGameIsHeavy) {
  runner.start();
  chip.work_in_a_frame = 5000;
  EXPECT_EQ(run_for(1'000'000), 60);
  EXPECT_NEAR(chip.rested, 700'000, 10'000);

  chip.work_in_a_frame = 22'000;
  run_for(500'000);
  EXPECT_NEAR(run_for(1'000'000), 30, 1);
  EXPECT_EQ(runner.frame_time().ticks() % (1_s / 30).ticks(), 0);

  chip.work_in_a_frame = 5000;
  run_for(500'000);
  EXPECT_NEAR(run_for(1'000'000), 60, 1);
  EXPECT_EQ(runner.engine().counts().dropped_steps, 0);
}

TEST_F(Runner, ASlowFirstFrameDropsNoStep) {
  chip.work_in_a_frame = 400'000;
  runner.start();
  chip.work_in_a_frame = 0;
  runner.frame();
  EXPECT_EQ(runner.engine().counts().steps, 1);
  EXPECT_EQ(runner.engine().counts().dropped_steps, 0);
}

TEST_F(Runner, APressDuringALongFrameKeepsItsTimeAndItsStep) {
  runner.start();
  chip.time += 20'000;
  chip.set_c(true);
  chip.time += 25'000;
  runner.frame();
  EXPECT_THAT(chip.heard, ElementsAre("20 +Space in step 2"));
}

TEST_F(Runner, ATapThatBeginsAndEndsWithinOneFrameIsHeard) {
  runner.start();
  int windows = 0;
  panel.listen([&](const Rect& /*window*/, Bytes /*pixels*/) {
    chip.time += 5000;
    ++windows;
    if (windows == 2 || windows == 10) chip.set_c(windows == 2);
  });
  runner.engine().renderer().invalidate();
  runner.frame();
  ASSERT_GT(windows, 10);
  run_for(100'000);
  EXPECT_THAT(chip.heard, ElementsAre(HasSubstr("26 +Space"), HasSubstr("66 -Space")));
}

TEST_F(Runner, AFailureIsLoggedAndShownUntilALaterPress) {
  constexpr std::array settings{Choice{"lives", "3"}};
  runner.start(settings);
  EXPECT_EQ(runner.status().error(), Error::bad_setting);
  EXPECT_THAT(chip.logged, HasSubstr("lives"));
  std::map<std::uint32_t, int> colors;
  for (int i = 0; i < 240 * 240; ++i) ++colors[panel.surface().color_at({i % 240, i / 240}).argb()];
  EXPECT_EQ(colors.size(), 2U);
  EXPECT_GT(colors[Color::white().argb()], 500) << "the message's letters";

  const auto press = [&] {
    for (const bool down : {true, false}) {
      chip.set_c(down);
      run_for(50'000);
    }
  };
  press();
  EXPECT_EQ(chip.restarts, 0);
  run_for(2'000'000);
  press();
  EXPECT_EQ(chip.restarts, 1);
}

TEST_F(Runner, AGameThatQuitsStartsAgain) {
  runner.start();
  runner.frame();
  EXPECT_EQ(chip.restarts, 0);
  runner.engine().finish();
  runner.frame();
  EXPECT_EQ(chip.restarts, 1);
}

TEST(SlowBus, WindowsArePlannedWithinTheUsualScratchMemory) {
  const Size canvas{320, 320};
  std::vector<std::uint32_t> words(Damage::words_for(canvas));
  Damage damage(canvas, words);
  damage.clear();
  std::vector<Rect> specks;
  for (int i = 0; i < 400; ++i)
    damage.add(specks.emplace_back(Rect{i % 20 * 16, i / 20 * 16, 4, 4}));
  std::vector<std::byte> memory(Limits().scratch_bytes);
  Arena scratch(memory);
  std::vector<Rect> windows;
  ASSERT_TRUE(plan_windows(damage, {16, 4096}, scratch,
                           [&](const Rect& window) { windows.push_back(window); }));
  for (const Rect& speck : specks) {
    EXPECT_TRUE(std::ranges::any_of(windows, [&](const Rect& window) {
      return window.intersection(speck) == speck;
    })) << speck;
  }
}

TEST(Rp2040, LongDivisionAgreesWithTheProcessors) {
  std::mt19937_64 random(1);
  // Runs of ones and of zeros are where a guessed digit goes wrong.
  const auto number = [&] {
    const std::uint64_t ones = UINT64_MAX << random() % 64;
    const std::array shapes{random(), ones, ones + 1, ones | random(), (ones & random()) - 1};
    return shapes[random() % shapes.size()] >> (random() % 2 == 0 ? random() % 64 : 0);
  };
  for (int i = 0; i < 300'000; ++i) {
    const std::uint64_t dividend = number();
    const std::uint64_t divisor = std::max<std::uint64_t>(number(), 1);
    ASSERT_EQ(rp2040::long_quotient(dividend, divisor), dividend / divisor)
        << dividend << " / " << divisor;
  }
}

}  // namespace
}  // namespace kohaku
