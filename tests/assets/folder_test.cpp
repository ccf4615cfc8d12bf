// Asset folders as real games have them: many formats, other tools' files, and files by thousands.
#include <algorithm>

#include "bake/embed.hpp"
#include "bake/pictures.hpp"
#include "baking.hpp"

namespace kohaku::test {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Numbers = std::initializer_list<std::int64_t>;

class Case : public AssetFolder {
 public:
  explicit Case(const std::string& name) {
    fs::copy(source("tests/cases/" + name), path(), fs::copy_options::recursive);
  }
};

std::vector<std::string> names_in(const Pack& pack) {
  std::vector<std::string> names(pack.size());
  for (std::size_t i = 0; i < pack.size(); ++i) names[i] = pack[i].name;
  std::ranges::sort(names);
  return names;
}

/// A BMP with the palette red, green, blue.
std::string bmp_of(Size size, int depth, int compression, Numbers data) {
  const std::string palette = depth > 8 ? "" : little_endian(4, {0xFF0000, 0x00FF00, 0x0000FF});
  const std::int64_t start = 54 + std::ssize(palette);
  return "BM" +
         little_endian(4, {start + std::ssize(data), 0, start, 40, size.width, size.height}) +
         little_endian(2, {1, depth}) +
         little_endian(4, {compression, std::ssize(data), 0, 0, std::ssize(palette) / 4, 0}) +
         palette + little_endian(1, data);
}

/// A GIF of 3 x 1 whose frames cover the last two pixels, with green and then the clear index.
std::string gif_of(int frames) {
  std::string gif = "GIF89a" + little_endian(1, {3, 0, 1, 0, 0x80, 0, 0, 255, 0, 0, 0, 255, 0});
  for (int frame = 0; frame < frames; ++frame) {
    gif += little_endian(1, {0x21, 0xF9, 4, 1, 0, 0, 0, 0, 0x2C, 1, 0, 0, 0, 2, 0, 1, 0, 0});
    gif += little_endian(1, {2, 2, 0x0C, 0x0A, 0});
  }
  return gif + ";";
}

/// A mid-grey JPEG of 8 x 8, whose one block has no coefficients.
std::string gray_jpeg() {
  const auto table = [](int id) {
    return little_endian(1, {0xFF, 0xC4, 0, 20, id, 1}) + std::string(16, '\0');
  };
  return little_endian(1, {0xFF, 0xD8, 0xFF, 0xDB, 0, 67, 0}) + std::string(64, '\1') +
         little_endian(1, {0xFF, 0xC0, 0, 11, 8, 0, 8, 0, 8, 1, 1, 0x11, 0}) + table(0) +
         table(0x10) + little_endian(1, {0xFF, 0xDA, 0, 8, 1, 1, 0, 0, 63, 0, 0x3F, 0xFF, 0xD9});
}

/// Mono, with 8 bits a sample.
std::string wav_of(const std::string& samples) {
  return "RIFF" + little_endian(4, {36 + std::ssize(samples)}) + "WAVEfmt " +
         little_endian(4, {16, 0x10001, 8000, 8000, 0x80001}) + "data" +
         little_endian(4, {std::ssize(samples)}) + samples;
}

constexpr const char* one_frame = R"({"frame": {"x": 0, "y": 0, "w": 1, "h": 1}})";

std::vector<std::string> handles_in(AssetFolder& folder) {
  const bake::BakedFolder baked = folder.baker.bake();
  EXPECT_THAT(baked.errors, ElementsAre());
  std::vector<std::string> handles;
  for (const auto& handle : bake::handles_of(baked.pack, folder.baker.secondary_assets())) {
    handles.push_back(handle.identifier);
  }
  return handles;
}

std::vector<Color> pixels_of(const std::string& file) {
  return bake::decode_picture(file, "file").pixels();
}

TEST(Pictures, ABmpIsATileset) {
  const host::Picture map = Case("tileset-bmp").render("m.tmx");
  EXPECT_EQ(map.at(4, 4), red);
  EXPECT_EQ(map.at(20, 4), green);
}

TEST(Pictures, BmpsMayBeIndexedRunLengthCodedOrFromTheTop) {
  EXPECT_THAT(pixels_of(bmp_of({1, 2}, 24, 0, {255, 0, 0, 0, 0, 0, 255, 0})),
              ElementsAre(red, blue));
  EXPECT_THAT(pixels_of(bmp_of({1, -2}, 32, 0, {255, 0, 0, 0, 0, 0, 255, 0})),
              ElementsAre(blue, red));
  EXPECT_THAT(pixels_of(bmp_of({3, 1}, 4, 0, {0x21, 0, 0, 0})), ElementsAre(blue, green, red));
  EXPECT_THAT(pixels_of(bmp_of({3, 1}, 8, 1, {2, 1, 1, 2, 0, 1})), ElementsAre(green, green, blue));
}

TEST(Pictures, AreToldByTheirContentAndAnAnimationGivesItsFirstFrame) {
  AssetFolder folder;
  folder.write("photo.png", gray_jpeg());
  ASSERT_EQ(folder.bake("still.bmp", gif_of(1)), "");
  EXPECT_EQ(folder.warnings, "");
  EXPECT_THAT(picture_of(folder.get<Image>("still")).pixels(), ElementsAre(clear, green, clear));
  EXPECT_EQ(folder.get<Image>("photo").at({7, 7}), Color::hex(0x808080));
  ASSERT_EQ(folder.bake("moving.gif", gif_of(2)), "");
  EXPECT_THAT(folder.warnings, HasSubstr("moving.gif: warning: only its first frame"));
  ASSERT_EQ(folder.bake("moving.ron", "Grid((texture_width: 3, texture_height: 1, columns: 3))"),
            "");
  EXPECT_EQ(folder.render("moving.ron", 1).at(0, 0), green);
}

TEST(Pictures, ACutOrOversizeOneIsRefusedBeforeRoomIsMadeForIt) {
  const std::string gif = gif_of(1);
  for (const std::string& whole :
       {bmp_of({1, 1}, 32, 0, {1, 2, 3, 4}), gray_jpeg(), gif.substr(0, gif.size() - 1)}) {
    for (std::size_t size = 0; size < whole.size(); ++size) {
      EXPECT_THAT(failure_of([&] { pixels_of(whole.substr(0, size)); }), HasSubstr("file: "))
          << whole.substr(0, 2) << size;
    }
  }
  const Folder folder;
  const auto refusal = [&](const std::string& bytes) {
    return run_capped({"inspect", folder.write("big.png", bytes)}).err;
  };
  EXPECT_THAT(refusal(bmp_of({8000, 8000}, 32, 0, {})), HasSubstr("cut short"));
  EXPECT_THAT(refusal(bmp_of({20000, 1}, 8, 1, {})), HasSubstr("the limit is"));
  EXPECT_THAT(refusal("GIF89a\xFF\xFF\xFF\xFF" + gif.substr(10)), HasSubstr("the limit is"));
}

TEST(AsepriteCases, ScreenBlendsAndAZIndexOrdersOnlySiblingsInComposedGroups) {
  EXPECT_EQ(Case("ase-blend-modes").render("s.aseprite").at(0, 0), Color::hex(0xA164DE));
  EXPECT_EQ(Case("ase-z-index-groups").render("s.aseprite").at(0, 0), green);
}

TEST(JsonAtlas, FramesAreFoundByName) {
  Case folder("atlas-frame-names");
  folder.write_png("plain.png", {8, 4});
  ASSERT_EQ(folder.bake("plain.ron", two_cells), "");
  const auto sheet = folder.get<Sheet>("atlas");
  EXPECT_EQ(sheet.find_frame("door.png"), 0);
  EXPECT_EQ(sheet.find_frame("walk_1"), 2);
  EXPECT_EQ(sheet.find_frame("walk"), std::nullopt);
  EXPECT_EQ(folder.get<Sheet>("plain").find_frame(""), std::nullopt);
}

TEST(JsonAtlas, RotatedFramesStandUprightAndPagesBecomeOneSheet) {
  AssetFolder folder;
  host::Picture page({2, 3});
  page.at(1, 0) = red;
  page.at(0, 2) = green;
  folder.write("one.png", host::encode_png(page));
  folder.write_png("two.png", {1, 1}, blue);
  ASSERT_EQ(folder.bake("s.json", R"({"textures": [
    {"image": "one.png", "frames": [{"filename": "turned", "rotated": true,
      "frame": {"x": 0, "y": 0, "w": 3, "h": 2}, "pivot": {"x": 0, "y": 1}}]},
    {"image": "two.png", "frames": [{"filename": "dot", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]}]})"),
            "");
  EXPECT_THAT(names_in(folder.pack), ElementsAre("one", "s", "two"));
  EXPECT_EQ(folder.get<Sheet>("s").find_frame("dot"), 1);
  EXPECT_EQ(folder.get<Sheet>("s").frame(0).pivot, (Vec2{0, 2}));
  EXPECT_THAT(folder.render("s.json").pixels(),
              ElementsAre(red, clear, clear, clear, clear, green));
  EXPECT_THAT(folder.render("s.json", 1).pixels(), ElementsAre(blue));
}

TEST(JsonAtlas, PivotsAreUsedIfAskedFor) {
  AssetFolder folder;
  folder.write_png("s.png", {4, 2});
  const std::string frame = R"({"frame": {"x": 0, "y": 0, "w": 4, "h": 2}, )";
  ASSERT_EQ(folder.bake("s.json", R"({"frames": [)" + frame + R"("pivot": [0, 1]}, )" + frame +
                                      R"("anchor": "top"}]})"),
            "");
  EXPECT_THAT(folder.warnings, HasSubstr("write (pivots: true) in 's.json.ron'"));
  EXPECT_EQ(folder.get<Sheet>("s").frame(0).pivot, (Vec2{2, 1}));
  ASSERT_EQ(folder.bake("s.json.ron", "(pivots: true)"), "");
  EXPECT_THAT(folder.warnings, HasSubstr("its pivot is not two numbers"));
  EXPECT_EQ(folder.get<Sheet>("s").frame(0).pivot, (Vec2{0, 2}));
  EXPECT_EQ(folder.get<Sheet>("s").frame(1).pivot, (Vec2{2, 1}));
  ASSERT_EQ(folder.bake("s.json.ron", "(pivots: false)"), "");
  EXPECT_EQ(folder.warnings, "");
}

TEST(RonGrammar, TheCaseBakes) {
  Case folder("ron-grammar");
  ASSERT_EQ(folder.bake(), "");
  EXPECT_THAT(names_in(folder.pack), ElementsAre("byte", "hexsuffix", "i128", "u2028", "xid"));
}

TEST(RonGrammar, BytesRangesAndWideNumbersHaveTheirValues) {
  const bake::Source file("a.ron", R"([b'@', b'\xFF', 0x1f32, 0x1_0000_0000_0000_0000u128,
    b"a\xC3\xA9", br#"a"b"#, "\xE9", 1..=5, ..2.5, .., 名字, b, 1e999])");
  const std::vector<bake::Node>& items = file.ron().list(13);
  EXPECT_EQ(items[0].integer(), 64);
  EXPECT_EQ(items[1].integer(), 255);
  EXPECT_EQ(items[2].integer(), 0x1f32);
  EXPECT_EQ(items[3].number(), 0x1p64);
  EXPECT_EQ(items[4].text() + items[5].text() + items[6].text(), "aéa\"bé");
  EXPECT_EQ(items[7].at("start").integer() + items[7].at("end").integer(), 6);
  EXPECT_EQ(items[8].at("end").number(), 2.5);
  EXPECT_EQ(items[10].text() + items[11].text(), "名字b");
  const bake::Source wide_comma("a.ron", "[a，b]");
  EXPECT_THAT(failure_of([&] { static_cast<void>(wide_comma.ron()); }), HasSubstr("a.ron:1:3:"));
}

TEST(ForeignFiles, AreWarningsAndTheRestIsBaked) {
  Case folder("foreign-json");
  ASSERT_EQ(folder.bake(), "");
  EXPECT_THAT(folder.warnings, HasSubstr("theme.json: warning: passed over"));
  for (const auto& [name, text] : {
           std::pair{"empty.json", ""s},
           {"moves.json", R"({"actions": {"jump": 1}, "frames": [1, 2], "meta": {}})"},
           {"pyxel.json", R"({"tileswide": 2, "tilewidth": 8, "layers": [{"tiles": []}]})"},
           {"ui.ron", "Container(transform: (id: \"a\"), children: [Label(text: \"b\")])"},
           {"scene.ron", "Prefab(entities: [(data: ())])"},
           {"level.ron", "(sprites: [1], gravity: 9)"},
           {"old.ron", "(speed: 3; jump: 4)"},
           {"layout.xml", "<layout><box/></layout>"},
           {"map.js", R"(load({"tilewidth": 8, "layers": []}))"},
           {"anim.json", R"({ name: "x", "loop": "infinite", })"},
           {"window.json", R"({"window": {"frame": false,},})"},
           {"dot.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "width": 1, "height": 1}}]})"},
           {"enemy.ron", R"((name: "x", sprites: ["a.png", "b.png"]))"},
           {"todo.mp3", ""},
           {"todo.gif", ""},
           {"todo.ldtk", ""},
           {"trailer.gif", "version https://git-lfs.github.com/spec/v1"},
           {"aac.mp3", "ID3\3\0\0\0\0\0\1x\xFF\xF1\x50\x80"s},
           {"silent.wav", wav_of("")},
           {"tga.png", little_endian(2, {0, 2, 0, 0, 0, 0, 1, 1, 24}) + "bgr"},
           {"lost.json",
            R"({"textures": [{"image": "gone.png", "frames": [)"s + one_frame + "]}]}"},
           {"web.png", "RIFF\0\0\0\0WEBPVP8 "s},
       }) {
    EXPECT_EQ(folder.bake(name, text), "");
    EXPECT_THAT(folder.warnings, HasSubstr(name + ": warning: passed over"s));
  }
  EXPECT_EQ(folder.bake("web.json", R"({"frames": [)"s + one_frame + "]}"), "");
  EXPECT_THAT(folder.warnings, HasSubstr("its picture 'web.png' is a WebP"));
  EXPECT_THAT(names_in(folder.pack), ElementsAre("dot"));
}

TEST(ForeignFiles, ADamagedFileOfOurOwnKindsIsAnErrorThatNamesTheIgnoreFile) {
  for (const auto& [name, text] : {std::pair{"s.json", R"({"frames": [{"frame": {"x")"},
                                   {"m.json", R"({"compressionlevel": -1, "hei)"},
                                   {"d.ron", "(title: \"a\" dimensions: (1, 1))"},
                                   {"e.ron", "(dimensions: 3)"},
                                   {"p.gif", "GIF89a"},
                                   {"cut.bmp", "BM"},
                                   {"page.mp3", "<html>Not found</html>"}}) {
    EXPECT_THAT(AssetFolder().bake(name, text), HasSubstr(name + ":"s));
  }
  const Folder folder;
  folder.write("in/p.png", "\x89PNG");
  EXPECT_THAT(run_capped({"pack", folder / "in", "-o", folder / "out"}).err,
              HasSubstr("in/.kohakuignore"));
}

TEST(ForeignFiles, AHugeOneIsJudgedByItsFirstBytes) {
  const Folder folder;
  const auto make_huge = [&](const std::string& name, const std::string& start) {
    fs::resize_file(folder.write(name, start), std::uintmax_t{3} << 30U);
    return folder / name;
  };
  const std::string video = make_huge("in/intro.mp4", "\0\0\0 ftypisom"s);
  make_huge("in/data.json", "");
  const Outcome packed = run_capped({"pack", folder / "in", "-o", folder / "out"});
  EXPECT_EQ(packed.status, 0);
  EXPECT_THAT(packed.err, HasSubstr("intro.mp4: warning: passed over, since this is an MPEG-4"));
  EXPECT_THAT(run_capped({"inspect", video}).err, HasSubstr("MPEG-4"));
  EXPECT_THAT(run_capped({"render", make_huge("a.png", "\x89PNG"), "-o", folder / "b.png"}).err,
              HasSubstr("over the limit of 512 MiB"));
}

TEST(FolderBaker, OfTwoFilesWithOneNameThePreferredFormatIsBaked) {
  AssetFolder folder;
  folder.write("a.gif", gif_of(1));
  folder.write_png("a.png", {1, 1}, blue);
  ASSERT_EQ(folder.bake(), "");
  EXPECT_THAT(folder.warnings, HasSubstr("a.gif: warning: its image 'a' is left out, since"));
  EXPECT_EQ(folder.get<Image>("a").at({0, 0}), blue);

  // These two names have the same hash.
  folder.write_png("costarring.png", {1, 1});
  folder.write_png("liquid.png", {1, 1});
  ASSERT_EQ(folder.bake(), "");
  EXPECT_THAT(folder.warnings, HasSubstr("'liquid' is left out"));
}

TEST(FolderBaker, AMapKeepsItsOwnPictureBesideAnotherOfThatName) {
  Case folder("tileset-bmp");
  folder.write_png("tiles.png", {1, 1}, blue);
  ASSERT_EQ(folder.bake(), "");
  EXPECT_THAT(names_in(folder.pack), ElementsAre("m", "tiles", "tiles.bmp"));
}

TEST(FolderBaker, APreviewBesideASheetLeavesItsHandleAlone) {
  Case folder("ase-blend-modes");
  folder.write("s.gif", gif_of(1));
  const bake::PackWriter pack = folder.baker.bake().pack;
  EXPECT_THAT(bake::handles_header(pack, folder.baker.secondary_assets()),
              AllOf(HasSubstr(" s = kohaku::Handle<kohaku::Sheet>"), HasSubstr(" s_image = ")));
}

TEST(FolderBaker, ContentDecidesWhichFilesKeepTheirHandles) {
  AssetFolder folder;
  for (const char* name : {"cave.wav", "tiles.wav", "hero.wav"}) folder.write(name, wav_of("ab"));
  for (const char* name : {"tiles.png", "hero.jpg", "dot.png"}) folder.write_png(name, {1, 1});
  folder.write("cave.xml", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="1"
    tileheight="1"><tileset firstgid="1" name="t" tilewidth="1" tileheight="1" tilecount="1"
    columns="1"><image source="tiles.png" width="1" height="1"/></tileset><layer name="l" width="1"
    height="1"><data encoding="csv">1</data></layer></map>)");
  folder.write("dot.au", ".snd" + bytes({0, 0, 0, 24, 0, 0, 0, 2, 0, 0, 0, 2}) +
                             bytes({0, 0, 0x1F, 0x40, 0, 0, 0, 1, 1, 2}));
  EXPECT_THAT(handles_in(folder),
              ElementsAre("cave_sound", "cave_tilemap", "dot", "dot_sound", "hero_image",
                          "hero_sound", "tiles_image", "tiles_sound"));
}

TEST(FolderBaker, APhaserAtlasLeavesTheHandlesOfItsPagesAlone) {
  AssetFolder folder;
  folder.write_png("ui.png", {1, 1});
  folder.write("ui.json", R"({"textures": [{"image": "ui.png", "frames": [)"s + one_frame + "]}]}");
  EXPECT_THAT(handles_in(folder), ElementsAre("ui", "ui_sheet"));
}

TEST(FolderBaker, APngKeepsItsHandleWhenAnLdtkProjectUsesIt) {
  AssetFolder folder;
  folder.write_png("sky.png", {8, 4});
  folder.write("sky.wav", wav_of("ab"));
  folder.write("p.ldtk", R"({"jsonVersion": "1.5.3", "defs": {}, "levels": [{"identifier": "a",
    "uid": 0, "worldX": 0, "worldY": 0, "pxWid": 8, "pxHei": 4, "bgRelPath": "sky.png",
    "layerInstances": []}]})");
  EXPECT_THAT(handles_in(folder), testing::IsSupersetOf({"sky_image", "sky_sound"}));
  EXPECT_THAT(folder.baker.secondary_assets(), Not(testing::IsEmpty()));

  // Once a sheet has taken the picture, only the project gives its image.
  fs::remove(folder / "sky.wav");
  folder.write("sky.ron", two_cells);
  EXPECT_THAT(handles_in(folder), testing::IsSupersetOf({"sky", "sky_image"}));
}

TEST(FolderBaker, OnlyFilesAreTakenForOtherEnginesSideFiles) {
  AssetFolder folder;
  folder.write_png("ui.import/a.png", {1, 1});
  ASSERT_EQ(folder.bake("ui.import/a.png.import", "[remap]"), "");
  EXPECT_EQ(folder.warnings, "");
  EXPECT_THAT(names_in(folder.pack), ElementsAre("ui.import/a"));
}

TEST(FolderBaker, APartIsDroppedEvenIfItComesFirstAndReturnsWhenItsReaderGoes) {
  AssetFolder folder;
  folder.write_png("a.dat", {8, 4});
  folder.write_png("b.png", {8, 4});
  const auto sheet_of = [](const std::string& image) {
    return "Grid((texture_width: 8, texture_height: 4, columns: 2, image: \"" + image + "\"))";
  };
  folder.write("y.sheet", sheet_of("b.png"));
  ASSERT_EQ(folder.bake("z.ron", sheet_of("a.dat")), "");
  EXPECT_THAT(names_in(folder.pack), ElementsAre("y", "z"));
  EXPECT_THAT(folder.imported, Not(testing::Contains("b.png")));
  fs::remove(folder / "y.sheet");
  ASSERT_EQ(folder.bake(), "");
  EXPECT_THAT(names_in(folder.pack), ElementsAre("b", "z"));
}

TEST(FolderBaker, ASheetFindsTheOnlyPictureOfItsNameInAnotherFolder) {
  AssetFolder folder;
  folder.write_png("textures/Ship.png", {8, 4});
  ASSERT_EQ(folder.bake("sheets/ship.ron", two_cells), "");
  EXPECT_THAT(names_in(folder.pack), ElementsAre("sheets/ship"));
  folder.write_png("old/ship.png", {8, 4});
  EXPECT_THAT(folder.bake(), HasSubstr("cannot find its image"));
  EXPECT_EQ(folder.bake(".kohakuignore", "old/"), "");
}

TEST(IgnoreFile, TakesGitsPatternsInAnyFolderAndAChangeBakesAgain) {
  AssetFolder folder;
  for (const char* name : {"top", "art/top", "art/a_old", "art/b_old", "raw/x", "art/raw/x",
                           "art/deep/er/wip1", "art/wip2", "art/wipe", "#1"}) {
    folder.write_png(name + ".png"s, {1, 1});
  }
  folder.write("art/.kohakuignore", "!b_old.png\n");
  ASSERT_EQ(folder.bake(".kohakuignore",
                        "\xEF\xBB\xBF/top.png  \r\n# art\r\n\r\n*_old.*\r\nraw/\r\nwipe.png/\r\n"
                        "art/**/wip[0-9].png\r\n\\#1.png\r\n!raw/x.png"),
            "");
  EXPECT_THAT(names_in(folder.pack), ElementsAre("art/b_old", "art/top", "art/wipe"));
  EXPECT_FALSE(folder.baker.changed());
  folder.write("art/.kohakuignore", "t?p.png");
  EXPECT_TRUE(folder.baker.changed());
  ASSERT_EQ(folder.bake(), "");
  EXPECT_THAT(names_in(folder.pack), ElementsAre("art/wipe"));
}

TEST(Warnings, ManyOfOneKindAreSummedUpUnlessAllAreAskedFor) {
  const Folder folder;
  for (int i = 10; i < 50; ++i) folder.write("in/" + std::to_string(i) + ".glsl", "void main() {}");
  folder.write("in/z.ron", "(title: \"a\", vysnc: true)");
  EXPECT_THAT(run_capped({"pack", folder / "in", "-o", folder / "out"}).err,
              AllOf(HasSubstr("14.glsl"), Not(HasSubstr("15.glsl")),
                    HasSubstr("and 35 more warnings"), HasSubstr("vysnc")));
  EXPECT_THAT(run_capped({"pack", folder / "in", "-o", folder / "out", "--all-warnings"}).err,
              HasSubstr("49.glsl"));
}

}  // namespace
}  // namespace kohaku::test
