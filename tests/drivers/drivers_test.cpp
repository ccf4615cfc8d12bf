#include <kohaku/drivers/clock.hpp>
#include <kohaku/drivers/dcs_panel.hpp>
#include <kohaku/drivers/pins.hpp>
#include <kohaku/kohaku.hpp>
#include <kohaku/testing.hpp>

#include "dcs_model.hpp"

namespace kohaku {
namespace {

/// Its data arrives only at `wait`, as with DMA, and any one of its calls can be made to fail.
struct LateBus final : DcsBus {
  bool send(std::uint8_t command, Bytes data) override {
    EXPECT_FALSE(std::exchange(busy, true)) << "a send came before the last one's wait";
    if (calls++ == failing_call) return false;
    model.command(command);
    pending = data;
    return true;
  }
  bool wait() override {
    busy = false;
    const bool fails = calls++ == failing_call;
    const Bytes data = std::exchange(pending, {});
    model.data(fails ? data.first(data.size() / 2) : data);
    return !fails;
  }
  void sleep(Duration time) override { model.now += time; }

  DcsModel model;
  Bytes pending;
  bool busy = false;
  int calls = 0;
  int failing_call = -1;
};

void build(App& app) {
  app.display({.view = {240, 240}, .background = Color::hex(0xFF0000)});
  app.on_frame("draw", [](const Time& time, Canvas& canvas) {
    const auto travel = static_cast<int>(time.step * 7 % 200);
    canvas.circle({20 + travel, 30}, 9, Color::hex(0x12A0F0));
    canvas.fill(Box::at({221, 10 + travel}, {13, 5}), Color::hex(0xFFFFFF));
  });
}

/// One game on the driver, and the same on the simulated panel.
struct Rig {
  explicit Rig(const DcsController& chosen, Mounting mounting = {})
      : controller(chosen), expected(build, {.panel = chosen.profile, .mounting = mounting}) {
    host::require(panel.start());
    host::require(
        engine.start({.name = "test", .build = build}, {.screen = panel.screen(mounting)}));
  }
  /// Whether the glass is right afterwards.
  bool frame() {
    expected.frame(1_s / 60);
    host::require(engine.frame(expected.now()));
    return bus.model.on && bus.model.shows(expected.panel().surface(), controller.offset);
  }
  [[nodiscard]] bool sent_whole() const {
    return engine.renderer().bus_use().pixels == Rect::of(controller.profile.size).area();
  }

  DcsController controller;
  TestGame expected;
  LateBus bus;
  DcsPanel panel{bus, controller};
  std::vector<std::byte> memory{128 * 1024};
  Engine engine{memory, {}};
};

TEST(DcsPanel, WakesTheControllerAndKeepsItDarkUntilTheFirstFrame) {
  Rig rig(controllers::st7789);
  EXPECT_TRUE(rig.bus.model.awake);
  EXPECT_TRUE(rig.bus.model.inverted);
  EXPECT_FALSE(rig.bus.model.on);
  EXPECT_TRUE(rig.frame());
  EXPECT_EQ(rig.bus.model.at({0, 0}), 0xF800);
  EXPECT_EQ(Rig(controllers::ili9341).bus.model.address_mode, 0x28);
}

TEST(DcsPanel, ShowsEveryFrameOnEachControllerAndRotation) {
  DcsController small = controllers::st7789;
  small.profile.size = {135, 240};
  small.offset = {52, 40};
  for (const DcsController& controller : {controllers::st7789, controllers::ili9341, small}) {
    for (const Rotation rotation : {Rotation::none, Rotation::quarter}) {
      Rig rig(controller, {rotation});
      for (int frame = 0; frame < 8; ++frame) ASSERT_TRUE(rig.frame()) << frame;
      EXPECT_FALSE(rig.sent_whole());
    }
  }
}

TEST(DcsPanel, AFailureOfAnyCallCostsOneRedrawnFrame) {
  Rig rig(controllers::st7789);
  rig.frame();
  for (int call = 0; call < 12; ++call) {
    rig.bus.failing_call = rig.bus.calls + call;
    rig.frame();
    ASSERT_GT(rig.bus.calls, rig.bus.failing_call);
    EXPECT_TRUE(rig.frame() && rig.sent_whole()) << call;
    EXPECT_TRUE(rig.frame() && !rig.sent_whole()) << call;
  }
}

TEST(DcsPanel, StaysDarkAfterAFirstFrameThatFailed) {
  Rig rig(controllers::st7789);
  rig.bus.failing_call = rig.bus.calls + 20;
  rig.frame();
  EXPECT_FALSE(rig.bus.model.on);
  EXPECT_TRUE(rig.frame());
}

TEST(DcsPanel, ReportsAFailureAtTheStart) {
  LateBus bus;
  bus.failing_call = 5;
  EXPECT_EQ(DcsPanel(bus, controllers::st7789).start().error(), Error::device_failed);
  EXPECT_EQ(DcsPanel(bus, {panels::window({8, 8})}).start().error(), Error::bad_display);
}

TEST(WrappingClock, CountsOnThroughManyWraps) {
  WrappingClock clock;
  const std::uint32_t first = UINT32_MAX - 5;
  for (std::int64_t day = 0; day < 400; ++day) {
    ASSERT_EQ(clock.at(first + static_cast<std::uint32_t>(day * 86'400'000)), 86'400_s * day);
  }
}

TEST(WrappingClock, TakesAnOlderReadingAndMicrosecondsWithoutDrift) {
  WrappingClock clock(1'000'000);
  EXPECT_EQ(clock.at(UINT32_MAX - 999), Duration());
  EXPECT_EQ(clock.at(2000), 3_ms);
  EXPECT_EQ(clock.at(UINT32_MAX - 499), 1_ms / 2);
  for (std::uint32_t count = 1; count < 9000; ++count) static_cast<void>(clock.at(count));
  EXPECT_EQ(clock.at(9000), 10_ms);
}

TEST(DebouncedButton, ReportsOnePressAndOneReleaseOfABouncingContact) {
  const std::string_view contact = "..#.#.##########.#.#..........#...........";
  DebouncedButton button;
  std::vector<int> changes;
  for (int ms = 0; ms < std::ssize(contact); ++ms) {
    if (button.update(1_ms * ms, contact[ms] == '#')) changes.push_back(button.down() ? ms : -ms);
  }
  EXPECT_THAT(changes, ::testing::ElementsAre(2, -16, 30, -40));
}

/// Each digit is the pins' levels, with `a` as its upper bit.
int clicks_of(std::string_view levels) {
  RotaryEncoder encoder;
  int clicks = 0;
  for (const char digit : levels) clicks += encoder.update((digit & 2) != 0, (digit & 1) != 0);
  return clicks;
}

TEST(RotaryEncoder, CountsClicksThroughBouncesAndAMissedChange) {
  EXPECT_EQ(clicks_of("310231023"), 2);
  EXPECT_EQ(clicks_of("32013"), -1);
  EXPECT_EQ(clicks_of("3131310102023232"), 1);
  EXPECT_EQ(clicks_of("31013"), 0);  // Half a click, and back.
  for (const char* missed : {"3023", "3123", "3103"}) {
    EXPECT_EQ(clicks_of(missed), 1) << missed;
  }
}

}  // namespace
}  // namespace kohaku
