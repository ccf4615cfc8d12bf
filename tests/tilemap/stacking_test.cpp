// Where a map's objects are drawn among its layers.
#include <kohaku/tilemap/follow.hpp>

#include "tilemap/case.hpp"

namespace kohaku::test {
namespace {

using testing::ElementsAre;

constexpr Color red = Color::hex(0xFF0000);
constexpr Color green = Color::hex(0x00FF00);
constexpr Color grey = Color::hex(0x5A5A5A);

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

}  // namespace
}  // namespace kohaku::test
