// Shapes that are further apart, or larger, than a Fixed holds.
#include <kohaku/base/detail/running.hpp>
#include <kohaku/collide/overlap.hpp>
#include <kohaku/collide/sweep.hpp>
#include <kohaku/effects/steering.hpp>

#include "support/support.hpp"

namespace kohaku {
namespace {

constexpr Box ground{{Fixed::lowest(), 100}, {Fixed::largest(), 200}};

TEST(Far, TheTwoEndsOfTheRangeDoNotTouch) {
  EXPECT_FALSE(contact({-32760, 0}, {-32761, 0}, {{32760, 0}, 20}));
  EXPECT_EQ(repulsion({-32760, 0}, {32760, 0}, {32760, 0}, 20), Vec2{});
  EXPECT_EQ(rough_length({25000, 25000}), Fixed::largest());
  EXPECT_EQ(rough_length({Fixed::lowest(), 0}), Fixed::largest());
}

TEST(Far, APathMayCrossTheWholeRange) {
  EXPECT_EQ(contact({-20000, 0}, {20000, 0}, {{10, 0}, 10}), (Contact{128, square(19990)}));
  EXPECT_FALSE(contact({-20000, -20000}, {20000, 20000}, {{100, 0}, 10}));
  EXPECT_EQ(contact({-30000, 0}, {30000, 0}, {{29995, 0}, 10}, ContactRule::endpoint),
            (Contact{255, 25}));
}

TEST(Far, AnObstacleMaySpanTheWholeRange) {
  EXPECT_TRUE(overlaps(Circle{{0, 98}, 4}, ground));
  EXPECT_TRUE(overlaps(Circle{{}, 20000}, Circle{{5, 5}, 20000}));
  EXPECT_EQ(sweep(Box::around({}, {8, 8}), {0, 192}, ground).value().time, 0.5_fx);
  EXPECT_EQ(sweep(Circle{{}, 4}, {0, 192}, ground).value().time, 0.5_fx);
  EXPECT_EQ(sweep(Vec2{15000, 101}, {}, ground).value().normal, (Vec2{0, -1}));
}

TEST(Far, OldRulesWrapRound) {
  const detail::RunningScope scope({.engine_rules = 1});
  EXPECT_TRUE(contact({-32760, 0}, {-32761, 0}, {{32760, 0}, 20}));
  EXPECT_LT(rough_length({25000, 25000}), 0);
  EXPECT_FALSE(overlaps(Circle{{0, 98}, 4}, ground));
  EXPECT_EQ(sweep(Vec2{15000, 101}, {}, ground).value().normal, (Vec2{-1, 0}));
}

}  // namespace
}  // namespace kohaku
