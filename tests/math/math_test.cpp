#include <cmath>
#include <kohaku/math/random.hpp>
#include <kohaku/reflect/interpolate.hpp>
#include <numbers>

#include "support/property.hpp"

namespace kohaku {
namespace {

constexpr double radians_per_raw = 2 * std::numbers::pi / 65536;

Fixed any_fixed(int reach) {
  return Fixed::from_raw(*rc::gen::resize(100, rc::gen::inRange(-reach * 65536, reach * 65536)));
}

TEST(Fixed, ConstantsConvertToTheNearestValue) {
  static_assert(Fixed(0.5).raw() == 32768 && Fixed(-0.1).raw() == -6554 && (3_fx).raw() == 196608);
  EXPECT_EQ(Fixed::ratio(1'000'000, 4'000'000), 0.25_fx);
}

TEST(Fixed, RoundsToWholeNumbersInEachWay) {
  EXPECT_EQ((-1.5_fx).floor(), -2);
  EXPECT_EQ((-1.5_fx).ceil(), -1);
  EXPECT_EQ((-1.5_fx).round(), -1);
  EXPECT_EQ((1.5_fx).round(), 2);
  EXPECT_EQ((-1.25_fx).fraction(), 0.75_fx);
}

RC_GTEST_PROP(Fixed, AProductIsWithinHalfAUnitAndMirrors, ()) {
  const Fixed a = any_fixed(180);
  const Fixed b = any_fixed(180);
  RC_ASSERT(std::abs(to_double(a * b) - to_double(a) * to_double(b)) <= 0.5 / 65536);
  RC_ASSERT(-a * b == -(a * b));
}

RC_GTEST_PROP(Fixed, TheBlendOfABoardIsThatOfADesktop, (std::uint64_t seed)) {
  Random random = Random::seeded(seed);
  const auto any = [&] {
    return Fixed::from_raw(static_cast<std::int32_t>(random.next()) >> random.below(32));
  };
  for (const Fixed share : {0_fx, 0.5_fx, 1_fx, random.fraction()}) {
    for (const auto& [from, to] : {std::pair(any(), any()), {Fixed::lowest(), Fixed::largest()}}) {
      RC_ASSERT(detail::short_lerp(from, to, share) == lerp(from, to, share));
      RC_ASSERT(detail::short_lerp(to, from, share) == lerp(to, from, share));
      const Angle start = Angle::from_turns(from);
      const Angle end = Angle::from_turns(to);
      RC_ASSERT(detail::short_lerp(start, end, share) == lerp(start, end, share));
    }
  }
}

RC_GTEST_PROP(Fixed, AQuotientIsWithinOneUnit, ()) {
  const Fixed a = any_fixed(1000);
  const Fixed b = any_fixed(1000);
  RC_PRE(abs(b) > 0.1_fx);
  RC_ASSERT(std::abs(to_double(a / b) - to_double(a) / to_double(b)) < 1.0 / 65536);
}

RC_GTEST_PROP(Fixed, ARootIsTheLargestWhoseSquareFits, ()) {
  const Vec2 v{any_fixed(20000), any_fixed(20000)};
  const Fixed root = length(v);
  RC_ASSERT(square(root) <= length_squared(v));
  RC_ASSERT(square(root + Fixed::from_raw(1)) > length_squared(v));
}

TEST(Fixed, OverflowIsReportedInADebugBuildAndWrapsElsewhere) {
  const Fixed large = 30000;
#ifdef NDEBUG
  EXPECT_EQ(large + large, Fixed(60000 - 65536));
#else
  EXPECT_DEATH(static_cast<void>(large + large), "overflow in a Fixed sum");
  EXPECT_DEATH(static_cast<void>(large * large), "use square");
  EXPECT_DEATH(static_cast<void>(large / Fixed()), "division by zero");
#endif
}

TEST(Angle, SineAndCosineAreWithinOneUnitAtEveryAngle) {
  double worst = 0;
  for (int raw = 0; raw < 65536; ++raw) {
    const Vec2 found = direction(Angle::from_raw(raw));
    worst = std::max({worst, std::abs(to_double(found.x) - std::cos(raw * radians_per_raw)),
                      std::abs(to_double(found.y) - std::sin(raw * radians_per_raw))});
  }
  std::cout << "worst error: " << worst * 65536 << " / 65536\n";
  EXPECT_LT(worst, 1.0 / 65536);
  EXPECT_EQ(direction(90_deg), (Vec2{0, 1}));
  EXPECT_EQ(direction(180_deg), (Vec2{-1, 0}));
}

TEST(Angle, ArctangentIsWithinOneUnit) {
  Random random = Random::seeded(1);
  double worst = 0;
  for (int i = 0; i < 100'000; ++i) {
    const Fixed reach = Fixed::from_raw(1 << (4 + i % 27));
    const Vec2 v = random.inside({{-reach, -reach}, {reach, reach}});
    const double exact = std::atan2(to_double(v.y), to_double(v.x)) / radians_per_raw;
    worst = std::max(worst, std::abs(std::remainder(angle_of(v).raw() - exact, 65536)));
  }
  std::cout << "worst error: " << worst << " / 65536 of a turn\n";
  EXPECT_LT(worst, 1);
  EXPECT_EQ(atan2(Fixed::lowest(), Fixed::lowest()), 225_deg);
}

TEST(Angle, BlendsAndTurnsTheShortWayRound) {
  EXPECT_EQ(lerp(Angle::from_raw(252 * 256), Angle::from_raw(4 * 256), 0.5), Angle());
  EXPECT_EQ(approach(350_deg, 20_deg, 45_deg), 20_deg);
  EXPECT_EQ(approach(0_deg, 270_deg, 45_deg), 315_deg);
}

TEST(Duration, StepsAndMillisecondsAreExact) {
  EXPECT_EQ(1_s / 60 * 60, 1_s);
  EXPECT_EQ(1_s / 144 * 144, 1000_ms);
  EXPECT_EQ(0.05_s, 50_ms);
  EXPECT_EQ(Duration::from_microseconds(86'400'000'000'000), 1_s * 86'400'000);
  EXPECT_EQ(75_fx * (1_s / 60), 1.25_fx);
}

RC_GTEST_PROP(Duration, ARateTimesATimeRoundsOnceAndSymmetrically, ()) {
  const Fixed rate = any_fixed(300);
  const auto ticks = *rc::gen::resize(100, rc::gen::inRange<std::int64_t>(0, (100_s).ticks()));
  const Duration time = Duration::from_ticks(ticks);
  const long double exact =
      static_cast<long double>(rate.raw()) * ticks / Duration::ticks_per_second;
  RC_ASSERT((rate * time).raw() == std::llround(exact));
  RC_ASSERT(-rate * time == -(rate * time));
  RC_ASSERT(rate * -time == -(rate * time));
}

TEST(Duration, ATimerFiresOnce) {
  Duration timer = 100_ms;
  EXPECT_FALSE(count_down(timer, 60_ms));
  EXPECT_TRUE(count_down(timer, 60_ms));
  EXPECT_FALSE(count_down(timer, 60_ms));
  EXPECT_EQ(progress(1_s * 500'000, 1_s * 1'000'000), 0.5_fx);
}

TEST(Random, FollowsXoshiro128StarStar) {
  Random random{{1, 2, 3, 4}};
  for (const std::uint32_t expected : {11520U, 0U, 5927040U, 70819200U})
    EXPECT_EQ(random.next(), expected);
}

TEST(Random, SeedsAndStreamsDiffer) {
  EXPECT_EQ(Random::seeded(7).state, Random::seeded(7).state);
  EXPECT_NE(Random::seeded(7).state, Random::seeded(8).state);
  EXPECT_NE(Random::seeded(7).state, Random::seeded(7, 1).state);
}

TEST(Random, RangesIncludeBothEndsEvenly) {
  Random random = Random::seeded(3);
  std::array<int, 4> counts{};
  for (int i = 0; i < 40'000; ++i) ++counts.at(random.between(3, 6) - 3);
  for (const int count : counts) EXPECT_NEAR(count, 10'000, 400);
}

TEST(Box, IncludesItsEdges) {
  const Box box = Box::around({2, 50}, {4, 16}).grown(2);
  EXPECT_TRUE(box.contains({6, 60}));
  EXPECT_FALSE(box.contains({6.001, 60}));
  EXPECT_TRUE(box.overlaps(Box::at({6, 60}, {1, 1})));
}

}  // namespace
}  // namespace kohaku
