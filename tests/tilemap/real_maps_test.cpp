// What maps from real games hold. Each folder of tests/cases stands for one kind of such thing.
#include <kohaku/base/detail/running.hpp>
#include <kohaku/scene/sprite.hpp>
#include <kohaku/tilemap/follow.hpp>
#include <kohaku/tilemap/world_map.hpp>

#include "import/render.hpp"
#include "tilemap/project.hpp"

namespace kohaku::test {

enum class Temper : std::uint8_t { calm, wary = 4, angry = 9 };
KOHAKU_REFLECT(Temper, calm, wary, angry);

struct Enemy {
  int hp = 1;
  Temper mood = Temper::calm;
  Handle<Image> face;
};
KOHAKU_REFLECT(Enemy, hp, mood, face);

namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Color red = Color::hex(0xFF0000);
constexpr Color green = Color::hex(0x00FF00);
constexpr Color grey = Color::hex(0x5A5A5A);

/// A folder of tests/cases, whose map is `m`.
class Case : public Project {
 public:
  static constexpr auto m = Handle<Tilemap>::named("m");

  explicit Case(const std::string& name) : Project(source("tests/cases/" + name)) {
    static_cast<void>(storage_of<Enemy, Role::component>());
  }

  Tilemap baked_map() { return bake().get(m); }
  void edit(const std::string& from, const std::string& to, const std::string& file = "m.tmx") {
    write(file, replaced(read(file), from, to));
  }
  Game level() {
    return game([](App& app) {
      app.display({.view = {64, 48}, .background = Color::black()});
      app.add(sprites);
      app.add(tilemaps);
      app.insert_resource(Level{.next = m});
    });
  }
  host::Picture rendered(bool with_objects) {
    const bake::Source file(*this / "m.tmx", read("m.tmx"));
    bake::Import import(file);
    import.draws_objects = with_objects;
    return bake::render(import, 0);
  }
};

std::string property(const std::string& name, const std::string& type, const std::string& value) {
  return "<property name='" + name + "' type='" + type + "' value='" + value + "'/>";
}

std::string properties(const std::string& all) { return "<properties>" + all + "</properties>"; }

std::string walls(const std::string& objects) {
  return map_text({"."}, "<objectgroup>" + properties(property("solid", "bool", "true")) + objects +
                             "</objectgroup>");
}

Fixed landing(const Tilemap& map, Fixed x, Fixed width = 4) {
  return -16 + map.slide(Box::at({x, -20}, {width, 4}), {0, 200}).moved.y;
}

TEST(Stacking, ObjectsLieBetweenLayersInTiledsOrder) {
  Case folder("objects-under-later-tiles");
  EXPECT_EQ(TestGame(folder.level()).picture().at(4, 4), red);
  folder.edit(">4,0<", ">4,4<");
  EXPECT_EQ(TestGame(folder.level()).picture().at(20, 4), grey);
}

TEST(Stacking, ALayerOfShapesHidesNoActor) {
  for (const std::string object : {"<object x='0' y='0' width='9' height='9'/>",
                                   "<object type='Enemy' width='9' height='9'/>"}) {
    Case folder("camera-jitter");
    folder.edit(" <layer ", "<objectgroup>" + object + "</objectgroup><layer ");
    folder.edit("\">0,", "\">4,");
    TestGame game(folder.level());
    game.world().spawn(Transform{{4, 4}}, Sprite{.image = Handle<Image>::named("red")});
    EXPECT_EQ(game.picture().at(4, 4), red);
  }
}

TEST(Stacking, APrefabsSpriteLiesWhereItsLayerDoes) {
  Case folder("camera-jitter");
  folder.write("red.ron", "Prefab(components: [Sprite(image: \"red\")])");
  const auto actor = [](const char* x) {
    return std::string("<objectgroup><object y='4' x='") + x + "'>" +
           properties(property("prefab", "file", "red.ron")) + "</object></objectgroup>";
  };
  const auto tiles = [](const char* cells) {
    return std::string("<layer width='3' height='1'><data encoding='csv'>") + cells +
           "</data></layer>";
  };
  folder.edit("</map>",
              actor("4") + tiles("2,2,0") + actor("20") + actor("36") + tiles("0,0,4") + "</map>");
  const host::Picture picture = TestGame(folder.level()).picture();
  EXPECT_EQ(picture.at(4, 4), green);
  EXPECT_EQ(picture.at(20, 4), red);
  EXPECT_EQ(picture.at(36, 4), grey);
}

TEST(Stacking, TileObjectsKeepTheirOrderWhenALevelIsLoadedAgain) {
  Case folder("render-omits-tile-objects");
  folder.edit("<object id=\"1\"", "<object id='9' gid='2' x='0' y='16'/><object id=\"1\"");
  TestGame game(folder.level());
  for (int round = 0; round < 3; ++round) {
    EXPECT_EQ(game.picture().at(4, 4), red) << round;
    game.resource<Level>().next = Case::m;
    game.step();
  }
}

TEST(TileObjects, RenderDrawsThemIfAsked) {
  Case folder("render-omits-tile-objects");
  EXPECT_EQ(folder.rendered(false).at(4, 4), grey);
  EXPECT_EQ(folder.rendered(true).at(4, 4), red);
}

TEST(TileObjects, KeepTheirAspectIfTheTilesetSaysSo) {
  Case folder("object-fill-mode");
  for (const host::Picture& picture : {folder.rendered(true), TestGame(folder.level()).picture()}) {
    EXPECT_EQ(picture.at(2, 4), grey);
    EXPECT_EQ(picture.at(16, 4), red);
  }
}

TEST(TileObjects, MoveWithTheirLayersParallax) {
  Case folder("render-omits-tile-objects");
  folder.edit("name=\"o\"", "parallaxx='0.5'");
  const host::Picture picture = TestGame(folder.level()).picture();
  EXPECT_EQ(picture.at(15, 4), grey);
  EXPECT_EQ(picture.at(16, 4), red);
}

int first_column_of(const host::Picture& picture, Color color) {
  for (int x = 0; x < picture.width(); ++x) {
    for (int y = 0; y < picture.height(); ++y) {
      if (picture.at(x, y) == color) return x;
    }
  }
  return -1;
}

TEST(Steadiness, AStillSpriteKeepsToTheTilesAndAFollowedOneToTheScreen) {
  Case folder("camera-jitter");
  const Game panning = folder.game([](App& app) {
    app.display({.view = {160, 64}, .background = Color::black()});
    app.add(sprites);
    app.add(tilemaps);
    app.insert_resource(Level{.next = Case::m});
    app.insert_resource(FollowCamera{.slack = {}, .lag = {}});
    app.world().spawn(Transform{{250.3, 30}}, Sprite{.image = Handle<Image>::named("green")},
                      CameraTarget{});
    app.on_step("walk", [](Query<Transform, With<CameraTarget>> all) {
      all.each([](Transform& at) { at.position.x += 0.37_fx; });
    });
  });
  const Color blue = Color::hex(0x0000FF);
  Random random = Random::seeded(5);
  for (const int fps : {60, 47, 144, 30}) {
    TestGame game(panning, {.fps = fps});
    game.world().spawn(Transform{{random.between(280_fx, 281_fx), 10}},
                       Sprite{.image = Handle<Image>::named("red")});
    game.run(50_ms);
    std::set<int> gaps;
    std::set<int> places;
    for (int frame = 0; frame < 40; ++frame) {
      game.frame(1_s / fps);
      const host::Picture picture = game.picture();
      ASSERT_GE(std::min(first_column_of(picture, red), first_column_of(picture, blue)), 1);
      gaps.insert(first_column_of(picture, red) - first_column_of(picture, blue));
      places.insert(first_column_of(picture, green));
    }
    EXPECT_EQ(gaps.size(), 1U) << fps;
    EXPECT_THAT(places, ElementsAre(76)) << fps;
  }
}

TEST(Solids, AnObjectOfASolidLayerIsAWall) {
  Case folder("solid-object-layer");
  const Box box = Box::at({0, 4}, {8, 8});
  EXPECT_EQ(folder.baked_map().slide(box, {40, 0}).moved.x, 24);
  folder.edit("value=\"true\"", "value=\"false\"");
  EXPECT_EQ(folder.baked_map().slide(box, {40, 0}).moved.x, 40);
}

TEST(Solids, ATileObjectIsSolidByItsTilesShapeUnlessItIsAnActor) {
  Project project;
  const auto lands_at = [&](const std::string& attributes) {
    return landing(project.bake_map(map_text({"."},
                                             "<objectgroup><object x='0' y='16' width='8' "
                                             "height='16' " +
                                                 attributes + "/></objectgroup>")),
                   2);
  };
  EXPECT_EQ(lands_at("gid='3'"), 10);
  EXPECT_EQ(lands_at("gid='1073741827'"), 0);
  EXPECT_EQ(lands_at("gid='3' rotation='90'"), 16);
  EXPECT_EQ(lands_at("gid='1'"), 184);
  EXPECT_EQ(lands_at("gid='3' type='Thing'"), 184);
  EXPECT_EQ(
      lands_at("gid='3'>" + properties(property("Thing.count", "int", "1")) + "</object><object"),
      184);
}

TEST(Solids, ATileWithTwoBoxesIsSolidAsDrawn) {
  Case folder("tile-two-boxes");
  const Tilemap map = folder.baked_map();
  EXPECT_FALSE(map.is_blocked(Box::at({8, 8}, {4, 4})));
  EXPECT_TRUE(map.is_blocked(Box::at({8, 3}, {4, 4})));
  EXPECT_TRUE(map.is_blocked(Box::at({3, 8}, {4, 4})));
  EXPECT_THAT(folder.warnings, IsEmpty());

  detail::Running first_release = detail::running;
  first_release.engine_rules = 1;
  const detail::RunningScope replaying(first_release);
  EXPECT_TRUE(map.is_blocked(Box::at({8, 8}, {4, 4})));
}

TEST(Solids, AMirroredSlopeIsASlopeAndARoundShapeWarns) {
  Case folder("slope-flipped-no-warning");
  const Tilemap map = folder.baked_map();
  for (const Fixed x : {1_fx, 4.25_fx, 11_fx}) EXPECT_EQ(landing(map, x), x);
  EXPECT_FALSE(map.is_blocked(Box::at({16, 0}, {2, 2})));
  EXPECT_TRUE(map.is_blocked(Box::at({23, 0}, {2, 2})));
  EXPECT_THAT(folder.warnings, ElementsAre(HasSubstr("approximated")));
}

TEST(Solids, ABoxWalksUpAndDownHillsOfTilesWithoutCatching) {
  Project project;
  project.write("tiles.tsx",
                replaced(project.read("tiles.tsx"), " <tile id=\"5\">",
                         "<tile id='3'><objectgroup><object x='0.1' y='7.9'><polygon "
                         "points='0,0 7.8,-7.7 8,0'/></object></objectgroup></tile><tile id='5'>"));
  const Tilemap map = project.bake_map(replaced(
      map_text({"....42X....", "...4222X...", "..422222X..", "22222222222"}), "X", "2147483652"));
  Random random = Random::seeded(6);
  for (int round = 0; round < 200; ++round) {
    const Vec2 size{random.between(0_fx, 12_fx), random.between(1_fx, 12_fx)};
    const Fixed speed = random.between(0.2_fx, 7_fx) * (round % 2 == 0 ? 1 : -1);
    Box box = Box::at({speed > 0 ? 0 : 76, 24 - size.y}, size);
    Fixed highest = box.max.y;
    while (box.min.x >= 0 && box.min.x <= 76) {
      const Slide slide = map.slide(box, {speed, 8});
      ASSERT_EQ(slide.moved.x, speed) << round;
      box = box.moved(slide.moved);
      ASSERT_FALSE(map.is_blocked(box)) << round;
      highest = min(highest, box.max.y);
    }
    EXPECT_EQ(highest, 0);
  }
}

TEST(Solids, ASteepSlopeIsAWallThatABoxSlidesDown) {
  Project project;
  const Tilemap map =
      project.bake_map(walls("<object y='40'><polygon points='0,0 20,-40 20,0'/></object>"
                             "<object x='-50' y='40' width='100' height='4'/>"));
  const Slide pushed = map.slide(Box::at({-10, 36}, {4, 4}), {20, 0});
  EXPECT_EQ(pushed.moved, (Vec2{6, 0}));
  EXPECT_EQ(pushed.normal, (Vec2{-1, 0}));
  EXPECT_EQ(landing(map, 10), 40);
}

TEST(Solids, AShapeIsSolidWhereItIsFilledAndNoBoxGetsThrough) {
  Random random = Random::seeded(7);
  Project project;
  for (int shape = 0; shape < 12; ++shape) {
    std::vector<std::pair<double, double>> corners;
    std::string points;
    for (int i = 0; i < 3 + shape; ++i) {
      const auto& [x, y] = corners.emplace_back(random.below(400U) / 4.0, random.below(400U) / 4.0);
      points += std::to_string(x) + "," + std::to_string(y) + " ";
    }
    const Tilemap map = project.bake_map(
        walls("<object><polygon points='" + points +
              "'/></object><object><polyline points='-30,-20 130,-31 120,130 -30,130 -30,-20'/>"
              "</object>"));
    for (int round = 0; round < 300; ++round) {
      const Vec2 point{random.between(0_fx, 100_fx), random.between(0_fx, 100_fx)};
      const double x = point.x.raw() / 65536.0;
      const double y = point.y.raw() / 65536.0;
      bool inside = false;
      for (std::size_t i = 0, j = corners.size() - 1; i < corners.size(); j = i++) {
        const auto [ax, ay] = corners[i];
        const auto [bx, by] = corners[j];
        if ((ay > y) != (by > y) && x < ax + (bx - ax) * (y - ay) / (by - ay)) inside = !inside;
      }
      ASSERT_EQ(map.is_blocked({point, point}), inside) << points << x << " " << y;
    }
    Box box = Box::at({-15, -15}, {shape % 4, shape % 3 * 2});
    for (int round = 0; round < 300; ++round) {
      const Fixed speed = round % 20 == 0 ? 3000 : 25;
      box = box.moved(
          map.slide(box, {random.between(-speed, speed), random.between(-speed, speed)}).moved);
      ASSERT_FALSE(map.is_blocked(box)) << points;
      ASSERT_TRUE((Box{{-30, -31}, {130, 130}}).contains(box.center())) << points;
    }
  }
}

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
