#include <kohaku/tilemap/follow.hpp>

#include "tilemap/project.hpp"

namespace kohaku::test {
namespace {

using testing::HasSubstr;

Fixed between(Random& random, Fixed low, Fixed high) { return random.between(low, high); }

std::vector<std::string> filled(int width, int height, char tile) {
  return {static_cast<std::size_t>(height), std::string(static_cast<std::size_t>(width), tile)};
}

TEST(Slide, ABoxPressedAgainstAFloorOrAWallCrossesEverySeam) {
  Project project;
  std::vector<std::string> rows = filled(40, 40, '.');
  for (std::string& row : rows) row[0] = '2';
  rows.back() = std::string(40, '2');
  const Tilemap map = project.bake_map(map_text(rows));
  Random random = Random::seeded(1);
  for (int round = 0; round < 2000; ++round) {
    const Vec2 size{between(random, 1, 20), between(random, 1, 20)};
    const Fixed along = between(random, 100, 200);
    const Fixed speed = between(random, -60, 60);
    const Fixed push = between(random, 1, 30);
    const Slide walking = map.slide(Box::at({along, 312 - size.y}, size), {speed, push});
    ASSERT_EQ(walking.moved, (Vec2{speed, 0}));
    ASSERT_EQ(walking.normal, (Vec2{0, -1}));
    ASSERT_EQ(map.slide(Box::at({8, along}, size), {-push, speed}).moved, (Vec2{0, speed}));
  }
}

TEST(Slide, NoSpeedGetsABoxIntoOrThroughAWall) {
  Project project;
  const Tilemap map =
      project.bake_map(map_text({"222222", "2....2", "2.2..2", "2..3.2", "2....2", "222222"}));
  Random random = Random::seeded(2);
  for (const Vec2 size : {Vec2{0, 0}, Vec2{5.3, 7.1}, Vec2{8, 8}}) {
    Box box = Box::at({8, 8}, size);
    for (int round = 0; round < 1000; ++round) {
      const int speed = round % 50 == 0 ? 30000 : 20;
      box = box.moved(
          map.slide(box, {between(random, -speed, speed), between(random, -speed, speed)}).moved);
      ASSERT_FALSE(map.is_blocked(box));
      ASSERT_TRUE(map.bounds().grown(-8).contains(box.center()));
    }
  }
}

TEST(Slide, ABoxThatStartsInsideAWallGetsOut) {
  Project project;
  const Tilemap map = project.bake_map(map_text({".2.."}));
  EXPECT_TRUE(map.is_blocked(Box::at({9, 1}, {4, 4})));
  EXPECT_EQ(map.slide(Box::at({9, 1}, {4, 4}), {12, 0}).moved, (Vec2{12, 0}));
}

TEST(Slide, ACollisionRectangleFlipsWithItsTile) {
  Project project;
  const Box above = Box::at({2, -10}, {4, 4});
  EXPECT_EQ(project.bake_map(map_text({"3"})).slide(above, {0, 40}).moved.y, 11);
  EXPECT_EQ(project.bake_map(replaced(map_text({"3"}), ">3,", ">1073741827"))
                .slide(above, {0, 40})
                .moved.y,
            6);
}

TEST(Tilemap, AHiddenSolidLayerStopsABoxAndTellsItsTiles) {
  Project project;
  const Tilemap map = project.bake_map(
      replaced(map_text({".12"}, "", "visible='0' offsetx='4'"), "<data",
               "<properties><property name='solid' type='bool' value='true'/></properties><data"));
  EXPECT_EQ(map.slide(Box::at({0, 0}, {4, 4}), {40, 0}).moved.x, 8);
  EXPECT_FALSE(map.tile_at({11, 0}));
  EXPECT_EQ(map.tile_at({20, 7.9}, "ground").value_or(Tile()).type, "wall");
  EXPECT_FALSE(map.tile_at({20, 0}, "sky"));
}

TEST(Tilemap, NoDamagedByteMakesACheckedMapReadOutsideItself) {
  Project project;
  project.copy("features.tmx", "map.tmx");
  const Bytes sound = project.bake().find(Project::map.id, Tilemap::tag).value().data;
  EXPECT_FALSE(Tilemap::check(sound.first(sound.size() - 1)));
  for (std::size_t i = 0; i < sound.size(); ++i) {
    std::vector<std::byte> data(sound.begin(), sound.end());
    data[i] ^= std::byte{0xC1};
    if (!Tilemap::check(data)) continue;
    const Tilemap map = Tilemap::read(data);
    EXPECT_LE(abs(map.slide(Box::at({0, 0}, {4, 4}), {60, 40}).moved.x), 60);
    EXPECT_LE(map.find_object(1U).value_or(PlacedObject()).name.size(), data.size());
  }
}

TEST(Drawing, ThereIsNoSeamAndNoNeighboursPixelAtAnyPositionAndZoom) {
  Project project;
  project.write("map.tmx", map_text(filled(40, 40, '1')));
  // Beneath is the background, and around each tile of the sheet a margin.
  const auto is_of_tile = [](Color c) {
    return c == Color::hex(0x305080) || c == Color::hex(0xF0C040) || c == Color::white() ||
           c == Color::black();
  };
  TestGame game(project.game(show_map));
  Random random = Random::seeded(3);
  for (int round = 0; round < 200; ++round) {
    game.resource<Camera>() = {.center = {between(random, 100, 200), between(random, 100, 200)},
                               .zoom = between(random, 0, 4) + 0.25_fx};
    const host::Picture picture = game.picture();
    ASSERT_TRUE(std::ranges::all_of(picture.pixels(), is_of_tile)) << round;
  }
}

TEST(Drawing, WithTheCameraStillOnlyAnAnimatedTileIsDamage) {
  Project project;
  project.write("map.tmx", map_text({"1111", "1611", "1111"}));
  TestGame game(project.game(show_map));
  const host::Picture first = game.picture();
  const auto sent = [&] { return game.engine().counts().bus.pixels; };
  const auto at_first = sent();
  game.run(90_ms);
  EXPECT_EQ(sent(), at_first);
  game.run(200_ms);
  EXPECT_EQ(sent() - at_first, 64);
  EXPECT_EQ(game.picture().at(12, 14), Color::hex(0x308040));
  game.run(150_ms);
  EXPECT_TRUE(game.picture() == first);
}

TEST(Drawing, ThePartialPictureEqualsAFullRedraw) {
  Project project;
  project.copy("features.tmx", "map.tmx");
  const Game both = project.game(show_map);
  TestGame partial(both);
  TestGame full(both);
  full.engine().renderer().set_full_redraw(true);
  Random random = Random::seeded(4);
  for (int round = 0; round < 200; ++round) {
    const Camera camera{.center = {between(random, -10, 70), between(random, -10, 60)},
                        .zoom = round % 8 == 0 ? 1 : between(random, 0, 2) + 0.25_fx};
    for (TestGame* game : {&partial, &full}) {
      if (round % 4 == 0) game->resource<Camera>() = camera;
      game->frame(70_ms);
    }
    ASSERT_TRUE(partial.picture() == full.picture()) << round;
  }
}

TEST(Drawing, AParallaxLayerMovesByItsShareOfTheCamerasWay) {
  Project project;
  project.write("map.tmx", map_text({"1"}, "", "parallaxx='0.25'"));
  TestGame game(project.game(show_map));
  for (const int x : {0, 16, -32}) {
    game.resource<Camera>().center = {x, 12};
    const host::Picture picture = game.picture();
    EXPECT_EQ(picture.at(16 - x / 4, 0), Color::hex(0x305080));
    EXPECT_EQ(picture.at(15 - x / 4, 0), Color::hex(0xFF00FF));
  }
}

TEST(Drawing, ATileObjectIsDrawnWhereItsEntityIsAndUnderLaterLayers) {
  Project project;
  project.write("map.tmx", map_text({"2222"},
                                    "<objectgroup><object gid='1' x='8' y='8'/></objectgroup>"
                                    "<layer><data encoding='csv'>0,0,0,3</data></layer>"));
  TestGame game(project.game(show_map));
  EXPECT_EQ(game.picture().at(8, 0), Color::hex(0x305080));
  game.first<Transform>().position.x += 12;
  const host::Picture moved = game.picture();
  EXPECT_EQ(moved.at(8, 0), Color::hex(0x803030));
  EXPECT_EQ(moved.at(20, 0), Color::hex(0x305080));
  EXPECT_EQ(moved.at(24, 0), Color::hex(0x308040));
}

class Cameras : public testing::Test {
 protected:
  template <class Rule>
  void start(const Rule& rule) {
    project_.write(
        "map.tmx",
        map_text(filled(20, 2, '1'),
                 "<objectgroup><object type='CameraTarget' x='80' y='4'/></objectgroup>"));
    game_.emplace(project_.game(show_map), TestOptions{.prepare = [rule](Engine& engine) {
                    engine.world().insert_resource(rule);
                  }});
  }
  Transform& target() { return game_->first<Transform>(); }
  Vec2 center_after(int steps) {
    game_->step(steps);
    return game_->resource<Camera>().center;
  }

 private:
  Project project_;
  std::optional<TestGame> game_;
};

TEST_F(Cameras, FollowingStartsOnTheTargetAllowsSlackAndStaysInTheMap) {
  start(FollowCamera{.slack = {5, 5}});
  EXPECT_EQ(center_after(0), (Vec2{80, 8})) << "the map is lower than the view, so it is centred";
  target().position.x = 84;
  EXPECT_EQ(center_after(1).x, 80);
  target().position.x = 100;
  EXPECT_EQ(center_after(1).x, 95);
  target().position.x = 500;
  EXPECT_EQ(center_after(1).x, 160 - 16);
}

TEST_F(Cameras, ALaggingCameraComesToRestButCutsAfterATeleport) {
  start(FollowCamera{.lag = 200_ms});
  target().position.x = 110;
  EXPECT_NEAR(to_double(center_after(12).x), 100, 1);
  EXPECT_EQ(center_after(60).x, 110);
  target().teleport({30, 4});
  EXPECT_EQ(center_after(1).x, 30);
}

TEST_F(Cameras, ARoomCameraMovesOnlyAtADoor) {
  start(RoomCamera{});
  EXPECT_EQ(center_after(0), (Vec2{80, 12}));
  for (const auto& [place, center] : {std::pair{95, 80}, {96, 112}, {-50, 16}, {900, 144}}) {
    target().position.x = place;
    EXPECT_EQ(center_after(1).x, center);
  }
}

std::string objects(const std::string& text) {
  return map_text({"1"}, "<objectgroup>\n" + text + "</objectgroup>");
}

std::string object_with(const std::string& attributes, const std::string& properties) {
  return objects("<object x='8' y='8' width='4' height='2' " + attributes + "><properties>\n" +
                 properties + "</properties></object>");
}

TEST(Level, AnObjectOverridesItsPrefab) {
  Project project;
  project.write("crate.ron",
                "Prefab(components: [Thing(count: 1, speed: 2), CameraTarget], children: "
                "[(components: [])])");
  project.write(
      "map.tmx",
      object_with("",
                  "<property name='prefab' value='crate'/><property name='count' value='7'/>"
                  "<property name='CameraTarget' type='bool' value='false'/>"));
  TestGame game(project.game(show_map));
  EXPECT_EQ(game.first<Thing>().count, 7);
  EXPECT_EQ(game.first<Thing>().speed, 2);
  EXPECT_EQ(game.count<With<CameraTarget>>(), 0U);
  EXPECT_EQ((game.first<Transform, Without<MapObject>>().position), (Vec2{10, 9}));
}

TEST(Level, LoadingTheNextReplacesTheObjectsButNotWhatWasKept) {
  Project project;
  project.write("map.tmx", objects("<object id='1' type='Thing'/><object id='2'/>"));
  project.write("cave.tmx", objects("<object id='5'/>"));
  TestGame game(project.game(show_map));
  game.world().remove<MapObject>(Query<Thing>(game.world()).first());
  game.resource<Level>().next = Handle<Tilemap>::named("cave");
  game.step();
  EXPECT_EQ(game.world().entity_count(), 2U);
  EXPECT_EQ(game.count<Thing>(), 1U);
  EXPECT_EQ(game.first<MapObject>().id, 5U);
  EXPECT_EQ(game.world().events<LevelLoaded>().size(), 1U);
}

TEST(Level, AWrongClassPropertyOrPrefabIsAFaultWithItsFileAndLine) {
  Project project;
  project.write("crate.ron", "Prefab(components: [Thing])");
  const auto fault = [&](const std::string& map) {
    project.write("map.tmx", map);
    return project.fault();
  };
  EXPECT_EQ(fault(object_with("type='Thng'", "")),
            "map.tmx:5: the game has no component 'Thng'; did you mean 'Thing'?");
  EXPECT_EQ(fault(object_with("type='Thing'", "<property name='sped' value='1'/>")), "");
  EXPECT_THAT(project.warnings,
              testing::ElementsAre("map.tmx:6: warning: no component of this object has a field "
                                   "'sped'; did you mean 'speed'?"));
  for (const std::string type : {"Thing2", "Things", "Transport"}) {
    EXPECT_EQ(fault(object_with("type='" + type + "'", "")), "") << type;
  }
  EXPECT_EQ(fault(object_with("", "<property name='prefab' value='crat'/>")),
            "map.tmx:6: there is no prefab 'crat'; did you mean 'crate'?");
  EXPECT_THAT(fault(object_with("", "<property name='Thing.count' value='many'/>")),
              HasSubstr("map.tmx:6: 'count' takes"));
  project.write("thing.tx", replaced(project.read("thing.tx"), "wild", "wilt"));
  EXPECT_THAT(fault(objects("<object template='thing.tx'/>")),
              HasSubstr("thing.tx:7: 'mood' takes"));
  EXPECT_EQ(
      fault(objects(
          "<properties><property name='spawn' value='false'/></properties><object type='Note'/>")),
      "");
}

/// Two layers of few tiles, some mirrored, over a picture whose lower rows are opaque.
std::string any_map(Random& random) {
  const auto cells = [&](Fixed empty) {
    std::string text;
    for (int i = 0; i < 20 * 6; ++i) {
      const std::uint32_t flips = random.chance(0.2) ? random.below(8U) << 29U : 0;
      text += std::to_string(random.chance(empty) ? 0 : random.between(1, 6) | flips) + ",";
    }
    return "<layer><data encoding='csv'>" + text + "</data></layer>";
  };
  return "<map orientation='orthogonal' tilewidth='8' tileheight='8' width='20' height='6'>"
         "<tileset firstgid='1' source='tiles.tsx'/>" +
         cells(0) +
         "<imagelayer offsety='9' repeatx='1' parallaxx='0.5'><image "
         "source='hills.png'/></imagelayer>" +
         cells(random.chance(0.5) ? 0.1_fx : 0.7_fx) + "</map>";
}

TEST(Drawing, ABoardsQuickPathsShowWhatAWindowShows) {
  Project project;
  host::Picture hills({21, 20}, Color::hex(0x20A040));
  for (int x = 0; x < 21; ++x) {
    for (int y = 0; y < x % 7; ++y) hills.at(x, y) = Color::clear();
  }
  project.write("hills.png", host::encode_png(hills));
  ASSERT_TRUE(use_kernels(KernelSet::scalar));
  // RGB565 rounds, and blends in fewer levels.
  const auto is_near = [](Color a, Color b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) < 16;
  };
  Random random = Random::seeded(5);
  for (int map = 0; map < 6; ++map) {
    project.write("map.tmx", any_map(random));
    const Game both = project.game([](App& app) {
      show_map(app);
      app.display({.view = {96, 40}});
    });
    Limits thin_bands = Limits::desktop();
    thin_bands.band_pixels = 96 * 3;
    TestGame board(both, {.panel = PanelProfile{.size = {96, 40}, .high_byte_first = map % 3 != 0},
                          .limits = thin_bands});
    TestGame window(both);
    window.engine().renderer().set_full_redraw(true);
    for (int round = 0; round < 20; ++round) {
      const Camera camera{.center = {between(random, 0, 160), between(random, 0, 48)},
                          .zoom = round % 4 == 3 ? 2 : 1};
      for (TestGame* game : {&board, &window}) {
        game->resource<Camera>() = camera;
        game->frame(70_ms);
      }
      ASSERT_TRUE(std::ranges::equal(board.picture().pixels(), window.picture().pixels(), is_near))
          << map << ", " << round;
    }
  }
}

TEST(Drawing, AMovingLayerDamagesOnlyTheCellsThatHoldTiles) {
  Project project;
  project.write("map.tmx", map_text({"1...", "....", "...1"}));
  TestGame game(project.game(show_map),
                {.panel = PanelProfile{.size = {32, 24}, .window_microseconds = 1}});
  game.run(100_ms);
  game.resource<Camera>().center.x += 1;
  game.run(100_ms);
  EXPECT_EQ(game.engine().counts().bus.pixels, 8 * 8 + 9 * 8);
}

TEST(Tilemap, AMostlyClearImageOfItsHasRunsOnlyIfAsked) {
  Project project;
  host::Picture stars({64, 64}, Color::clear());
  for (int x = 0; x < 40; ++x) stars.at(x, 9) = Color::hex(0x010203 * x);
  project.write("stars.png", host::encode_png(stars));
  const auto form = [&] { return project.bake().get(Handle<Image>::named("stars")).format; };
  EXPECT_EQ(form(), ImageFormat::runs_indexed8);
  project.write("map.tmx", map_text({"1"}, "<imagelayer><image source='stars.png'/></imagelayer>"));
  EXPECT_EQ(form(), ImageFormat::indexed8);
  project.write("stars.png.ron", "(prefer: Size)");
  EXPECT_EQ(form(), ImageFormat::runs_indexed8);
}

TEST(Tilemap, AnOpaqueImageLayerStopsNothing) {
  Project project;
  project.write("wall.png", host::encode_png(host::Picture({8, 8}, Color::white())));
  const Tilemap map =
      project.bake_map(map_text({"1"}, "<imagelayer><image source='wall.png'/></imagelayer>"));
  EXPECT_FALSE(map.is_blocked(Box::at({1, 1}, {4, 4})));
}

}  // namespace
}  // namespace kohaku::test
