// A game's own system parameters, and what a panic in a system says.
#include <kohaku/kohaku.hpp>
#include <kohaku/testing.hpp>

#include "support/support.hpp"

namespace kohaku::parameter_test {
namespace {

using testing::HasSubstr;

struct Gem {
  int worth = 0;
};
KOHAKU_REFLECT(Gem, worth);
struct Purse {
  Fixed coins;
};
KOHAKU_REFLECT(Purse, coins);
KOHAKU_INTERPOLATE(Purse, coins);

struct Loot {
  static Loot from_parameters(Commands commands, Purse& purse) { return {commands, &purse}; }
  void drop(int worth) const {
    commands.spawn(Gem{worth});
    purse->coins += worth;
  }
  Commands commands;
  Purse* purse;
};

struct Wealth {
  static Wealth from_parameters(const Purse& purse) noexcept { return {purse.coins}; }
  static Wealth blended_from_parameters(Blended<Purse> purse) { return {purse.coins}; }
  Fixed coins;
};

/// Made from others of its kind.
struct Matching {
  static Matching from_parameters(Loot loot, Wealth wealth) { return {loot, wealth}; }
  Loot loot;
  Wealth wealth;
};

struct Shown {
  static constexpr ServiceInfo service{"Shown"};
  Fixed coins;
};

TEST(OwnParameters, AreMadeFromOthersAndBlendForFrames) {
  TestGame game([](App& app) {
    app.insert_resource(Purse{4});
    app.on_step("match", [](Matching it) { it.loot.drop(it.wealth.coins.floor()); });
    app.on_frame("show", [](Blended<Wealth> wealth, Shown& shown) { shown.coins = wealth.coins; });
  });
  game.frame(1_s / 40);
  EXPECT_EQ(game.first<Gem>().worth, 4);
  EXPECT_EQ(game.engine().app().services().find<Shown>()->coins, 6);
}

TEST(OwnParameters, TellTheScheduleWhatTheyTouch) {
  TestGame game([](App& app) {
    app.insert_resource(Purse{});
    app.on_step("look", [](Wealth) {});
    app.on_step("look_too", [](const Purse&) {});
    app.on_step("drop", [](Loot) {});
  });
  const Schedule& schedule = game.engine().app().schedule();
  EXPECT_EQ(schedule[1].batch, schedule[2].batch);
  EXPECT_GT(schedule[3].batch, schedule[2].batch);
  EXPECT_THAT(
      test::failure_of([] { TestGame([](App& app) { app.on_step("drop", [](Loot) {}); }).step(); }),
      HasSubstr("'drop' needs the resource Purse"));
}

TEST(StepEnd, ASystemThereMayNotChangeTheStates) {
  const auto build = [](App& app) {
    app.at_step_end("late", [](States states) { states.quit(); });
  };
  EXPECT_THAT(test::failure_of([&] { TestGame game(build); }), HasSubstr("'late' runs too late"));
}

struct Broken {
  static void on_step(const World& world) { static_cast<void>(world.resource<Purse>()); }
};
KOHAKU_REFLECT(Broken);

TEST(Panics, AreThrownWithTheSystemsNameAndTheGameStaysFailed) {
  TestGame game([](App& app) { app.on_step("peek", Broken::on_step); });
  for (int attempt = 0; attempt < 2; ++attempt) {
    EXPECT_THAT(test::failure_of([&] { game.step(); }),
                HasSubstr("in 'peek': the world has no resource Purse"));
  }
  EXPECT_THAT(test::failure_of([&] { static_cast<void>(game.resource<Gem>()); }),
              testing::StartsWith("the world has no resource Gem"));
}

TEST(Panics, NameAStateOrAStarterToo) {
  TestGame game([](App& app) { app.start_in(Broken{}); });
  EXPECT_THAT(test::failure_of([&] { game.run(1_s); }), HasSubstr("in 'Broken': "));
  const auto build = [](App& app) { app.on_start("peek", Broken::on_step); };
  EXPECT_THAT(test::failure_of([&] { TestGame other(build); }), HasSubstr("in 'peek': "));
}

}  // namespace
}  // namespace kohaku::parameter_test
