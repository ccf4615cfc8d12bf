// What components cost, and that their pools lose nothing.
#include <kohaku/kohaku.hpp>
#include <kohaku/testing.hpp>
#include <map>
#include <set>

#include "support/property.hpp"
#include "test_world.hpp"

namespace kohaku::memory_test {
namespace {

using testing::HasSubstr;

struct Boss {
  std::array<int, 100> plan{};
};
KOHAKU_REFLECT(Boss, plan);
struct Dungeon {
  std::array<int, 4096> cells{};
};
KOHAKU_REFLECT(Dungeon, cells);
struct Mark {
  std::uint8_t value = 0;
};
KOHAKU_REFLECT(Mark, value);
enum class Code : std::uint16_t {};
KOHAKU_REFLECT(Code);
struct Flag {};
KOHAKU_REFLECT(Flag);
struct Lair {
  void on_step(Query<const Mark> /*marks*/, Writer<Flag> flags) const { flags.send({}); }
  std::array<int, 50> rooms{};
};
KOHAKU_REFLECT(Lair, rooms);

std::vector<Entity> spawn_bare(World& world, int count) {
  std::vector<Entity> entities(count);
  for (Entity& entity : entities) entity = world.spawn();
  return entities;
}

TEST(Memory, OneBossCostsOneValueAndOneBlockHoweverItsSlotChanges) {
  TestWorld test({.entities = 1024});
  const std::vector<Entity> entities = spawn_bare(test.world, 1024);
  test.world.insert(entities[0], Flag{});
  const std::size_t before = test.arena.used();
  for (const Entity entity : entities) {
    test.world.insert(entity, Boss{});
    test.world.remove<Boss>(entity);
  }
  constexpr std::size_t block = 64 * sizeof(void*);
  constexpr std::size_t tables = 1024 / 64 * 16 + 200;
  EXPECT_LE(test.arena.used() - before, sizeof(Boss) + block + tables);
  EXPECT_TRUE(test.world.status());
}

TEST(Memory, AGameIn48KiBCanSpawnItsFirstBossLate) {
  std::vector<std::byte> block(48 * 1024);
  Engine engine(block, {.entities = 128, .band_pixels = 1024});
  ASSERT_TRUE(engine.start({.name = "late", .build = [](App& app) {
                              app.on_step("summon", [](Commands commands, const Time& time) {
                                if (time.step < 100) commands.spawn(Transform{});
                                if (time.step == 100) commands.spawn(Transform{}, Boss{});
                              });
                            }}));
  for (int step = 0; step < 100; ++step) ASSERT_TRUE(engine.step()) << engine.status();
  EXPECT_EQ(Query<Boss>(engine.world()).count(), 1U);
}

TEST(Memory, ALargeComponentOrEventThatFitsABoardFitsADesktop) {
  TestGame game([](App& app) {
    app.on_step("dig", [](Commands commands, Writer<Dungeon> dug) {
      commands.spawn(Dungeon{{7}});
      dug.send({{8}});
    });
  });
  game.step(2);
  EXPECT_EQ(game.first<Dungeon>().cells[0], 7);
  EXPECT_EQ(game.world().events<Dungeon>()[0].cells[0], 8);
}

TEST(Memory, WhatIsReservedNeedsNoMoreInAnySlots) {
  TestWorld test({.entities = 1024});
  const std::vector<Entity> entities = spawn_bare(test.world, 1024);
  test.world.reserve<Boss>(10);
  test.world.reserve<Mark>(10);
  const std::size_t reserved = test.arena.used();
  for (const int stride : {1, 100, 7}) {
    for (int i = 0; i < 10; ++i) test.world.insert(entities[i * stride], Boss{});
    for (int i = 0; i < 10; ++i) test.world.insert(entities[1023 - i * stride], Mark{});
    for (const Entity entity : entities) test.world.remove<Boss>(entity);
    for (const Entity entity : entities) test.world.remove<Mark>(entity);
  }
  EXPECT_EQ(test.arena.used(), reserved);
}

TEST(Memory, AGameThatReservesItsTypesTakesNoMoreAfterItsStart) {
  TestGame game(
      [](App& app) {
        app.reserve<Mark>(1);
        app.reserve_types();
        app.on_step("enter", [](States states, Commands commands, const Time& time) {
          if (time.step == 2) states.push(Lair{});
          if (time.step == 3) commands.spawn(Mark{}, Flag{});
        });
      },
      {.limits = Limits{}});
  const std::size_t at_start = game.engine().app().arena().used();
  game.step(5);
  EXPECT_EQ(game.world().events<Flag>().size(), 1U);
  EXPECT_EQ(game.engine().app().arena().used(), at_start);
}

TEST(Memory, RunningOutNamesTheTypeAndLeavesNoHalfEntity) {
  for (const bool deferred : {false, true}) {
    TestWorld test({.command_bytes = 1024}, 8192);
    World& world = test.world;
    const Entity first = world.spawn(Mark{});
    const auto summon = [&](const Mark& /*mark*/) { world.spawn(Mark{}, Boss{}); };
    while (world.status()) {
      deferred ? static_cast<void>(Query<const Mark>(world).with(first, summon)) : summon({});
    }
    EXPECT_EQ(world.status().error(), Error::out_of_memory);
    EXPECT_THAT(world.status().message(), HasSubstr("Boss, of 400 bytes"));
    EXPECT_GT(Query<Boss>(world).count(), 10U);
    EXPECT_EQ(Query<Boss>(world).count() + 1, world.entity_count());
    EXPECT_EQ(Query<Mark>(world).count(), world.entity_count());
  }
}

TEST(Memory, TheQueueOfCommandsIsTakenAtItsFirstUse) {
  TestWorld test({.command_bytes = 1 << 16}, 8192);
  const Entity entity = test.world.spawn(Mark{});
  EXPECT_TRUE(test.world.status());
  test.world.each<Mark>([&](Mark& /*mark*/) { test.world.destroy(entity); });
  EXPECT_THAT(test.world.status().message(), HasSubstr("no memory for Limits::command_bytes"));
  EXPECT_TRUE(test.world.alive(entity));
}

// It is a mistake, but one that ran, and it must not make a game differ between targets.
TEST(Memory, AValueThatWasJustDestroyedStillReadsAsItWas) {
  TestWorld test;
  Boss filled;
  filled.plan.fill(7);
  const Entity first = test.world.spawn(filled, Mark{8}, Transform{.teleports = 9});
  const Entity second = test.world.spawn(filled, Transform{});
  const Boss* boss = test.world.get<Boss>(first);
  const Mark* mark = test.world.get<Mark>(first);
  const Transform* at = test.world.get<Transform>(first);
  for (const Entity entity : {first, second}) test.world.destroy(entity);
  EXPECT_EQ(boss->plan, filled.plan);
  EXPECT_EQ(mark->value, 8);
  EXPECT_EQ(at->teleports, 9);
}

TEST(Memory, ARestoreThatDoesNotFitChangesNothing) {
  TestWorld roomy;
  for (int i = 0; i < 30; ++i) roomy.world.spawn(Boss{});
  TestWorld tight({}, 8192);
  tight.world.spawn(Mark{3}, Boss{});
  const std::uint64_t before = tight.world.hash();
  EXPECT_EQ(tight.world.restore(snapshot_of(roomy.world)).error(), Error::out_of_memory);
  EXPECT_EQ(tight.world.hash(), before);
}

TEST(Memory, ARestoreKeepsAnEnumerationThatHasNoNamedValues) {
  TestWorld test;
  const Entity entity = test.world.spawn(Code{7});
  test.world.insert_resource(Code{8});
  const auto snapshot = snapshot_of(test.world);
  *test.world.get<Code>(entity) = test.world.resource<Code>() = Code{9};
  ASSERT_TRUE(test.world.restore(snapshot));
  EXPECT_EQ(*test.world.get<Code>(entity), Code{7});
  EXPECT_EQ(test.world.resource<Code>(), Code{8});
}

RC_GTEST_PROP(Memory, ValuesStayTheirOwnAndNeverMove, (std::uint64_t seed)) {
  Random random = Random::seeded(seed);
  TestWorld test({.entities = 200});
  World& world = test.world;
  const std::vector<Entity> entities = spawn_bare(world, 200);
  std::map<std::uint32_t, int> model;
  std::map<std::uint32_t, std::tuple<Boss*, Mark*, Transform*>> places;
  auto saved = std::pair(snapshot_of(world), model);
  const auto places_of = [&](Entity of) {
    return std::tuple(world.get<Boss>(of), world.get<Mark>(of), world.get<Transform>(of));
  };

  for (int round = 0; round < 60; ++round) {
    // Few slots, in all four words, so that words empty and fill often.
    const Entity entity = entities[random.below(10) * 21];
    const int value = random.between(0, 255);
    if (random.chance(0.1)) {
      saved = {snapshot_of(world), model};
    } else if (random.chance(0.1)) {
      RC_ASSERT(world.restore(saved.first).ok());
      model = saved.second;
    } else if (random.chance(0.5)) {
      world.insert(entity, Boss{{value}});
      world.insert(entity, Mark{static_cast<std::uint8_t>(value)});
      world.insert(entity, Transform{{value, 0}});
      model[entity.slot] = value;
    } else {
      world.remove<Boss>(entity);
      world.remove<Mark>(entity);
      world.remove<Transform>(entity);
      model.erase(entity.slot);
    }

    std::erase_if(places, [&](const auto& place) { return !model.contains(place.first); });
    std::map<std::uint32_t, int> found;
    bool sound = true;
    world.each<Boss, Mark, Transform>([&](Entity of, Boss& boss, Mark& mark, Transform& at) {
      found[of.slot] = boss.plan[0];
      const auto first_seen = places.emplace(of.slot, std::tuple(&boss, &mark, &at)).first->second;
      sound = sound && mark.value == boss.plan[0] && at.position.x == boss.plan[0] &&
              first_seen == places_of(of);
    });
    RC_ASSERT(sound && found == model);
  }
}

TEST(Slots, ASpawnFindsTheLowestHoleAmongManyFullWords) {
  constexpr std::uint32_t count = 64 * 64 * 64 + 70;  // Three levels of summary.
  TestWorld test({.entities = count}, 1 << 21);
  World& world = test.world;
  std::vector<Entity> entities = spawn_bare(world, count);
  Random random;
  for (int round = 0; round < 20; ++round) {
    std::set<std::uint32_t> holes{random.below(70), count - 1 - random.below(80)};
    for (int i = 0; i < 4; ++i) holes.insert(random.below(count));
    for (const std::uint32_t slot : holes) world.destroy(entities[slot]);
    if (round % 5 == 0) {
      const auto snapshot = snapshot_of(world);
      spawn_bare(world, static_cast<int>(holes.size()));
      ASSERT_TRUE(world.restore(snapshot));
    }
    for (const std::uint32_t slot : holes) ASSERT_EQ((entities[slot] = world.spawn()).slot, slot);
  }
  EXPECT_FALSE(world.spawn());
}

}  // namespace
}  // namespace kohaku::memory_test
