#include <algorithm>
#include <cmath>
#include <kohaku/collide/claims.hpp>

#include "support/property.hpp"

namespace kohaku {
namespace {

constexpr Circle pellet{{100, 100}, 11};
constexpr Entity a{0, 1};
constexpr Entity b{1, 1};
constexpr Entity first_pellet{2, 1};
constexpr Entity second_pellet{3, 1};

Contact head_on(Fixed from, Fixed to, ContactRule rule) {
  return contact(pellet.center + Vec2{from, 0}, pellet.center + Vec2{to, 0}, pellet, rule).value();
}

class BothRules : public testing::TestWithParam<ContactRule> {};
INSTANTIATE_TEST_SUITE_P(Contact, BothRules,
                         testing::Values(ContactRule::swept, ContactRule::endpoint));

TEST_P(BothRules, TheEarlierWinsThoughTheOtherEndsNearer) {
  std::array claims{Claim{a, first_pellet, head_on(15, 7, GetParam())},
                    Claim{b, first_pellet, head_on(-12, -8, GetParam())}};
  EXPECT_EQ(claims[0].contact, (Contact{128, 49}));
  EXPECT_EQ(claims[1].contact, (Contact{64, 64}));
  std::array reversed{claims[1], claims[0]};
  for (const auto winners : {settle_claims(claims), settle_claims(reversed)}) {
    ASSERT_EQ(winners.size(), 1U);
    EXPECT_EQ(winners[0].claimant, b);
  }
}

TEST_P(BothRules, AStartInsideHasTimeZeroEvenWithoutMotion) {
  EXPECT_EQ(head_on(5, 5, GetParam()).time, 0);
  EXPECT_EQ(head_on(11, 30, GetParam()).time, 0);
}

TEST_P(BothRules, EndingOnTheEdgeTakesTheWholeStep) {
  EXPECT_EQ(head_on(20, 11, GetParam()).time, Contact::whole_step);
}

TEST(Contact, OnlyTheSweptRuleCatchesAGraze) {
  EXPECT_TRUE(contact({80, 105}, {120, 105}, pellet, ContactRule::swept));
  EXPECT_FALSE(contact({80, 105}, {120, 105}, pellet, ContactRule::endpoint));
  EXPECT_EQ(contact({80, 111}, {120, 111}, pellet).value().time, 128);
  EXPECT_FALSE(contact({80, 111.0001}, {120, 111.0001}, pellet));
}

RC_GTEST_PROP(Contact, TheSweptTimeSolvesTheQuadratic, (std::uint64_t seed)) {
  Random random = Random::seeded(seed);
  const Fixed reach = random.chance(0.2) ? 10000 : 30;
  const Circle circle{{}, random.between(Fixed(1), reach / 2)};
  const Box area{{-reach, -reach}, {reach, reach}};
  const Vec2 from = random.inside(area);
  const Vec2 to = random.inside(area);
  const auto real = [](Wide value) { return static_cast<long double>(value.raw()); };
  const long double travel = real(length_squared(to - from));
  const long double closing = -real(dot(from, to - from));
  const long double outside = real(length_squared(from) - square(circle.radius));
  const long double entry = (closing - std::sqrt(closing * closing - travel * outside)) / travel;

  const auto found = contact(from, to, circle);
  RC_ASSERT(found.has_value() == (outside <= 0 || (entry >= 0 && entry <= 1)));
  if (found) RC_ASSERT(found->time == (outside <= 0 ? 0 : static_cast<int>(entry * 256)));
}

TEST(Claims, TiesGoToTheNearerAndThenToTheFirst) {
  std::array by_distance{Claim{a, first_pellet, {10, 25}}, Claim{b, first_pellet, {10, 16}}};
  EXPECT_EQ(settle_claims(by_distance)[0].claimant, b);
  std::array by_order{Claim{b, first_pellet, {10, 16}}, Claim{a, first_pellet, {10, 16}}};
  EXPECT_EQ(settle_claims(by_order)[0].claimant, a);
}

TEST(Claims, OneWhoLosesItsEarliestGetsNothing) {
  std::array claims{Claim{a, second_pellet, {90, 0}}, Claim{a, first_pellet, {50, 0}},
                    Claim{b, first_pellet, {20, 0}}};
  const auto winners = settle_claims(claims);
  ASSERT_EQ(winners.size(), 1U);
  EXPECT_EQ(winners[0].claimant, b);
}

}  // namespace
}  // namespace kohaku
