#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <kohaku/collide/box_grid.hpp>
#include <kohaku/collide/overlap.hpp>
#include <kohaku/collide/rebound.hpp>
#include <set>

#include "support/support.hpp"

namespace kohaku {
namespace {

constexpr Box crate{{10, 10}, {20, 20}};
constexpr Fixed least = Fixed::from_raw(1);

Random any_random() {
  return Random::seeded(*rc::gen::resize(100, rc::gen::arbitrary<uint32_t>()));
}

Box any_box(Random& random, Fixed spread, Fixed largest) {
  const Vec2 corner = random.inside({{-spread, -spread}, {spread, spread}});
  return Box::at(corner, random.inside({{}, {largest, largest}}));
}

TEST(Overlap, TheRoughTestIncludesEdgesAndHasSquareCorners) {
  EXPECT_TRUE(roughly_overlaps({{8, 15}, 2}, crate));
  EXPECT_FALSE(roughly_overlaps({{8 - least, 15}, 2}, crate));
  EXPECT_TRUE(roughly_overlaps({{22, 22}, 2}, crate));
}

TEST(Overlap, TheExactTestHasRoundCorners) {
  EXPECT_TRUE(overlaps({{23, 24}, 5}, crate));
  EXPECT_FALSE(overlaps({{23 + least, 24}, 5}, crate));
  EXPECT_TRUE(overlaps(Circle{{0, 0}, 2}, Circle{{3, 4}, 3}));
  EXPECT_FALSE(overlaps(Circle{{0, 0}, 2}, Circle{{3, 4}, 3 - least}));
}

TEST(Sweep, GivesTheTimePlaceAndNormalOnEachSide) {
  for (const Vec2 normal : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
    const Vec2 start = crate.center() + normal * 17;
    for (const auto& hit : {sweep(Box::around(start, {4, 4}), normal * -40, crate),
                            sweep(Circle{start, 2}, normal * -40, crate)}) {
      ASSERT_TRUE(hit);
      EXPECT_EQ(hit->time, 0.25_fx);
      EXPECT_EQ(hit->position, crate.center() + normal * 7);
      EXPECT_EQ(hit->normal, normal);
    }
  }
}

TEST(Sweep, CatchesAWallOfNoThicknessAtAnySpeed) {
  const auto hit = sweep(Vec2{-15000, 0}, {30000, 3}, {{0, -5}, {0, 5}});
  ASSERT_TRUE(hit);
  EXPECT_EQ(hit->position, (Vec2{0, 1.5}));
}

TEST(Sweep, ATouchAtTheVeryEndOrOnACornerCounts) {
  EXPECT_EQ(sweep(Vec2{0, 15}, {10, 0}, crate)->time, 1);
  EXPECT_FALSE(sweep(Vec2{0, 15}, {10 - least, 0}, crate));
  EXPECT_TRUE(sweep(Vec2{0, 20}, {20, -20}, crate));
  EXPECT_FALSE(sweep(Vec2{0, 20 - least}, {20, -20}, crate));
}

TEST(Sweep, AStartInsideHitsAtOnceWithTheNearestWayOut) {
  const auto hit = sweep(Circle{{14, 19}, 1}, {}, crate);
  ASSERT_TRUE(hit);
  EXPECT_EQ(hit->time, 0);
  EXPECT_EQ(hit->normal, (Vec2{0, 1}));
}

TEST(Sweep, ACircleMeetsACornerWithASlantedNormalOrSlipsPast) {
  const auto hit = sweep(Circle{{0, 7}, 5}, {12, 0}, crate);
  ASSERT_TRUE(hit);
  EXPECT_NEAR(to_double(hit->time), 0.5, 1e-3);
  EXPECT_NEAR(to_double(hit->normal.x), -0.8, 1e-3);
  EXPECT_NEAR(to_double(hit->normal.y), -0.6, 1e-3);
  EXPECT_FALSE(sweep(Circle{{0, 12}, 5}, {12, -12}, crate));
  EXPECT_TRUE(sweep(Box::around({0, 12}, {10, 10}), {12, -12}, crate));
}

RC_GTEST_PROP(Sweep, ACircleStopsAtItsRadiusAndNeverComesNearerBefore, ()) {
  Random random = any_random();
  for (int round = 0; round < 20; ++round) {
    const Box box = any_box(random, 10, 20);
    const Circle circle{random.inside({{-30, -30}, {30, 30}}), random.between(0_fx, 8_fx)};
    const Vec2 motion = random.inside({{-60, -60}, {60, 60}}) / (1 << random.between(0, 6));
    const auto gap_at = [&](Vec2 place) {
      return to_double(distance(place, box.nearest(place)) - circle.radius);
    };
    const auto hit = sweep(circle, motion, box);
    if (overlaps(circle, box)) {
      RC_ASSERT(hit && hit->time == 0);
      continue;
    }
    for (int i = 0; i <= 64; ++i) {
      RC_ASSERT(gap_at(circle.center + motion * ((hit ? hit->time : 1) * i / 64)) > -0.003);
    }
    if (hit) RC_ASSERT(std::abs(gap_at(hit->position)) < 0.003);
  }
}

struct Rebounded {
  Flight flight;
  std::vector<std::size_t> met;
};

Rebounded fly(Vec2 from, Vec2 motion, const std::vector<Obstacle>& obstacles) {
  Rebounded result{};
  result.flight = rebound({from, from + motion, motion, {2, 2}}, obstacles,
                          [&](std::size_t met, const Hit&) { result.met.push_back(met); });
  return result;
}

const std::vector<Obstacle> corridor{{{{-10, -99}, {0, 99}}}, {{{12, -99}, {22, 99}}}};

TEST(Rebound, TheRestOfTheWayGoesOnAfterEachBounce) {
  const auto [flight, met] = fly({6, 0}, {28, 7}, corridor);
  EXPECT_THAT(met, testing::ElementsAre(1, 0, 1));
  EXPECT_EQ(flight.to, (Vec2{8, 7}));
  EXPECT_EQ(flight.velocity, (Vec2{-28, 7}));
}

TEST(Rebound, WhatLeavesASurfaceIsLeftAlone) {
  EXPECT_THAT(fly({1, 0}, {3, 0}, corridor).met, testing::IsEmpty());
}

TEST(Rebound, AFacingObstacleActsAsOneSurfaceFromEverySide) {
  const std::vector<Obstacle> paddle{{crate, {1, 0}}};
  EXPECT_EQ(fly({16, 23}, {-2, -4}, paddle).flight.velocity, (Vec2{2, -4}));
  EXPECT_THAT(fly({0, 15}, {30, 0}, paddle).met, testing::IsEmpty());
}

TEST(Rebound, AWedgedBodyComesToRest) {
  const auto [flight, met] = fly({15, 15}, {50, 0}, {{crate, {1, 0}}, {crate, {-1, 0}}});
  EXPECT_EQ(met.size(), std::size_t{Flight::most_bounces});
  EXPECT_EQ(flight.to, (Vec2{15, 15}));
}

RC_GTEST_PROP(BoxGrid, FindsWhatTestingEveryPairFindsWithinItsStatedMemory, ()) {
  Random random = any_random();
  const Fixed spread = *rc::gen::element(0, 1, 100, 16000);
  std::vector<Box> boxes(random.below(60));
  for (Box& box : boxes) box = any_box(random, spread, random.chance(0.1) ? spread : spread / 5);
  std::vector<std::byte> memory(24 * boxes.size() + 4);
  Arena arena(memory);
  Scratch scratch(arena);
  const BoxGrid grid(scratch, boxes);
  const Box area = any_box(random, spread, spread);

  std::multiset<std::pair<std::size_t, std::size_t>> pairs;
  std::multiset<std::size_t> inside;
  grid.each_pair([&](std::size_t a, std::size_t b) { pairs.emplace(a, b); });
  grid.each_in(area, [&](std::size_t found) { inside.insert(found); });

  decltype(pairs) expected_pairs;
  decltype(inside) expected_inside;
  for (std::size_t b = 0; b < boxes.size(); ++b) {
    if (area.overlaps(boxes[b])) expected_inside.insert(b);
    for (std::size_t a = 0; a < b; ++a) {
      if (boxes[a].overlaps(boxes[b])) expected_pairs.emplace(a, b);
    }
  }
  RC_ASSERT(pairs == expected_pairs);
  RC_ASSERT(inside == expected_inside);
}

}  // namespace
}  // namespace kohaku
