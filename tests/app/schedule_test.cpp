#include <kohaku/kohaku.hpp>
#include <kohaku/testing.hpp>

#include "support/support.hpp"

namespace kohaku {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Log {
  Text<60> text;
};
KOHAKU_REFLECT(Log, text);

struct Ping {
  int number;
};
KOHAKU_REFLECT(Ping, number);

template <char Letter>
void note(Log& log) {
  const std::array letter{Letter};
  log.text.append(std::string_view(letter.data(), 1));
}

template <char Letter>
void hear(Reader<Ping> pings, Log& log) {
  for (const Ping& ping : pings) {
    note<Letter>(log);
    log.text.append(ping.number);
  }
}

void nothing() {}
void with_log(App& app) { app.insert_resource(Log{}); }

std::string log_after(int steps, void (*build)(App&)) {
  TestGame game(build);
  game.step(steps);
  return std::string(game.resource<Log>().text);
}

std::string refusal_of(void (*build)(App&)) {
  return test::failure_of([&] { TestGame(build).step(); });
}

TEST(Schedule, StagesComeFirstThenDependenciesThenTheOrderOfAdding) {
  const auto build = [](App& app) {
    app.add(with_log);
    app.on_step("late", note<'z'>).in_stage(Stage::late);
    app.on_step("c", note<'c'>).after("b", "early");
    app.on_step("b", note<'b'>);
    app.on_step("a", note<'a'>).before("b");
    app.on_step("d", note<'d'>);
    app.on_step("early", note<'0'>).in_stage(Stage::early);
  };
  EXPECT_EQ(log_after(1, build), "0abcdz");
}

TEST(Schedule, ADependencyOnOneSystemDoesNotReorderTwoThatConflict) {
  const auto build = [](App& app) {
    app.add(with_log);
    app.on_step("a", note<'a'>).after("unrelated");
    app.on_step("b", note<'b'>);
    app.on_step("unrelated", nothing);
  };
  EXPECT_EQ(log_after(1, build), "ab");
}

TEST(Schedule, OnlySystemsWithoutConflictShareABatch) {
  TestGame game([](App& app) {
    app.add(with_log);
    app.on_step("write", note<'a'>);
    app.on_step("move", [](Query<Transform>) {});
    app.on_step("read", [](const Log&) {});
    app.on_step("spawn", [](Commands) {});
    app.on_step("after_spawn", [](const Time&) {});
  });
  std::string order;
  const Schedule& schedule = game.engine().app().schedule();
  for (std::size_t i = 1; i < schedule.size(); ++i) {
    order += std::string(schedule[i].name) + std::to_string(schedule[i].batch) + " ";
  }
  EXPECT_EQ(order, "write0 move0 read1 spawn1 after_spawn2 ");
}

TEST(Schedule, ABundleIsAddedOnce) {
  static constexpr auto bundle = [](App& app) { app.on_step("a", note<'a'>); };
  const auto build = [](App& app) {
    app.add(with_log);
    app.add(bundle);
    app.add(bundle);
  };
  EXPECT_EQ(log_after(1, build), "a");
}

TEST(Schedule, ACycleNamesItsSystemsAndNoOthers) {
  const auto build = [](App& app) {
    app.on_step("rock", nothing).after("paper");
    app.on_step("bystander", nothing).after("rock");
    app.on_step("paper", nothing).after("scissors");
    app.on_step("scissors", nothing).after("rock");
  };
  EXPECT_THAT(refusal_of(build),
              AllOf(HasSubstr("'rock' 'paper' 'scissors'"), Not(HasSubstr("bystander"))));
}

TEST(Schedule, AnUnknownOrRepeatedNameIsNamed) {
  EXPECT_THAT(refusal_of([](App& app) { app.on_step("bounce", nothing).after("mvoe"); }),
              HasSubstr("'bounce' is to run after 'mvoe', but no system has that name"));
  const auto twice = [](App& app) {
    app.on_step("move", nothing);
    app.on_frame("move", nothing);
  };
  EXPECT_THAT(refusal_of(twice), HasSubstr("two systems are named 'move'"));
}

TEST(Schedule, AMissingResourceSaysHowToAddIt) {
  EXPECT_THAT(
      refusal_of([](App& app) { app.on_step("keep_log", note<'a'>); }),
      HasSubstr("'keep_log' needs the resource Log; add it with app.insert_resource(Log{})"));
  EXPECT_EQ(refusal_of([](App& app) { app.on_step("maybe", [](Log*) {}); }), "");
}

TEST(Schedule, AResourceThatGoesLaterIsMissedToo) {
  for (const bool by_restore : {false, true}) {
    TestGame game([](App& app) { app.on_step("keep_log", note<'a'>); });
    std::vector<std::byte> without(game.world().snapshot_size());
    ASSERT_TRUE(game.world().snapshot(without));
    game.world().insert_resource(Log{});
    game.step(2);
    if (by_restore) {
      ASSERT_TRUE(game.world().restore(without));
    } else {
      game.world().remove_resource<Log>();
    }
    EXPECT_THAT(test::failure_of([&] { game.step(); }),
                HasSubstr("'keep_log' needs the resource Log"));
  }
}

TEST(Schedule, TheNextSystemSeesWhatCommandsDid) {
  const auto build = [](App& app) {
    app.add(with_log);
    app.on_step("spawn", [](Commands commands, Query<const Ping> pings, Log& log) {
      commands.spawn(Ping{});
      log.text.append(pings.count());
    });
    app.on_step("count", [](Query<const Ping> pings, Log& log) { log.text.append(pings.count()); });
  };
  EXPECT_EQ(log_after(2, build), "0112");
}

void build_channel(App& app) {
  app.add(with_log);
  app.on_step("earlier", hear<'e'>);
  app.on_step("send", [](Writer<Ping> pings, const Time& time) {
    pings.send({static_cast<int>(time.step)});
  });
  app.on_step("later", hear<'l'>);
}

TEST(Events, EachReaderSeesEachEventOnce) { EXPECT_EQ(log_after(3, build_channel), "l1e1l2e2l3"); }

TEST(Events, AnInputReachesEveryReaderInOneStep) {
  TestGame game(build_channel);
  game.post(Ping{9});
  game.step(2);
  EXPECT_EQ(game.resource<Log>().text.view(), "e9l9l1e1l2");
}

TEST(Events, UnreadOnesAreDeliveredAfterARestore) {
  TestGame original(build_channel);
  original.step();
  std::vector<std::byte> snapshot(original.world().snapshot_size());
  ASSERT_TRUE(original.world().snapshot(snapshot));
  TestGame restored(build_channel);
  ASSERT_TRUE(restored.world().restore(snapshot));
  original.step();
  restored.step();
  EXPECT_EQ(restored.resource<Log>().text.view(), "l1e1l2");
  EXPECT_EQ(restored.world().hash(), original.world().hash());
}

struct Pause {
  int steps_left = 2;

  void on_start(Log& log, Commands commands) const {
    log.text.append("(");
    commands.spawn(Ping{steps_left}, owned_by<Pause>());
  }
  static void on_stop(Log& log) { log.text.append(")"); }
  void on_step(States states) {
    if (--steps_left == 0) states.pop();
  }
};
KOHAKU_REFLECT(Pause, steps_left);

struct Ending {
  static void on_start(Log& log, States states) {
    log.text.append("!");
    states.quit();
  }
};
KOHAKU_REFLECT(Ending);

struct Match {
  Fixed width = 7;

  static void on_start(Log& log) { log.text.append("["); }
  static void on_stop(Log& log) { log.text.append("]"); }
  static void on_pause(Log& log) { log.text.append("<"); }
  static void on_resume(Log& log) { log.text.append(">"); }
  static void on_covered_step(Log& log) { log.text.append("."); }
  static void on_step(const Input& input, States states) {
    if (input.pressed(Key::p)) states.push(Pause{});
    if (input.pressed(Key::m)) states.push(Match{});
    if (input.pressed(Key::q)) states.switch_to(Ending{});
  }
  void on_frame(Canvas& canvas) const { canvas.fill({{0, 0}, {width, 1}}, Color::white()); }
};
KOHAKU_REFLECT(Match, width);

void build_states(App& app) {
  app.add(with_log);
  app.on_step("on_top", note<'t'>).in_state<Match>();
  app.on_step("throughout", note<'d'>).during<Match>();
  app.start_in(Match{});
}

TEST(States, CallbacksSystemsAndEntitiesFollowTheStack) {
  TestGame game(build_states);
  EXPECT_EQ(game.picture().at(6, 0), Color::white());
  game.type(Key::p);
  game.step();
  EXPECT_EQ(game.count<Ping>(), 1U);
  EXPECT_EQ(game.picture().at(6, 0), Color::black());
  game.step(2);
  EXPECT_EQ(game.count<Ping>(), 0U);
  EXPECT_EQ(game.world().find_resource<Pause>(), nullptr);
  game.type(Key::q);
  game.step(5);
  EXPECT_EQ(game.resource<Log>().text.view(), "[td<(.d.d)>td]!");
  EXPECT_TRUE(game.engine().finished());
}

TEST(States, TheStackAndItsFieldsSurviveASnapshot) {
  TestGame original(build_states);
  original.type(Key::p);
  original.step(2);
  std::vector<std::byte> snapshot(original.world().snapshot_size());
  ASSERT_TRUE(original.world().snapshot(snapshot));
  TestGame restored(build_states);
  ASSERT_TRUE(restored.world().restore(snapshot));
  EXPECT_EQ(restored.resource<Pause>().steps_left, 1);
  original.step(3);
  restored.step(3);
  EXPECT_TRUE(restored.resource<StateStack>().is_top<Match>());
  EXPECT_EQ(restored.world().hash(), original.world().hash());
}

TEST(States, PushingOneTwiceSaysWhatToDo) {
  TestGame game(build_states);
  game.type(Key::m);
  EXPECT_THAT(test::failure_of([&] { game.step(); }), HasSubstr("Match is already on the stack"));
}

}  // namespace
}  // namespace kohaku
