#include <deque>
#include <kohaku/levels/paths.hpp>

#include "tilemap/project.hpp"

namespace kohaku::test {
namespace {

using testing::ElementsAre;

struct Finding : testing::Test {
  Vec2 middle_of(Point cell) { return {8 * cell.x + 4, 8 * cell.y + 4}; }

  Project project;
  std::vector<std::byte> memory = std::vector<std::byte>(18 * 400 + 16);
  Arena arena{memory};
  Scratch scratch{arena};
};

/// By a plain flood; -1 if there is no way.
int fewest_moves(const std::vector<std::string>& rows, Point from, Point to) {
  std::map<std::pair<int, int>, int> moves{{{from.x, from.y}, 0}};
  for (std::deque<Point> next{from}; !next.empty(); next.pop_front()) {
    const Point at = next.front();
    if (at == to) return moves.at({at.x, at.y});
    for (const Point cell : {Point{at.x + 1, at.y}, Point{at.x - 1, at.y}, Point{at.x, at.y + 1},
                             Point{at.x, at.y - 1}}) {
      if (!Rect{0, 0, 20, 20}.contains(cell) || rows[cell.y][cell.x] == '2') continue;
      if (moves.try_emplace({cell.x, cell.y}, moves.at({at.x, at.y}) + 1).second)
        next.push_back(cell);
    }
  }
  return -1;
}

TEST_F(Finding, AWayIsFoundIfThereIsOneAndIsShortestAndFree) {
  PathFinder finder(scratch, 400);
  Random random = Random::seeded(1);
  std::set<PathEnd> ends;
  for (int round = 0; round < 60; ++round) {
    std::vector<std::string> rows(20, std::string(20, '.'));
    for (std::string& row : rows) {
      for (char& cell : row) cell = random.between(0, 99) < 33 ? '2' : '.';
    }
    const Point from{random.between(0, 19), random.between(0, 19)};
    const Point to{random.between(0, 19), random.between(0, 19)};
    rows[from.y][from.x] = rows[to.y][to.x] = '.';
    const Tilemap map = project.bake_map(map_text(rows));
    const int moves = fewest_moves(rows, from, to);
    for (const bool diagonal : {false, true}) {
      const auto path = finder.find<200>(map, middle_of(from), middle_of(to), {{8, 8}, diagonal});
      ASSERT_EQ(path.end, moves < 0 ? PathEnd::unreachable : PathEnd::goal) << round;
      ends.insert(path.end);
      Vec2 at = middle_of(from);
      Fixed gone;
      for (const Vec2 corner : path.corners) {
        for (int part = 0; part <= 32; ++part) {
          ASSERT_FALSE(
              map.is_blocked(Box::around(lerp(at, corner, Fixed::ratio(part, 32)), {8, 8})))
              << round;
        }
        gone += distance(std::exchange(at, corner), corner);
      }
      if (moves < 0) continue;
      EXPECT_EQ(at, middle_of(to));
      EXPECT_TRUE(diagonal ? gone <= 8 * moves : gone == 8 * moves) << round;
    }
  }
  EXPECT_EQ(ends.size(), 2U);
}

TEST_F(Finding, AWideBoxTakesTheWideGapAndAnOpenWayIsOneLine) {
  const Tilemap map = project.bake_map(map_text(
      {"...2....", "........", "...2....", "...2....", "........", "........", "...2...."}));
  PathFinder finder(scratch, 100);
  EXPECT_THAT(finder.find<8>(map, {4, 12}, {60, 12}, {.size = {6, 6}}).corners,
              ElementsAre(Vec2{60, 12}));
  EXPECT_THAT(finder.find<8>(map, {36, 4}, {60, 28}).corners, ElementsAre(Vec2{60, 28}));
  const auto wide = finder.find<8>(map, {8, 8}, {56, 8}, {.size = {16, 16}});
  EXPECT_EQ(wide.end, PathEnd::goal);
  EXPECT_TRUE(std::ranges::any_of(wide.corners, [](Vec2 corner) { return corner.y == 40; }));
  EXPECT_EQ(finder.find<1>(map, {8, 8}, {56, 8}, {.size = {16, 16}}).corners[0], wide.corners[0]);

  const auto beside_wall = finder.find<8>(map, {8, 8}, {22, 24}, {.size = {12, 12}});
  EXPECT_EQ(beside_wall.end, PathEnd::goal);
  EXPECT_EQ(beside_wall.corners.back(), (Vec2{16, 24}));

  const auto door_is_shut = [&](const Box& box) {
    return map.is_blocked(box) || box.contains({28, 12});
  };
  EXPECT_GT(finder.find<8>(map, {4, 12}, {60, 12}, {}, door_is_shut).corners.size(), 2U);
  EXPECT_EQ(finder.find<8>(map, {4, 12}, {600, 12}).end, PathEnd::unreachable);
  EXPECT_EQ(finder.find<8>(map, {-4, 12}, {60, 12}).end, PathEnd::unreachable);
}

TEST_F(Finding, ASearchKeepsToItsMemoryAndAHunterThatAsksInEveryStepArrives) {
  std::vector<std::string> rows(200, std::string(200, '.'));
  for (int y = 97; y < 102; ++y) rows[y][20] = '2';
  const Tilemap map = project.bake_map(map_text(rows));
  PathFinder finder(scratch, 150);
  EXPECT_LE(arena.used(), 18U * 150);
  Vec2 at{101.5, 797};
  const Vec2 prey{1203, 790};
  EXPECT_EQ(finder.find<2>(map, at, prey).end, PathEnd::too_far);
  for (int step = 0; step < 500 && at != prey; ++step) {
    const Vec2 way = finder.find<1>(map, at, prey, {.size = {6, 6}}).corners[0] - at;
    at += map.slide(Box::around(at, {6, 6}), length(way) > 3 ? normalized(way) * 3 : way).moved;
  }
  EXPECT_EQ(at, prey);
}

}  // namespace
}  // namespace kohaku::test
