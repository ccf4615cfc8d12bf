// Who sees an event when, and how much room events have.
#include <kohaku/kohaku.hpp>
#include <kohaku/testing.hpp>

#include "support/support.hpp"

namespace kohaku::events_test {
namespace {

using testing::ElementsAre;

struct Call {
  int from = 0;
  int step = 0;
};
KOHAKU_REFLECT(Call, from, step);

/// Each call that a state saw, as four digits: the reader, its step, the sender and its step.
struct Seen {
  List<int, 32> calls;
};
KOHAKU_REFLECT(Seen, calls);

template <int Own>
void talk(Reader<Call> calls, Writer<Call> out, Seen& seen, const Time& time) {
  const auto step = static_cast<int>(time.step);
  for (const Call& call : calls) {
    EXPECT_TRUE(seen.calls.push_back(Own * 1000 + step * 100 + call.from * 10 + call.step));
  }
  out.send({Own, step});
}

struct Below {
  static void on_step(Reader<Call> calls, Writer<Call> out, Seen& seen, const Time& time) {
    talk<1>(calls, out, seen, time);
  }
  static void on_covered_step(Reader<Call> calls, Writer<Call> out, Seen& seen, const Time& time) {
    talk<1>(calls, out, seen, time);
  }
};
KOHAKU_REFLECT(Below);

struct Above {
  static void on_step(Reader<Call> calls, Writer<Call> out, Seen& seen, const Time& time) {
    talk<2>(calls, out, seen, time);
  }
};
KOHAKU_REFLECT(Above);

/// `Above` is on the stack in steps 2 and 3.
std::vector<int> calls_seen_under(std::uint32_t rules) {
  TestGame game(
      [](App& app) {
        app.insert_resource(Seen{});
        app.start_in(Below{});
        app.on_step("cover", [](States states, const Time& time) {
          if (time.step == 1) states.push(Above{});
          if (time.step == 3) states.pop();
        });
      },
      {.prepare = [&](Engine& engine) {
        detail::Internals::rules(engine.world()).engine = rules;
      }});
  game.step(4);
  return {game.resource<Seen>().calls.begin(), game.resource<Seen>().calls.end()};
}

TEST(StateEvents, TheTopStateSeesACoveredOnesInTheSameStepAndEachOnce) {
  EXPECT_THAT(calls_seen_under(detail::newest_engine_rules),
              ElementsAre(1211, 2211, 2212, 1312, 1322, 2322, 2313, 1413, 1423));
}

TEST(StateEvents, AnOldRecordingStillSeesThemAStepLate) {
  EXPECT_THAT(calls_seen_under(1), ElementsAre(1211, 2211, 1312, 1322, 2312, 2322, 1413, 1423));
}

struct Tilt {
  Fixed x;
};
KOHAKU_REFLECT(Tilt, x);

TEST(EventRoom, ABurstOfInputLeavesTheGameRoomForItsOwn) {
  TestGame game(
      [](App& app) {
        app.on_step("tilt_to_stick",
                    [](Reader<Tilt> tilts, Writer<InputEvent> input) {
                      for (const Tilt& tilt : tilts)
                        input.send(InputEvent::pad_axis(0, PadAxis::left_x, tilt.x));
                    })
            .in_stage(Stage::input)
            .before("input");
      },
      {.limits = Limits{}});
  for (const Fixed x : {0.25_fx, 0.5_fx, 0.75_fx}) {
    game.post(Tilt{x});
    for (int i = 0; i < 12; ++i) game.type(Key::a);
    game.step();
    EXPECT_EQ(game.resource<Input>().gamepads[0].axis(PadAxis::left_x), x);
    EXPECT_EQ(game.world().events<InputEvent>().size(), 25U);
  }
  EXPECT_EQ(game.engine().peak_use().events, 24U);
}

TEST(EventRoom, SoDoesABurstOfTheGamesOwnTypeWithASenderThatIsNotDeclared) {
  TestGame game([](App& app) { app.on_step("echo", [](World& world) { world.send(Tilt{}); }); },
                {.limits = Limits{}});
  for (int step = 0; step < 3; ++step) {
    for (int i = 0; i < 24; ++i) game.post(Tilt{1});
    game.step();
    EXPECT_EQ(game.world().events<Tilt>().size(), 25U);
  }
}

/// Answers the inputs from 1 to 9, while its reader looks at the column.
void echo_tilts(App& app) {
  app.on_step("echo", [](Reader<Tilt> tilts, Writer<Tilt> echoes) {
    for (const Tilt& tilt : tilts) {
      if (tilt.x > 0 && tilt.x <= 9) echoes.send({-tilt.x});
    }
  });
}

/// The bytes that a burst of input adds to the engine's memory.
std::size_t cost_of_burst(void (*build)(App&), int count) {
  TestGame game(build, {.limits = Limits{}});
  game.post(Tilt{});
  game.step(2);
  const std::size_t before = game.engine().memory_used();
  std::vector<Fixed> expected;
  for (int i = 1; i <= count; ++i) game.post(Tilt{expected.emplace_back(i)});
  for (int i = 1; i <= count && i <= 9; ++i) expected.emplace_back(-i);
  game.step();
  std::vector<Fixed> sent;
  for (const Tilt& tilt : game.world().events<Tilt>()) sent.push_back(tilt.x);
  EXPECT_EQ(sent, expected);
  return game.engine().memory_used() - before;
}

TEST(EventRoom, GrowsWithUseAndLosesNothingOnTheWay) {
  EXPECT_EQ(cost_of_burst(echo_tilts, 1), 0U);
  EXPECT_GT(cost_of_burst(echo_tilts, 4), 0U);
  EXPECT_GT(cost_of_burst(echo_tilts, 15), Limits{}.input_bytes);
}

TEST(EventRoom, CanBeReservedAtTheStart) {
  const auto build = [](App& app) {
    echo_tilts(app);
    app.reserve_types();
  };
  EXPECT_EQ(cost_of_burst(build, 15), 0U);
}

TEST(EventRoom, ThatCannotGrowSaysWhatLacksMemory) {
  const auto failure_of_burst = [](int count) {
    TestGame game(echo_tilts, {.limits = Limits{}});
    game.post(Tilt{});
    game.step();
    Arena& arena = game.engine().app().arena();
    std::ignore = arena.reserve<std::byte>(arena.capacity() - arena.used());
    Status status;
    for (int i = 0; i < count; ++i) status.keep_first(game.engine().post({}, Tilt{1}));
    status.keep_first(game.engine().step());
    EXPECT_EQ(status.error(), Error::out_of_memory);
    return std::string(status.message());
  };
  EXPECT_THAT(failure_of_burst(5), testing::HasSubstr("no memory for Tilt"));
  EXPECT_THAT(failure_of_burst(20), testing::HasSubstr("no memory for Limits::input_bytes"));
}

}  // namespace
}  // namespace kohaku::events_test
