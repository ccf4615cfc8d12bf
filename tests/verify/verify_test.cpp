#include <kohaku/testing.hpp>

#include "support/support.hpp"

namespace kohaku::test {
namespace {

using testing::HasSubstr;

struct Finding {
  const char* fault;
  const char* message;
};

void PrintTo(const Finding& finding, std::ostream* out) { *out << finding.fault; }

constexpr Finding findings[]{
    {"counter", "step 1, in 'count': Score.points differs"},
    {"rare_counter", "in 'drop': Score of entity"},
    // The step depends on how many others run again, and a sanitizer's own statics add to those.
    {"slow_counter", "in 'animate': Score.points differs"},
    {"counter_at_start", "step 0, in 'count': Score.points differs"},
    {"counter_read_late", "step 55, in 'tally': Score.points differs"},
    {"service_read_late", "step 55, in 'tally': Score.points differs"},
    {"carried_global", "step 1, in 'read': Score.points differs"},
    {"service", "step 1, in 'count': Score.points differs"},
    {"frame_global", "step 1, in 'read': Score.points differs"},
    {"frame_service", "step 1, in 'read': Score.points differs"},
    {"frame_writes_world", "step 0, in 'draw': Score.points is changed"},
    {"unset_component", "step 4, in 'fire': Shot.damage of entity 4 is never set"},
    {"unset_in_world", "step 0, in 'fire': Shot.damage of entity 0 is never set"},
    {"unset_event", "step 1, in 'announce': the event Shot.damage is never set"},
    {"unset_resource", "step 0, in 'build': Shot.damage is never set"},
    {"state_change", "step 1, in 'pause': its change of StateStack.names differs"},
};

class Verifying : public testing::TestWithParam<Finding> {};
INSTANTIATE_TEST_SUITE_P(Faults, Verifying, testing::ValuesIn(findings));

TEST_P(Verifying, TheFlagNamesTheStepTheSystemAndTheField) {
  const Outcome outcome = run({program("fickle"), "--headless", "--seconds", "1", "--verify",
                               "--set", std::string("fault=") + GetParam().fault});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr(GetParam().message));
}

TEST(Verifying, ATestGameThrowsAlsoWithNoFrames) {
  TestGame game(this_game(), {.settings = {{"fault", "frame_service"}}, .verify = true});
  EXPECT_THAT(failure_of([&] { game.step(); }), HasSubstr("in 'read': Score.points"));
  EXPECT_EQ(game.engine().status().error(), Error::not_deterministic);
}

TEST(Verifying, ACounterThatNoStepReadsIsNoFault) {
  const auto play = [](bool verify) {
    TestGame game(this_game(), {.settings = {{"fault", "counter_never_read"}}, .verify = verify});
    game.run(1_s);
    return game.world().hash();
  };
  EXPECT_EQ(play(true), play(false));
}

TEST(Verifying, ATestAndAnObserverMayChangeTheWorld) {
  struct Meddler final : Observer {
    void after_step(Engine& engine) override { engine.world().spawn(); }
  } meddler;
  const auto play = [&](bool verify) {
    TestGame game(this_game(),
                  {.prepare = [&](Engine& engine) { engine.add(meddler); }, .verify = verify});
    game.run(50_ms);
    game.resource<Seed>().value = 9;
    game.run(50_ms);
    return game.world().hash();
  };
  EXPECT_EQ(play(true), play(false));
}

}  // namespace
}  // namespace kohaku::test
