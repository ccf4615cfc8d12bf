// Measuring, wrapping and drawing text.
#include <algorithm>
#include <kohaku/testing.hpp>
#include <kohaku/text/draw_text.hpp>
#include <random>

#include "../../src/text/lines.hpp"
#include "import/render.hpp"
#include "support/support.hpp"

namespace kohaku::test {
namespace {

host::Picture drawn(std::string_view text, Vec2 at = {}, const TextStyle& style = {}) {
  return bake::draw_picture({120, 60}, {},
                            [&](Canvas& canvas) { draw_text(canvas, text, at, style); });
}

Rect ink_of(const host::Picture& picture, Color background = Color::clear()) {
  Rect ink;
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      if (picture.at(x, y) != background) ink = ink.joined({x, y, 1, 1});
    }
  }
  return ink;
}

TEST(BuiltInFont, HasAllOfLatin1) {
  for (char32_t character = U' '; character <= U'ÿ'; ++character) {
    const bool is_control = (character >= 0x7F && character < 0xA0) || character == 0xAD;
    EXPECT_EQ(Font::built_in().has(character), !is_control) << unsigned{character};
  }
}

TEST(BuiltInFont, LooksAsExpected) {
  TestGame game([](App& app) {
    app.display({.view = {250, 160}, .window = {750, 480}});
    app.on_frame("draw", [](Canvas& canvas) {
      draw_text(canvas,
                "ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789\nabcdefghijklmnopqrstuvwxyz\n"
                "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~\n¡¢£¤¥¦§¨©ª«¬®¯°±²³´µ¶·¸¹º»¼½¾¿\n"
                "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞß\nàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ\n"
                "ıŒœŠšŸŽž€…–—‘’“”•←↑→↓◀▶♥★ 鯉\n\n"
                "Seven quick koi glide by the jade pavilion, waxing lazy from the summer heat.",
                {4, 4}, {.wrap = 240});
    });
  });
  EXPECT_EQ(game.compare_picture(source("tests/text/built_in_font.png")), "");
}

TEST(Text, WhatTheFontLacksOrIsNotUtf8ShowsAsOneBox) {
  const host::Picture box = drawn("a鯉b");
  EXPECT_EQ(ink_of(drawn("鯉")), (Rect{0, 3, 5, 7}));
  for (const char* bad : {"\xFF", "\x80", "\xE9", "\xE4\xB8", "\xC0\xAF", "\xED\xA0\x80"}) {
    EXPECT_EQ(drawn(std::string("a") + bad + "b"), box);
  }
}

TEST(Text, WindowsLineEndsAndAByteOrderMarkTakeNoRoom) {
  EXPECT_EQ(drawn("\xEF\xBB\xBFone\r\ntwo\r\n"), drawn("one\ntwo"));
}

TEST(Text, WrapsAtSpacesWithinLongWordsAndBetweenChineseCharacters) {
  const Font font = Font::built_in();
  EXPECT_EQ(font.measure("AB CD"), (Size{28, 12}));
  EXPECT_EQ(font.measure("AB  CD", 27), (Size{12, 24}));
  EXPECT_EQ(font.measure("ABCDE", 12), (Size{12, 36}));
  EXPECT_EQ(font.measure("A 锦鲤池", 22), (Size{22, 24}));
  EXPECT_EQ(font.measure("AB", 1), (Size{6, 24}));
  EXPECT_EQ(font.measure(""), Size());
}

TEST(Text, EachLineIsAlignedToTheAnchor) {
  EXPECT_EQ(ink_of(drawn("H", {60, 30}, {.scale = 2, .anchor = Anchor::center})),
            (Rect{54, 24, 10, 14}));
  const host::Picture two = drawn("HHH\nH", {60, 0}, {.anchor = Anchor::top_right});
  EXPECT_EQ(two.at(54, 15), Color::white());
  EXPECT_EQ(two.at(42, 15), Color::clear());
}

TEST(Text, IsMadeOfWholeSquaresAtAnyCanvasScale) {
  const auto build = [](App& app) {
    app.display({.view = {100, 100}});
    app.on_frame("draw", [](Canvas& canvas) { draw_text(canvas, "N", {10.3, 20.7}); });
  };
  for (const auto& [side, zoom] : {std::pair{48, 1}, {150, 1}, {192, 2}, {240, 2}, {333, 3}}) {
    TestGame game(build, {.panel = panels::window({side, side})});
    const host::Picture picture = game.picture();
    EXPECT_EQ(ink_of(picture, Color::black()).size(), (Size{5 * zoom, 7 * zoom})) << side;
    EXPECT_EQ(std::ranges::count(picture.pixels(), Color::white()), 17 * zoom * zoom) << side;
  }
}

TEST(Text, ShrinksToFitABoxAndSaysWhereItIs) {
  Box box;
  const host::Picture picture = bake::draw_picture({120, 60}, {}, [&](Canvas& canvas) {
    draw_text_in(canvas, "HHHH", {{0, 0}, {50, 60}}, {.scale = 4});
    box = text_box(canvas, "HHHH", {100, 10}, {.scale = 2, .anchor = Anchor::top_right});
  });
  EXPECT_EQ(ink_of(picture).width, 46);
  EXPECT_EQ(box, (Box{{52, 10}, {100, 34}}));
}

TEST(Text, ALongTickerCostsOnlyWhatIsInSight) {
  const auto build = [](App& app) {
    app.on_frame("draw",
                 [](Canvas& canvas) { draw_text(canvas, std::string(100'000, 'H'), {-6000, 0}); });
  };
  TestGame game(build, {.panel = panels::ili9341, .limits = Limits{}});
  EXPECT_EQ(ink_of(game.picture(), Color::black()), (Rect{0, 3, 320, 7}));
}

TEST(Text, OfACountingScoreOnlyTheDigitThatChangesIsSent) {
  TestGame game(
      [](App& app) {
        app.on_frame("draw", [](const Time& time, Canvas& canvas) {
          Text<24> text;
          text.append("Score 10", time.step < 3 ? 2 : 3, " Lives 3");
          draw_text(canvas, text, {4, 0});
        });
      },
      {.panel = panels::ili9341});
  game.run(100_ms);
  EXPECT_EQ(game.engine().counts().bus.pixels, 5 * 7);
}

TEST(Text, OnABoardShowsWhatAWindowShowsWhileItChanges) {
  ASSERT_TRUE(use_kernels(KernelSet::scalar));
  const auto build = [](App& app) {
    app.display({.view = {120, 60}});
    app.on_frame("draw", [](const Time& time, Canvas& canvas) {
      Random random = Random::seeded(time.step / 8);
      const TextStyle style{.color = Color::hex(0x00FFFF),
                            .scale = random.between(1, 3),
                            .anchor = static_cast<Anchor>(random.below(9))};
      std::string text = "Wig 1|j, 23\nii_W ok";
      const std::array<std::string, 5> letters{"i", "W", "é", " ", ""};
      text.replace(time.step * 7 % text.size(), 1, letters[time.step % letters.size()]);
      draw_text(canvas, text, random.inside({{0, 0}, {120, 60}}), style);
    });
  };
  TestGame board(build,
                 {.panel = PanelProfile{
                      .size = {120, 60}, .high_byte_first = true, .window_microseconds = 1}});
  TestGame window(build);
  window.engine().renderer().set_full_redraw(true);
  for (int step = 0; step < 120; ++step) {
    board.step();
    window.step();
    ASSERT_TRUE(board.picture() == window.picture()) << step;
  }
}

TEST(Text, ThePartialPictureEqualsTheFullRedrawForAnyBytes) {
  const auto build = [](App& app) {
    app.on_frame("draw", [](const Time& time, Canvas& canvas) {
      std::mt19937 random(time.step / 2);
      std::string text(random() % 40, ' ');
      for (char& byte : text) byte = static_cast<char>(random() % 3 ? random() % 128 : random());
      const Vec2 at{static_cast<int>(random() % 400) - 40, static_cast<int>(random() % 300) - 30};
      draw_text(
          canvas, text, at,
          {{}, Color::white().faded(0.7), random() % 5, Anchor(random() % 9), random() % 200});
    });
  };
  TestGame game(build, {.panel = panels::ili9341});
  for (int i = 0; i < 60; ++i) {
    game.frame(17_ms);
    const host::Picture partial = game.panel().picture();
    game.engine().renderer().invalidate();
    ASSERT_EQ(game.picture(), partial) << i;
  }
}

/// The text's lines, with a bar between them.
std::string wrapped(std::string_view text, int width) {
  std::string lines;
  while (!text.empty()) {
    const detail::Line line = detail::take_wrapped_line(Font::built_in(), text, width);
    lines += std::string(line.text) + (line.hyphen ? "-" : "") + (text.empty() ? "" : "|");
  }
  return lines;
}

/// The text's lines when there is room for all of it but the last character.
std::string last_break(std::string_view text) {
  return wrapped(text, Font::built_in().measure(text).width - 1);
}

TEST(LineBreaks, FollowUnicodesRules) {
  for (const std::string expected :
       {"あい|うっ", "あい|うー", "あい|「う", "あい|う。", "あ|い。」", "你好|世，", "你好|（界",
        "アイ|ウャ", "あい|う…", "안녕하|세", "안녕|하.", "well-|known", "1–|2", "one—|two",
        "and/|or", "中|a", "价|$12.50", "得|50%", "так-|то"}) {
    std::string text = expected;
    std::erase(text, '|');
    EXPECT_EQ(last_break(text), expected);
  }
  EXPECT_EQ(last_break("ab\u200Bcd"), "ab|cd");
}

TEST(LineBreaks, KeepTogetherWhatBelongsTogether) {
  for (const std::string tail : {"b\u00A0c", "b\u202Fc", "b\u2011c", "中\u2060文", "quoi ?", "( b",
                                 "-12", "3,141.5", "e.g", "it’s", "(s)he", "1/2", "か\u3099ー"}) {
    EXPECT_EQ(last_break("a " + tail), "a|" + tail);
  }
}

TEST(LineBreaks, ASoftHyphenShowsOnlyWhereALineEndsAndOnlyIfItFits) {
  const Font font = Font::built_in();
  const int width = font.measure("a hand-").width;
  EXPECT_EQ(drawn("a hand\u00ADsome", {}, {.wrap = width}), drawn("a hand-\nsome"));
  EXPECT_EQ(font.measure("a hand\u00ADsome", width), (Size{width, 24}));
  EXPECT_EQ(wrapped("a hand\u00ADsome", width - 1), "a|hand-|some");
  EXPECT_EQ(drawn("hand\u00ADsome"), drawn("handsome"));
}

TEST(LineBreaks, UnicodesOwnLineEndsEndALine) {
  EXPECT_EQ(drawn("a\u2028b\u2029c\u0085d"), drawn("a\nb\nc\nd"));
}

TEST(LineBreaks, AnOldRecordingMeasuresAsItDid) {
  const Font font = Font::built_in();
  EXPECT_EQ(font.measure("AB-CDE", 24).width, 18);
  const detail::RunningScope scope({.engine_rules = 1});
  EXPECT_EQ(font.measure("AB-CDE", 24).width, font.measure("AB-C").width);
  EXPECT_EQ(font.measure("AB  CD", 27), (Size{12, 24}));
  EXPECT_EQ(font.measure("A\u200B").width, 12);
}

TEST(Text, InvisibleCharactersTakeNoRoomAndSpecialSpacesAreNoBoxes) {
  EXPECT_EQ(drawn("a\u200B\u200C\u200D\u200E\u2060\uFE0F\U000E0100b"), drawn("ab"));
  EXPECT_EQ(drawn("a\u202Fb\u2009c\u2011d"), drawn("a b c-d"));
}

}  // namespace
}  // namespace kohaku::test
