#include "inspector/history.hpp"

#include <kohaku/testing.hpp>

#include "support/support.hpp"

namespace kohaku::test {
namespace {

class History : public testing::Test {
 protected:
  void play(desktop::History& history, int steps) {
    for (int i = 0; i < steps; ++i) {
      game.step();
      history.follow(game.world());
    }
  }
  std::uint64_t step() { return game.resource<Time>().step; }

  TestGame game{[](App& app) {
    app.on_step("roll", [](Random& random) { random = Random::seeded(random.next()); });
  }};
};

TEST_F(History, HoldsEveryStepOfTheLastThirtySeconds) {
  desktop::History history;
  play(history, 40 * 60);
  EXPECT_EQ(history.size(), 30U * 60 + 1);
  history.restore(0, game.world());
  EXPECT_EQ(step(), 10U * 60);
}

TEST_F(History, PlayingOnRepeatsThePastAndReplacesIt) {
  desktop::History history;
  play(history, 100);
  const std::uint64_t hash = game.world().hash();
  history.restore(9, game.world());
  history.restore(49, game.world());
  EXPECT_EQ(step(), 50U);
  play(history, 1);
  EXPECT_EQ(history.size(), 51U);
  play(history, 49);
  EXPECT_EQ(game.world().hash(), hash);
}

TEST_F(History, AnEditReplacesItsMomentAndThoseAfterIt) {
  desktop::History history;
  play(history, 10);
  history.restore(4, game.world());
  game.resource<Seed>().value = 77;
  history.amend(game.world());
  ASSERT_EQ(history.size(), 5U);
  history.restore(3, game.world());
  EXPECT_EQ(game.resource<Seed>().value, 1U);
  history.restore(4, game.world());
  EXPECT_EQ(game.resource<Seed>().value, 77U);
}

TEST_F(History, ALargeWorldIsKeptLessOftenButAsLong) {
  const std::size_t budget = 100 * game.world().snapshot_size();
  desktop::History history(budget);
  play(history, 60 * 60);
  EXPECT_LE(history.bytes(), budget + budget / 50);
  EXPECT_GE(history.time_of(history.size() - 1) - history.time_of(0), 29_s);
}

}  // namespace
}  // namespace kohaku::test
