// Walls that are drawn as objects, and tiles with shapes.
#include "tilemap/case.hpp"

namespace kohaku::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string walls(const std::string& objects) {
  return map_text({"."}, "<objectgroup>" + properties(property("solid", "bool", "true")) + objects +
                             "</objectgroup>");
}

Fixed landing(const Tilemap& map, Fixed x, Fixed width = 4) {
  return -16 + map.slide(Box::at({x, -20}, {width, 4}), {0, 200}).moved.y;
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

}  // namespace
}  // namespace kohaku::test
