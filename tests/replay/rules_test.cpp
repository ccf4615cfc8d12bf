// Recordings outlive changes to the engine's rules and to a game's.
#include <kohaku/app/rules.hpp>
#include <kohaku/kohaku.hpp>
#include <kohaku/port.hpp>

#include "support/devices.hpp"
#include "support/support.hpp"

namespace kohaku::test {
namespace {

using testing::HasSubstr;

// One game, before and after it gained a field, a field of an input, a system and a new speed.

namespace before {

struct Ship {
  int place = 0;
};
KOHAKU_REFLECT(Ship, place);
struct Push {
  int force = 0;
};
KOHAKU_REFLECT(Push, force);

void build(App& app) {
  app.on_start("launch", [](Commands commands) { commands.spawn(Ship{}); });
  app.on_step("sail", [](Query<Ship> ships, Reader<Push> pushes) {
    for (const Push& push : pushes) ships.each([&](Ship& ship) { ship.place += push.force; });
  });
}

}  // namespace before

namespace after {

struct Ship {
  int fuel = 50;
  int place = 0;
};
KOHAKU_REFLECT(Ship, fuel, place);
struct Push {
  int twist = 0;
  int force = 0;
};
KOHAKU_REFLECT(Push, twist, force);

template <std::uint32_t Oldest>
void build(App& app) {
  const std::uint32_t version = keep_rules(app, {.oldest = Oldest, .newest = 2});
  added_in_version<Ship>(app, 2, "fuel");
  added_in_version<Push>(app, 2, "twist");
  app.on_start("launch", [](Commands commands) { commands.spawn(Ship{}); });
  app.on_step("sail", [](Query<Ship> ships, Reader<Push> pushes, const GameRules& rules) {
    for (const Push& push : pushes) {
      ships.each([&](Ship& ship) { ship.place += push.force * (rules.version >= 2 ? 3 : 1); });
    }
  });
  if (version >= 2) app.on_step("wind", [](Random& random) { random.next(); });
}

}  // namespace after

struct Voyage {
  template <class Push>
  std::string record(void (*build)(App&), const Push& push) {
    session.record_to(tape);
    EXPECT_TRUE(session.start({.name = "ship", .build = build}));
    EXPECT_TRUE(session.post(Duration(), push));
    for (int step = 0; step < 70; ++step) EXPECT_TRUE(engine.step());
    EXPECT_TRUE(session.finish());
    return tape.bytes;
  }

  Status replay(void (*build)(App&), const std::string& bytes) {
    source = MemorySource(bytes_of(bytes));
    Status status = recording.open(source);
    session.replay(recording);
    session.record_to(tape);
    if (status) status = session.start({.name = "ship", .build = build});
    while (status && !engine.finished()) status = engine.step();
    return status ? session.finish() : status;
  }

  std::vector<std::byte> memory{64 * 1024};
  Engine engine{memory, {}};
  Session session{engine};
  Tape tape;
  MemorySource source;
  Recording recording;
};

TEST(Rules, AGameThatKeepsItsOlderOnesReplaysTheirRecordings) {
  Voyage old;
  const std::string recorded = old.record(before::build, before::Push{4});
  Voyage replay;
  ASSERT_TRUE(replay.replay(after::build<1>, recorded)) << replay.engine.status();
  EXPECT_EQ(replay.engine.world().hash(), old.engine.world().hash());
  EXPECT_EQ(replay.tape.bytes, recorded);
}

TEST(Rules, ALiveRunFollowsTheNewest) {
  Voyage live;
  const std::string recorded = live.record(after::build<1>, after::Push{1, 4});
  World& world = live.engine.world();
  auto* ship = world.get<after::Ship>(Query<after::Ship>(world).first());
  EXPECT_EQ(ship->place, 12);
  const std::uint64_t hash = world.hash();
  --ship->fuel;
  EXPECT_NE(world.hash(), hash);
  EXPECT_TRUE(Voyage().replay(after::build<2>, recorded));
  EXPECT_THAT(Voyage().replay(before::build, recorded).message(), HasSubstr("rules version 2"));
}

TEST(Rules, AVersionThatIsNoLongerKeptIsRefused) {
  const std::string recorded = Voyage().record(before::build, before::Push{4});
  EXPECT_THAT(Voyage().replay(after::build<2>, recorded).message(),
              HasSubstr("rules version 1, and this game has 2"));
}

TEST(Rules, AMisspeltFieldStopsTheStart) {
  const auto build = [](App& app) {
    keep_rules(app, {});
    added_in_version<after::Ship>(app, 1, "fule");
  };
  EXPECT_THAT(Voyage().session.start({.build = build}).message(),
              HasSubstr("Ship has no field 'fule'"));
}

TEST(Rules, ARecordingNamesTheEnginesAndLaterOnesAreRefused) {
  for (const std::uint32_t rules : {1U, detail::newest_engine_rules, 1000U}) {
    Voyage run;
    detail::Internals::rules(run.engine.world()).engine = rules;
    const std::string recorded = run.record(before::build, before::Push{4});
    Voyage replay;
    const Status status = replay.replay(before::build, recorded);
    EXPECT_EQ(status.error(), rules == 1000 ? Error::newer_format : Error::none);
    EXPECT_EQ(replay.tape.bytes, rules == 1000 ? "" : recorded);
  }
}

}  // namespace
}  // namespace kohaku::test
