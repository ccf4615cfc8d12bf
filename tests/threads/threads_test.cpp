#include <atomic>
#include <kohaku/host/thread_pool.hpp>
#include <kohaku/kohaku.hpp>
#include <kohaku/testing.hpp>
#include <latch>

#include "support/support.hpp"

namespace kohaku {
namespace {

constexpr int mote_count = 5000;
constexpr Box field{{0, 0}, {640, 400}};

struct Drift {
  Vec2 velocity;
};
KOHAKU_REFLECT(Drift, velocity);
struct Life {
  int steps = 0;
};
KOHAKU_REFLECT(Life, steps);
struct Glow {
  std::uint8_t level = 0;
};
KOHAKU_REFLECT(Glow, level);
struct Died {
  Entity entity;
};
KOHAKU_REFLECT(Died, entity);
struct Toll {
  std::uint32_t deaths = 0;
  std::uint32_t order = 0;
};
KOHAKU_REFLECT(Toll, deaths, order);

void spawn_mote(Commands commands, Random& random) {
  const Transform at{random.inside(field)};
  const Drift drift{random.inside({{-90, -90}, {90, 90}})};
  commands.spawn(at, drift, Life{random.between(1, 20)}, Glow{});
}

/// Systems that share a batch, split their queries, and spawn and send meanwhile.
void build_motes(App& app) {
  app.display({.view = {640, 400}});
  app.insert_resource(Toll{});
  app.on_start("seed", [](Commands commands, Random& random) {
    for (int i = 0; i < mote_count; ++i) spawn_mote(commands, random);
  });
  app.on_step("drift", [](Query<const Drift, Transform> motes, const Time& time) {
    motes.each_parallel(
        [&](const Drift& drift, Transform& at) { at.position += drift.velocity * time.delta; });
  });
  app.on_step("glow", [](Query<Glow> motes) {
    motes.each_parallel([](Entity entity, Glow& glow) { glow.level += entity.slot % 23; });
  });
  app.on_step("age", [](Query<Life> motes, Commands commands, Writer<Died> died) {
    motes.each([&](Entity entity, Life& life) {
      if (--life.steps > 0) return;
      commands.destroy(entity);
      died.send({entity});
    });
  });
  app.on_step("replace", [](Reader<Died> died, Commands commands, Random& random) {
    for (std::size_t i = 0; i < died.size(); ++i) spawn_mote(commands, random);
  });
  app.on_step("count", [](Reader<Died> died, Toll& toll) {
    for (const Died& one : died) toll = {toll.deaths + 1, toll.order * 31 + one.entity.slot};
  });
  app.on_frame("draw", [](View<Transform, Glow> motes, Canvas& canvas) {
    motes.each([&](Entity entity, const Transform& at, const Glow& glow) {
      canvas.key(entity);
      canvas.fill(Box::at(at.position, {9, 9}), {glow.level, 200, 90, 120});
    });
  });
}

TEST(Threads, ChangeNeitherTheStateNorThePicture) {
  host::ThreadPool one(1);
  host::ThreadPool two(2);
  host::ThreadPool seven(7);
  TestGame alone(build_motes);
  TestGame games[] = {TestGame(build_motes, {.executor = &one}),
                      TestGame(build_motes, {.executor = &two}),
                      TestGame(build_motes, {.executor = &seven})};
  for (int frame = 0; frame < 6; ++frame) {
    alone.frame(70_ms);
    for (TestGame& game : games) {
      game.frame(70_ms);
      ASSERT_EQ(game.world().hash(), alone.world().hash()) << "in frame " << frame;
    }
  }
  const host::Picture picture = alone.panel().picture();
  for (TestGame& game : games) EXPECT_TRUE(game.panel().picture() == picture);
  EXPECT_GT(alone.resource<Toll>().deaths, std::uint32_t{mote_count});
}

struct Coin {
  int value = 0;
};
KOHAKU_REFLECT(Coin, value);
struct Boss {
  std::array<int, 100> plan{};
};
KOHAKU_REFLECT(Boss, plan);

// It is ThreadSanitizer that sees a race here. The two names share a bucket of the world's table.
TEST(Threads, TheFirstSpawnOfATypeDisturbsNoOtherSystem) {
  host::ThreadPool pool(2);
  static std::optional<std::latch> both_running;
  both_running.emplace(2);
  TestGame game(
      [](App& app) {
        app.on_start("seed", [](Commands commands) {
          for (int i = 0; i < mote_count; ++i) commands.spawn(Coin{});
        });
        app.on_step("spin", [](Query<Coin> coins) {
          both_running->arrive_and_wait();
          coins.each([](Coin& coin) { ++coin.value; });
        });
        app.on_step("summon", [](Commands commands) {
          commands.insert(commands.spawn(Boss{}), Life{});
          both_running->arrive_and_wait();
        });
      },
      {.executor = &pool});
  game.step();
  EXPECT_EQ((game.count<Boss, Life>()), 1U);
  EXPECT_EQ(game.first<Coin>().value, 1);
}

TEST(Threads, APanicOnAnyOfThemIsThrownWithItsSystemsName) {
  host::ThreadPool pool(3);
  TestGame game(
      [](App& app) {
        build_motes(app);
        app.on_step("overrun", [](Query<const Life> motes) {
          motes.each_parallel([](const Life&) { static_cast<void>(List<int, 1>()[0]); });
        });
      },
      {.executor = &pool});
  EXPECT_THAT(test::failure_of([&] { game.step(); }), testing::StartsWith("in 'overrun': index 0"));
}

TEST(Threads, AreGivenSystemsQueriesAndStrips) {
  struct Counting final : Executor {
    void run(std::size_t count, FunctionRef<void(std::size_t)> task) override {
      ++calls;
      for (std::size_t i = count; i-- > 0;) task(i);
    }
    int calls = 0;
  } backwards;
  TestGame game(build_motes, {.executor = &backwards});
  game.step();
  EXPECT_GE(std::exchange(backwards.calls, 0), 3) << "a batch and two queries";
  game.frame();
  EXPECT_GE(backwards.calls, 1);
}

TEST(ThreadPool, RunsEachTaskOnceAlsoWhenTasksStartMore) {
  host::ThreadPool pool(5);
  std::vector<int> runs(40 * 30);
  for (int round = 0; round < 20; ++round) {
    pool.run(40, [&](std::size_t outer) {
      pool.run(30, [&](std::size_t inner) { ++runs[outer * 30 + inner]; });
    });
  }
  pool.run(0, [&](std::size_t) { ++runs[0]; });
  EXPECT_THAT(runs, testing::Each(20));
}

TEST(ThreadPool, HasAsManyThreadsAsAskedForWhateverTheCores) {
  constexpr int threads = 64;
  host::ThreadPool pool(threads);
  std::latch all_running(threads);
  std::atomic<int> met = 0;
  pool.run(threads, [&](std::size_t) {
    all_running.arrive_and_wait();
    ++met;
  });
  EXPECT_EQ(met, threads);
}

}  // namespace
}  // namespace kohaku
