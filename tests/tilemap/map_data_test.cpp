// A map's properties, its project's classes, and the files beside it.
#include <kohaku/base/detail/running.hpp>
#include <kohaku/tilemap/world_map.hpp>

#include "tilemap/case.hpp"

namespace kohaku::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(MapData, TheMapsAndATilesPropertiesReachTheGame) {
  Case folder("map-and-tile-properties");
  folder.edit(">1,0<", ">1,2684354561<");
  const Tilemap map = folder.baked_map();
  EXPECT_EQ(map.properties().find<std::string_view>("music"), "cave");
  EXPECT_EQ(map.background(), Color::hex(0x204060));
  EXPECT_EQ(map.tile_at({4, 4}).value().properties.find<int>("hurts"), 3);
  EXPECT_EQ(map.tile_at({4, 4}).value().flips, Flips());
  EXPECT_EQ(map.tile_at({20, 4}).value().flips, (Flips{.x = true, .diagonal = true}));
}

TEST(MapData, APropertyReadsAsItsTypeAndAsNoOther) {
  Project project;
  const std::string all =
      properties(property("on", "bool", "true") + property("far", "int", "70000") +
                 property("pace", "float", "-1.5") + property("ink", "color", "#80112233") +
                 property("icon", "file", "sign.png") + property("mood", "string", "Wild") +
                 "<property name='home' type='class'>" + properties(property("x", "int", "4")) +
                 "</property><property name='stops' type='list'><item value='b'/><item "
                 "value='a'/></property>");
  const Tilemap map = project.bake_map(map_text({"1"}, "<group name='g' class='Room'>" + all +
                                                           "<objectgroup name='o'><object>" + all +
                                                           "</object></objectgroup></group>"));
  EXPECT_EQ(map.layer_count(), 3U);
  EXPECT_EQ(map.layer(1).type, "Room");
  EXPECT_EQ(map.object(0).layer, "o");
  for (const Properties& read :
       {map.find_layer("g").value().properties, map.object(0).properties}) {
    EXPECT_EQ(read.find<bool>("on"), true);
    EXPECT_EQ(read.find<int>("far"), 70000);
    EXPECT_EQ(read.find<Fixed>("pace"), -1.5_fx);
    EXPECT_EQ(read.find<Color>("ink"), Color::from_argb(0x80112233));
    EXPECT_EQ(read.find<Handle<Image>>("icon"), Handle<Image>::named("sign"));
    EXPECT_EQ(read.find<Mood>("mood"), Mood::wild);
    EXPECT_EQ(read.find<Properties>("home").value().find<Fixed>("x"), 4);
    EXPECT_EQ(read.find<Properties>("stops").value().at<std::string_view>(1), "a");
    EXPECT_EQ(read.name_at(0), "far");
    EXPECT_FALSE(read.find<Fixed>("far") || read.find<std::int16_t>("far") ||
                 read.find<int>("pace") || read.find<bool>("mood") || read.find<Mood>("far") ||
                 read.find<Properties>("on") || read.find<int>("gone") || read.at<int>(8));
  }
}

TEST(MapData, AClassThatIsNoComponentIsData) {
  Case folder("free-class-and-note");
  folder.edit("y=\"4\"/>", "y='4'>" +
                               properties(property("note", "string", "hi") +
                                          "<property value='1'/>" + property("a.b", "int", "2")) +
                               "</object><object type='enemy'/>");
  EXPECT_EQ(folder.fault(), "");
  EXPECT_THAT(folder.warnings, ElementsAre(HasSubstr("a property without a name"),
                                           HasSubstr("'enemy'; did you mean 'Enemy'?")));
  EXPECT_EQ(TestGame(folder.level()).count<MapObject>(), 2U);
  const PlacedObject object = folder.baked_map().object(1);
  EXPECT_EQ(object.type, "spawn point");
  EXPECT_EQ(object.properties.find<int>("a.b"), 2);
}

TEST(MapData, AMissingFileIsAWarningUnlessAComponentTakesIt) {
  Case folder("missing-file-property");
  EXPECT_EQ(folder.fault(), "");
  EXPECT_THAT(folder.warnings, ElementsAre(HasSubstr("open_gate.lua")));
  folder.edit("on_enter", "Enemy.face");
  EXPECT_THAT(folder.fault(), HasSubstr("there is no asset '../scripts/open_gate'"));
}

TEST(MapData, AnObjectTakesTheDefaultsOfItsClassAndThePropertiesOfItsTile) {
  for (const char* name : {"class-defaults", "tile-properties-not-inherited"}) {
    Case folder(name);
    EXPECT_EQ(TestGame(folder.level()).first<Enemy>().hp, 7) << name;
    EXPECT_EQ(folder.baked_map().object(0).properties.find<int>("hp"), 7) << name;
  }
}

TEST(MapData, ADefaultYieldsToWhatIsWrittenAndStopsNothing) {
  Case folder("class-defaults");
  folder.edit("\"int\",\n     \"value\": 7", "\"string\", \"value\": \"lots\"",
              "game.tiled-project");
  EXPECT_EQ(folder.fault(), "");
  EXPECT_THAT(folder.warnings, Contains(HasSubstr("game.tiled-project:15: warning: a default")));
  folder.edit("\"lots\"", "\"7\"", "game.tiled-project");
  folder.edit("height=\"8\"/>", ">" + properties(property("Enemy.hp", "int", "2")) + "</object>");
  EXPECT_EQ(TestGame(folder.level()).first<Enemy>().hp, 2);
}

TEST(MapData, ADefaultYieldsToAPrefab) {
  Case folder("class-defaults");
  folder.write("ogre.ron", "Prefab(components: [Enemy(hp: 20)])");
  folder.edit("height=\"8\"/>",
              ">" + properties(property("prefab", "file", "ogre.ron")) + "</object>");
  EXPECT_EQ(TestGame(folder.level()).first<Enemy>().hp, 20);
}

TEST(MapData, AClassIsForItsOwnUseAndADefaultOfFalseDecidesNothing) {
  Case folder("tile-two-boxes");
  folder.write("game.tiled-project", R"({"propertyTypes": [
    {"name": "Ground", "useAs": ["object"], "members": [{"name": "hp", "type": "int", "value": 1}]},
    {"name": "Ground", "useAs": ["tile"], "members": [{"name": "solid", "type": "bool", "value": false}]}]})");
  folder.edit("<tile id=\"0\"", "<tile id='0' type='Ground'");
  const Tilemap map = folder.baked_map();
  EXPECT_EQ(map.tile_at({1, 1}).value().properties.name_at(0), "solid");
  EXPECT_TRUE(map.is_blocked(Box::at({1, 1}, {1, 1})));
}

TEST(MapData, AnEnumerationGoesByItsNameInTheProjectOrElseByItsPosition) {
  Case folder("enum-as-number");
  const auto expect = [&](Temper temper) {
    EXPECT_EQ(TestGame(folder.level()).first<Enemy>().mood, temper);
    EXPECT_EQ(folder.baked_map().object(0).properties.find<Temper>("mood"), temper);
  };
  expect(Temper::angry);
  folder.write("game.tiled-project", R"({"propertyTypes": [{"name": "Mood", "type": "enum",
    "storageType": "int", "values": ["Angry", "Calm", "Wary"]}]})");
  expect(Temper::wary);
  folder.edit("value=\"2\"", "value=\"3\"");
  EXPECT_THAT(folder.fault(), HasSubstr("'mood' takes a value of Temper, not '3'"));
}

TEST(MapData, AClassThatContainsItselfIsAnError) {
  Case folder("class-defaults");
  folder.edit("\"int\",\n     \"value\": 7", R"("class", "propertyType": "Enemy", "value": {})",
              "game.tiled-project");
  folder.edit("\"object\"", R"("object", "property")", "game.tiled-project");
  EXPECT_THAT(failure_of([&] { folder.bake(); }), HasSubstr("does a class contain itself?"));
}

TEST(MapData, AFileInAClassLoadsAlikeFromBothNotations) {
  for (const char* name : {"x.tmx", "j.tmj"}) {
    Case folder("json-class-file-member");
    folder.write("m.tmx", folder.read(name));
    EXPECT_EQ(TestGame(folder.level()).first<Sprite>().image, Handle<Image>::named("dot")) << name;
  }
}

TEST(MapFiles, AMapAndItsExportAreOneMap) {
  Case folder("map-twin-export");
  folder.edit("[1, 2]", "[3]", "m.json");
  EXPECT_EQ(folder.baked_map().tile_at({20, 4}).value().id, 1U);
  EXPECT_THAT(folder.warnings, IsEmpty());
}

TEST(MapFiles, WhatTiledOpensBakes) {
  Project project;
  const Tilemap map =
      project.bake_map(replaced(map_text({"19"}), "<layer name='ground' >",
                                "<tileset firstgid='50' source='unused.tsx'/><layer/><imagelayer "
                                "visible='0'><image source='sketch.png'/></imagelayer><layer>" +
                                    properties(property("spawn", "string", "north"))));
  EXPECT_EQ(map.tile_at({12, 4}).value().id, 8U);
  EXPECT_THAT(project.warnings,
              ElementsAre(HasSubstr("has no data"), HasSubstr("'sketch.png'"),
                          HasSubstr("'spawn' has no effect"), HasSubstr("has no tile 8")));
}

TEST(MapFiles, AWorldPlacesItsMapsByListAndByPattern) {
  Case folder("tiled-world");
  folder.write("room-x2-y-1.tmx", folder.read("m.tmx"));
  folder.write("room-x3-y1.tmx.bak", "");
  folder.edit("}]}", R"(}, {"fileName": "gone.tmx"}], "patterns": [{"multiplierX": 32,
    "multiplierY": 16, "offsetX": 100000, "regexp": "room-x(?<x>\\d+)-y(-?\\d+)\\.tmx"}]})",
              "all.world");
  const WorldMap world = folder.bake().get(Handle<WorldMap>::named("all"));
  EXPECT_EQ(world.maps().size(), 2U);
  EXPECT_EQ(world.find(Case::m).value().area, (Rect{0, 0, 32, 16}));
  EXPECT_EQ(world.map_at({100064, -1}).value().map, Handle<Tilemap>::named("room-x2-y-1"));
  EXPECT_FALSE(world.map_at({32, 0}));
  EXPECT_THAT(folder.warnings, ElementsAre(HasSubstr("'gone.tmx' is left out")));
  folder.write(".kohakuignore", "room-*");
  EXPECT_EQ(folder.fault(), "");
  EXPECT_THAT(folder.warnings, Contains(HasSubstr("at 100064, -16 of this world is not among")));
}

TEST(MapFiles, AMapBakedWithoutDetailsStillOpens) {
  const std::string bytes = host::read_file(source("tests/tiled/version1.pack"));
  Pack pack;
  ASSERT_TRUE(pack.open(bytes_of(bytes)));
  const Tilemap map = pack.get(Project::map);
  EXPECT_EQ(map.find_object("crate").value().type, "Thing");
  EXPECT_EQ(map.find_object("crate").value().properties.size(), 0U);
  EXPECT_EQ(map.layer_count(), 0U);
  EXPECT_TRUE(map.is_blocked(map.bounds()));
  TestGame game(Game{.name = "test", .build = show_map, .pack = bytes_of(bytes)});
  EXPECT_EQ(game.first<Thing>().count, -4);
}

}  // namespace
}  // namespace kohaku::test
