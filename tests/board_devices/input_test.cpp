#include <kohaku/board/detail/keyboards.hpp>
#include <kohaku/board/detail/xpt2046.hpp>
#include <sstream>

#include "board/board_file.hpp"
#include "picocalc_model.hpp"
#include "pin_models.hpp"

namespace kohaku::board {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// A keyboard that is polled as the runner does.
template <class Model>
struct Typist {
  explicit Typist(const std::string& board)
      : reader(model, bake::find_board(board).spec().keyboard) {
    EXPECT_TRUE(reader.open());
  }

  /// Returns what was posted meanwhile, as in "+A -A ".
  std::string wait(int milliseconds) {
    std::string posted;
    for (int time = 0; time < milliseconds; time += poll_ms) {
      model.pass(poll_ms * 1000);
      reader.poll(Duration::from_microseconds(model.now_us), [&](Duration,
                                                                 const InputEvent& event) {
        const auto key = static_cast<Key>(event.code);
        const bool down = event.kind == InputKind::key_down;
        EXPECT_TRUE(down ? held.insert(key).second : held.erase(key) == 1) << "posted twice";
        seen.insert(key);
        posted += (down ? "+" : "-") + std::string(type_of<Key>().members[event.code].name) + " ";
      });
    }
    return posted;
  }
  template <class Name>
  std::string set(Name key, bool down) {
    model.set(key, down);
    return wait(40);
  }
  template <class Name>
  std::string tap(Name key) {
    const std::string pressed = set(key, true);
    return pressed + set(key, false);
  }
  void expect_all_seen(Keyboard::Kind kind) const {
    for (const Member& member : type_of<Key>().members) {
      const Key key = key_named(member.name).value_or(Key::unknown);
      EXPECT_EQ(detail::has_key(kind, key), seen.contains(key)) << member.name;
      EXPECT_FALSE(detail::has_key(Keyboard::Kind::none, key));
    }
  }

  Model model;
  detail::KeyboardReader reader;
  std::set<Key> held;
  std::set<Key> seen;
  int poll_ms = 4;
};

using PicoCalc = Typist<PicoCalcModel>;
constexpr int shift = PicoCalcModel::left_shift;
constexpr int left = 0xB4;

TEST(PicoCalcKeyboard, GivesEachKeyItsOwnAndKnowsWhichThoseAre) {
  PicoCalc typist("picocalc");
  std::string posted;
  for (const int key : {0xB5, 0xB6, 0xB4, 0xB7, 0x0A, 0xB1, 0x5A, 0x30}) posted += typist.tap(key);
  EXPECT_EQ(posted,
            "+Up -Up +Down -Down +Left -Left +Right -Right +Return -Return +Escape -Escape "
            "+Z -Z +Key0 -Key0 ");
  for (const auto& [key, shifted] : PicoCalcModel::layout()) typist.tap(key);
  EXPECT_EQ(typist.seen.size(), 67U);
  typist.expect_all_seen(Keyboard::Kind::picocalc);
}

TEST(PicoCalcKeyboard, NoKeySticksWhenShiftOrAltChangesWhileItIsDown) {
  PicoCalc typist("picocalc");
  for (const int modifier : {shift, PicoCalcModel::right_shift, PicoCalcModel::alt}) {
    for (const auto& [key, shifted] : PicoCalcModel::layout()) {
      if (key == modifier) continue;
      for (const auto& [first, second] : {std::pair{key, modifier}, {modifier, key}}) {
        typist.set(first, true);
        typist.set(second, true);
        typist.wait(340);
        typist.set(first, false);
        typist.set(second, false);
        ASSERT_THAT(typist.held, IsEmpty()) << first << " and " << second;
      }
    }
  }
}

TEST(PicoCalcKeyboard, AKeyThatShiftHadSilencedComesBack) {
  PicoCalc typist("picocalc");
  EXPECT_EQ(typist.set(left, true), "+Left ");
  EXPECT_EQ(typist.tap(shift), "+LShift -Left -LShift ");
  EXPECT_EQ(typist.wait(300), "+Left ");
}

TEST(PicoCalcKeyboard, HeldKeysStayDownAndReleasesStayPromptWithOnePollAFrame) {
  for (const bool repeats : {true, false}) {
    PicoCalc typist("picocalc");
    typist.model.repeats = repeats;
    typist.poll_ms = 33;
    typist.set(left, true);
    typist.set(0xB1, true);
    EXPECT_EQ(typist.wait(5000), "");
    typist.model.set(left, false);
    EXPECT_EQ(typist.wait(130), "-Left ");
  }
}

TEST(PicoCalcKeyboard, LetsGoOfKeysWhenItFallsSilentAndGoesOnWhenItAnswers) {
  PicoCalc typist("picocalc");
  typist.set(left, true);
  typist.wait(500);
  typist.model.is_connected = false;
  EXPECT_EQ(typist.wait(700), "-Left ");
  typist.model.is_connected = true;
  EXPECT_EQ(typist.wait(200), "+Left ");
}

TEST(PicoCalcKeyboard, NoKeySticksAfterItsQueueOverflowed) {
  PicoCalc typist("picocalc");
  for (int key = 'A'; key <= 'Z'; ++key) {
    typist.set(key, true);
    typist.wait(400);
    for (int count = 0; count < 40; ++count) typist.model.set('1', count % 2 == 0);
    typist.model.set(key, false);
    typist.wait(1000);
    ASSERT_THAT(typist.held, IsEmpty());
  }
}

TEST(PicoCalcKeyboard, SaysWhyItDidNotOpen) {
  PicoCalcModel model;
  const auto open = [&](Pin sda, Pin scl) {
    return detail::KeyboardReader(model, {Keyboard::Kind::picocalc, sda, scl}).open();
  };
  EXPECT_THAT(open(no_pin, 7).message(), HasSubstr("needs the pins sda and scl"));
  EXPECT_THAT(open(2, 3).message(), HasSubstr("did not open on the pins 2 and 3"));
}

using Cardputer = Typist<CardputerModel>;
constexpr std::pair fn{0, 2};
constexpr std::pair semicolon{11, 2};

TEST(CardputerKeyboard, GivesTheArrowsAndEscapeAloneAndTheirSymbolsWithFn) {
  std::istringstream printed(
      "Escape/Grave Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9 Key0 Minus Equals Back/Delete "
      "Tab Q W E R T Y U I O P LBracket RBracket Backslash "
      "Fn LShift A S D F G H J K L Up/Semicolon Apostrophe Return "
      "LControl LWin LAlt Z X C V B N M Left/Comma Down/Period Right/Slash Space");
  const auto tap_of = [](const std::string& name) { return "+" + name + " -" + name + " "; };
  Cardputer typist("cardputer");
  typist.poll_ms = 20;
  std::string names;
  for (int index = 0; printed >> names; ++index) {
    const std::pair key{index % 14, index / 14};
    if (key == fn) continue;
    EXPECT_EQ(typist.tap(key), tap_of(names.substr(0, names.find('/'))));
    typist.set(fn, true);
    EXPECT_EQ(typist.tap(key), tap_of(names.substr(names.find('/') + 1)));
    typist.set(fn, false);
  }
  typist.expect_all_seen(Keyboard::Kind::cardputer);
}

TEST(CardputerKeyboard, AKeyIsLetGoAsWhatItWasPressedAs) {
  Cardputer typist("cardputer");
  EXPECT_EQ(typist.set(semicolon, true), "+Up ");
  EXPECT_EQ(typist.set(fn, true), "");
  EXPECT_EQ(typist.set(semicolon, false), "-Up ");
  EXPECT_EQ(typist.set(semicolon, true), "+Semicolon ");
  EXPECT_EQ(typist.set(fn, false), "");
  EXPECT_EQ(typist.set(semicolon, false), "-Semicolon ");
}

TEST(CardputerKeyboard, ABouncingKeyCountsOnceAndDelaysNoOther) {
  Cardputer typist("cardputer");
  typist.poll_ms = 1;
  std::string posted;
  const std::string_view contact = "#.#.#.##########.#.#..............";
  for (std::size_t time = 0; time < contact.size(); ++time) {
    typist.model.set(semicolon, contact[time] == '#');
    typist.model.set({13, 3}, time >= 2);
    posted += typist.wait(1);
    if (time == 2) posted += "| ";
  }
  EXPECT_EQ(posted, "+Up +Space | -Up ");
}

Touch cyd_touch() { return bake::find_board("cyd").spec().touch; }

struct Finger {
  explicit Finger(const Touch& wiring = cyd_touch()) : screen(model, wiring, {320, 240}) {
    screen.open();
  }
  std::optional<Point> press(Point readings, int pressure = 1000) {
    model.place = readings;
    model.pressure = pressure;
    model.conversions = 0;
    return screen.read();
  }

  Xpt2046Model model;
  detail::Xpt2046 screen;
};

// On that board, the channel that the data sheet calls y runs from left to right.
TEST(Xpt2046, MapsTheReadingsOfACheapYellowDisplayAndStaysOnThePanel) {
  Finger finger;
  EXPECT_EQ(finger.press({240, 200}), (Point{0, 0}));
  EXPECT_EQ(finger.press({2020, 1075}), (Point{80, 120}));
  EXPECT_EQ(finger.press({3800, 3700}), (Point{319, 239}));
  EXPECT_EQ(finger.press({4095, 0}), (Point{0, 239}));
}

TEST(Xpt2046, MirrorsAnAxisWhoseEdgesAreExchangedAndNeedsNoIrqPin) {
  Touch wiring = cyd_touch();
  wiring.sideways = false;
  wiring.irq = no_pin;
  std::swap(wiring.left, wiring.right);
  Finger finger(wiring);
  EXPECT_EQ(finger.press({1075, 2020}), (Point{240, 120}));
  EXPECT_EQ(finger.press({1075, 2020}, 0), std::nullopt);
  for (const bool level : {false, true}) {
    finger.model.stuck_miso = level;
    EXPECT_EQ(finger.press({1075, 2020}), std::nullopt) << "with no chip on the pins";
  }
}

TEST(Xpt2046, ALightTouchGoesOnButDoesNotBegin) {
  Finger finger;
  EXPECT_FALSE(finger.press({900, 900}, 300));
  EXPECT_TRUE(finger.press({900, 900}, 500));
  EXPECT_TRUE(finger.press({900, 900}, 300));
  EXPECT_FALSE(finger.press({900, 900}, 100));
  EXPECT_FALSE(finger.press({900, 900}, 300));
}

TEST(Xpt2046, NeitherASpikeNorAFingerThatLeavesGivesAWrongPlace) {
  for (int conversion = 1; conversion <= 14; ++conversion) {
    Finger spiked;
    spiked.model.spike_at = conversion;
    EXPECT_EQ(spiked.press({2020, 1075}), (Point{80, 120})) << conversion;
    Finger lifted;
    lifted.model.lifted_at = conversion;
    EXPECT_EQ(lifted.press({2020, 1075}), std::nullopt) << conversion;
  }
}

TEST(Xpt2046, TakesHalfAMillisecondForATouchAndNoTimeWithout) {
  Finger finger;
  finger.model.now_us = 1000;
  EXPECT_FALSE(finger.press({900, 900}, 0));
  EXPECT_EQ(finger.model.now_us, 1000U);
  EXPECT_TRUE(finger.press({900, 900}));
  EXPECT_LT(finger.model.now_us, 1550U);
}

TEST(Xpt2046, IsLeftOffWithAMessageWhenItLacksAPin) {
  Finger finger({.kind = Touch::Kind::xpt2046, .sck = 25});
  EXPECT_FALSE(finger.press({900, 900}));
  EXPECT_THAT(finger.model.lines, ::testing::ElementsAre(HasSubstr("needs the pins")));
}

}  // namespace
}  // namespace kohaku::board
