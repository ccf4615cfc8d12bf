// Results near the ends of the range, and with operands of other types.
#include <cmath>
#include <kohaku/base/detail/running.hpp>
#include <kohaku/math/random.hpp>

#include "support/property.hpp"

namespace kohaku {
namespace {

constexpr detail::Running first_rules{.engine_rules = 1};
constexpr Fixed least = Fixed::from_raw(1);

/// As often tiny as huge.
Fixed of_any_size(Random& random) {
  const auto raw = static_cast<std::int32_t>(random.next());
  return Fixed::from_raw(raw >> random.below(32));
}

TEST(Random, DecimalEndsGiveAFixed) {
  Random random = Random::seeded(1);
  Random twin = random;
  for (int i = 0; i < 200; ++i) {
    EXPECT_EQ(Fixed(random.between(0.9, 1.1)), twin.between(0.9_fx, 1.1_fx));
    EXPECT_EQ(Fixed(random.between(0, 0.5)), twin.between(0_fx, 0.5_fx));
    EXPECT_EQ(Fixed(random.between(-0.25F, 3U)), twin.between(-0.25_fx, 3_fx));
    EXPECT_EQ(random.between(0.5, 2_fx), twin.between(0.5_fx, 2_fx));
  }
}

TEST(Random, WhatDecimalEndsGiveComputesAsAFixed) {
  Random random = Random::seeded(2);
  Random twin = random;
  for (int i = 0; i < 200; ++i) {
    auto drawn = random.between(0.9, 1.1);
    const Fixed same = twin.between(0.9_fx, 1.1_fx);
    EXPECT_EQ(Fixed(1 + drawn * 75 / 0.7 - drawn), 1 + same * 75 / 0.7 - same);
    EXPECT_EQ(Fixed(-drawn % 0.25), -same % 0.25);
    EXPECT_EQ(drawn * 3_fx, same * 3);
    EXPECT_EQ((Vec2{3, drawn} * drawn), (Vec2{3, same} * same));
    EXPECT_EQ(90_deg * drawn, 90_deg * same);
    EXPECT_EQ(90_deg / drawn, Angle::from_turns(0.25 / same));
    EXPECT_EQ(drawn < 1, same < 1);
    EXPECT_EQ(0.95 >= drawn, 0.95 >= same);
    EXPECT_EQ(Fixed(drawn * 2_s), same * 2);
    EXPECT_EQ(drawn.floor(), same.floor());
    drawn *= 2;
    drawn += 0.5_fx;
    EXPECT_EQ(Fixed(drawn), same * 2 + 0.5);
  }
}

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
TEST(Random, DecimalEndsTakenForAnIntStillGiveThatInt) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const auto fresh = [&] { return Random::seeded(seed); };
    const int expected = fresh().between(1, 6);
    const int die = fresh().between(1.0, 6.0);
    const int score = fresh().between(1.0, 6.0) / 2 * 100'000 + 1;
    const int large = fresh().between(0, 1e6);
    EXPECT_EQ(die, expected);
    EXPECT_EQ(score, expected / 2 * 100'000 + 1);
    EXPECT_EQ(large, fresh().between(0, 1'000'000));
    EXPECT_EQ(fresh().between(0, 1e6) < 500'000, large < 500'000);
    EXPECT_EQ(fresh().between(1.0, 6.0) == 6, expected == 6);
  }
}
#pragma GCC diagnostic pop

TEST(Random, OldRulesCutDecimalEndsToIntegers) {
  const detail::RunningScope scope(first_rules);
  Random random = Random::seeded(3);
  Random twin = random;
  for (int i = 0; i < 200; ++i) {
    EXPECT_EQ(Fixed(random.between(0.9, 1.1)), Fixed(twin.between(0, 1)));
    EXPECT_EQ(Fixed(random.between(0, 0.5)), Fixed(twin.between(0, 0)));
    EXPECT_EQ(Fixed(random.between(-7.5, 7.5) / 2), Fixed(twin.between(-7, 7) / 2));
    EXPECT_EQ(random.between(1.5, 3.5) * 1_s, twin.between(1, 3) * 1_s);
  }
  EXPECT_EQ(random.state, twin.state);
}

TEST(Vec2, NormalizesVectorsOfEverySize) {
  EXPECT_EQ(normalized({least, least}), (Vec2{Fixed::from_raw(46341), Fixed::from_raw(46341)}));
  EXPECT_NEAR(to_double(normalized({25000, 25000}).x), std::sqrt(0.5), 2e-5);
  EXPECT_NEAR(to_double(normalized({Fixed::lowest(), Fixed::lowest()}).y), -std::sqrt(0.5), 2e-5);
  EXPECT_EQ(normalized({Fixed::largest(), 0}), (Vec2{1, 0}));
  EXPECT_EQ(normalized({}), Vec2{});

  Random random = Random::seeded(4);
  for (int i = 0; i < 20'000; ++i) {
    const Vec2 v{of_any_size(random), of_any_size(random)};
    if (v == Vec2{}) continue;
    const double size = std::hypot(to_double(v.x), to_double(v.y));
    const Vec2 unit = normalized(v);
    ASSERT_LT(std::hypot(to_double(unit.x) - to_double(v.x) / size,
                         to_double(unit.y) - to_double(v.y) / size),
              1.0 / 2000)
        << v;
  }
}

TEST(Range, WhatIsFarNeverSeemsNear) {
  EXPECT_EQ(length({25000, 25000}), Fixed::largest());
  EXPECT_EQ(length({Fixed::lowest(), Fixed::lowest()}), Fixed::largest());
  EXPECT_EQ(distance({-32760, 0}, {32760, 0}), Fixed::largest());
  EXPECT_EQ(sqrt(Wide::largest()), Fixed::largest());
}

TEST(Range, AResultThatFitsIsRightHoweverFarApartItsInputs) {
  EXPECT_EQ(approach(-30000, 30000, 5), -29995_fx);
  EXPECT_EQ(approach(30000, -30000, 5), 29995_fx);
  EXPECT_EQ(lerp(Fixed(-30000), 30000, 0.75), 15000_fx);
  const Box wide{{-20000, -30000}, {20000, 32000}};
  EXPECT_EQ(wide.center(), (Vec2{0, 1000}));
  EXPECT_EQ(wide.grown(1000), (Box{{-21000, -31000}, {21000, Fixed::largest()}}));
}

TEST(Range, AnIntegerFactorNeedNotFitAFixed) {
  const int many = 40000;
  Fixed value = 0.5;
  EXPECT_EQ(value *= many, 20000_fx);
  EXPECT_EQ(value /= many, 0.5_fx);
  Vec2 v{0.5, -0.25};
  EXPECT_EQ(many * v, (Vec2{20000, -10000}));
  EXPECT_EQ(v *= many, (Vec2{20000, -10000}));
}

TEST(Range, OldRulesWrapRound) {
  const detail::RunningScope scope(first_rules);
  EXPECT_EQ(normalized({least, least}), (Vec2{1, 1}));
  EXPECT_LT(normalized({25000, 25000}).x, 0);
  EXPECT_EQ(length({24000, 32000}), Fixed(40000 - 65536));
  EXPECT_EQ(distance({-32760, 0}, {32760, 0}), 16_fx);
  EXPECT_EQ(approach(-30000, 30000, 5), -30005_fx);
  EXPECT_EQ((Box{{-20000, 0}, {20000, 0}}.center().x), Fixed::lowest());
  EXPECT_EQ((Box{{}, {32000, 0}}.grown(1000).max.x), Fixed(33000 - 65536));
  Fixed value = 0.5;
  EXPECT_EQ(value *= 40000, Fixed(40000 - 65536) / 2);
  EXPECT_EQ(value /= 40000, 0.5_fx);
}

TEST(Fixed, ARemainderIsExactAndHasTheSignOfTheDividend) {
  Fixed x = 37.5;
  EXPECT_EQ(x % 16, 5.5_fx);
  EXPECT_EQ(-x % 16, -5.5_fx);
  EXPECT_EQ(x % 0.25, 0_fx);
  EXPECT_EQ(100 % x, 25_fx);
  EXPECT_EQ(Fixed::lowest() % -least, 0_fx);
  EXPECT_EQ(x %= 7, 2.5_fx);
}

TEST(Duration, AWholeRateTimesATimeServesAsEither) {
  const Duration delta = 1_s / 144;
  static_assert(std::is_same_v<decltype(900 * delta), Duration>);
  static_assert(!std::is_convertible_v<Duration, Fixed>);
  static_assert(!std::is_invocable_v<std::plus<>, int, Duration>);
  for (int rate = -1000; rate <= 1000; rate += 7) {
    const Fixed covered = Fixed(rate) * delta;
    Vec2 v{0, 2};
    v.x -= -rate * delta;
    v.y += rate * delta;
    EXPECT_EQ(v, (Vec2{covered, 2 + covered}));
    EXPECT_EQ(2_fx + rate * delta, v.y);
    EXPECT_EQ(v.y - delta * rate, 2_fx);
    EXPECT_EQ(delta * Fixed(rate), covered);
    EXPECT_EQ(delta * v, v * delta);
  }
  EXPECT_EQ(288 * delta * 0.5, 1_fx);
}

TEST(Decimals, AChoiceAtRunTimeIsRoundedAsAConstantIs) {
  for (const bool grounded : {true, false}) {
    Vec2 v{100, 7};
    v.x *= grounded ? 0.8 : 0.95;
    v.y -= grounded ? -0.1 : 1e-30;
    v *= grounded ? 0.5 : -3.3;
    EXPECT_EQ(v, grounded ? (Vec2{100 * 0.8_fx, 7.1} * 0.5) : (Vec2{100 * 0.95_fx, 7} * -3.3));
  }
  Random random;
  for (int i = 0; i < 10000; ++i) {
    // In quarters of the last bit, so that there are halves to round.
    const double decimal = (static_cast<std::int32_t>(random.next()) >> (i % 31)) / 262144.0;
    Fixed sum;
    sum += +decimal;
    ASSERT_EQ(sum.raw(), std::llround(decimal * 65536));
  }
}

}  // namespace
}  // namespace kohaku
