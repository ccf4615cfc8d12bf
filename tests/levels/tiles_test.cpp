#include <kohaku/bodies/bodies.hpp>
#include <kohaku/levels/tiles.hpp>

#include "tilemap/project.hpp"

namespace kohaku::test {
namespace {

using testing::HasSubstr;

const std::string keep =
    "<properties><property name='keep' type='bool' value='true'/></properties>";

/// Gives the tiles of `map_text` classes: 1 is "a", 2 the solid "wall", 6 the animated "f", and 7
/// is "tall".
class Quarry : public Project {
 public:
  explicit Quarry(const std::vector<std::string>& rows, const std::string& more = "") {
    std::string tiles =
        replaced(read("tiles.tsx"), "<tile id=\"5\">", "<tile id=\"5\" type=\"f\">" + keep);
    tiles = replaced(tiles, "type=\"wall\">\n  <properties>",
                     "type=\"wall\"><properties><property name='keep' type='bool' value='true'/>");
    write("tiles.tsx", replaced(tiles, "</tileset>",
                                "<tile id='0' type='a'>" + keep +
                                    "</tile><tile id='3' type='spare'/></tileset>"));
    write("map.tmx",
          replaced(map_text(rows, more), "<layer name='ground'",
                   "<tileset firstgid='7' name='big' tilewidth='8' tileheight='8'><tile id='0' "
                   "type='tall'>" +
                       keep + "<image source='tall.png'/></tile></tileset><layer name='ground'"));
  }

  template <std::size_t Capacity = 100>
  Game level() {
    return game([](App& app) {
      app.display({.view = {48, 48}, .background = Color::hex(0xFF00FF)});
      app.add(changing_tiles<Capacity>);
      app.add(bodies);
      app.insert_resource(Level{.next = map});
      app.insert_resource(Camera{.center = {24, 24}});
    });
  }
};

Tiles tiles_of(TestGame& game) {
  return Tiles::from_parameters(game.world(),
                                *game.engine().app().services().find<detail::LevelParts>());
}

TEST(ChangingTiles, AChangeReachesLookUpsWallsAndBodiesUntilTheLevelIsLoadedAgain) {
  Quarry quarry({"....", "....", ".22.", "...."});
  TestGame game(quarry.level());
  const Tiles tiles = tiles_of(game);
  const Entity stone = game.world().spawn(Transform{{12, 4}}, Body{.size = {4, 4}, .gravity = 600});
  game.step(30);
  EXPECT_EQ(game.world().get<Transform>(stone)->position.y, 14);

  tiles.clear("ground", {12, 20});
  tiles.set("ground", {12, 28}, "wall");
  tiles.set("ground", {-1, 28}, "wall");
  EXPECT_FALSE(tiles.map().tile_at({12, 20}));
  EXPECT_EQ(tiles.map().tile_at({12, 28})->type, "wall")
      << "beyond the part of the layer that is baked";
  EXPECT_EQ(tiles.map().tile_at({20, 20})->type, "wall");
  EXPECT_FALSE(tiles.map().tile_at({-1, 28}));
  EXPECT_EQ(tiles.map().slide(Box::at({9, 0}, {4, 4}), {0, 99}).moved.y, 20);
  EXPECT_TRUE(game.engine().app().pack().get(Project::map).tile_at({12, 20}));
  game.step(30);
  EXPECT_EQ(game.world().get<Transform>(stone)->position.y, 22);

  game.resource<Level>().next = Project::map;
  game.step();
  EXPECT_TRUE(tiles.map().tile_at({12, 20}));
  EXPECT_FALSE(tiles.map().is_blocked(Box::at({9, 25}, {4, 4})));
}

TEST(ChangingTiles, TheyAreInTheWorldWhateverTheCapacityAndCostNoRoomOnceUndone) {
  Quarry quarry({"2.", ".."});
  Quarry same({"2.", ".."});
  TestGame game(quarry.level<2>());
  TestGame roomy(same.level<50>());
  const std::uint64_t before = game.world().hash();
  std::vector<std::byte> snapshot(game.world().snapshot_size());
  ASSERT_TRUE(game.world().snapshot(snapshot));
  for (const Tiles& tiles : {tiles_of(game), tiles_of(roomy)}) {
    tiles.set("ground", {9, 9}, "a");
    tiles.set("ground", {9, 9}, "f");
    tiles.clear("ground", {0, 0});
  }
  EXPECT_NE(game.world().hash(), before);
  EXPECT_EQ(game.world().hash(), roomy.world().hash());
  tiles_of(roomy).set("ground", {0, 0}, "wall");
  tiles_of(roomy).clear("ground", {9, 9});
  EXPECT_EQ(roomy.world().hash(), before);
  ASSERT_TRUE(game.world().restore(snapshot));
  EXPECT_TRUE(tiles_of(game).map().tile_at({0, 0}));
}

TEST(ChangingTiles, MistakesAreNamed) {
  const auto failure = [](const std::function<void(const Tiles&)>& change) {
    Quarry quarry(
        {"1.."},
        "<layer name='empty'><data encoding='csv'>0,0,0</data></layer><layer name='kept'>" + keep +
            "<data encoding='csv'>0,0,0</data></layer>");
    TestGame game(quarry.level<2>());
    change(tiles_of(game));
    return failure_of([&] { game.step(); });
  };
  EXPECT_THAT(failure([](const Tiles& tiles) { tiles.set("ground", {}, "spare"); }),
              HasSubstr("map.tmx has no tile of the class 'spare'; one that is not painted needs "
                        "the property `keep`"));
  EXPECT_THAT(failure([](const Tiles& tiles) { tiles.clear("empty", {}); }),
              HasSubstr("no layer of tiles named 'empty'"));
  EXPECT_EQ(failure([](const Tiles& tiles) { tiles.set("kept", {20, 0}, "a"); }), "");
  EXPECT_THAT(failure([](const Tiles& tiles) {
                for (const int x : {0, 8, 16}) tiles.set("kept", {x, 0}, "a");
              }),
              HasSubstr("more than 2 cells differ from the map; raise the N of changing_tiles<N>"));
  EXPECT_THAT(failure_of([] {
                TestGame game([](App& app) {
                  app.add(tilemaps);
                  app.on_start("look", [](LevelMap /*map*/) {});
                });
              }),
              HasSubstr("no level is loaded"));
}

TEST(ChangingTiles, AChangedMapLooksLikeOneThatWasPaintedSo) {
  const std::map<char, std::string> classes{
      {'.', ""}, {'1', "a"}, {'2', "wall"}, {'6', "f"}, {'7', "tall"}};
  const std::vector<std::string> first{"..........", ".22222221.", ".22222221.", ".22262221.",
                                       ".22222221.", ".11111111.", "..........", ".........."};
  Random random = Random::seeded(1);
  for (const std::optional<PanelProfile>& panel :
       {std::optional<PanelProfile>(), std::optional(panels::st7789)}) {
    std::vector<std::string> rows = first;
    Quarry quarry(rows);
    TestGame game(quarry.level(), {.panel = panel});
    for (int round = 0; round < 12; ++round) {
      for (int count = random.between(0, 6); count > 0; --count) {
        const Point cell{random.between(0, 9), random.between(0, 7)};
        const char tile = rows[cell.y][cell.x] = "..1267"[random.between(0, 5)];
        tiles_of(game).set("ground", {8 * cell.x, 8 * cell.y}, classes.at(tile));
      }
      if (round % 3 == 2) {
        game.resource<Camera>().teleport(
            {random.between(10_fx, 70_fx), random.between(10_fx, 50_fx)});
        game.resource<Camera>().zoom = round == 8 ? 1.3_fx : 1_fx;
      }
      game.run(150_ms);

      Quarry painted(rows);
      TestGame wanted(painted.game([](App& app) {
        app.display({.view = {48, 48}, .background = Color::hex(0xFF00FF)});
        app.add(tilemaps);
        app.insert_resource(Level{.next = Project::map});
      }),
                      {.panel = panel});
      wanted.world().insert_resource(game.resource<Camera>());
      wanted.step(9 * (round + 1));
      ASSERT_TRUE(game.picture() == wanted.picture()) << round;
    }
  }
}

TEST(ChangingTiles, UnderAPanningCameraAPanelThatScrollsShowsWhatAFullRedrawWould) {
  Quarry quarry(std::vector<std::string>(6, "2222216222..2222"));
  const Game level = quarry.level();
  TestGame game(level, {.panel = panels::st7789_scroll});
  Random random = Random::seeded(2);
  for (int frame = 0; frame < 40; ++frame) {
    const Vec2 place{random.between(0, 127), random.between(0, 47)};
    tiles_of(game).set("ground", place, std::array{"", "a", "f", "tall"}[frame % 4]);
    game.resource<Camera>().teleport({24, 10 + frame});
    game.frame(50_ms);
    const host::Picture shown = game.picture();
    host::require(game.engine().load_pack(level.pack));  // It forgets the last frame.
    ASSERT_TRUE(shown == game.picture()) << frame;
  }
}

TEST(ChangingTiles, AChangeSendsOnlyItsCell) {
  Quarry quarry(std::vector<std::string>(6, "222222"));
  TestGame game(quarry.game([](App& app) {
    app.display({.view = {240, 240}});
    app.add(changing_tiles<4>);
    app.insert_resource(Level{.next = Project::map});
  }),
                {.panel = panels::st7789});
  game.frame();
  tiles_of(game).set("ground", {20, 20}, "a");
  game.run(100_ms);
  EXPECT_GE(game.engine().counts().bus.pixels, 64);
  EXPECT_LE(game.engine().counts().bus.pixels, 24 * 32) << "what its tallest tile can cover";
}

}  // namespace
}  // namespace kohaku::test
