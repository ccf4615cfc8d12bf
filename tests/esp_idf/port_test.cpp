// The component `kohaku` and the Mosaico's project.
#include <kohaku/esp/runner.hpp>
#include <kohaku/kohaku.hpp>
#include <kohaku/save/save.hpp>

#include "panning.hpp"
#include "stand_in.hpp"
#include "support/support.hpp"

extern "C" void app_main();

namespace kohaku {
namespace {

using stand_in::chip;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

struct Taps {
  int count = 0;
  Vec2 last;
};
KOHAKU_REFLECT(Taps, count, last);

void build(App& app) {
  app.display({.view = {480, 480}, .background = Color::hex(0x204060)});
  app.add(audio);
  keep_saved<Taps>(app);
  app.on_step("count", [](Reader<Tap> taps, Taps& seen, const Time& time, States states) {
    for (const Tap& tap : taps) seen = {seen.count + 1, tap.position};
    if (time.elapsed >= 5_s) states.quit();
  });
  app.on_frame("draw", [](const FrameTime& time, Canvas& canvas) {
    const auto travel = static_cast<int>(time.elapsed.milliseconds() / 4 % 400);
    for (const int y : {40, 240, 440}) canvas.circle({31 + travel, y}, 11, Color::hex(0xFF8000));
  });
}

struct Device final : esp::SoundDevice {
  bool open(std::uint32_t /*rate*/) override { return works; }
  void write(std::span<StereoSample> samples) override { played += samples.size(); }
  bool works = true;
  std::size_t played = 0;
};

class EspIdf : public ::testing::Test {
 protected:
  EspIdf() {
    chip() = {};
    chip().glass.reset(panels::mosaico);
  }
  ~EspIdf() override {
    EXPECT_EQ(chip().glass.fault(), "");
    set_panic_handler(nullptr);
  }

  Status start() { return runner.emplace(this_game(), board).start(); }
  void frames(int count) {
    while (count-- > 0) ASSERT_TRUE(runner->frame());
  }
  void tap() {
    chip().fingers = {{100, 200}};
    frames(2);
    chip().fingers = {};
    frames(3);
  }
  bool glass_is_right() {
    const Rect area = Rect::of(board.profile.size);
    std::vector<std::uint16_t> pixels(area.area());
    renderer().paint({pixels.data(), area.width, area, PixelFormat::rgb565});
    return std::equal(pixels.begin(), pixels.end(),
                      static_cast<const std::uint16_t*>(chip().glass.surface().pixels));
  }
  bool sent_whole() { return renderer().bus_use().pixels == std::int64_t{480} * 480; }
  Renderer& renderer() { return runner->engine().renderer(); }
  template <class T>
  T& resource() {
    return runner->engine().world().resource<T>();
  }

  Device device;
  esp::Board board{.profile = panels::mosaico,
                   .touch = stand_in::handle<esp_lcd_touch_handle_t>(),
                   .sound = &device,
                   .saves = true};
  std::optional<esp::Runner> runner;
};

TEST_F(EspIdf, ShowsEachFrameAtItsRateThoughTransfersEndLate) {
  ASSERT_TRUE(start());
  frames(1);
  const Duration from = runner->now();
  for (int frame = 0; frame < 30; ++frame) {
    frames(1);
    ASSERT_TRUE(glass_is_right() && !sent_whole());
  }
  EXPECT_NEAR((runner->now() - from).milliseconds(), 500, 3);
}

TEST_F(EspIdf, AFailedOrOverdueTransferCostsOneRedrawnFrame) {
  ASSERT_TRUE(start());
  frames(3);
  for (const bool overdue : {false, true}) {
    chip().next_transfer_fails = !overdue;
    chip().next_transfer_ms = overdue ? 900 : 5;
    frames(2);
    EXPECT_TRUE(glass_is_right() && sent_whole()) << overdue;
    frames(1);
    EXPECT_TRUE(glass_is_right() && !sent_whole()) << overdue;
  }
}

TEST_F(EspIdf, TheGameGoesOnWhileTheDriverHangsAndIsShownOnceItRecovers) {
  for (const bool after_an_error : {false, true}) {
    ASSERT_TRUE(start());
    frames(3);
    chip().next_transfer_fails = after_an_error;
    chip().next_transfer_ms = 1'000'000'000;
    const Duration from = runner->now();
    frames(30);
    EXPECT_LT(runner->now() - from, 2_s);
    EXPECT_THAT(std::exchange(chip().log, ""), HasSubstr("driver hangs"));

    chip().end_transfer();
    chip().glass = {};  // It has noted that the buffer of the transfer that hung was used again.
    chip().glass.reset(panels::mosaico);
    frames(3);
    EXPECT_TRUE(glass_is_right()) << after_an_error;
  }
}

TEST_F(EspIdf, APanelScrollsOnlyIfItsControllerIsNamed) {
  board.profile = panels::st7789_scroll;
  for (const bool named : {false, true}) {
    if (named) board.lcd.controller = controllers::st7789;
    chip().glass.reset(board.profile);
    ASSERT_TRUE(runner.emplace(panning, board).start());
    frames(10);
    EXPECT_TRUE(glass_is_right());
    EXPECT_EQ(chip().glass.scrolled().offset != 0, named);
    EXPECT_EQ(renderer().bus_use().pixels < 240 * 20, named);
  }
  board.lcd.controller = controllers::st7789_135x240;
  EXPECT_THAT(start().message(), HasSubstr("not of the profile's size"));
}

TEST_F(EspIdf, AByteOrderOtherThanThePanelsIsRefused) {
  board.profile.high_byte_first = false;
  const Status refusal = start();
  EXPECT_EQ(refusal.error(), Error::bad_display);
  EXPECT_THAT(refusal.message(), HasSubstr("high_byte_first"));
  board.lcd.low_byte_first = true;
  EXPECT_TRUE(start());
  board.profile.high_byte_first = true;
  EXPECT_EQ(start().error(), Error::bad_display);
}

TEST_F(EspIdf, AFrameStartsAtTheTearingSignalOrGoesOnWithoutIt) {
  board.lcd.tearing_pin = BSP_LCD_TE;
  ASSERT_TRUE(start());
  for (int frame = 0; frame < 10; ++frame) {
    chip().transfer_starts.clear();
    frames(1);
    EXPECT_EQ(chip().transfer_starts.at(0) % stand_in::Chip::refresh_ms, 0);
    EXPECT_EQ(chip().transfer_starts.at(1) - chip().transfer_starts.at(0), 1);
  }
  chip().on_tearing = nullptr;
  frames(3);
  EXPECT_TRUE(glass_is_right());
}

TEST_F(EspIdf, ATouchTapsAndAFailedReadDoesNot) {
  ASSERT_TRUE(start());
  frames(2);
  tap();
  EXPECT_EQ(resource<Taps>().last, (Vec2{100, 200}));
  chip().fingers = {{65535, 5}};
  frames(2);
  chip().touch_fails = true;
  frames(3);
  EXPECT_FALSE(resource<Input>().pointer().held());
  EXPECT_EQ(resource<Taps>().count, 1);
}

TEST_F(EspIdf, AFingerKeepsItsNumberWhenAnotherComesAndGoes) {
  ASSERT_TRUE(start());
  const auto touch = [&](std::vector<Point> fingers) {
    chip().fingers = std::move(fingers);
    frames(4);
    const auto x_of = [](const Pointer& pointer) {
      return pointer.held() ? pointer.position.x : -1;
    };
    return std::array{x_of(resource<Input>().pointers[0]), x_of(resource<Input>().pointers[1])};
  };
  EXPECT_THAT(touch({{50, 9}}), ElementsAre(50, -1));
  EXPECT_THAT(touch({{400, 9}, {52, 9}}), ElementsAre(52, 400));
  EXPECT_THAT(touch({{398, 9}}), ElementsAre(-1, 398));
}

TEST_F(EspIdf, EverySampleIsPlayedAfterACushionAndAStuckSpeakerHoldsNothingUp) {
  ASSERT_TRUE(start());
  for (int frame = 0; frame < 20; ++frame) {
    frames(1);
    while (!chip().stream.empty()) runner->sound().pump();
  }
  const std::int64_t rate = find_mixer(runner->engine())->rate();
  const std::int64_t mixed = runner->engine().counts().steps * rate / 60;
  EXPECT_NEAR(device.played - mixed, rate * 40 / 1000, 128);
  frames(30);
  EXPECT_EQ(chip().stream.size() % sizeof(StereoSample), 0U);
}

TEST_F(EspIdf, TheGameGoesOnWithoutSoundOrFlash) {
  device.works = false;
  chip().flash_fails = true;
  ASSERT_TRUE(start());
  frames(3);
  EXPECT_THAT(chip().log, HasSubstr("cannot open the sound device"));
  EXPECT_THAT(chip().log, HasSubstr("cannot read the save"));
}

TEST_F(EspIdf, ASaveLastsAndADamagedOneIsKept) {
  ASSERT_TRUE(start());
  tap();
  ASSERT_TRUE(start());
  EXPECT_EQ(resource<Taps>().count, 1);

  stand_in::Chip::Blobs& blobs = chip().flash.begin()->second;
  blobs["save"] = "rubbish";
  ASSERT_TRUE(start());
  tap();
  EXPECT_EQ(blobs["damaged"], "rubbish");
  EXPECT_THAT(chip().log, HasSubstr("damaged"));
}

TEST_F(EspIdf, TooLittleRamIsANamedError) {
  chip().free_ram = 1000;
  EXPECT_EQ(runner.emplace(this_game(), board).run().error(), Error::out_of_memory);
  EXPECT_THAT(chip().log, HasSubstr("Board::memory_bytes"));
}

TEST_F(EspIdf, TheMosaicoProjectPlaysAGameToItsEnd) {
  app_main();
  EXPECT_EQ(chip().log, "");
  EXPECT_GT(chip().transfer_starts.size(), 300U);
  EXPECT_EQ(chip().speaker.rate, Mixer::rates.front());
}

}  // namespace

Game this_game() { return {.name = "a game with a long name", .build = build}; }

}  // namespace kohaku
