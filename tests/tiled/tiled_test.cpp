// The pictures named NAME.expected.png are from Tiled 1.8: tmxrasterizer --hide-layer objects.
#include <algorithm>

#include "import/render.hpp"
#include "tilemap/project.hpp"

namespace kohaku::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string fixture(const std::string& name) {
  return host::read_file(source("tests/tiled/maps/" + name));
}

host::Picture rendered(const std::filesystem::path& file) {
  const bake::Source map(file, host::read_file(file));
  bake::Import import(map);
  host::Picture picture = bake::render(import, 0);
  EXPECT_THAT(import.result().warnings, testing::IsEmpty());
  return picture;
}

int largest_difference(const host::Picture& a, const host::Picture& b) {
  if (a.size() != b.size()) return 255;
  int largest = 0;
  for (std::size_t i = 0; i < a.pixels().size(); ++i) {
    const Color p = a.pixels()[i];
    const Color q = b.pixels()[i];
    largest =
        std::max({largest, std::abs(p.a - q.a), std::abs(p.r * p.a - q.r * q.a) / 255,
                  std::abs(p.g * p.a - q.g * q.a) / 255, std::abs(p.b * p.a - q.b * q.a) / 255});
  }
  return largest;
}

class Fixture : public testing::TestWithParam<std::string> {};

TEST_P(Fixture, GivesTiledsOwnPicture) {
  std::filesystem::path file = source("tests/tiled/maps/" + GetParam());
  const host::Picture picture = rendered(file);
  EXPECT_LE(largest_difference(picture, host::load_png(file.replace_extension(".expected.png"))),
            2);
}

TEST_P(Fixture, ReadsTheSameHoweverItWasSaved) {
  const std::string clean = fixture(GetParam());
  const host::Picture expected = rendered(source("tests/tiled/maps/" + GetParam()));
  std::string utf16 = "\xFF\xFE";
  for (const char letter : clean) utf16 += {letter, '\0'};
  const std::string slash = GetParam().ends_with(".tmx") ? "\\" : "\\\\";
  for (const std::string& variant :
       {replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), "\xEF\xBB\xBF" + clean, utf16,
        replaced(clean, "\n ", "\n\t"), replaced(clean, "tiles.tsx", "TILES.TSX"),
        replaced(clean, "tiles.tsx", "." + slash + "tiles.tsx"),
        replaced(clean, "tiles.tsx", "C:" + slash + "art" + slash + "tiles.tsx")}) {
    const Project project;
    EXPECT_TRUE(rendered(project.write("Höhle 1.DAT", variant)) == expected)
        << variant.substr(0, 400);
  }
}

TEST_P(Fixture, CutAnywhereIsAnErrorThatNamesTheFile) {
  const std::string whole = fixture(GetParam());
  const Project project;
  for (std::size_t size = 0; size + 2 < whole.size(); size += whole.size() / 23) {
    const std::string file = project.write("cut " + GetParam(), whole.substr(0, size));
    EXPECT_THAT(failure_of([&] { rendered(file); }), testing::StartsWith(file + ":"));
  }
}

INSTANTIATE_TEST_SUITE_P(Tiled, Fixture,
                         testing::Values("flips.tmx", "flips.tmj", "features.tmx", "features.tmj",
                                         "infinite.tmx", "infinite.tmj"),
                         [](const auto& info) { return replaced(info.param, ".", "_"); });

std::string with_data(const std::string& data) {
  return replaced(map_text({"12"}), "<data encoding='csv'>1,2,</data>", data);
}

TEST(Tiled, EveryEncodingGivesTheSameMap) {
  Project project;
  const auto baked = [&](const std::string& text) {
    project.write("map.tmx", text);
    return project.bake().checksum();
  };
  const std::uint32_t expected = baked(map_text({"12"}));
  for (const char* data :
       {"<data><tile gid='1'/><tile gid='2'/></data>",
        "<data encoding='base64'>\n AQAAAAIAAAA=\n</data>",
        "<data encoding='base64' compression='zlib'>eJxjZGBgYAJiAAAYAAQ=</data>",
        "<data encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkYGBgAmIAfBeBAwgAAAA=</data>",
        "<data encoding='base64' compression='zstd'>KLUv/SAIQQAAAQAAAAIAAAA=</data>"}) {
    EXPECT_EQ(baked(with_data(data)), expected) << data;
  }
}

TEST(Tiled, ObjectsTakeTemplatesAndPropertiesInBothNotations) {
  for (const std::string notation : {".tmx", ".tmj"}) {
    Project project;
    project.copy("features" + notation, "map" + notation);
    TestGame game(project.game(show_map));
    const Thing& thing = game.first<Thing>();
    EXPECT_EQ(thing.count, -4);
    EXPECT_EQ(thing.mood, Mood::wild);
    EXPECT_EQ(thing.color, Color::from_argb(0x80112233));
    EXPECT_EQ(thing.label, "a<b");
    EXPECT_EQ(thing.icon, Handle<Image>::named("sign"));
    EXPECT_EQ(thing.home, (Vec2{1.5, 0}));
    EXPECT_EQ((game.first<Transform, With<Thing>>().position), (Vec2{16, 20}));
    EXPECT_EQ(game.world().get<MapObject>(thing.friendly)->id, 2U);

    const auto route = game.engine().app().pack().get(Project::map).find_object("route");
    ASSERT_TRUE(route);
    EXPECT_THAT(route->points, testing::ElementsAre(Vec2{10, 30}, Vec2{10, 40}, Vec2{6, 40}));
  }
}

TEST(Tiled, AJsonMapMayHaveMoreCellsThanOtherJsonHasValues) {
  std::string cells;
  for (int i = 0; i < 1000 * 1001; ++i) cells += "1,";
  cells.back() = ']';
  Project project;
  const bake::Source map(project / "map.tmj",
                         R"({"width":1000,"height":1001,"tilewidth":8,"tileheight":8,
    "tilesets":[{"firstgid":1,"source":"tiles.tsx"}],"layers":[{"type":"tilelayer","data":[)" +
                             cells + "}]}");
  bake::Import import(map);
  bake::importer_of(map).bake(import);
  EXPECT_LT(import.result().assets.back().data.size(), 1000 * 1001 + 1000)
      << "a byte for each cell";
}

TEST(Tiled, AnUnknownAttributeIsAWarningWithTheNearestName) {
  Project project;
  project.bake_map(map_text({"1"}, "", "opactiy='0.5'"));
  EXPECT_THAT(project.warnings,
              testing::Contains(AllOf(HasSubstr("map.tmx:3:22"), HasSubstr("'opacity'"))));
}

/// Bakes with little memory and time, so that an error that comes only after much work is a
/// failure.
std::string error_of(const std::string& map, const std::string& name = "",
                     const std::string& text = "") {
  const Project project;
  project.write("map.tmx", map);
  if (!name.empty()) project.write(name, text);
  // The sanitizers reserve terabytes of addresses.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || defined(__clang__)
  const std::string caps = "ulimit -t 5";
#else
  const std::string caps = "ulimit -t 2 && ulimit -v 200000";
#endif
  const Outcome outcome = run({"/bin/sh", "-c", caps + R"( && exec "$0" pack "$1" -o "$2")",
                               program("kohaku"), project.path(), project / "out.pack"});
  EXPECT_EQ(outcome.status, 1) << outcome.err;
  EXPECT_FALSE(std::filesystem::exists(project / "out.pack"));
  return outcome.err;
}

TEST(TiledErrors, AMissingTilesetOrImageIsNamed) {
  EXPECT_THAT(
      error_of(replaced(map_text({"1"}), "tiles.tsx", "tile.tsx")),
      HasSubstr("map.tmx:2:23: cannot find the file 'tile.tsx'; did you mean 'tiles.tsx'?"));
  EXPECT_THAT(error_of(map_text({"1"}), "tiles.tsx",
                       replaced(fixture("tiles.tsx"), "tiles.png", "gone.png")),
              HasSubstr("tiles.tsx:3:9: cannot find the file 'gone.png'"));
}

TEST(TiledErrors, ACutFileSaysSo) {
  EXPECT_THAT(error_of(fixture("features.tmx").substr(0, 900)), HasSubstr("cut short"));
}

TEST(TiledErrors, ADecompressionBombStopsAtTheLayersSize) {
  // A zstd frame of blocks that each repeat a zero 131,072 times: 12 GiB in all.
  std::string bomb = "KLUv/QBY";
  for (int i = 0; i < 32768; ++i) bomb += "AgAQAAIAEAACABAA";
  EXPECT_THAT(
      error_of(with_data("<data encoding='base64' compression='zstd'>" + bomb + "AwAQAA==</data>")),
      HasSubstr("expected 2 tiles for 2 x 1 cells, found data that decompresses to more"));
  EXPECT_THAT(
      error_of(with_data("<data encoding='base64' "
                         "compression='zlib'>eNrtwQENAAAAwqD3T20ON6AAAAAAAAAAAADg3wAnEAAB</data>")),
      HasSubstr("decompresses to more"));
}

TEST(TiledErrors, AFileThatRefersToItselfIsNamed) {
  EXPECT_THAT(error_of(map_text({"1"}, "<objectgroup><object template='thing.tx'/></objectgroup>"),
                       "thing.tx", "<template><object template='thing.tx'/></template>"),
              HasSubstr("thing.tx:1:19: a template cannot refer to itself"));
  EXPECT_THAT(error_of(map_text({"1"}), "tiles.tsx", "<tileset source='tiles.tsx'/>"),
              HasSubstr("cannot refer to a tileset"));
  EXPECT_THAT(error_of(replaced(map_text({"1"}), "tiles.tsx", "map.tmx")),
              HasSubstr("expected a Tiled tileset, found 'map'"));
}

TEST(TiledErrors, AnAbsurdSizeIsRefusedBeforeAnythingIsMade) {
  const std::string map = map_text({"1"});
  EXPECT_THAT(error_of(replaced(map, " width='1'", " width='2000000000'")),
              HasSubstr("from 1 to 32767 for 'width'"));
  EXPECT_THAT(error_of(replaced(map, " width='1'", " width='30000'")),
              HasSubstr("limit of 32767 pixels"));
  EXPECT_THAT(error_of(map_text({"1"}, "", "width='30000' height='30000'")),
              HasSubstr("over the limit"));
  std::string nested;
  for (int i = 0; i < 100000; ++i) nested += "<group>";
  EXPECT_THAT(error_of(map_text({"1"}, nested + replaced(nested, "<", "</"))),
              HasSubstr("nesting"));
}

TEST(TiledErrors, WhatIsNotSupportedIsNamed) {
  for (const char* orientation : {"isometric", "staggered", "hexagonal"}) {
    EXPECT_THAT(error_of(replaced(map_text({"1"}), "orthogonal", orientation)),
                HasSubstr(orientation));
  }
  EXPECT_THAT(error_of(map_text({"1"}, "", "mode='screen'")),
              HasSubstr("'screen' is not supported"));
  EXPECT_THAT(error_of(replaced(map_text({"1"}), "firstgid='1'", "firstgid='2'")),
              HasSubstr("the tile 1 is in no tileset"));
}

}  // namespace
}  // namespace kohaku::test
