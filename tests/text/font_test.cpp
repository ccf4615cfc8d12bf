// Baking fonts. Those in fonts/ are the font of the case "font-default-set": with GPOS pairs and a
// ligature, and with an em of 1,024 units and its squares of 100 moved off the grid.
#include <kohaku/text/draw_text.hpp>
#include <set>

#include "common/files.hpp"
#include "import/folder.hpp"
#include "import/render.hpp"
#include "support/support.hpp"

namespace kohaku::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

host::Picture drawn(std::string_view text, Vec2 at, const TextStyle& style, const Pack& pack) {
  return bake::draw_picture({120, 60}, pack,
                            [&](Canvas& canvas) { draw_text(canvas, text, at, style); });
}

std::string file(const std::string& name) { return host::read_file(source("tests/" + name)); }

std::string with(std::string text, std::string_view old, std::string_view fresh) {
  return text.replace(text.find(old), old.size(), fresh);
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

/// A folder, or one font file, baked.
class Baked {
 public:
  Baked(const std::string& name, std::string_view font, const std::string& options = "") {
    const Folder folder;
    folder.write(name, font);
    folder.write("story.txt", "\xEF\xBB\xBF中\r\n");
    if (!options.empty()) folder.write(name + ".ron", options);
    bake(folder.path());
  }
  explicit Baked(const std::filesystem::path& folder) { bake(folder); }

  /// The text's top left corner, with '#' for full ink, '+' for some and '.' for none.
  [[nodiscard]] std::vector<std::string> rows(std::string_view text, Size size,
                                              const char* name = "face") const {
    const host::Picture picture = drawn(text, {}, {Handle<Font>::named(name)}, pack);
    std::vector<std::string> rows(size.height, std::string(size.width, '.'));
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) {
        if (const int alpha = picture.at(x, y).a) rows[y][x] = alpha == 255 ? '#' : '+';
      }
    }
    return rows;
  }

  [[nodiscard]] Font font(const char* name = "face") const {
    return pack.get(Handle<Font>::named(name));
  }

  bake::BakedFolder result;
  std::string bytes;
  Pack pack;

 private:
  void bake(const std::filesystem::path& folder) {
    result = bake::FolderBaker(folder).bake();
    bytes = result.pack.bytes();
    EXPECT_TRUE(pack.open(bytes_of(bytes)));
  }
};

TEST(FontFile, ABitmapFontKeepsItsPixelsAndItsChineseCharacters) {
  const Baked baked("face.bdf", tiny_font, "(text_files: [\"story.txt\"])");
  ASSERT_THAT(baked.result.errors, ElementsAre());
  EXPECT_THAT(baked.rows("L中?", {16, 8}), ElementsAre("................",  //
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

TEST(FontFile, ByDefaultHasAllThatTheBuiltInFontHas) {
  const Baked baked(source("tests/cases/font-default-set"));
  for (const char32_t character : std::u32string_view(U"It’s…€")) {
    EXPECT_TRUE(baked.font("f").has(character)) << unsigned{character};
  }
  const std::string font = file("cases/font-default-set/f.ttf");
  EXPECT_TRUE(Baked("face.ttf", font, "(size: 8)").font().has(U'€'));
  EXPECT_TRUE(Baked("face.ttf", font, "(sets: [Common])").font().has(U'€'));
  EXPECT_FALSE(Baked("face.ttf", font, "(sets: [Latin1])").font().has(U'€'));
}

TEST(PixelFont, IsCrispAtItsOwnSizeByDefault) {
  const Baked baked(source("tests/cases/font-native-size"));
  EXPECT_THAT(baked.result.warnings, ElementsAre());
  EXPECT_EQ(baked.font("nine").line_height, 9);
  EXPECT_THAT(baked.rows("A", {6, 4}, "nine"), ElementsAre("......", ".###..", "#...#.", "#...#."));
}

TEST(PixelFont, ASizeThatBlursItGetsAWarningThatNamesItsOwn) {
  const std::string font = file("cases/font-native-size/nine.ttf");
  EXPECT_THAT(Baked("face.ttf", font, "(size: 16)").result.warnings,
              ElementsAre(HasSubstr("crisp at 9, its own size, and at 18, 27")));
  const Baked doubled("face.ttf", font, "(size: 18)");
  EXPECT_THAT(doubled.result.warnings, ElementsAre());
  EXPECT_EQ(doubled.font().depth, 1);
  EXPECT_EQ(doubled.font().measure("A").width, 12);
}

TEST(PixelFont, MayLieOffTheGridAndHaveSquaresThatDoNotDivideItsEm) {
  const Baked plain("face.ttf", file("cases/font-default-set/f.ttf"));
  const Baked odd("face.ttf", file("text/fonts/off_grid.ttf"));
  EXPECT_EQ(odd.rows("AV It’s…€", {50, 8}), plain.rows("AV It’s…€", {50, 8}));
}

TEST(PixelFont, KeepsItsOwnAdvances) {
  EXPECT_EQ(Baked(source("tests/cases/font-autohint")).font("f").measure("Hino").width, 24);
  const Baked uneven("face.ttf", file("cases/font-autohint/f.ttf"), "(size: 13, smooth: false)");
  EXPECT_EQ(uneven.font().measure("Hino").width, 8 + 3 + 8 + 8);
}

TEST(PixelFont, HasTheAutohintersAdvancesIfAskedFor) {
  const Baked hinted("face.ttf", file("cases/font-autohint/f.ttf"),
                     "(size: 12, smooth: false, autohint: true)");
  EXPECT_EQ(hinted.font().measure("Hino").width, 28);
}

TEST(Kerning, MovesAPairBothWhenMeasuredAndWhenDrawn) {
  const Baked baked(source("tests/cases/font-kerning"));
  const Font font = baked.font("f");
  EXPECT_EQ(font.measure("AV").width, 11);
  EXPECT_EQ(font.measure("VA").width, 12);
  EXPECT_EQ(font.measure("AV", 11), (Size{11, 8}));
  EXPECT_EQ(font.measure("AV", 10), (Size{6, 16}));
  EXPECT_THAT(baked.rows("AV", {11, 2}, "f"), ElementsAre(".###.#...#.", "#...##...#."));
  const Baked without("face.ttf", file("cases/font-kerning/f.ttf"), "(kerning: false)");
  EXPECT_EQ(without.font().measure("AV").width, 12);
  EXPECT_EQ(without.font().kerning, nullptr);
}

TEST(Kerning, HoldsInTextThatStartsLeftOfTheCanvas) {
  const Baked baked(source("tests/cases/font-kerning"));
  const TextStyle style{Handle<Font>::named("f")};
  EXPECT_EQ(drawn("AVAVAV", {-22, 0}, style, baked.pack), drawn("AV", {}, style, baked.pack));
}

TEST(Kerning, IsReadFromGposAndGrowsWithTheSize) {
  const Baked baked("face.ttf", file("text/fonts/gpos.ttf"), "(size: 16)");
  const auto shift = [font = baked.font()](const std::string& left, const std::string& right) {
    return font.measure(left + right).width - font.measure(left).width - font.measure(right).width;
  };
  EXPECT_EQ(shift("A", "V"), -2);
  EXPECT_EQ(shift("A", "’"), -2);
  EXPECT_EQ(shift("I", "I"), 4);
  EXPECT_EQ(shift("s", "t"), -2);  // These two also have a ligature.
  EXPECT_EQ(shift("V", "A"), 0);
}

TEST(Kerning, ADamagedTableIsRefusedOrHarmless) {
  const std::string data = Baked(source("tests/cases/font-kerning")).result.pack.assets()[0]->data;
  const auto table = static_cast<std::size_t>(
      reinterpret_cast<const char*>(Font::read(bytes_of(data)).kerning) - data.data());
  for (std::size_t at = table; at < data.size(); ++at) {
    std::string damaged = data;
    damaged[at] = '\xFF';
    if (!Font::check(bytes_of(damaged))) continue;
    EXPECT_THAT(Font::read(bytes_of(damaged)).measure("AV").width, testing::AnyOf(11, 12)) << at;
  }
}

TEST(FontFile, APackWithoutKerningKeepsTheFirstReleasesLayout) {
  using namespace std::string_view_literals;
  const std::string data(
      "\2\0\10\0\7\0\1\0"                  // Two glyphs, on a line of 8, at one bit.
      "\0\0\0\0\0\0\0\0\0\0\0\0\1\1\5\0"   // The box.
      "A\0\0\0\0\0\0\0\0\0\0\0\1\1\x2C\1"  // An advance of 300.
      "\1"sv);
  ASSERT_TRUE(Font::check(bytes_of(data)));
  EXPECT_EQ(Font::read(bytes_of(data)).measure("AA?"), (Size{605, 8}));
}

TEST(Encoding, ASymbolFontsGlyphsAreThoseOfTheirBytes) {
  const Baked baked(source("tests/cases/font-symbol-cmap"));
  for (const char32_t character : std::u32string_view(U"AVIst")) {
    EXPECT_TRUE(baked.font("f").has(character)) << unsigned{character};
  }
}

TEST(Encoding, ABdfFileIsReadAsItSays) {
  const Baked baked(source("tests/cases/bdf-encoding"));
  EXPECT_THAT(baked.result.warnings, ElementsAre());
  EXPECT_TRUE(baked.font("f").has(U'ł'));
  EXPECT_FALSE(baked.font("f").has(U'³'));

  const auto in = [](const std::string& registry, const std::string& variant, int code) {
    std::string font = with(std::string(tiny_font), "20013", std::to_string(code));
    return with(with(font, "\"1\"", '"' + variant + '"'), "ISO10646", registry);
  };
  const auto has = [](const std::string& font, char32_t character) {
    return Baked("face.bdf", font, "(sets: [All])").font().has(character);
  };
  EXPECT_TRUE(has(in("KOI8", "R", 0xC1), U'а'));
  EXPECT_TRUE(has(in("microsoft", "cp1251", 0xE0), U'а'));
  EXPECT_TRUE(has(in("ISO8859", "15", 0xA4), U'€'));
  EXPECT_TRUE(has(in("JISX0208.1983", "0", 0x2422), U'あ'));
  EXPECT_TRUE(has(in("GB2312.1980", "0", 0x5650), U'中'));
  EXPECT_TRUE(has(in("KSC5601.1987", "0", 0x3021), U'가'));
  EXPECT_TRUE(has(in("BIG5", "0", 0xA4A4), U'中'));
  EXPECT_THAT(Baked("face.bdf", in("Elvish", "1", 200)).result.warnings,
              ElementsAre(HasSubstr("'Elvish-1' is not known")));
}

TEST(FontFile, JapaneseLinesNeitherStartNorEndWithWhatTheyMayNot) {
  const Baked baked(source("tests/cases/cjk-line-breaks"));
  const TextStyle style{.font = Handle<Font>::named("f"), .wrap = 24};
  for (const std::string tail : {"うっ", "うー", "「う"}) {
    EXPECT_EQ(drawn("あい" + tail, {}, style, baked.pack),
              drawn("あい\n" + tail, {}, style, baked.pack));
  }
  EXPECT_EQ(baked.font("f").measure("a\u200Bb\uFE0F"), (Size{16, 8}));
}

constexpr std::string_view two_pages = R"(info face="Two pages" size=-3 charset="" unicode=1
common lineHeight=3 base=2 scaleW=2 scaleH=1 pages=2
page id=0 file="art\page 0.png"
page id=1 file="art\page 1.png"
chars count=3
char id=-1 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1 page=0 chnl=15
char id=34 letter=""" x=0 y=0 width=2 height=1 xoffset=0 yoffset=0 xadvance=4 page=0 chnl=15
char id=1046  x=0 y=0 width=2 height=1 xoffset=-1 yoffset=2 xadvance=2 page=1 chnl=15
kernings count=1
kerning first=34 second=1046 amount=-1
)";

/// Bakes a description with the pages of `two_pages`, the first of which has a glyph of these two
/// pixels.
Baked bmfont(std::string_view description, Color left = Color::white(),
             Color right = Color::clear(), const std::string& name = "face.fnt") {
  const Folder folder;
  folder.write(name, description);
  host::Picture page({3, 1}, Color::white());
  folder.write("art/page 1.png", host::encode_png(page));
  page.pixels() = {left, right, right};
  folder.write("art/page 0.png", host::encode_png(page));
  return Baked(folder.path());
}

TEST(BmFont, IsAFontAndItsPageKeepsItsHandle) {
  const Baked baked(source("tests/cases/bmfont"));
  EXPECT_THAT(baked.result.warnings, ElementsAre());
  EXPECT_TRUE(baked.pack.find(Handle<Image>::named("f_0")));
  EXPECT_EQ(baked.font("f").measure("A"), (Size{7, 8}));
  EXPECT_THAT(baked.rows("A", {7, 2}, "f"), ElementsAre(".#.#.#.", "#.#.#.."));
}

TEST(BmFont, HasPagesOffsetsAndPairs) {
  const Baked baked = bmfont(two_pages);
  EXPECT_THAT(baked.result.warnings, ElementsAre());
  EXPECT_THAT(baked.rows("\"Ж", {5, 3}), ElementsAre("#....", ".....", "..##."));
  EXPECT_EQ(baked.font().measure("\"Ж"), (Size{5, 3}));
  EXPECT_TRUE(baked.font().has(U' '));
}

TEST(BmFont, ItsThreeFormsReadAlike) {
  using namespace std::string_view_literals;
  const std::string expected = bmfont(two_pages).bytes;
  EXPECT_EQ(bmfont(R"(<?xml version="1.0"?><font><info face="x" size="3"/>
    <common lineHeight="3" base="2"/>
    <pages><page id="0" file="art/page 0.png"/><page id="1" file="art/page 1.png"/></pages>
    <chars><char id="34" x="0" y="0" width="2" height="1" xadvance="4"/>
    <char id="1046" x="0" y="0" width="2" height="1" xoffset="-1" yoffset="2" xadvance="2" page="1"/>
    </chars><kernings><kerning first="34" second="1046" amount="-1"/></kernings></font>)",
                   Color::white(), Color::clear(), "face.xml")
                .bytes,
            expected);
  constexpr std::string_view binary =
      "BMF\3"
      "\2\x0F\0\0\0\3\0\2\0\2\0\1\0\2\0\0\0\0\0\0"
      "\3\x1E\0\0\0art/page 0.png\0art/page 1.png\0"
      "\4\x28\0\0\0\x22\0\0\0\0\0\0\0\2\0\1\0\0\0\0\0\4\0\0\x0F"
      "\x16\4\0\0\0\0\0\0\2\0\1\0\xFF\xFF\2\0\2\0\1\x0F"
      "\5\x0A\0\0\0\x22\0\0\0\x16\4\0\0\xFF\xFF"sv;
  EXPECT_EQ(bmfont(binary).bytes, expected);
  EXPECT_THAT(bmfont(binary.substr(0, 70)).result.errors, ElementsAre(HasSubstr("cut short")));
}

TEST(BmFont, FindsTheInkHoweverThePageHoldsIt) {
  const auto ink = [](Color left, Color right, const std::string& channel = "15") {
    const std::string description =
        with(std::string(two_pages), "4 page=0 chnl=15", "4 page=0 chnl=" + channel);
    const Baked baked = bmfont(description, left, right);
    return baked.rows("\"", {2, 1})[0] + (baked.result.warnings.empty() ? "" : " warned");
  };
  const Color red = Color::hex(0xFF0000);
  EXPECT_EQ(ink(Color::black(), Color::clear()), "#.");
  EXPECT_EQ(ink(Color::white(), Color::black()), "#.");  // On an opaque background.
  EXPECT_EQ(ink(Color::black(), Color::white()), "#.");
  EXPECT_EQ(ink(Color::white(), Color::hex(0x808080).with_alpha(128)), "#+");  // Premultiplied.
  EXPECT_EQ(ink(red, Color::hex(0x00FF00), "4"), "#.");
  EXPECT_EQ(ink(red, Color::hex(0x00FF00), "2"), ".#");
  EXPECT_EQ(ink(red, Color::clear()), "#. warned");
  EXPECT_EQ(ink(Color::white(), Color::black().with_alpha(200)), "#. warned");  // A shadow.
}

TEST(BmFont, ReadsAWindowsCharacterSet) {
  const std::string russian =
      with(std::string(two_pages), "\"\" unicode=1", "\"RUSSIAN\" unicode=0");
  EXPECT_TRUE(bmfont(with(russian, "id=34", "id=223")).font().has(U'Я'));
}

TEST(BmFont, AMistakeIsNamed) {
  const auto errors = [](std::string_view old, std::string_view fresh) {
    return bmfont(with(std::string(two_pages), old, fresh)).result.errors;
  };
  EXPECT_THAT(errors("page 1", "gone"),
              ElementsAre(HasSubstr("face.fnt:4:1: cannot find the file")));
  EXPECT_THAT(errors("page=1", "page=7"), ElementsAre(HasSubstr("U+0416 is on page 7")));
  EXPECT_THAT(errors("  x=0", " x=9"), ElementsAre(HasSubstr("U+0416 lies outside its page")));
  EXPECT_THAT(errors("width=2", "width=99999"), ElementsAre(HasSubstr("from 0 to 255")));
  EXPECT_THAT(errors("xadvance=4", "xadvance=wide"), ElementsAre(HasSubstr("face.fnt:7:")));
}

TEST(BmFont, LeavesThePlainNameToTheFontThatItWasMadeFrom) {
  const Folder folder;
  folder.write("f.fnt", file("cases/bmfont/f.fnt"));
  folder.write("f_0.png", file("cases/bmfont/f_0.png"));
  folder.write("f.ttf", file("cases/font-kerning/f.ttf"));
  const Baked baked(folder.path());
  EXPECT_EQ(baked.font("f").measure("A").width, 6);
  EXPECT_EQ(baked.font("f.fnt").measure("A").width, 7);
}

TEST(BmFont, WhosePageIsInAnAtlasDoesNotStopTheBake) {
  const Folder folder;
  folder.write("f.fnt", file("cases/bmfont/f.fnt"));
  folder.write("skin.atlas", "skin.png\nf_0\n  xy: 0, 0\n");
  const Baked baked(folder.path());
  EXPECT_THAT(baked.result.errors, ElementsAre());
  EXPECT_THAT(baked.result.warnings, testing::Contains(HasSubstr("libGDX atlas")));
}

}  // namespace
}  // namespace kohaku::test
