// The port that `kohaku export --for esp-idf` writes. That an export compiles is shown by
// scripts/checks/esp_idf.sh.
#include <kohaku/esp/open_board.hpp>
#include <kohaku/kohaku.hpp>
#include <kohaku/save/save.hpp>

#include "drivers/dcs_model.hpp"
#include "panning.hpp"
#include "rig.hpp"
#include "serial_lines.hpp"
#include "speakers.hpp"
#include "stand_in.hpp"
#include "support/support.hpp"

namespace kohaku {
namespace {

using esp::detail::Rig;
using stand_in::chip;
using ::testing::AllOf;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

struct Presses {
  int count = 0;
  Vec2 last_tap;
};
KOHAKU_REFLECT(Presses, count, last_tap);

void build_presses(App& app) {
  app.display({.view = {240, 240}, .background = Color::hex(0x204060)});
  app.add(audio);
  keep_saved<Presses>(app);
  app.on_step("count", [](Reader<Tap> taps, Presses& seen, const Input& input) {
    for (const Tap& tap : taps) seen = {seen.count + 1, tap.position};
    if (input.pressed(Key::space)) ++seen.count;
  });
  app.on_frame("draw", [](const FrameTime& time, Canvas& canvas) {
    const auto travel = static_cast<int>(time.elapsed.milliseconds() / 4 % 200);
    canvas.circle({21 + travel, 40}, 11, Color::hex(0xFF8000));
  });
}
const Game game{.name = "presses", .build = build_presses};

constexpr board::Pin cs = 15;
constexpr board::Pin dc = 2;
constexpr board::Pin backlight = 21;
/// The second has no pull-up of the chip's.
constexpr std::array buttons{board::Button{"A", 0, Key::space}, board::Button{"B", 39, Key::up}};

class EspBoard : public ::testing::Test {
 protected:
  EspBoard() { power_on(); }
  ~EspBoard() override {
    EXPECT_EQ(chip().glass.fault(), "");
    set_panic_handler(nullptr);
  }

  /// Only the flash is kept.
  void power_on() {
    auto flash = chip().flash;
    chip() = {};
    if (rig) chip().flash = flash;
    chip().is_first_esp32 = true;
    chip().pins[39].high = true;
    chip().spi.receiver = [this](Bytes bytes) {
      if (chip().pins[cs].mode != GPIO_MODE_OUTPUT || chip().pins[cs].high) return;
      panel.now = Duration::from_microseconds(esp_timer_get_time());
      if (chip().pins[dc].high) return panel.data(bytes);
      for (const std::byte code : bytes) panel.command(static_cast<std::uint8_t>(code));
    };
    panel = DcsModel();
  }
  const Status& start(const Game& played = game) {
    runner = &rig.emplace(played, spec, options).runner();
    runner->start();
    return runner->status();
  }
  void frames(int count) {
    while (count-- > 0) runner->frame();
  }
  void press() {
    for (const bool high : {false, true}) {
      chip().pins[0].high = high;
      frames(4);
    }
  }
  bool panel_is_right() {
    std::vector<std::uint16_t> pixels(std::size_t{240} * 240);
    const Surface picture{pixels.data(), 240, Rect::of({240, 240}), PixelFormat::rgb565};
    runner->engine().renderer().paint(picture);
    return panel.shows(picture);
  }
  Presses& presses() { return runner->engine().world().resource<Presses>(); }

  board::Spec spec{.panel = {.controller = {.profile = panels::st7789},
                             .sck = 14,
                             .mosi = 13,
                             .cs = cs,
                             .dc = dc,
                             .backlight = backlight},
                   .buttons = buttons};
  Rig::Options options{.memory_bytes = 98304};
  DcsModel panel;
  std::optional<Rig> rig;
  board::Runner* runner = nullptr;
};

TEST_F(EspBoard, ShowsTheGameAtItsRateAndOnlyPixelsCostAnInterrupt) {
  ASSERT_TRUE(start());
  frames(2);
  const std::int64_t from = chip().now_ms;
  frames(30);
  EXPECT_NEAR(chip().now_ms - from, 500, 3);
  EXPECT_TRUE(panel_is_right() && panel.on && chip().pins[backlight].high);
  EXPECT_THAT(chip().spi.queued_sizes,
              AllOf(testing::Not(testing::IsEmpty()), Each(testing::Gt(512U))));
  EXPECT_EQ(chip().log, "");
}

TEST_F(EspBoard, APanningGameScrollsThePanelUntilAFailureIsShown) {
  spec.panel.controller = controllers::st7789;
  ASSERT_TRUE(start(panning));
  frames(10);
  EXPECT_TRUE(panel_is_right());
  EXPECT_GE(panel.commands[0x37], 8);
  EXPECT_LT(runner->engine().renderer().bus_use().pixels, 240 * 20);
  runner->fail(Status(Error::device_failed, "a fuse has blown"));
  EXPECT_THAT(panel.registers[0x37], ElementsAre(0, 0));
}

TEST_F(EspBoard, ThePanelGetsItsModeAndNoMoreThanItsRate) {
  spec.panel.controller.spi_mode = 3;
  for (const auto& [asked, given] : {std::pair{62'500'000U, 40'000'000},
                                     {40'000'000U, 40'000'000},
                                     {27'000'000U, 26'666'666},
                                     {125'000'000U, 80'000'000}}) {
    spec.panel.hertz = asked;
    ASSERT_TRUE(esp::detail::SpiBus().open(spec.panel));
    EXPECT_EQ(chip().spi.device.clock_speed_hz, given);
    EXPECT_EQ(chip().spi.device.mode, 3);
  }
}

TEST_F(EspBoard, BytesOfAnyLengthArriveWholeAlsoOnASlowBus) {
  spec.panel.hertz = 1'000'000;
  esp::detail::SpiBus bus;
  ASSERT_TRUE(bus.open(spec.panel));
  for (const std::size_t size : {0, 1, 4, 5, 512, 513, 32736, 32737, 32768, 153600}) {
    std::string sent(size, '\0');
    for (std::size_t i = 0; i < size; ++i) sent[i] = static_cast<char>(i % 251);
    std::string arrived;
    chip().spi.receiver = [&](Bytes bytes) { arrived += text_of(bytes); };
    EXPECT_TRUE(bus.start(bytes_of(sent)) && bus.finish() && arrived == sent) << size;
  }
}

TEST_F(EspBoard, TheGameGoesOnWhileTheBusHangsAndIsShownOnceItRecovers) {
  ASSERT_TRUE(start());
  // First during a command, and then during pixels.
  for (const bool during_pixels : {false, true}) {
    frames(3);
    const auto to_panel = chip().spi.receiver;
    chip().spi.hangs = !during_pixels;
    chip().spi.receiver = [&](Bytes bytes) {
      to_panel(bytes);
      chip().spi.hangs = !chip().pins[dc].high && bytes[0] == std::byte{0x2C};
    };
    const std::int64_t from = chip().now_ms;
    frames(20);
    EXPECT_LT(chip().now_ms - from, 1000);
    EXPECT_EQ(std::exchange(chip().log, ""), "cannot send to the panel: an ESP error\n");
    chip().spi.hangs = false;
    chip().spi.receiver = to_panel;
    frames(2);
    EXPECT_TRUE(runner->status() && panel_is_right()) << during_pixels;
  }
  chip().spi.next_fails = true;
  frames(3);
  EXPECT_TRUE(panel_is_right());
}

TEST_F(EspBoard, APauseIsNeverShortAndAGameThatIsAlwaysLateStillLetsTheIdleTaskRun) {
  esp::detail::Hardware hardware;
  for (const std::uint32_t microseconds : {1, 700, 1000, 999, 4001, 120'000}) {
    const std::uint32_t from = hardware.microseconds();
    hardware.pause(microseconds);
    EXPECT_THAT(hardware.microseconds() - from,
                AllOf(testing::Ge(microseconds), testing::Lt(microseconds + 1000)));
  }
  chip().rested_ms = 0;
  for (int frame = 0; frame < 100; ++frame) {
    chip().pass_microseconds(30'300);
    hardware.frame_ended();
  }
  EXPECT_THAT(chip().rested_ms, AllOf(testing::Ge(5), testing::Le(12)));
}

TEST_F(EspBoard, APressIsCountedAndItsSaveOutlastsThePower) {
  ASSERT_TRUE(start());
  press();
  frames(90);
  power_on();
  ASSERT_TRUE(start());
  EXPECT_EQ(presses().count, 1);
}

TEST_F(EspBoard, NvsIsErasedOnlyIfItCannotBeOpenedAndAFullOneKeepsTheLastSave) {
  for (const esp_err_t state : {ESP_ERR_NVS_NO_FREE_PAGES, ESP_ERR_NVS_NEW_VERSION_FOUND}) {
    power_on();
    chip().nvs_state = state;
    ASSERT_TRUE(start());
    press();
    frames(90);
    EXPECT_THAT(chip().log, HasSubstr("erased"));
    EXPECT_EQ(chip().flash.size(), 1U);
  }
  const auto saved = chip().flash;
  chip().flash_is_full = true;
  press();
  frames(90);
  EXPECT_THAT(chip().log, HasSubstr("the NVS partition is full"));
  power_on();
  chip().nvs_state = ESP_FAIL;
  ASSERT_TRUE(start());
  EXPECT_THAT(chip().log, HasSubstr("cannot keep saves"));
  EXPECT_EQ(chip().flash, saved);
}

TEST_F(EspBoard, TooLittleRamIsShownWithBothSizesAndAPressRestarts) {
  chip().free_ram = 113792;
  options.memory_bytes = 120000;
  EXPECT_EQ(start().error(), Error::out_of_memory);
  EXPECT_THAT(chip().log,
              AllOf(HasSubstr("113792"), HasSubstr("120000"), HasSubstr("BOARD_MEMORY")));
  int lettered = 0;
  for (int i = 0; i < 240 * 60; ++i) lettered += panel.at({i % 240, i / 240}) != panel.at({0, 239});
  EXPECT_TRUE(panel.on && chip().pins[backlight].high && lettered > 500) << lettered;
  chip().pass_microseconds(3'000'000);
  EXPECT_THROW((press(), press(), press()), stand_in::Restart);

  power_on();
  chip().free_ram = 100;
  EXPECT_EQ(start().error(), Error::out_of_memory);
  EXPECT_THAT(chip().log, HasSubstr("has 100 bytes"));
}

TEST_F(EspBoard, APinThatTheChipLacksIsNamed) {
  esp::detail::Hardware().make_input(24);
  EXPECT_THAT(chip().log, HasSubstr("cannot use pin 24"));
  spec.panel.sck = 35;
  EXPECT_THAT(start().message(), HasSubstr("cannot open the panel's SPI bus"));
}

TEST_F(EspBoard, EachKindOfSpeakerPlaysTheMeanOfBothChannelsAtEachRate) {
  const board::Sound wiring{.pin = 26, .bit_clock = 4, .word_clock = 5};
  using namespace esp::detail;
  for (const auto make : {dac_speaker, i2s_speaker, pulse_speaker}) {
    for (const std::uint32_t rate : Mixer::rates) {
      power_on();
      esp::SoundDevice& device = *make(wiring);
      ASSERT_TRUE(device.open(rate)) << rate;
      const stand_in::Speaker& speaker = chip().speaker;
      const std::uint32_t repeats = (speaker.rate + rate / 2) / rate;
      EXPECT_NEAR(speaker.rate, rate * repeats, rate / 400.0);
      EXPECT_EQ(speaker.pins.at(0), 26);

      std::vector<int> wanted;
      for (int i = 0; i < 2048; ++i) {
        const int mean = (i % 250 - 125) * 256;
        StereoSample sample{static_cast<std::int16_t>(mean + 300),
                            static_cast<std::int16_t>(mean - 300)};
        device.write({&sample, 1});
        wanted.insert(wanted.end(), repeats, mean);
      }
      chip().pass_microseconds(100'000);
      EXPECT_TRUE(speaker.played == wanted) << rate;
    }
  }
}

TEST_F(EspBoard, TheMixerFeedsTheSpeakerAndTheGameGoesOnIfThatDoesNotOpen) {
  spec.sound = {.kind = board::Sound::Kind::i2s, .pin = 22, .bit_clock = 4, .word_clock = 5};
  ASSERT_TRUE(start());
  for (int frame = 0; frame < 30; ++frame) {
    frames(1);
    chip().run_task("sound");
  }
  EXPECT_THAT(chip().speaker.pins, ElementsAre(22, 4, 5));
  EXPECT_NEAR(chip().speaker.played.size(), chip().speaker.rate * 0.54, chip().speaker.rate * 0.04);

  power_on();
  chip().speaker.steps = -1;
  ASSERT_TRUE(start());
  EXPECT_THAT(chip().log, HasSubstr("cannot open the sound device"));
}

TEST_F(EspBoard, ASlowSerialLineCarriesEachByteOnceAndNeverWaits) {
  std::string message(5000, '\0');
  for (std::size_t i = 0; i < message.size(); ++i) message[i] = static_cast<char>(i % 251);
  for (const int version : {5, 6}) {
    for (const board::SerialWiring& wiring : {board::SerialWiring(), {17, 16, 921'600}}) {
      power_on();
      chip().idf_major = version;
      board::SerialLine* line = nullptr;
      ASSERT_TRUE(esp::detail::open_serial_line(wiring, line));
      EXPECT_EQ(chip().serial.driver, wiring.tx < 0 ? "USB" : "UART 1");
      EXPECT_EQ(chip().serial.tx_pin, wiring.tx);
      EXPECT_EQ(line->write({}), 0U);
      Bytes left = bytes_of(message);
      for (int turn = 0; turn < 1000 && !left.empty(); ++turn, chip().pass_millisecond()) {
        left = left.subspan(line->write(left));
      }
      EXPECT_TRUE(chip().serial.sent == message) << version;

      chip().serial.to_receive = "abc";
      std::array<std::byte, 8> room{};
      EXPECT_EQ(text_of(std::span(room).first(line->read(room))), "abc");
      EXPECT_EQ(line->read(room), 0U);
    }
  }
}

TEST_F(EspBoard, TheRecordingIsSentOnlyIfAskedFor) {
  for (const bool asked : {false, true}) {
    power_on();
    options.sends_recording = asked;
    ASSERT_TRUE(start());
    press();
    EXPECT_EQ(chip().serial.sent.size() > 20, asked);
  }
}

TEST_F(EspBoard, ANetworkGetsTheLineUnlessTheRecordingHasIt) {
  options.network = [](board::SerialLine& line) -> board::detail::Networking* {
    line.write(bytes_of("a peer"));
    return nullptr;
  };
  for (const bool records : {false, true}) {
    power_on();
    options.sends_recording = records;
    ASSERT_TRUE(start());
    press();
    EXPECT_EQ(chip().serial.sent.starts_with("a peer"), !records);
  }
}

TEST_F(EspBoard, AnI2cReplyIsTakenOnceAndOnlyIfItCame) {
  esp::detail::Hardware hardware;
  ASSERT_TRUE(hardware.open_i2c(6, 7, 10'000));
  hardware.write_i2c(0x1F, bytes_of("\x09"));
  EXPECT_EQ(chip().i2c.address, 0x1F);
  EXPECT_EQ(chip().i2c.written, "\x09");
  std::array<std::byte, 2> room{};
  hardware.request_i2c(0x1F, 2);
  EXPECT_FALSE(hardware.take_i2c(room));
  chip().i2c.reply = "ok";
  hardware.request_i2c(0x1F, 2);
  EXPECT_TRUE(hardware.take_i2c(room) && text_of(room) == "ok");
  EXPECT_FALSE(hardware.take_i2c(room));
}

TEST_F(EspBoard, TheMosaicoGetsItsPanelTouchAndSoundFromItsPackage) {
  runner = &esp::open_board(game);
  runner->start();
  ASSERT_TRUE(runner->status());
  frames(2);
  EXPECT_EQ(static_cast<const std::uint16_t*>(chip().glass.surface().pixels)[480 * 480 - 1],
            Color::hex(0x204060).rgb565());

  // One read fails while the finger is down, and that is still one tap.
  chip().fingers = {{100, 200}};
  for (const bool fails : {false, true, false}) {
    chip().touch_fails = fails;
    frames(2);
  }
  chip().fingers = {};
  frames(3);
  EXPECT_EQ(presses().count, 1);
  EXPECT_EQ(presses().last_tap, (Vec2{50, 100}));

  chip().run_task("sound");
  EXPECT_GT(chip().speaker.played.size(), 1000U);
  EXPECT_EQ(chip().log, "");
}

TEST_F(EspBoard, APackageThatFailsIsTheReasonGiven) {
  chip().power_fails = true;
  spec.panel = {.controller = {.profile = panels::mosaico}};
  options.package = &esp::detail::mosaico_package();
  EXPECT_THAT(start().message(), HasSubstr("cannot start the panel"));
  frames(2);
}

TEST(EspExport, RefusesWhatItCannotServeBeforeItWritesAnything) {
  const test::Folder folder;
  const auto refusal = [&](int status, const std::vector<std::string>& board) {
    std::vector<std::string> command{
        test::program("kohaku"), "export", "pong", "--for", "esp-idf", "-o", folder / "out"};
    command.insert(command.end(), board.begin(), board.end());
    const test::Outcome outcome = test::run(command);
    EXPECT_EQ(outcome.status, status);
    EXPECT_FALSE(std::filesystem::exists(folder / "out/components"));
    return outcome.err;
  };
  EXPECT_THAT(refusal(2, {}), AllOf(HasSubstr("needs --board"), HasSubstr("m5stack-core"),
                                    testing::Not(HasSubstr("pico"))));
  EXPECT_THAT(refusal(2, {"--board", "picosystem"}), HasSubstr("has an rp2040"));
  EXPECT_THAT(refusal(1, {"--board", folder.write("a.ron", R"((like: "cyd", touch: Provided))")}),
              HasSubstr("no package"));
  EXPECT_THAT(refusal(1, {"--board", folder.write("b.ron", R"((like: "mosaico", chip: Esp32))")}),
              HasSubstr("needs an esp32_s31"));
  folder.write("out/sdkconfig", "mine");
  EXPECT_THAT(refusal(1, {"--board", "cyd"}), HasSubstr("delete " + folder / "out/sdkconfig"));
  EXPECT_EQ(folder.read("out/sdkconfig"), "mine");
}

}  // namespace
}  // namespace kohaku
