#include <algorithm>
#include <kohaku/effects/neighbors.hpp>
#include <kohaku/effects/noise.hpp>
#include <kohaku/effects/palette.hpp>
#include <kohaku/effects/particles.hpp>
#include <kohaku/effects/steering.hpp>

#include "support/support.hpp"

namespace kohaku {
namespace {

TEST(Steering, ATurnBuildsUpToItsLimitAndSettlesOnTheTarget) {
  Angle error = 120_deg;
  Angle turn;
  for (int step = 0; step < 80; ++step) {
    const Angle next = steer(error, turn);
    EXPECT_LE(abs((next - turn).turns()), (1_deg).turns());
    EXPECT_LE(abs(next.turns()), (5_deg).turns());
    turn = next;
    error -= turn;
  }
  EXPECT_LT(abs(error.degrees()), 0.1_fx);
}

TEST(Steering, ATargetAlmostBehindDoesNotReverseATurn) {
  EXPECT_EQ(steer(-175_deg, 5_deg), 5_deg);
  EXPECT_EQ(steer(175_deg, -5_deg), -5_deg);
  EXPECT_EQ(steer(-120_deg, 5_deg), 4_deg);
}

TEST(Steering, ATargetInsideEitherTurningCircleCannotBeMet) {
  EXPECT_FALSE(can_turn_onto({0, 15}, 0_deg, 10));
  EXPECT_FALSE(can_turn_onto({15, 0}, 90_deg, 10));
  EXPECT_TRUE(can_turn_onto({0, -21}, 0_deg, 10));
  EXPECT_TRUE(can_turn_onto({15, 0}, 0_deg, 10));
  EXPECT_FALSE(can_turn_onto({15, 0}, 0_deg, 10, 20));
}

TEST(Steering, RepulsionPointsAwayFromTheNearestPartOfABody) {
  EXPECT_LT(distance(repulsion({300, 5}, {0, 0}, {900, 0}, 20), {0, 0.75}), 0.01_fx);
  EXPECT_EQ(repulsion({-10, 0}, {0, 0}, {50, 0}, 20), (Vec2{-0.5, 0}));
  EXPECT_EQ(repulsion({0, 10}, {}, {}, 20), (Vec2{0, 0.5}));
  EXPECT_EQ(repulsion({70, 0}, {0, 0}, {50, 0}, 20), Vec2());
}

class Neighbors : public ::testing::Test {
 protected:
  std::vector<Vec2> scatter(int count, Fixed reach) {
    std::vector<Vec2> points(count);
    for (Vec2& point : points) point = random.inside({{-reach, -reach}, {reach, reach}});
    return points;
  }

  std::vector<std::byte> memory{1 << 18};
  Arena arena{memory};
  Scratch scratch{arena};
  Random random = Random::seeded(1);
};

TEST_F(Neighbors, AreExactlyThoseWithinTheRadius) {
  for (int count = 0; count < 90; ++count) {
    const std::vector<Vec2> points = scatter(count, 100);
    const Fixed radius = random.between(0_fx, 70_fx);
    const NeighborGrid grid(points, radius, scratch);
    for (const Vec2 place : scatter(10, 120)) {
      std::vector<std::size_t> found;
      std::vector<std::size_t> near;
      grid.each_near(place, [&](std::size_t index) { found.push_back(index); });
      for (std::size_t i = 0; i < points.size(); ++i) {
        if (length_squared(points[i] - place) <= square(radius)) near.push_back(i);
      }
      std::ranges::sort(found);
      ASSERT_EQ(found, near);
    }
  }
}

TEST_F(Neighbors, AtOppositeEndsOfThePlaneDoNotMeet) {
  const std::vector<Vec2> points{{Fixed::lowest(), Fixed::lowest()},
                                 {Fixed::largest(), Fixed::largest()}};
  std::vector<std::size_t> found;
  NeighborGrid(points, 30000, scratch).each_near(points[1], [&](std::size_t i) {
    found.push_back(i);
  });
  EXPECT_EQ(found, std::vector<std::size_t>{1});
}

TEST_F(Neighbors, CostLittleWhenSpreadOutAndNoMoreThanAskedInACrowd) {
  const auto ignore = [](std::size_t) {};
  const std::vector<Vec2> spread = scatter(5000, 2000);
  EXPECT_LT(NeighborGrid(spread, 40, scratch).each_near({}, ignore), 50U);
  const std::vector<Vec2> crowd = scatter(5000, 5);
  EXPECT_EQ(NeighborGrid(crowd, 40, scratch).each_near({}, ignore, 8), 8U);
}

TEST(Noise, IsSmoothBoundedAndVariedEverywhere) {
  Random random = Random::seeded(1);
  Fixed lowest;
  Fixed highest;
  for (int i = 0; i < 5000; ++i) {
    const Vec2 place = random.inside({{-16000, -16000}, {16000, 16000}}) * 2;
    const Fixed value = noise(place);
    lowest = min(lowest, value);
    highest = max(highest, value);
    ASSERT_LT(abs(noise(place + Vec2{0.01, 0.01}) - value), 0.05_fx);
    ASSERT_LE(abs(fractal_noise(place, 8)), 1);
  }
  EXPECT_TRUE(lowest >= -1 && lowest < -0.7_fx) << lowest;
  EXPECT_TRUE(highest <= 1 && highest > 0.7_fx) << highest;
}

TEST(Noise, EachOctaveIsHalfAsStrongAndHasItsOwnSeed) {
  const Vec2 place{3.3, -7.6};
  EXPECT_NE(noise(place, 4), noise(place, 5));
  EXPECT_EQ(fractal_noise(place, 2, 4), (noise(place, 4) * 2 + noise(place * 2, 5)) / 3);
}

template <std::size_t Capacity>
std::vector<Vec2> places_at(const Particles<Capacity>& particles, Duration now) {
  std::vector<Vec2> places;
  particles.each(
      now, [&](const Particle&, const ParticleState& state) { places.push_back(state.position); });
  return places;
}

TEST(Particles, FlyFromTheirBirthToTheirEndInTicks) {
  Particles<4> sparks({.gravity = {0, 8}, .tick = 500_ms});
  sparks.emit({.position = {1, 1}, .velocity = {10, 0}, .born = 1_s, .life = 2_s});
  EXPECT_TRUE(places_at(sparks, 999_ms).empty());
  EXPECT_EQ(places_at(sparks, 2_s), (std::vector<Vec2>{{11, 5}}));
  EXPECT_EQ(places_at(sparks, 2499_ms), places_at(sparks, 2_s));
  sparks.each(2_s,
              [](const Particle&, const ParticleState& now) { EXPECT_EQ(now.progress, 0.5_fx); });
  EXPECT_TRUE(places_at(sparks, 3_s).empty());
}

TEST(Particles, InAFullPoolTheOneThatEndsFirstGivesWay) {
  Particles<2> sparks;
  sparks.emit({.position = {1, 0}, .life = 5_s});
  sparks.emit({.position = {2, 0}, .life = 1_s});
  sparks.emit({.position = {3, 0}, .life = 2_s});
  EXPECT_EQ(places_at(sparks, 0_s), (std::vector<Vec2>{{1, 0}, {3, 0}}));
}

TEST(Grade, SaturatesTintsAndHazes) {
  constexpr Color red{200, 0, 0, 100};
  EXPECT_EQ(Grade()(red), red);
  EXPECT_EQ(Grade{.saturation = 0}(red), (Color{60, 60, 60, 100}));
  EXPECT_EQ((Grade{.tint = {128, 255, 255, 128}}(red)), (Color{100, 0, 0, 50}));
  EXPECT_EQ(Grade{.haze = Color::white()}(red), (Color{255, 255, 255, 100}));
}

TEST(GradedPalette, TheImageLooksChangedOnlyWhenTheGradeIs) {
  const std::uint8_t pixel = 1;
  const std::array<PaletteEntry, 2> colors{Color::black(), Color::white()};
  const Image image{&pixel, colors.data(), 0, 1, 1, 2, ImageFormat::indexed8, true};
  GradedPalette<2> palette;
  EXPECT_EQ(palette.apply(image, {}), image);
  const Image blue = palette.apply(image, {.tint = Color::hex(0x0000FF)});
  EXPECT_EQ(blue.at({0, 0}), Color::hex(0x0000FF));
  EXPECT_EQ(palette.apply(image, {.tint = Color::hex(0x0000FF)}), blue);
  EXPECT_NE(palette.apply(image, {.tint = Color::hex(0x00FF00)}), blue);
  EXPECT_FALSE(palette.apply(image, {.tint = Color::white().faded(0.5)}).opaque);
  Image narrow = image;
  narrow.format = ImageFormat::indexed4;
  EXPECT_EQ(palette.apply(narrow, {.tint = Color::black()}).palette[1].color().r, 0);
  EXPECT_DEATH(static_cast<void>(GradedPalette<1>().apply(image, {})), "GradedPalette<1>");
}

}  // namespace
}  // namespace kohaku
