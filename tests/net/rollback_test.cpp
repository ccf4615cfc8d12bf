#include "duel.hpp"
#include "run/verifier.hpp"

namespace kohaku::test::duel {
namespace {

TEST(Rollback, OwnInputShowsAfterItsDelayAndTheOthersWhenItHasCome) {
  for (const int delay : {0, 3}) {
    Network network({80, 80});
    Machine& near = network.add(game, {.peer = {.delay = delay}});
    Machine& far = network.add(game);
    network.begin();
    const std::int64_t pressed_after = near.steps();
    near.post(InputEvent::key(Key::e, true));
    network.run(1_s, [&] { return tally_of(near).shots[0] == 1; });
    EXPECT_EQ(near.steps(), pressed_after + 1 + delay);
    EXPECT_EQ(tally_of(far).shots[0], 0);
    EXPECT_TRUE(network.run(120_ms, [&] { return tally_of(far).shots[0] == 1; }));
    EXPECT_EQ(far.peer.counts().rollbacks, 1);
    EXPECT_EQ(near.peer.counts().rollbacks, 0);
  }
}

TEST(Rollback, AFirstInputThatAllGuessWronglyRaisesNoAlarm) {
  Network network({60, 60});
  for (int i = 0; i < 2; ++i) {
    network.add(game).each_frame = [](Machine& self) {
      if (self.peer.time() == Duration()) self.post(InputEvent::key(Key::e, true));
    };
  }
  network.finish_at(60);
  for (int i = 0; i < 2; ++i) {
    EXPECT_TRUE(network[i].status) << network[i].status;
    EXPECT_GE(network[i].peer.counts().rollbacks, 1);
    EXPECT_EQ(tally_of(network[i]).shots, (std::array{1, 1, 0, 0}));
  }
}

TEST(Rollback, SpawnsAndDestructionsInWrongGuessesRaiseNoAlarmAndVerify) {
  Network network({40, 100, 10});
  std::vector<std::unique_ptr<host::Verifier>> verifiers;
  const auto verify = [&](Engine& engine, Session&) {
    verifiers.push_back(std::make_unique<host::Verifier>(engine));
  };
  play_at_random(network.add(game, {.prepare_match = verify}), network.random);
  play_at_random(network.add(game), network.random);
  network[1].peer.set_always_rolling_back(true);
  network.finish_at(120);
  EXPECT_TRUE(network[0].status) << network[0].status;
  EXPECT_GT(tally_of(network[0]).shots[1], 1);
  EXPECT_GT(network[1].peer.counts().rollbacks, 100);
  EXPECT_EQ(network[0].world().hash(), network[1].world().hash());
  EXPECT_EQ(replayed_hash(game, network[1].tape.bytes), network[0].world().hash());
}

TEST(Rollback, ADivergenceIsNamedOnEveryPeerWithinASecond) {
  const Game faulty{"duel",
                    [](App& app) {
                      build(app);
                      app.on_step("slip", [](const Time& time, Tally& tally) {
                        if (time.step == 97) ++tally.luck;
                      });
                    },
                    game.board_limits};
  Network network({150, 150, 5});
  network.add(game, {.peer = {.spectators = 1}});
  network.add(faulty);
  network.add(game, {.peer = {.watches = true}});
  network.run(5_s, [&] { return network[1].steps() >= 97; });
  EXPECT_TRUE(network.run(1_s, [&] { return !network[0].status && !network[1].status; }));
  network.run(1_s);
  for (int i = 0; i < 3; ++i) {
    EXPECT_EQ(network[i].status.error(), Error::peers_diverged);
    EXPECT_THAT(std::string(network[i].status.message()), testing::HasSubstr("at step 104"));
  }
}

TEST(Rollback, TheGameWaitsAtTheEndOfItsWindow) {
  Network network({10, 10});
  Machine& machine = network.add(game);
  network.add(game);
  network.begin();
  network[1].is_frozen = true;
  network.run(400_ms);
  EXPECT_EQ(machine.steps(), machine.confirmed() + 8);
  EXPECT_TRUE(connection_of(machine).is_waiting);
  EXPECT_EQ(machine.engine->counts().dropped_steps, 0);
}

TEST(Rollback, AQuitCountsOnlyOnceItIsConfirmed) {
  Network network({100, 100});
  Machine& quitter = network.add(game);
  Machine& runner = network.add(game);
  network.begin();
  quitter.post(InputEvent::key(Key::q, true));
  runner.post(InputEvent::key(Key::b, true));
  network.run(2_s, [&] { return tally_of(runner).places[1] >= 28; });
  runner.post(InputEvent::key(Key::b, false));
  ASSERT_TRUE(network.run(1_s, [&] { return quitter.world().resource<StateStack>().quit; }));
  network.run(1_s);
  ASSERT_TRUE(quitter.is_playing());
  EXPECT_FALSE(quitter.world().resource<StateStack>().quit);

  runner.post(InputEvent::key(Key::b, true));
  network.finish_at(1000);
  EXPECT_LT(quitter.steps(), 300);
  EXPECT_EQ(quitter.world().hash(), runner.world().hash());
}

TEST(Rollback, EachKeepsTheirOwnSaveAndOnlyConfirmedStepsReachIt) {
  const auto save_of = [](Career career) {
    TestGame earlier(game);
    earlier.resource<Career>() = career;
    return earlier.save();
  };
  const auto career_of = [](Machine& machine) {
    return TestGame(game, {.save = machine.store.bytes}).resource<Career>();
  };
  Network network({30, 30});
  Machine& veteran = network.add(game, {.save = save_of({50, 4})});
  Machine& novice = network.add(game, {.save = save_of({0, 2})});
  network.begin();
  novice.post(InputEvent::key(Key::f, true));
  novice.post(InputEvent::key(Key::f, false));
  novice.post(InputEvent::key(Key::b, true));
  network.run(2_s);
  ASSERT_TRUE(veteran.status && novice.status);

  // This shot is seen, but is never confirmed.
  veteran.is_frozen = true;
  network.run(70_ms);
  novice.post(InputEvent::key(Key::f, true));
  network.run(300_ms);
  ASSERT_EQ(tally_of(novice).shots[1], 2);
  novice.leave();
  veteran.leave();
  EXPECT_EQ(tally_of(novice).shots[1], 1);
  EXPECT_EQ(career_of(novice).shots, 1);
  EXPECT_EQ(career_of(novice).bonus, 2);
  EXPECT_EQ(career_of(veteran).shots, 50);
  EXPECT_EQ(replayed_hash(game, novice.tape.bytes), novice.world().hash());
}

TEST(Rollback, WhatOnlyTheOfflineGameSavesOutlastsAMatch) {
  const Game campaign{"duel",
                      [](App& app) {
                        build(app);
                        if (!starts_online(app)) keep_saved<Tilt>(app);
                      },
                      game.board_limits};
  TestGame earlier(campaign);
  earlier.resource<Tilt>().amount = 12;
  Network network;
  Machine& machine = network.add(campaign, {.save = earlier.save()});
  network.add(campaign);
  network.begin();
  network[1].post(InputEvent::key(Key::f, true));
  network.finish_at(30);
  TestGame later(campaign, {.save = machine.store.bytes});
  EXPECT_EQ(later.resource<Career>().shots, 1);
  EXPECT_EQ(later.resource<Tilt>().amount, 12);
}

TEST(Rollback, AGamesOwnInputReachesAllAndABurstWaitsItsTurn) {
  Network network({30, 30});
  network.add(game);
  network.add(game);
  network.begin();
  network[1].post(Tilt{7});
  for (int i = 0; i < 12; ++i) network[1].post(InputEvent::key(Key::f, i % 2 == 0));
  network.finish_at(60);
  EXPECT_EQ(network[0].world().resource<Diary>().tilt, 7);
  EXPECT_EQ(tally_of(network[0]).shots[1], 3);  // Two presses in each of three steps.
}

TEST(Rollback, InputThatCannotBeSentIsAnError) {
  Network network;
  network.add(game);
  network.add(game);
  network.begin();
  network[1].post(PlayerInput{0, InputEvent::key(Key::e, true)});
  network.run(1_s);
  EXPECT_EQ(network[1].status.error(), Error::too_many_inputs);
  EXPECT_EQ(news_of(network[0]), "left 1");
}

}  // namespace
}  // namespace kohaku::test::duel
