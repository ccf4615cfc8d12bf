// Measuring and drawing text, and baking fonts.
#include <algorithm>
#include <kohaku/testing.hpp>
#include <kohaku/text/draw_text.hpp>
#include <random>
#include <set>

#include "import/folder.hpp"
#include "import/render.hpp"
#include "support/support.hpp"

namespace kohaku::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

host::Picture drawn(std::string_view text, Vec2 at = {}, const TextStyle& style = {},
                    const Pack& pack = {}) {
  return bake::draw_picture({120, 60}, pack,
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

constexpr std::string_view tiny_font = R"(STARTFONT 2.1
FONT -test-tiny-medium-r-normal--8-80-75-75-p-40-iso10646-1
SIZE 8 75 75
FONTBOUNDINGBOX 8 8 0 -1
STARTPROPERTIES 5
PIXEL_SIZE 8
FONT_ASCENT 7
FONT_DESCENT 1
CHARSET_REGISTRY "ISO10646"
CHARSET_ENCODING "1"
ENDPROPERTIES
CHARS 2
STARTCHAR L
ENCODING 76
SWIDTH 500 0
DWIDTH 4 0
BBX 3 3 0 0
BITMAP
80
80
E0
ENDCHAR
STARTCHAR middle
ENCODING 20013
SWIDTH 1000 0
DWIDTH 8 0
BBX 5 5 1 -1
BITMAP
20
F8
A8
F8
20
ENDCHAR
ENDFONT
)";

/// A folder with one font file, baked.
class Baked {
 public:
  Baked(const std::string& name, std::string_view font, const std::string& options = "") {
    const Folder folder;
    folder.write(name, font);
    folder.write("story.txt", "\xEF\xBB\xBF中\r\n");
    if (!options.empty()) folder.write(name + ".ron", options);
    result = bake::FolderBaker(folder.path()).bake();
    bytes = result.pack.bytes();
    EXPECT_TRUE(pack.open(bytes_of(bytes)));
  }

  [[nodiscard]] Font font(const char* name = "face") const {
    return pack.get(Handle<Font>::named(name));
  }

  bake::BakedFolder result;
  std::string bytes;
  Pack pack;
};

TEST(FontFile, ABitmapFontKeepsItsPixelsAndItsChineseCharacters) {
  const Baked baked("face.bdf", tiny_font, "(text_files: [\"story.txt\"])");
  ASSERT_THAT(baked.result.errors, ElementsAre());
  const host::Picture picture = drawn("L中?", {}, {Handle<Font>::named("face")}, baked.pack);
  std::vector<std::string> rows(8, std::string(16, '.'));
  for (int y = 0; y < 8; ++y) {
    for (int x = 0; x < 16; ++x) rows[y][x] = picture.at(x, y).a == 0 ? '.' : '#';
  }
  EXPECT_THAT(rows, ElementsAre("................",  //
                                "................",  //
                                ".............###",  //
                                ".......#.....#.#",  //
                                "#....#####...#.#",  //
                                "#....#.#.#...#.#",  //
                                "###..#####...###",  //
                                ".......#........"));
}

TEST(FontFile, OnlyTheChosenCharactersAreBakedAndAMissingOneIsNamed) {
  EXPECT_FALSE(Baked("face.bdf", tiny_font).font().has(U'中'));
  EXPECT_TRUE(Baked("face.bdf", tiny_font, "(sets: [All])").font().has(U'中'));
  const Baked ranged("face.bdf", tiny_font, "(sets: [], ranges: [(0x4E00, 0x9FFF)])");
  EXPECT_TRUE(ranged.font().has(U'中'));
  EXPECT_FALSE(ranged.font().has(U'L'));
  EXPECT_THAT(Baked("face.bdf", tiny_font, "(characters: \"中文\")").result.warnings,
              testing::Contains(HasSubstr("box: U+6587")));
}

TEST(FontFile, ReadsTheSameAsWindowsSavesIt) {
  std::string saved = "\xEF\xBB\xBF";
  for (const char letter : tiny_font) saved += letter == '\n' ? "\r\n" : std::string(1, letter);
  EXPECT_EQ(Baked("face.BDF", saved).bytes, Baked("face.bdf", tiny_font).bytes);
}

TEST(FontFile, NeedsNoFinalLineEnd) {
  EXPECT_EQ(Baked("face.bdf", tiny_font.substr(0, tiny_font.size() - 1)).bytes,
            Baked("face.bdf", tiny_font).bytes);
}

TEST(FontFile, AMistakeIsNamed) {
  EXPECT_THAT(
      Baked("face.bdf", tiny_font, "(size: 12)").result.errors,
      ElementsAre(HasSubstr("face.bdf.ron:1:8: the font cannot have the size 12; it has only 8")));
  EXPECT_THAT(Baked("face.ttf", "hello").result.errors, ElementsAre(HasSubstr("not a font")));
  EXPECT_THAT(Baked("face.bdf", tiny_font, "[(), ()]").result.errors,
              ElementsAre(HasSubstr("'name' of its own")));
}

TEST(FontFile, AnOutlineFontBakesAtSeveralSizesWithSoftOrHardEdges) {
  const Outcome file = run({"cat", "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"});
  if (file.status != 0) GTEST_SKIP() << "fonts-dejavu-core is not installed";
  const Baked baked("face.ttf", file.out,
                    "[(name: \"soft\", size: 32), (name: \"hard\", size: 16, smooth: false)]");
  const auto shades = [&](const char* name) {
    const host::Picture picture = drawn("Søg", {}, {Handle<Font>::named(name)}, baked.pack);
    std::set<int> alphas;
    for (const Color& pixel : picture.pixels()) alphas.insert(pixel.a);
    return alphas.size();
  };
  EXPECT_EQ(shades("face_soft"), 16U);
  EXPECT_EQ(shades("face_hard"), 2U);
  EXPECT_NEAR(baked.font("face_soft").measure("Søg").width,
              2 * baked.font("face_hard").measure("Søg").width, 4);
}

TEST(FontFile, CutDataIsRefused) {
  const std::string data = Baked("face.bdf", tiny_font).result.pack.assets()[0]->data;
  EXPECT_TRUE(Font::check(bytes_of(data)));
  for (std::size_t size = 0; size < data.size(); ++size) {
    EXPECT_FALSE(Font::check(bytes_of(data).first(size))) << size;
  }
}

}  // namespace
}  // namespace kohaku::test
