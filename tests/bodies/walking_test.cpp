// Bodies against the map.
#include "bodies/course.hpp"

namespace kohaku::test {
namespace {

TEST(Walking, ABodyFallsRestsJumpsAndMeetsWalls) {
  Course course({"#####", "#...#", "#...#", "#...#", "#####"});
  const Entity fox = course.add({20, 20});
  course.game.step();
  EXPECT_FALSE(course.body(fox).floor);
  course.game.step(30);
  EXPECT_EQ(course.place(fox), (Vec2{20, 32}));
  EXPECT_TRUE(course.body(fox).floor);
  EXPECT_EQ(course.body(fox).velocity, Vec2());

  course.steer(fox, {-3000, -3000}, 1);
  const Body& body = course.body(fox);
  EXPECT_EQ(course.place(fox), (Vec2{11, 18}));
  EXPECT_TRUE(body.left && body.ceiling && !body.right && !body.floor);
  EXPECT_EQ(body.moved, (Vec2{-9, -14}));
  EXPECT_EQ(body.velocity, Vec2());
}

TEST(Walking, ALongFallIsHeldToItsSpeedAndToTheWorld) {
  Course course({"."});
  const Entity stone = course.add({4, 30000}, {.gravity = 30000, .fastest_fall = 700});
  course.game.step(400);
  EXPECT_EQ(course.body(stone).velocity.y, 700);
  EXPECT_EQ(course.place(stone).y, Fixed::largest());
}

TEST(Walking, NoSpeedGetsThroughTheThinnestWalls) {
  Course course(
      {"."},
      wall_objects(
          "<object x='0' y='0'><polyline points='200,0 100,-100 0,0 0,200 200,200'/></object>"));
  course.add(Box::at({200, -1}, {Fixed::from_raw(2), 202}), Solid{});
  Random random = Random::seeded(1);
  for (const Fixed pull : {Fixed(0), gravity}) {
    const Entity dot =
        course.add({100, 100}, {.size = {0.25, 0.25}, .gravity = pull, .corner_slip = 3});
    for (int step = 0; step < 400; ++step) {
      const Fixed speed = step % 4 == 0 ? 30000 : 2000;
      course.steer(dot, {random.between(-speed, speed), random.between(-speed, speed)}, 1);
      const Vec2 at = course.place(dot);
      ASSERT_TRUE(at.x > 0 && at.x < 200 && at.y <= 200 && at.y > abs(at.x - 100) - 100) << at;
    }
  }
}

TEST(Walking, NothingCatchesOnASeam) {
  const std::string open(40, '.');
  Course course({std::string(40, '#'), open, open, "######----####--------######H###--######"});
  course.add(Box::at({320, 24}, {16, 8}), Solid{});
  course.add(Box::at({336, 24}, {500, 8}), Solid{.one_way = true});
  Random random = Random::seeded(2);
  for (int round = 0; round < 30; ++round) {
    // One fills the passage from floor to ceiling.
    const Entity fox = course.add(
        {random.between(4_fx, 12_fx), 24},
        {.size = {random.between(1_fx, 9_fx), round % 2 == 0 ? 16 : 7}, .gravity = gravity});
    const Fixed speed = random.between(200_fx, 1500_fx);
    while (course.place(fox).x < 350) {
      course.run(fox, speed, 1);
      ASSERT_EQ(course.body(fox).moved, (Vec2{speed * (1_s / 60), 0})) << course.place(fox);
      ASSERT_TRUE(course.body(fox).floor);
    }
    course.game.world().destroy(fox);
  }
}

TEST(Walking, ARunnerStaysOnTheSlopesOfAHill) {
  Course course(
      {"........................", "........................", ".........../##`.........",
       "........../####`..../`..", "........./######`../##`.", "########################"},
      wall_objects("<object x='192' y='40'><polygon points='0,0 37,-11 50,-11 61,-2 140,0 140,8 "
                   "0,8'/></object>"
                   "<object x='-100' y='40' width='100' height='8'/>"));
  Random random = Random::seeded(3);
  for (int round = 0; round < 40; ++round) {
    const int way = round % 2 == 0 ? 1 : -1;
    const Entity fox = course.add({way > 0 ? 10 : 290, 30},
                                  {.size = {random.between(1_fx, 12_fx), 10}, .gravity = gravity});
    course.game.step(20);
    const Fixed speed = way * random.between(60_fx, round < 30 ? 300_fx : 1500_fx);
    Fixed highest = 40;
    while (way > 0 ? course.place(fox).x < 280 : course.place(fox).x > 20) {
      course.run(fox, speed, 1);
      ASSERT_TRUE(course.body(fox).floor) << course.place(fox) << " at " << speed;
      ASSERT_EQ(course.body(fox).moved.x, speed * (1_s / 60)) << course.place(fox);
      highest = min(highest, course.place(fox).y);
    }
    EXPECT_LT(highest, 20);
    course.game.world().destroy(fox);
  }
}

TEST(Walking, AFastRunnerThatLandsOnASlopeStaysOnIt) {
  Course course(
      {"."}, wall_objects("<object x='0' y='0'><polygon points='0,0 3000,900 0,900'/></object>"));
  for (int height = 1; height < 20; ++height) {
    const Entity fox = course.add({10, -height});
    for (int step = 0; step < 100 && (step == 0 || course.body(fox).velocity.y > 0); ++step)
      course.run(fox, 900, 1);
    EXPECT_TRUE(course.body(fox).floor) << height;
  }
}

TEST(Walking, ABodyRestsOnASlopeCanJumpOffItAndFallsOffALedge) {
  Course course({"......", "......", "./##..", "####..", "......", "......"});
  const Entity fox = course.add({9, 10});
  course.game.step(60);
  EXPECT_EQ(course.place(fox), (Vec2{9, 20}));
  course.body(fox).velocity.y = -60;
  course.run(fox, -30, 1);
  EXPECT_FALSE(course.body(fox).floor);
  course.run(fox, 0, 30);
  ASSERT_TRUE(course.body(fox).floor);
  while (course.body(fox).floor) course.run(fox, 120, 1);
  EXPECT_LT(course.place(fox).y, 17) << "it leaves the ledge in an arc";
}

TEST(Walking, AOneWayPlatformHoldsOnlyFromAbove) {
  Course course({"......", "......", ".---r.", "......", "......", "######"});
  const Entity fox = course.add({16, 40});
  course.steer(fox, {0, -200}, 1);
  course.game.step(60);
  EXPECT_EQ(course.place(fox), (Vec2{16, 16}));
  course.body(fox).dropping = true;
  course.game.step();
  course.body(fox).dropping = false;
  course.game.step(40);
  EXPECT_EQ(course.place(fox).y, 40);

  const Entity bird = course.add({-10, 26}, Body{});
  course.steer(bird, {600, 0}, 6);
  EXPECT_EQ(course.place(bird), (Vec2{50, 26})) << "it passes the sides and the underside";
  const Entity walker = course.add({34, 0}, {.size = {2, 2}, .gravity = gravity});
  course.game.step(40);
  course.run(walker, 60, 3);
  EXPECT_EQ(course.place(walker), (Vec2{37, 18}));
}

TEST(Walking, ALadderLeadsThroughAPlatformAndEndsOnOne) {
  Course course({".....", ".....", "--H--", "..H..", "..H..", "-----", ".....", "#####"});
  const Entity fox = course.add({8, 40});
  const auto climb = [&](Fixed speed, int steps) {
    for (int i = 0; i < steps; ++i) {
      course.body(fox).climbing = true;
      course.steer(fox, {0, speed}, 1);
    }
  };
  climb(-50, 1);
  EXPECT_FALSE(course.body(fox).ladder || course.body(fox).climbing);
  course.game.step(30);
  course.place(fox).x = 22;
  course.game.step();
  EXPECT_EQ(course.body(fox).ladder, 20);
  climb(-60, 5);
  course.steer(fox, {}, 20);
  EXPECT_EQ(course.place(fox).y, 35) << "it hangs there";
  climb(-70, 40);
  EXPECT_EQ(course.place(fox).y, 16);
  EXPECT_TRUE(course.body(fox).floor && course.body(fox).ladder && !course.body(fox).climbing);
  course.game.step(10);
  EXPECT_EQ(course.place(fox).y, 16);
  climb(70, 40);
  EXPECT_EQ(course.place(fox).y, 40);
  EXPECT_TRUE(course.body(fox).floor && !course.body(fox).climbing);
}

TEST(Walking, TiledObjectsAndLayersBecomeLaddersAndPlatforms) {
  Course course({"....", "....", "....", "...."},
                "<layer name='planks'><properties><property name='one_way' type='bool' "
                "value='true'/></properties>"
                "<data encoding='csv'>0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0</data></layer>"
                "<objectgroup><object id='1' type='Ladder' x='8' y='10' width='8' height='20'/>"
                "<object id='2' type='Solid' x='24' y='20' width='8' height='4'/></objectgroup>");
  const std::array foxes{course.add({3, 30}), course.add({12, 0}), course.add({28, 0})};
  course.body(foxes[0]).velocity.y = -200;
  course.game.step(60);
  EXPECT_EQ(course.place(foxes[0]).y, 16);
  EXPECT_EQ(course.place(foxes[1]).y, 10);
  EXPECT_EQ(course.body(foxes[1]).ladder, 12);
  EXPECT_EQ(course.place(foxes[2]).y, 20);
  EXPECT_TRUE(course.game.world().has<Solid>(course.body(foxes[2]).floor.entity));
}

TEST(Walking, FromAboveABodySlipsRoundACornerThatItJustMisses) {
  Course course({".......", ".......", "..#....", "..#....", ".......", "..#....", "..#...."});
  const auto end_of = [&](Fixed feet, Vec2 velocity, Fixed slip) {
    const Entity fox = course.add({8, feet}, {.size = {8, 8}, .corner_slip = slip});
    course.steer(fox, velocity, 20);
    return course.place(fox);
  };
  EXPECT_EQ(end_of(43, {60, 0}, 0), (Vec2{12, 43}));
  EXPECT_EQ(end_of(44, {60, 0}, 3), (Vec2{12, 44}));
  for (const Fixed feet : {37.0_fx, 39.9_fx, 43.0_fx}) {
    EXPECT_EQ(end_of(feet, {60, 0}, 3).y, 40);
    EXPECT_GT(end_of(feet, {60, 0}, 3).x, 24);
  }
  EXPECT_GT(end_of(31.3, {60, 47}, 3).x, 20) << "a slanted walk finds a door of just its size";
}

TEST(Walking, FromAboveABodySlidesAlongASlantFromEitherSide) {
  Course course({".../", "../#", "./##", "/###"});
  const Entity across = course.add({8, 20}, Body{.size = {2, 2}});
  const Entity down = course.add({20, 6}, Body{.size = {2, 2}});
  course.body(down).velocity.y = 60;
  course.steer(across, {60, 0}, 12);
  EXPECT_EQ(course.place(across), (Vec2{20, 11}));
  EXPECT_EQ(course.place(down), (Vec2{13, 18}));
}

TEST(Walking, FromTheSideItSlipsPastACeilingsCornerAndUpAStepButNotOffAFloor) {
  Course course({"......", "##....", "......", "......", "######"},
                wall_objects("<object x='32' y='30' width='8' height='2'/>"));
  const Entity fox = course.add({17, 32}, {.gravity = gravity, .corner_slip = 3});
  course.steer(fox, {0, -200}, 5);
  EXPECT_EQ(course.place(fox).x, 19);
  EXPECT_LT(course.place(fox).y, 20);
  course.game.step(60);
  course.run(fox, 60, 23);
  EXPECT_EQ(course.place(fox), (Vec2{42, 30}));
  course.run(fox, 0, 20);
  EXPECT_EQ(course.place(fox), (Vec2{42, 30}));
}

}  // namespace
}  // namespace kohaku::test
