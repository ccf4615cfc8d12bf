// The fish's motion, measured over many seeds. Each test prints its figures.
#include <cstdlib>
#include <iostream>
#include <kohaku/effects/steering.hpp>
#include <map>

#include "pond_test.hpp"

namespace koi {
namespace {

/// Watches a pond step by step, and keeps the worst that it saw.
struct Survey {
  struct Habits {
    int steps_still = 0;
    int steps_without_rest = 0;
    double winding = 0;  ///< Degrees turned since it last had something new to swim to.
    std::uint64_t goal = 0;
    Angle turn;
    std::uint32_t reversals = 0;  ///< A bit for each recent step.
  };

  void watch(Pond& game, int count) {
    for (int i = 0; i < count; ++i, ++steps) {
      game.step();
      in_view += game.fish_in_view();
      std::vector<Transform> places;
      game.world().each<const Koi, const Body, const Route, const Transform>(
          [&](const Koi& koi, const Body& body, const Route& route, const Transform& at) {
            note(fish[places.size()], koi, body, route);
            for (const Transform& other : places) overlaps += overlap(at, other);
            places.push_back(at);
          });
      game.world().each<const Pellet>([&](const Pellet& pellet) {
        oldest_pellet = std::max(oldest_pellet, game.resource<Time>().elapsed - pellet.dropped_at);
      });
    }
  }

  void note(Habits& habits, const Koi& koi, const Body& body, const Route& route) {
    const std::uint64_t goal = koi.pellet ? koi.pellet.id() : route.next;
    habits.winding = goal == habits.goal ? habits.winding + to_double(body.turn.degrees()) : 0;
    habits.goal = goal;
    habits.steps_still = body.speed < 5 ? habits.steps_still + 1 : 0;
    habits.steps_without_rest = koi.mode == Mode::cruise ? habits.steps_without_rest + 1 : 0;
    const bool reversed = body.turn.degrees() * habits.turn.degrees() < -0.04_fx;
    habits.reversals = (habits.reversals << 1U | reversed) & 0xFFFFFU;
    habits.turn = body.turn;

    longest_still = std::max(longest_still, habits.steps_still);
    longest_cruise = std::max(longest_cruise, habits.steps_without_rest);
    most_winding = std::max(most_winding, std::abs(habits.winding));
    most_reversals = std::max(most_reversals, std::popcount(habits.reversals));
    fastest = max(fastest, body.speed);
  }

  /// How many of five points along one trunk lie on the other.
  static int overlap(const Transform& a, const Transform& b) {
    if (length_squared(a.position - b.position) > square(80)) return 0;
    const Vec2 along = direction(b.rotation);
    int points = 0;
    for (int x = -16; x <= 32; x += 12) {
      const Vec2 point = a.position + direction(a.rotation) * x;
      points += repulsion(point, b.position - along * 16, b.position + along * 32, 12) != Vec2();
    }
    return points;
  }

  void expect_good_behaviour() const {
    std::cout << "in view " << in_view / steps << ", overlap " << overlaps / steps << ", still "
              << longest_still / 20.0 << " s, cruise " << longest_cruise / 20.0 << " s, winding "
              << most_winding << " deg, reversals a second " << most_reversals << ", pellet "
              << oldest_pellet.seconds() << " s\n";
    EXPECT_GE(in_view / steps, 7);
    EXPECT_LE(longest_still, steps_in(6_s));
    EXPECT_LE(longest_cruise, steps_in(90_s));
    EXPECT_LT(most_winding, 720);
    EXPECT_LT(most_reversals, 10);  // A trembling fish reverses in nearly all 20 steps.
    EXPECT_LT(oldest_pellet, 15_s);
    EXPECT_LE(fastest, fastest_chase);
  }

  std::map<std::size_t, Habits> fish;
  double steps = 0;
  double in_view = 0;
  double overlaps = 0;
  int longest_still = 0;
  int longest_cruise = 0;
  double most_winding = 0;
  int most_reversals = 0;
  Duration oldest_pellet;
  Fixed fastest;
};

Survey survey(bool fed, std::string_view spacing) {
  Survey all;
  for (std::uint64_t seed = 1; seed <= 16; ++seed) {
    Pond game({.seed = seed, .settings = {{"spacing", spacing}}});
    game.finger = Random::seeded(seed, 9);
    all.fish.clear();
    for (int round = 0; round < 20; ++round) {
      if (fed) game.tap_somewhere();
      all.watch(game, steps_in(6_s));
    }
  }
  return all;
}

TEST(Motion, CruisingFishBehaveAndGiveEachOtherRoom) {
  const Survey spaced = survey(false, "true");
  spaced.expect_good_behaviour();
  const double share = spaced.overlaps / survey(false, "false").overlaps;
  std::cout << "overlap beside no spacing " << share << '\n';
  EXPECT_LT(share, 0.4);
}

TEST(Motion, FeedingFishEatEveryPelletWithoutStacking) {
  const Survey spaced = survey(true, "true");
  spaced.expect_good_behaviour();
  const double share = spaced.overlaps / survey(true, "false").overlaps;
  std::cout << "overlap beside no spacing " << share << '\n';
  EXPECT_LT(share, 0.4);
}

TEST(Motion, FiveThousandFishEatAllTheirFood) {
  Pond game({.settings = {{"fish", "5000"}}});
  game.tap({100, 100});
  game.step();
  ASSERT_GT(game.count<Pellet>(), 0U);
  game.step(steps_in(3_s));
  game.frame();
  EXPECT_EQ(game.count<Pellet>(), 0U);
}

// KOHAKU_POND_HOURS=168 makes it a week.
TEST(Motion, HoursAcrossTheWrapOfTheCountersEndWithTheSameMemoryAndLivelyFish) {
  const char* asked = std::getenv("KOHAKU_POND_HOURS");
  const int minutes = 60 * (asked != nullptr ? std::stoi(asked) : 2);
  Pond game({.panel = panels::st7789, .limits = this_game().board_limits});
  // Just short of where 32 bits of milliseconds wrap on the port's clock, and of steps in the game.
  game.frame(Duration::from_milliseconds(UINT32_MAX) - 30_s);
  Time& time = game.resource<Time>();
  time.step = UINT32_MAX - 1000;
  time.elapsed = step_length * time.step;
  const std::size_t memory = game.engine().memory_used();
  for (int minute = 0; minute < minutes; ++minute) {
    if (minute % 30 == 0) game.type(Key::left);
    game.tap_somewhere();
    game.step(steps_in(60_s));
    game.frame();
    ASSERT_EQ(game.count<Pellet>(), 0U) << minute;
  }
  Survey last;
  for (int round = 0; round < 20; ++round) {
    game.tap_somewhere();
    last.watch(game, steps_in(20_s));
  }
  last.expect_good_behaviour();
  EXPECT_EQ(game.engine().memory_used(), memory);
}

}  // namespace
}  // namespace koi
