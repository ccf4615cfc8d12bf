// The RON reader, and the sheets and display files that are written in it.
#include <kohaku/display/display.hpp>

#include "baking.hpp"

namespace kohaku::test {
namespace {

using bake::Node;
using bake::Source;
using testing::ElementsAre;
using testing::HasSubstr;

std::string ron_error(const std::string& text) {
  return failure_of([&] { static_cast<void>(Source("a.ron", text).ron()); });
}

TEST(Ron, ReadsEveryKindOfValue) {
  const Source file("a.ron", R"ron(#![enable(implicit_some)] /* a /* nested */ comment */
    Config( // and one to the end of the line
      numbers: [-1_000, +2.5e1, .5, 0xFF, 0b11, 0o17, 7u8, 3.,],
      texts: ("a\"\n\u{9526}\u00e9", r#"raw "\n""#, 'c', "art\hero.png"),
      map: {"one": Some(Key(W)), Two: None},
      r#type: true, unit: ()))ron");
  const Node& root = file.ron();
  EXPECT_EQ(root.name, "Config");
  std::vector<double> numbers;
  for (const Node& number : root.at("numbers").list()) numbers.push_back(number.number());
  EXPECT_THAT(numbers, ElementsAre(-1000, 25, 0.5, 255, 3, 15, 7, 3));
  std::vector<std::string> texts;
  for (const Node& text : root.at("texts").list()) texts.push_back(text.text());
  EXPECT_THAT(texts, ElementsAre("a\"\n锦é", R"(raw "\n")", "c", R"(art\hero.png)"));
  EXPECT_EQ(root.at("map").at("one").name, "Key");
  EXPECT_EQ(root.at("map").at("one").list(1)[0].text(), "W");
  EXPECT_TRUE(root.at("map").has("Two"));
  EXPECT_EQ(root.at("map").find("Two"), nullptr);
  EXPECT_TRUE(root.at("type").boolean());
  EXPECT_TRUE(root.at("unit").fields().keys.empty());
}

TEST(Ron, AnErrorSaysWhereItIsAndWhatWasExpectedAndFound) {
  EXPECT_EQ(ron_error("(\r\n  a: \"锦鲤\" b: 2)"), "a.ron:2:11: expected ',' or ')', found 'b'");
  EXPECT_EQ(ron_error("(a: [1,"), "a.ron:1:8: expected a value, found the end of the file");
  EXPECT_EQ(ron_error(""), "a.ron:1:1: expected a value, found the end of the file");
  EXPECT_EQ(ron_error("(a: 1, a: 2)"), "a.ron:1:8: the field 'a' is given twice");
  EXPECT_EQ(ron_error("(a: 1px)"), "a.ron:1:5: expected a number, found '1px'");
  EXPECT_EQ(ron_error("() )"), "a.ron:1:4: expected the end of the file, found ')'");
  EXPECT_EQ(ron_error(" /* /* */"), "a.ron:1:2: this comment has no closing '*/'");
  EXPECT_EQ(ron_error("[\"a]"), "a.ron:1:2: this text has no closing quote");
  EXPECT_THAT(ron_error("\"caf\xE9\""), HasSubstr("1:5: this text is not UTF-8"));
  EXPECT_THAT(ron_error("Some(1, 2)"), HasSubstr("needs Some((..))"));
}

TEST(Json, ValuesKnowTheirPlace) {
  const Source file("a.json", "{\"a\": [1, {}],\n \"b\": 12, \"c\": \"x\"}");
  EXPECT_EQ(failure_of([&] { static_cast<void>(file.json().at("c").integer()); }),
            "a.json:2:16: expected a whole number, found the text 'x'");
  EXPECT_THAT(failure_of([] { static_cast<void>(Source("a.json", "{\n\"a\" 1}").json()); }),
              HasSubstr("a.json:2:5: not valid JSON: unexpected number literal; expected ':'"));
}

TEST(AmethystSheet, EveryVersionsFormGivesTheSameSheetHoweverItIsSaved) {
  const std::string sprites =
      "sprites: [\n(x: 0, y: 0, width: 4, height: 4),\n (x: 4.0, y: 0.0, width: 4.0, height: "
      "4.0,),])";
  const std::string bare = "(texture_width: 8, texture_height: 4, " + sprites;
  const auto keyed = [](const std::string& sheet) {
    return "{\"04c60333-c790-4586-aa76-086b19167a04\": " + sheet + ",}";
  };
  std::vector<std::string> forms = resaved(bare);
  forms.insert(forms.end(),
               {"(spritesheet_width: 8.0, spritesheet_height: 4.0, " + sprites, "SpriteList" + bare,
                "List(" + bare + ")", keyed("List(" + bare + ")"), two_cells, keyed(two_cells)});
  AssetFolder folder;
  folder.write_png("s.png", {8, 4});
  ASSERT_EQ(folder.bake("s.ron", bare), "");
  EXPECT_THAT(sources_of(folder.get<Sheet>("s")), ElementsAre(Rect{0, 0, 4, 4}, Rect{4, 0, 4, 4}));
  EXPECT_EQ(folder.pack.size(), 1U) << "the PNG is part of the sheet";
  const std::string expected = folder.bytes;
  for (const std::string& form : forms) {
    EXPECT_EQ(folder.bake("s.ron", form) + folder.warnings, "");
    EXPECT_EQ(folder.bytes, expected) << form;
  }
}

TEST(AmethystSheet, OffsetsShiftLeftAndDownWithOrWithoutSomeAndFlipsMirror) {
  AssetFolder folder;
  const host::Picture image = gradient({4, 2});
  folder.write("s.png", host::encode_png(image));
  ASSERT_EQ(folder.bake("s.ron", R"((texture_width: 4, texture_height: 2, sprites: [
      (x: 0, y: 0, width: 4, height: 2, offsets: (1.5, 3), flip_horizontal: true),
      (x: 0, y: 0, width: 4, height: 2, offsets: Some((1.5, 3)), flip_vertical: true),
      (x: 0, y: 0, width: 3, height: 2, offsets: None)]))"),
            "");
  const auto sheet = folder.get<Sheet>("s");
  EXPECT_EQ(sheet.frame(0).pivot, (Vec2{3.5, -2}));
  EXPECT_EQ(sheet.frame(1).pivot, (Vec2{3.5, -2}));
  EXPECT_EQ(sheet.frame(2).pivot, (Vec2{1.5, 1}));
  EXPECT_EQ(folder.render("s.ron", 0).at(0, 0), image.at(3, 0));
  EXPECT_EQ(folder.render("s.ron", 1).at(0, 0), image.at(0, 1));
}

TEST(AmethystSheet, AGridWorksOutWhatIsLeftOut) {
  AssetFolder folder;
  folder.write_png("s.png", {21, 13});
  const auto last_cell = [&](const std::string& fields) {
    EXPECT_EQ(folder.bake("s.ron", "Grid((texture_width: 21, texture_height: 13, columns: 2, " +
                                       fields + "))"),
              "");
    const auto sheet = folder.get<Sheet>("s");
    return std::pair{sheet.frame_count(), sources_of(sheet).back()};
  };
  EXPECT_EQ(last_cell(""), std::pair(2, Rect{10, 0, 10, 13}));
  EXPECT_EQ(last_cell("rows: Some(3)"), std::pair(6, Rect{10, 8, 10, 4}));
  EXPECT_EQ(last_cell("sprite_count: 3"), std::pair(3, Rect{0, 6, 10, 6}));
  EXPECT_EQ(last_cell("cell_size: (5, 4), position: (1, 2)"), std::pair(4, Rect{6, 6, 5, 4}));
  EXPECT_EQ(last_cell("rows: 2, position: (3, 3)"), std::pair(4, Rect{12, 8, 9, 5}));
  EXPECT_EQ(folder.warnings, "");
  EXPECT_EQ(last_cell("rows: 1, cell_size: (12, 4)"), std::pair(2, Rect{12, 0, 12, 4}));
  EXPECT_THAT(folder.warnings, HasSubstr("the grid overflows: it needs 24 x 4"));
}

TEST(AmethystSheet, MistakesAreNamed) {
  AssetFolder folder;
  EXPECT_THAT(folder.bake("s.ron", two_cells), HasSubstr("expected 's.png' beside it"));
  folder.write_png("s.PNG", {16, 4});
  EXPECT_EQ(folder.bake(), "");
  EXPECT_THAT(folder.warnings, HasSubstr("for an image of 8 x 4, but its image is 16 x 4"));
  EXPECT_THAT(
      folder.bake(
          "s.ron",
          "(texture_width: 8, texture_height: 4, sprites: [(x: 0, y: 0, widht: 1, height: 1)])"),
      HasSubstr("s.ron:1:49: the field 'width' is missing"));
  EXPECT_THAT(folder.warnings, HasSubstr("unknown field 'widht'; did you mean 'width'?"));
  EXPECT_THAT(folder.bake("s.ron", "Grid((texture_width: 8, texture_height: 4, columns: 0))"),
              HasSubstr("s.ron:1:53: expected a number from 1 to 16384, found 0"));
  EXPECT_THAT(folder.bake("s.ron", "(texture_width: 8, texture_height: 4, sprites: [])"),
              HasSubstr("no frames"));
}

TEST(DisplayFile, SetsTheTitleTheSizeAndTheWindowsStyle) {
  AssetFolder folder;
  folder.write_png("art/icon.png", {2, 2}, blue);
  ASSERT_EQ(folder.bake("config/display.ron",
                        R"(DisplayConfig(title: "锦鲤", dimensions: Some((500, 400)),
      min_dimensions: (50, 40), max_dimensions: None, fullscreen: Some(MonitorIdent(0, "name")),
      resizable: false, decorations: false, maximized: true, always_on_top: true, visibility: false,
      icon: Some("art\\icon.png"), transparent: true, multitouch: true, multisampling: 4, vsync: false))") +
                folder.warnings,
            "");
  const auto display = folder.get<Display>("config/display");
  const WindowStyle& style = display.window_style;
  EXPECT_EQ(display.title, "锦鲤");
  EXPECT_EQ(display.view, (Size{500, 400}));
  EXPECT_EQ(display.window, (Size{500, 400}));
  EXPECT_EQ(style.smallest, (Size{50, 40}));
  EXPECT_TRUE(style.largest.empty());
  EXPECT_TRUE(style.fullscreen && style.maximized && style.always_on_top);
  EXPECT_FALSE(style.resizable || style.decorated || style.visible || style.vsync);
  EXPECT_EQ(folder.pack.get(style.icon).at({1, 1}), blue);
}

TEST(DisplayFile, AnUnknownFieldIsOnlyAWarningWithTheNearestName) {
  AssetFolder folder;
  ASSERT_EQ(folder.bake("d.ron", "(fullscreen: false,\n vysnc: false, dimentions: (1, 1))"), "");
  EXPECT_THAT(folder.warnings,
              HasSubstr("d.ron:2:2: warning: unknown field 'vysnc'; did you mean 'vsync'?"));
  EXPECT_TRUE(folder.get<Display>("d").window_style.vsync);
  EXPECT_FALSE(folder.get<Display>("d").window_style.fullscreen);
  EXPECT_EQ(folder.get<Display>("d").view, Display().view);
}

TEST(DisplayFile, AGamesOwnFileIsNotTakenForOneBecauseItHasATitle) {
  AssetFolder folder;
  EXPECT_EQ(folder.bake("level.ron", "(title: 3, gravity: 9.8, waves: [], boss: None)"), "");
  EXPECT_EQ(folder.pack.size(), 0U);
}

}  // namespace
}  // namespace kohaku::test
