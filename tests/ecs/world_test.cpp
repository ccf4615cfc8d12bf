#include "support/property.hpp"
#include "test_world.hpp"

namespace kohaku {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Health {
  int value;
};
KOHAKU_REFLECT(Health, value);

struct Speed {
  Fixed value;
};
KOHAKU_REFLECT(Speed, value);
KOHAKU_INTERPOLATE(Speed, value);

struct Asleep {};
KOHAKU_REFLECT(Asleep);

constexpr std::uint32_t small_world = 400;

template <class... Terms>
std::vector<int> healths(World& world) {
  std::vector<int> found;
  world.each<const Health, Terms...>([&](const Health& health) { found.push_back(health.value); });
  return found;
}

class WorldTest : public testing::Test, protected TestWorld {};

TEST_F(WorldTest, AHandleFindsNothingOnceItsSlotIsReused) {
  const Entity old = world.spawn(Health{1});
  world.destroy(old);
  const Entity fresh = world.spawn(Health{2});
  EXPECT_EQ(fresh.slot, old.slot);
  EXPECT_NE(fresh.id(), old.id());
  EXPECT_EQ(Entity::from_id(fresh.id()), fresh);
  EXPECT_EQ(world.get<Health>(old), nullptr);
  EXPECT_FALSE(world.alive(Entity()));
  world.destroy(old);
  world.remove<Health>(old);
  EXPECT_EQ(world.get<Health>(fresh)->value, 2);
}

TEST_F(WorldTest, OnlyTheLatestOfASlotsManyHandlesFindsItsComponent) {
  const Query<const Health> query(world);
  std::vector<Entity> handles{Entity(), Entity{0, 2}, Entity{0, UINT32_MAX}};
  for (int use = 0; use < 300; ++use) {
    const Entity latest = world.spawn(Health{use});
    ASSERT_EQ(world.get<Health>(latest)->value, use);
    ASSERT_EQ(query.get<Health>(latest), world.get<Health>(latest));
    for (const Entity stale : handles) {
      ASSERT_FALSE(world.has<Health>(stale) || query.get<Health>(stale)) << stale.generation;
    }
    world.destroy(latest);
    handles.push_back(latest);
  }
}

TEST_F(WorldTest, AComponentThatNoEntityWasGivenIsNeverFound) {
  std::vector<Entity> entities;
  for (int i = 0; i < 130; ++i) entities.push_back(world.spawn(Health{i}));
  const auto any_has_speed = [&](const World& in) {
    return std::ranges::any_of(entities, [&](Entity entity) { return in.has<Speed>(entity); });
  };
  EXPECT_FALSE(any_has_speed(world));
  const auto snapshot = snapshot_of(world);
  world.spawn(Speed{});
  EXPECT_FALSE(any_has_speed(world));

  TestWorld other;
  other.world.spawn(Speed{});
  ASSERT_TRUE(other.world.restore(snapshot));
  EXPECT_FALSE(any_has_speed(other.world));
  EXPECT_FALSE(other.world.has<Asleep>(entities.back()));
  EXPECT_EQ(other.world.get<Health>(entities.back())->value, 129);
}

TEST_F(WorldTest, AGenerationThatWrapsNeverRevivesTheNullEntity) {
  world.spawn();
  detail::Internals::slots(world).generations[0] = UINT32_MAX;
  world.destroy({0, UINT32_MAX});
  EXPECT_FALSE(world.alive(Entity()));
  EXPECT_TRUE(world.alive(world.spawn()));
}

TEST_F(WorldTest, QueriesFilterAndGiveOptionals) {
  world.spawn(Health{1});
  const Entity quick = world.spawn(Health{2}, Speed{5});
  world.spawn(Health{3}, Asleep{});
  EXPECT_THAT(healths<Without<Asleep>>(world), ElementsAre(1, 2));
  EXPECT_THAT(healths<With<Asleep>>(world), ElementsAre(3));

  const Query<Health, Optional<const Speed>> query(world);
  query.each([](Health& health, const Speed* speed) { health.value += speed != nullptr ? 10 : 0; });
  EXPECT_THAT(healths(world), ElementsAre(1, 12, 3));
  EXPECT_EQ(query.count(), 3U);
  EXPECT_EQ(query.get<Speed>(quick)->value, 5);
  EXPECT_EQ(query.get<Speed>(query.first()), nullptr);
}

TEST_F(WorldTest, ChangesInsideAQueryWaitForItsEnd) {
  world.spawn(Health{1});
  const Entity second = world.spawn(Health{2});
  std::vector<int> visited;
  world.each<const Health>([&](const Health& health) {
    visited.push_back(health.value);
    world.destroy(second);
    const Entity spawned = world.spawn(Health{health.value * 10});
    world.insert(spawned, Asleep{});
    EXPECT_FALSE(world.alive(spawned));
  });
  EXPECT_THAT(visited, ElementsAre(1, 2));
  EXPECT_THAT(healths(world), ElementsAre(1, 10, 20));
  EXPECT_THAT(healths<With<Asleep>>(world), ElementsAre(10, 20));
  EXPECT_TRUE(world.status());
}

TEST_F(WorldTest, AStaleEntityIsANamedError) {
  const Entity gone = world.spawn();
  world.destroy(gone);
  world.insert(gone, Health{});
  EXPECT_EQ(world.status().error(), Error::stale_entity);
  EXPECT_THAT(world.status().message(), HasSubstr("check alive"));
}

TEST_F(WorldTest, AMissingResourceSaysHowToAddIt) {
  EXPECT_DEATH(static_cast<void>(world.resource<Health>()), "insert_resource\\(Health");
}

TEST_F(WorldTest, ASnapshotKeepsTheIdsOfLaterSpawns) {
  std::vector<Entity> all;
  all.reserve(5);
  for (int i = 0; i < 5; ++i) all.push_back(world.spawn(Health{i}));
  world.destroy(all[3]);
  world.destroy(all[1]);
  TestWorld other({.entities = 8});
  ASSERT_TRUE(other.world.restore(snapshot_of(world)));
  for (int i = 0; i < 3; ++i) EXPECT_EQ(other.world.spawn(Health{i}), world.spawn(Health{i}));
  EXPECT_EQ(healths(other.world), healths(world));
  EXPECT_EQ(other.world.hash(), world.hash());
}

TEST_F(WorldTest, ADamagedSnapshotChangesNothing) {
  world.spawn(Health{1}, Speed{2});
  world.insert_resource(Health{3});
  const auto good = snapshot_of(world);
  world.spawn(Asleep{});
  const std::uint64_t before = world.hash();
  for (std::size_t i = 0; i < good.size(); ++i) {
    auto bad = good;
    bad[i] ^= std::byte{0x80};
    ASSERT_EQ(world.restore(bad).error(), Error::bad_snapshot) << i;
    ASSERT_EQ(world.restore(std::span(good).first(i)).error(), Error::bad_snapshot) << i;
  }
  EXPECT_EQ(world.hash(), before);
}

TEST(World, TheHashIgnoresCapacityAndTheOrderOfFirstUse) {
  TestWorld small({.entities = 2});
  TestWorld large;
  large.world.each<Asleep, Speed>([](Asleep&, Speed&) {});
  for (World* world : {&small.world, &large.world}) world->spawn(Health{1}, Speed{2});
  EXPECT_EQ(small.world.hash(), large.world.hash());
  large.world.each<Speed>([](Speed& speed) { speed.value += Fixed::from_raw(1); });
  EXPECT_NE(small.world.hash(), large.world.hash());
}

TEST(World, ASnapshotOpensInAWorldOfAnotherCapacity) {
  TestWorld small({.entities = small_world});
  const Entity gone = small.world.spawn(Health{1});
  small.world.destroy(gone);
  const Entity kept = small.world.spawn(Health{2});
  TestWorld large;
  ASSERT_TRUE(large.world.restore(snapshot_of(small.world)));
  EXPECT_FALSE(large.world.has<Health>(gone));
  EXPECT_EQ(large.world.get<Health>(kept)->value, 2);
  EXPECT_EQ(large.world.snapshot_size(), small.world.snapshot_size());
}

TEST(World, EachFullLimitIsNamedAndCorruptsNothing) {
  TestWorld few({.entities = 1});
  few.world.spawn(Health{1});
  EXPECT_FALSE(few.world.spawn(Health{2}));
  EXPECT_THAT(few.world.status().message(), HasSubstr("raise Limits::entities"));
  EXPECT_THAT(healths(few.world), ElementsAre(1));

  TestWorld terse({.command_bytes = 20});
  terse.world.spawn(Health{1});
  terse.world.each<Health>(
      [&](Health&) { EXPECT_FALSE(terse.world.spawn(Health{2}, Speed{}, Asleep{})); });
  EXPECT_EQ(terse.world.status().error(), Error::too_many_commands);
  EXPECT_EQ(terse.world.entity_count(), 1U);

  TestWorld quiet({.events = 1});
  quiet.world.send(Health{1});
  quiet.world.send(Health{2});
  EXPECT_EQ(quiet.world.status().error(), Error::too_many_events);
}

TEST(World, TooLittleMemoryIsAnErrorAtAnySize) {
  for (std::size_t size = 1; size < 1444; size += 7) {
    TestWorld tight({.command_bytes = 256}, size);
    EXPECT_FALSE(tight.world.spawn(Health{1}, Speed{}));
    EXPECT_EQ(tight.world.status().error(), Error::out_of_memory);
    EXPECT_TRUE(healths(tight.world).empty());
  }
}

/// The world, as simply as it can be said.
struct Model {
  struct Slot {
    std::uint32_t generation = 0;
    std::optional<int> health;
    bool asleep = false;
    [[nodiscard]] bool alive() const { return generation % 2 == 1; }
  };
  std::vector<Slot> slots;

  Entity next_entity(std::uint32_t from = 0) {
    while (from < slots.size() && slots[from].alive()) ++from;
    if (from >= slots.size()) slots.resize(from + 1);
    return {from, slots[from].generation + 1};
  }
  Slot* find(Entity entity) {
    const bool alive =
        entity.slot < slots.size() && slots[entity.slot].generation == entity.generation;
    return alive ? &slots[entity.slot] : nullptr;
  }
};

RC_GTEST_PROP(World, RandomOperationsAgreeWithAModelAcrossSnapshots, (std::uint64_t seed)) {
  Random random = Random::seeded(seed);
  TestWorld test(
      {.entities = random.chance(0.5) ? small_world : large_world, .command_bytes = 1 << 16});
  World& world = test.world;
  Model model;
  std::vector<Entity> known;
  for (int slot = 0; slot < 4; ++slot) {
    known.push_back(world.spawn());
    model.slots.push_back({.generation = known.back().generation});
  }
  std::tuple saved{snapshot_of(world), model, known, world.hash()};
  const int spawn_weight = random.between(1, 20);

  for (int round = 0; round < 40; ++round) {
    std::vector<std::function<void()>> changes;
    std::uint32_t reserved = 0;
    const auto operate = [&](bool deferred) {
      const int value = random.between(0, 99);
      const int choice = random.between(0, 4 + spawn_weight);
      const Entity target = known[random.below(known.size())];
      const auto change = [&](Entity entity, auto edit) {
        changes.emplace_back([&model, entity, edit] {
          if (Model::Slot* slot = model.find(entity)) edit(*slot);
        });
      };
      if (choice <= 1) {
        world.destroy(target);
        change(target, [](Model::Slot& slot) { slot = {.generation = slot.generation + 1}; });
      } else if (choice == 2 && world.alive(target)) {
        world.insert(target, Health{value});
        change(target, [=](Model::Slot& slot) { slot.health = value; });
      } else if (choice == 3) {
        world.remove<Health>(target);
        change(target, [](Model::Slot& slot) { slot.health.reset(); });
      } else if (choice == 4 && world.alive(target)) {
        world.insert(target, Asleep{});
        change(target, [](Model::Slot& slot) { slot.asleep = true; });
      } else {
        const Entity entity = model.next_entity(reserved);
        RC_ASSERT(world.spawn(Health{value}) == entity);
        known.push_back(entity);
        reserved = deferred ? entity.slot + 1 : 0;
        changes.emplace_back(
            [&model, entity, value] { model.slots[entity.slot] = {entity.generation, value}; });
      }
    };
    const auto apply = [&] {
      for (const auto& change : std::exchange(changes, {})) change();
    };
    const Query<const Health> query(world);
    for (int i = 0; i < 4; ++i) {
      operate(false);
      apply();
    }
    query.with(query.first(), [&](const Health&) {
      for (int i = 0; i < 4; ++i) operate(true);
    });
    apply();

    if (random.chance(0.1)) saved = {snapshot_of(world), model, known, world.hash()};
    if (random.chance(0.05)) {
      RC_ASSERT(world.restore(std::get<0>(saved)).ok());
      RC_ASSERT(world.hash() == std::get<3>(saved));
      std::tie(std::ignore, model, known, std::ignore) = saved;
    }

    std::vector<int> awake;
    for (const Model::Slot& slot : model.slots) {
      if (slot.health && !slot.asleep) awake.push_back(*slot.health);
    }
    RC_ASSERT(healths<Without<Asleep>>(world) == awake);
    const Query<const Health, Without<Asleep>> awake_query(world);
    RC_ASSERT(std::ranges::all_of(known, [&](Entity entity) {
      const Model::Slot* slot = model.find(entity);
      const Health* health = world.get<Health>(entity);
      const Health* if_awake = awake_query.get<Health>(entity);
      if (slot == nullptr) return !world.alive(entity) && !health && !if_awake;
      return world.alive(entity) && world.has<Asleep>(entity) == slot->asleep &&
             (health ? std::optional(health->value) : std::nullopt) == slot->health &&
             if_awake == (slot->asleep ? nullptr : health);
    }));
    RC_ASSERT(world.status().ok());
  }
}

}  // namespace
}  // namespace kohaku
