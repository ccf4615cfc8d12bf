// Board files, and the tool's commands that take them.
#include <kohaku/drivers/controllers.hpp>
#include <map>

#include "board/board_file.hpp"
#include "board/memory.hpp"
#include "board/spec_source.hpp"
#include "support/support.hpp"

namespace kohaku {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

const std::string own_board = R"((
  chip: Rp2040,
  panel: (controller: St7789, sck: 18, mosi: 19, cs: 17, dc: 16),
  buttons: [(label: "A", pin: 2, key: Return), (pin: 3, key: Up)],
))";

bake::BoardFile read(const std::string& text) {
  const test::Folder folder;
  return bake::find_board(folder.write("mine.ron", text));
}

std::string header_of(const bake::BoardFile& board) { return bake::spec_header(board, {"1024"}); }

TEST(BoardFile, EveryBoardHasControlsAndAPanel) {
  EXPECT_THAT(bake::board_names(),
              ::testing::IsSupersetOf({"picosystem", "pico-display", "pico-display-2", "picocalc",
                                       "thumby-color", "cyd", "m5stack-core", "t-display",
                                       "cardputer", "mosaico"}));
  for (const std::string& name : bake::board_names()) {
    const bake::BoardFile file = bake::find_board(name);
    const board::Spec& spec = file.spec();
    EXPECT_FALSE(spec.panel.controller.profile.size.empty()) << name;
    EXPECT_TRUE(!spec.buttons.empty() || spec.keyboard.kind != board::Keyboard::Kind::none ||
                spec.touch.kind != board::Touch::Kind::none)
        << name;
  }
}

TEST(BoardFile, TurningGivesTheMakersOwnMirrorBitsAndOffset) {
  const bake::BoardFile file = bake::find_board("Pico_Display");
  const DcsController& controller = file.spec().panel.controller;
  EXPECT_EQ(controller.profile.size, (Size{240, 135}));
  EXPECT_EQ(controller.offset, (Point{40, 53}));
  EXPECT_TRUE(controller.sideways && controller.mirror_x && !controller.mirror_y);
}

TEST(BoardFile, AFileAsEditorsSaveItReadsLikeAClean) {
  std::string windows = "\xEF\xBB\xBF// Mine\r\nBoard";
  std::string utf16 = "\xFF\xFE";
  for (const char letter : own_board) {
    windows += letter == '\n' ? "\r\n" : std::string(1, letter);
    utf16 += {letter, '\0'};
  }
  EXPECT_EQ(header_of(read(windows)), header_of(read(own_board)));
  EXPECT_EQ(header_of(read(utf16)), header_of(read(own_board)));
}

TEST(BoardFile, ABoardThatIsLikeAnotherChangesOnlyWhatItNames) {
  const bake::BoardFile file = read(R"((like: "pico-display-2", sound: Pwm(pin: 22),
      panel: (inverted: false, backlight: None, start_up: [(0xB7, [0x35], 5)]),
      buttons: [(pin: 2, key: Space)]))");
  const board::Spec& spec = file.spec();
  EXPECT_EQ(spec.panel.controller.profile.size, (Size{320, 240}));
  EXPECT_EQ(spec.panel.sck, 18);
  EXPECT_FALSE(spec.panel.controller.inverted);
  EXPECT_EQ(spec.panel.backlight, board::no_pin);
  EXPECT_EQ(spec.panel.controller.start_up.back().pause(), 5_ms);
  EXPECT_EQ(spec.buttons.size(), 1U);
  EXPECT_TRUE(spec.chords.empty()) << "they named the other board's buttons";
  EXPECT_EQ(spec.sound.pin, 22);
}

TEST(BoardFile, AnotherControllerIsNotSentTheFirstOnesCommands) {
  const bake::BoardFile file = read(R"((like: "cyd", panel: (controller: St7789_240x320)))");
  EXPECT_EQ(file.spec().panel.controller.start_up.size(), controllers::st7789.start_up.size());
}

TEST(BoardFile, APanelScrollsAlongItsMemorysRowsUnlessTheFileSaysOtherwise) {
  using enum ScrollAxis;
  const auto axis_of = [](const bake::BoardFile& file) {
    const DcsController& controller = file.spec().panel.controller;
    EXPECT_EQ(controller.can_scroll(), controller.profile.scrolls != none);
    return controller.profile.scrolls;
  };
  const std::map<std::string, ScrollAxis> boards{
      {"cardputer", x},  {"cyd", x},          {"cyd-st7789", x},     {"m5stack-core", y},
      {"mosaico", none}, {"pico-display", x}, {"pico-display-2", x}, {"picocalc", y},
      {"picosystem", y}, {"t-display", x},    {"thumby-color", none}};
  for (const std::string& name : bake::board_names()) {
    EXPECT_EQ(axis_of(bake::find_board(name)), boards.at(name)) << name;
  }
  for (const auto& [fields, axis] : {std::pair{"scrolls: false", none},
                                     {"rotate: 270", x},
                                     {"sideways: true", x},
                                     {"memory: (240, 240)", none},
                                     {"controller: Gc9a01", none},
                                     {"controller: Gc9a01, scrolls: true", y}}) {
    EXPECT_EQ(axis_of(read("(like: \"picosystem\", panel: (" + std::string(fields) + "))")), axis)
        << fields;
  }
}

TEST(BoardFile, AnInheritedTouchScreenTurnsWithThePicture) {
  const auto touch_of = [](const std::string& fields) {
    const board::Touch touch = read("(like: \"cyd\", " + fields + ")").spec().touch;
    return std::vector<int>{touch.sideways, touch.left, touch.right, touch.top, touch.bottom};
  };
  using ::testing::ElementsAre;
  EXPECT_THAT(touch_of(""), ElementsAre(true, 200, 3700, 240, 3800));
  EXPECT_THAT(touch_of("panel: (rotate: 180)"), ElementsAre(true, 3700, 200, 3800, 240));
  // Turned clockwise, the picture's top lies where its right edge was.
  EXPECT_THAT(touch_of("panel: (rotate: 90)"), ElementsAre(false, 240, 3800, 3700, 200));
  EXPECT_THAT(touch_of("touch: (left_right: (1, 2))"), ElementsAre(true, 1, 2, 240, 3800));
}

TEST(BoardFile, AMistakeIsNamedWithItsLine) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"panel: (backlite: 3)", "did you mean 'backlight'"},
      {"panel: (rst: 3)", "reset"},
      {"panel: (controller: St7798)", "st7789"},
      {"panel: (sck: 5)", "has that signal on pins 2, 6, 10"},
      {"panel: (mosi: 27)", "different units"},
      {"panel: (dc: 30)", "has the pins 0 to 29"},
      {"panel: (dc: 7)", "pin 7 is both the panel's mosi and the panel's dc"},
      {"panel: (offset: (0, 81))", "does not fit the controller's memory"},
      {"panel: (rotate: 45)", "0, 90, 180 or 270"},
      {"panel: (dc: None)", "'dc' is missing"},
      {"panel: (start_up: [(0x100, [])])", "255"},
      {"buttons: [(pin: 2, key: Retrun)]", "did you mean 'Return'"},
      {"buttons: [(pin: 2, key: Up), (pin: 3, key: Up)]", "two buttons have the label"},
      {R"(chords: [(buttons: ("A", "A"), key: P)])", "two different buttons"},
      {R"(chords: [(buttons: ("A", "Start"), key: P)])", "Start"},
      {"sound: Dac(pin: 25)", "on no pin"},
      {"sound: Pwm(pin: 26, second_pin: 28)", "share a PWM slice"},
      {"flash_megabytes: 3", "1, 2, 4, 8 or 16"},
      {"chip: Esp8266", "Esp8266"}};
  for (const auto& mistake : mistakes) {
    EXPECT_THAT(test::failure_of([&] { read("(like: \"picosystem\",\n" + mistake.first + ")"); }),
                AllOf(HasSubstr("mine.ron:2:"), HasSubstr(mistake.second)));
  }
  EXPECT_THAT(test::failure_of([] { read(R"((like: "cyd", panel: (backlight: 35)))"); }),
              HasSubstr("only inputs"));
  EXPECT_THAT(test::failure_of([] { read(R"((like: "cyd", panel: (reset: 7)))"); }),
              HasSubstr("needs it for its flash"));
}

TEST(BoardFile, UsersTextStaysTextInTheGeneratedHeader) {
  const test::Folder folder;
  const bake::BoardFile file = bake::find_board(folder.write(
      "a\"b.ron", R"((like: "picosystem", buttons: [(label: "\"};\n#error", pin: 2, key: A)]))"));
  folder.write("board.cpp", bake::spec_header(file, {"64", false, 30, {{"name", "\\\"\n"}}}) + R"(
    using namespace kohaku::this_board;
    static_assert(spec.name == "a\"b" && spec.buttons[0].label == "\"};\n#error");
    static_assert(spec.panel.controller.can_scroll());
    static_assert(settings[0].value == "\\\"\n" && spec.fps == 30 && spec.panel.dc == 9);)");
  const test::Outcome compiled = test::run({"g++", "-std=c++20", "-fsyntax-only", "-w", "-I",
                                            test::source("include"), folder / "board.cpp"});
  EXPECT_EQ(compiled.status, 0) << compiled.err;
}

TEST(BoardMemory, MustBeOneBlockOfTheChip) {
  const bake::BoardFile cyd = bake::find_board("cyd");
  const auto check = [&](std::size_t bytes) { return bake::check_board_memory(cyd.spec(), bytes); };
  EXPECT_EQ(check(98'304), "");
  EXPECT_THAT(check(120'000), HasSubstr("may have no free block of over 113792"));
  EXPECT_THAT(test::failure_of([&] { check(250'000); }), HasSubstr("lower it"));
}

TEST(BoardTool, TurnsAScriptIntoPresses) {
  const test::Folder folder;
  const auto act = [&](const std::string& script) {
    return test::run({test::program("kohaku"), "board", "pico-display", "--json", "--script",
                      folder.write("script", script)});
  };
  EXPECT_THAT(act("0.5 down Left\n1 down X").out,
              HasSubstr(R"("presses":[{"microseconds":500000,"pin":12,"down":true},)"
                        R"({"microseconds":500000,"pin":13,"down":true},)"
                        R"({"microseconds":1000000,"pin":14,"down":true}])"));
  EXPECT_THAT(act("1 down W").err, HasSubstr("has no button that gives W"));
}

TEST(Ship, RefusesWhatItCannotBuildBeforeItBuilds) {
  const test::Folder folder;
  const auto ship = [&](const std::string& game, const std::string& board) {
    return test::run({test::program("kohaku"), "ship", game, "--for", board, "--send-recording",
                      "-o", folder / "game.uf2", "--build-dir", folder / "build"});
  };
  const std::vector<std::tuple<test::Outcome, int, std::string>> outcomes{
      {ship("pong", "picosistem"), 2, "did you mean 'picosystem'"},
      {ship("pong", "cyd"), 2, "--for esp-idf"},
      {ship("pong", "thumby-color"), 2, "--for arduino"},
      {ship("pong", folder.write("mine.ron", own_board)), 2, "serial: (tx: 0, rx: 1)"},
      {ship(folder / "nothing", "picosystem"), 1, "has no CMakeLists.txt"}};
  for (const auto& [outcome, status, message] : outcomes) {
    EXPECT_EQ(outcome.status, status) << message;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
  EXPECT_FALSE(std::filesystem::exists(folder / "game.uf2"));
  EXPECT_FALSE(std::filesystem::exists(folder / "build"));
}

}  // namespace
}  // namespace kohaku
