#include <kohaku/drivers/clock.hpp>
#include <kohaku/drivers/dcs_panel.hpp>
#include <kohaku/drivers/pins.hpp>
#include <kohaku/kohaku.hpp>
#include <kohaku/testing.hpp>
#include <numeric>

#include "board/board_file.hpp"
#include "late_bus.hpp"

namespace kohaku {
namespace {

using ::testing::ElementsAre;

constexpr int my = DcsModel::my;
constexpr int mx = DcsModel::mx;
constexpr int mv = DcsModel::mv;
constexpr int bgr = DcsModel::bgr;

struct LastPointer {
  Vec2 place;
};
KOHAKU_REFLECT(LastPointer, place);

void build(App& app) {
  app.insert_resource(LastPointer{});
  app.on_step("point", [](Reader<InputEvent> events, LastPointer& last) {
    for (const InputEvent& event : events) last.place = event.position;
  });
  app.display({.view = {240, 240}, .background = Color::hex(0xFF0000)});
  app.on_frame("draw", [](const Time& time, Canvas& canvas) {
    const auto travel = static_cast<int>(time.step * 7 % 200);
    canvas.circle({20 + travel, 30}, 9, Color::hex(0x12A0F0));
    canvas.fill(Box::at({221, 10 + travel}, {13, 5}), Color::hex(0xFFFFFF));
  });
}

/// One game on the driver, and the same on the simulated panel.
struct Rig {
  explicit Rig(const DcsController& chosen, Mounting mounting = {}, Size memory_size = {})
      : controller(chosen), expected(build, {.panel = chosen.profile, .mounting = mounting}) {
    bus.model =
        DcsModel(memory_size.empty() ? chosen.memory : memory_size, chosen.three_byte_pixels);
    host::require(panel.start());
    host::require(
        engine.start({.name = "test", .build = build}, {.screen = panel.screen(mounting)}));
  }
  /// Whether the glass is right afterwards.
  bool frame() {
    expected.frame(1_s / 60);
    host::require(engine.frame(expected.now()));
    return bus.model.on &&
           bus.model.shows(expected.panel().surface(), controller.offset, mode_of(controller));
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
  EXPECT_EQ(rig.bus.model.hard_resets, 1);
  EXPECT_FALSE(rig.bus.model.on || rig.bus.is_lit);
  EXPECT_TRUE(rig.frame());
  EXPECT_TRUE(rig.bus.is_lit);
  EXPECT_EQ(rig.bus.model.at({0, 0}), 0xF800);
  EXPECT_EQ(Rig(controllers::ili9341).bus.model.address_mode, 0x28);
}

TEST(DcsPanel, SendsTheStartUpAfterTheResetAndKeepsItsPauses) {
  const auto lines = std::to_array<DcsCommand>({{0xC5, {1, 2}, 900_ms}, {0xFE}, {0x3A, {0x05}}});
  DcsController controller = controllers::st7789;
  controller.start_up = {};
  const Duration usual = Rig(controller).bus.model.now;
  controller.start_up = lines;
  Rig rig(controller);
  EXPECT_EQ(rig.bus.model.now, usual + 900_ms);
  EXPECT_THAT(rig.bus.model.registers.at(0xC5), ElementsAre(1, 2));
  EXPECT_THAT(rig.bus.model.registers.at(0xFE), ElementsAre());
  EXPECT_THAT(rig.bus.model.registers.at(0x3A), ElementsAre(0x05));
  EXPECT_TRUE(rig.frame());
}

TEST(DcsPanel, EachPresetTurnsPictureAndPointersAsTheEngineWouldButNeedsNoBuffer) {
  for (const auto& [name, controller] : controllers::all) {
    std::size_t upright_memory = 0;
    for (int way = 0; way < 8; ++way) {
      SCOPED_TRACE(std::string(name) + ", mounting " + std::to_string(way));
      Rig rig(*controller, {static_cast<Rotation>(way % 4), way >= 4});
      ASSERT_TRUE(rig.frame());
      const InputEvent touch = InputEvent::pointer(InputKind::pointer_down, {31, 77});
      host::require(rig.engine.post(rig.expected.now(), touch));
      rig.expected.post(touch);
      ASSERT_TRUE(rig.frame());
      EXPECT_FALSE(rig.sent_whole());
      const Vec2 place = rig.engine.world().resource<LastPointer>().place;
      EXPECT_NE(place, Vec2());
      EXPECT_EQ(place, rig.expected.resource<LastPointer>().place);
      if (way == 0) upright_memory = rig.engine.memory_used();
      EXPECT_EQ(rig.engine.memory_used(), upright_memory);
    }
  }
}

TEST(DcsPanel, LeavesTheTurningToTheEngineWithoutTheSizeOfItsMemory) {
  DcsController unknown = controllers::st7789_135x240;
  unknown.memory = {};
  Rig by_engine(unknown, {Rotation::quarter}, {240, 320});
  Rig by_controller(controllers::st7789_135x240, {Rotation::quarter});
  for (int frame = 0; frame < 4; ++frame) ASSERT_TRUE(by_engine.frame() && by_controller.frame());
  EXPECT_EQ(by_engine.bus.model.address_mode, 0);
  EXPECT_GT(by_engine.engine.memory_used(), by_controller.engine.memory_used());
}

/// What a driver sends for a whole picture.
struct Setting {
  Size size;
  Point offset;
  int mode = 0;
  bool inverted = false;
};

void expect_setting(const DcsController& controller, const Setting& real) {
  LateBus bus;
  bus.model = DcsModel(controller.memory, controller.three_byte_pixels);
  DcsPanel panel(bus, controller);
  ASSERT_TRUE(panel.start());
  ASSERT_TRUE(panel.send({0, 0, 1, 1}, bytes_of("ab")) && panel.wait());
  EXPECT_EQ(controller.profile.size, real.size);
  EXPECT_EQ((Point{bus.model.registers[0x2A][1], bus.model.registers[0x2B][1]}), real.offset);
  EXPECT_EQ(bus.model.address_mode, real.mode);
  EXPECT_EQ(bus.model.inverted, real.inverted);
}

// The figures are those of TFT_eSPI and Adafruit's ST7735 library.
TEST(DcsPanel, TurnedPresetsHaveTheModesAndOffsetsOfOtherDrivers) {
  using namespace controllers;
  const auto expect = [](const DcsController& preset, int quarters, const Setting& real) {
    SCOPED_TRACE(std::to_string(real.size.width) + " x " + std::to_string(real.size.height));
    expect_setting(preset.turned({static_cast<Rotation>(quarters)}), real);
  };
  expect(st7789, 2, {{240, 240}, {0, 80}, mx | my, true});
  expect(st7789, 3, {{240, 240}, {80, 0}, mv | my, true});
  expect(st7789_135x240, 1, {{240, 135}, {40, 53}, mx | mv, true});
  expect(st7789_135x240, 2, {{135, 240}, {53, 40}, mx | my, true});
  expect(st7789_135x240, 3, {{240, 135}, {40, 52}, mv | my, true});
  expect(st7789_170x320, 1, {{320, 170}, {0, 35}, mx | mv, true});
  expect(st7789_172x320, 3, {{320, 172}, {0, 34}, mv | my, true});
  expect(st7789_240x280, 1, {{280, 240}, {20, 0}, mx | mv, true});
  expect(ili9341, 3, {{240, 320}, {}, mx | bgr});
  expect(ili9488, 1, {{480, 320}, {}, mv | bgr});
  expect(st7735, 1, {{160, 128}, {}, my | mv});
  expect(st7735_green_tab, 3, {{160, 128}, {1, 2}, mx | mv | bgr});
  expect(st7735_128x128, 1, {{128, 128}, {3, 2}, my | mv | bgr});
  expect(st7735_128x128, 2, {{128, 128}, {2, 1}, bgr});
  expect(st7735_80x160, 3, {{160, 80}, {0, 24}, mx | mv});
  expect(st7735_80x160_ips, 1, {{160, 80}, {1, 26}, my | mv | bgr, true});
  expect(gc9a01, 1, {{240, 240}, {}, mx | mv | bgr, true});
}

TEST(DcsPanel, EachBoardHasTheModeAndOffsetOfItsMakersDriver) {
  const Setting small_landscape{{240, 135}, {40, 53}, mx | mv, true};
  const std::map<std::string, Setting> boards{
      {"cardputer", small_landscape},
      {"cyd", {{320, 240}, {}, mv | bgr}},
      {"cyd-st7789", {{320, 240}, {}, mx | mv}},
      {"m5stack-core", {{320, 240}, {}, bgr, true}},
      {"pico-display", small_landscape},
      {"pico-display-2", {{320, 240}, {}, mx | mv, true}},
      {"picocalc", {{320, 320}, {}, mx | bgr, true}},
      {"picosystem", {{240, 240}, {}, 0, true}},
      {"t-display", small_landscape},
      {"thumby-color", {{128, 128}, {}}},
  };
  for (const auto& [name, real] : boards) {
    SCOPED_TRACE(name);
    expect_setting(bake::find_board(name).spec().panel.controller, real);
  }
}

TEST(DcsPanel, WidensWhiteAndEachPrimaryToAllSixBits) {
  LateBus bus;
  bus.model = DcsModel({320, 480}, true);
  DcsPanel panel(bus, controllers::ili9488);
  ASSERT_TRUE(panel.start());
  const std::array<std::uint8_t, 10> pixels{0xFF, 0xFF, 0xF8, 0, 0x07, 0xE0, 0, 0x1F, 0, 0};
  ASSERT_TRUE(panel.send({0, 0, 5, 1}, std::as_bytes(std::span(pixels))) && panel.wait());
  const std::array<std::uint8_t, 15> wide{0xFC, 0xFC, 0xFC, 0xFC, 0, 0, 0, 0xFC, 0, 0, 0, 0xFC};
  EXPECT_TRUE(std::ranges::equal(bus.last_pixels, std::as_bytes(std::span(wide))));
}

TEST(DcsPanel, AFailureOfAnyCallCostsOneRedrawnFrame) {
  for (const bool three_bytes : {false, true}) {
    DcsController controller = controllers::st7789_135x240;
    controller.three_byte_pixels = three_bytes;
    Rig rig(controller);
    rig.frame();
    for (int call = 0; call < 12; ++call) {
      rig.bus.failing_call = rig.bus.calls + call;
      rig.frame();
      ASSERT_GT(rig.bus.calls, rig.bus.failing_call);
      EXPECT_TRUE(rig.frame() && rig.sent_whole()) << call;
      EXPECT_TRUE(rig.frame() && !rig.sent_whole()) << call;
    }
  }
}

// The first two calls of a turned panel's first frame carry its address mode.
TEST(DcsPanel, StaysDarkAfterAFirstFrameThatFailed) {
  for (const int call : {0, 1, 20}) {
    Rig rig(controllers::st7789, {Rotation::half});
    rig.bus.failing_call = rig.bus.calls + call;
    rig.frame();
    EXPECT_FALSE(rig.bus.model.on || rig.bus.is_lit) << call;
    EXPECT_TRUE(rig.frame() && rig.bus.is_lit) << call;
  }
}

TEST(DcsPanel, ReportsAFailureOfAnyCallAtTheStart) {
  const int calls = Rig(controllers::st7789).bus.calls;
  for (int call = 0; call < calls; ++call) {
    LateBus bus;
    bus.failing_call = call;
    EXPECT_EQ(DcsPanel(bus, controllers::st7789).start().error(), Error::device_failed) << call;
  }
  LateBus bus;
  EXPECT_EQ(DcsPanel(bus, {panels::window({8, 8})}).start().error(), Error::bad_display);
}

/// A driver and the simulated panel, which are given the same calls.
struct Pair {
  explicit Pair(const DcsController& wired, Mounting mounting = {})
      : controller(wired.turned(mounting)), panel(bus, wired) {
    bus.model = DcsModel(wired.memory, wired.three_byte_pixels);
    expected.reset(controller.profile);
    host::require(panel.start());
    EXPECT_TRUE(panel.take_mounting(mounting));
  }
  void send_noise(const Rect& window) {
    std::vector<std::uint16_t> pixels(window.area());
    std::iota(pixels.begin(), pixels.end(), static_cast<std::uint16_t>(bus.calls));
    for (Panel* each : std::array<Panel*, 2>{&panel, &expected}) {
      EXPECT_TRUE(each->send(window, std::as_bytes(std::span(pixels))) && each->wait());
    }
  }
  bool scroll(const Scroll& wanted) { return panel.scroll(wanted) && expected.scroll(wanted); }
  [[nodiscard]] bool agree() const {
    return bus.model.shows(expected.surface(), controller.offset, mode_of(controller));
  }

  DcsController controller;
  LateBus bus;
  DcsPanel panel;
  host::SimulatedPanel expected;
};

TEST(DcsScroll, EachPresetThatCanScrollsAtEveryMounting) {
  int scrolling = 0;
  for (const auto& [name, controller] : controllers::all) {
    ASSERT_EQ(controller->can_scroll(), controller->profile.scrolls != ScrollAxis::none) << name;
    if (!controller->can_scroll()) continue;
    ++scrolling;
    // Only the scrolled axis matters, so a narrow glass keeps the test quick.
    DcsController narrow = *controller;
    (narrow.sideways ? narrow.profile.size.height : narrow.profile.size.width) = 8;
    for (int way = 0; way < 8; ++way) {
      SCOPED_TRACE(std::string(name) + ", mounting " + std::to_string(way));
      Pair pair(narrow, {static_cast<Rotation>(way % 4), way >= 4});
      const Size size = pair.controller.profile.size;
      const int lines = std::max(size.width, size.height);
      pair.send_noise(Rect::of(size));
      for (const Scroll& wanted : {Scroll{0, lines, 1}, {0, lines, lines - 1}, {17, 100, 30}, {}}) {
        ASSERT_TRUE(pair.scroll(wanted) && pair.agree());
      }
    }
  }
  EXPECT_EQ(scrolling, 9);
}

// The figures follow the rules of TinyGo's ST7789 driver and of st7789_mpy's manual.
TEST(DcsScroll, HiddenRowsJoinTheMarginsAndMyExchangesThem) {
  const auto expect = [](const DcsController& controller, Rotation rotation, const Scroll& wanted,
                         int top, int bottom, int start) {
    Pair pair(controller, {rotation});
    ASSERT_TRUE(pair.scroll(wanted));
    EXPECT_THAT(pair.bus.model.registers[0x33],
                ElementsAre(0, top, wanted.count / 256, wanted.count % 256, 0, bottom));
    EXPECT_THAT(pair.bus.model.registers[0x37], ElementsAre(start / 256, start % 256));
  };
  expect(controllers::st7789, Rotation::none, {10, 230, 5}, 10, 80, 15);
  expect(controllers::st7789, Rotation::half, {10, 230, 5}, 0, 90, 225);
  expect(controllers::st7789_135x240, Rotation::quarter, {0, 240, 5}, 40, 40, 45);
  expect(controllers::ili9341, Rotation::none, {0, 300, 299}, 0, 20, 299);
  expect(bake::find_board("picocalc").spec().panel.controller, Rotation::none, {0, 320, 5}, 0, 160,
         5);
}

TEST(DcsScroll, OnlyWhatChangesIsSent) {
  Pair pair(controllers::st7789);
  const auto sent = [&](const Scroll& wanted) {
    pair.bus.model.commands.clear();
    EXPECT_TRUE(pair.scroll(wanted));
    pair.send_noise({0, 0, 1, 1});
    return std::pair{pair.bus.model.commands[0x33], pair.bus.model.commands[0x37]};
  };
  EXPECT_EQ(pair.bus.model.commands[0x33] + pair.bus.model.commands[0x37], 0);
  EXPECT_EQ(sent({}), std::pair(0, 0));
  EXPECT_EQ(sent({0, 240, 0}), std::pair(0, 0));
  EXPECT_EQ(sent({0, 240, 3}), std::pair(1, 1));
  EXPECT_EQ(sent({0, 240, 4}), std::pair(0, 1));
  EXPECT_EQ(sent({8, 232, 4}), std::pair(1, 1));
  EXPECT_EQ(sent({}), std::pair(0, 1));
  EXPECT_EQ(sent({}), std::pair(0, 0));
}

TEST(DcsScroll, AFailedScrollIsUndoneBeforeTheNextWindow) {
  for (int call = 0; call < 4; ++call) {
    Pair pair(controllers::st7789_135x240, {Rotation::half});
    pair.send_noise(Rect::of({135, 240}));
    ASSERT_TRUE(pair.panel.scroll({0, 240, 7}));
    pair.bus.failing_call = pair.bus.calls + call;
    EXPECT_FALSE(pair.panel.scroll({20, 200, 9}));
    pair.send_noise({0, 0, 1, 1});
    EXPECT_TRUE(pair.agree()) << call;
  }
}

TEST(DcsScroll, ANewStartRestoresTheScrollAndANewMountingEndsIt) {
  Pair pair(controllers::st7789_135x240);
  pair.send_noise(Rect::of({135, 240}));
  ASSERT_TRUE(pair.scroll({20, 200, 9}) && pair.panel.start());
  EXPECT_TRUE(pair.agree());
  ASSERT_TRUE(pair.panel.take_mounting({Rotation::half}) && pair.scroll({}));
  EXPECT_TRUE(pair.agree());
}

TEST(DcsScroll, ACopyThatMayBeAnotherChipScrollsOnlyIfAskedTo) {
  const auto axis_of = [](const DcsController& controller) {
    LateBus bus;
    bus.model = DcsModel(controller.memory);
    DcsPanel panel(bus, controller);
    const ScrollAxis axis = panel.screen().profile.scrolls;
    EXPECT_EQ(panel.scroll({0, 100, 1}), axis != ScrollAxis::none);
    return axis;
  };
  DcsController mine = controllers::st7789;
  mine.inverted = false;
  EXPECT_EQ(axis_of(mine), ScrollAxis::y);
  EXPECT_EQ(axis_of(mine.scrolling(false)), ScrollAxis::none);
  mine.sideways = true;
  EXPECT_EQ(axis_of(mine), ScrollAxis::none);
  EXPECT_EQ(axis_of(mine.scrolling()), ScrollAxis::x);
  mine = controllers::st7789;
  mine.memory = {240, 240};
  EXPECT_EQ(axis_of(mine), ScrollAxis::none);
  EXPECT_EQ(axis_of(mine.scrolling()), ScrollAxis::y);
  mine.memory = {};
  EXPECT_EQ(axis_of(mine.scrolling()), ScrollAxis::none);
  EXPECT_EQ(axis_of({.profile = panels::st7789, .memory = {240, 320}}), ScrollAxis::none);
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
  EXPECT_THAT(changes, ElementsAre(2, -16, 30, -40));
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
