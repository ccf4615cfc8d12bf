#include "duel.hpp"

namespace kohaku::test::duel {
namespace {

void add_players(Network& network, int players, int spectators = 0) {
  for (int i = 0; i < players + spectators; ++i) {
    Machine& machine = network.add(
        game, {.peer = {.players = players, .spectators = spectators, .watches = i >= players}});
    if (i < players) play_at_random(machine, network.random);
  }
  network.begin();
}

void pull_cable(Machine& machine, bool is_pulled) { machine.is_deaf = machine.is_mute = is_pulled; }

TEST(Trouble, ABriefOutageHealsAndTheGameHearsOfIt) {
  Network network({30, 30});
  add_players(network, 2, 1);
  pull_cable(network[1], true);
  network.run(3_s);
  pull_cable(network[1], false);
  network.finish_at(200);
  EXPECT_THAT(news_of(network[0]), testing::HasSubstr("interrupted 1"));
  EXPECT_THAT(news_of(network[0]), testing::Not(testing::HasSubstr("left")));
  EXPECT_EQ(network[1].world().hash(), network[0].world().hash());
  EXPECT_EQ(network[2].world().hash(), network[0].world().hash());
}

TEST(Trouble, PressingThroughAnOutageDoesNotFillTheQueue) {
  Network network;
  add_players(network, 2);
  pull_cable(network[1], true);
  network[0].each_frame = [down = false](Machine& self) mutable {
    self.post(InputEvent::key(Key::a, down = !down));
  };
  network.run(5_s);
  EXPECT_TRUE(network[0].status) << network[0].status;
}

TEST(Trouble, AfterAPulledCableEachGoesOnAloneWithARecordingThatReplays) {
  Network network({30, 30});
  add_players(network, 2);
  network[1].each_frame = {};
  network[1].post(InputEvent::key(Key::b, true));
  network.run(500_ms);
  pull_cable(network[1], true);
  network.finish_at(300);
  EXPECT_EQ(news_of(network[0]), "left 1");
  EXPECT_EQ(news_of(network[1]), "left 0");
  EXPECT_EQ(network[0].peer.trouble().error(), Error::peer_lost);
  EXPECT_LT(tally_of(network[0]).places[1], 45);
  EXPECT_EQ(replayed_hash(game, network[0].tape.bytes), network[0].world().hash());
}

TEST(Trouble, TheRestAgreeOnTheLastStepOfThoseWhoAreLost) {
  for (int seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(seed);
    Network network({10, 120, 20}, seed);
    add_players(network, 4, 1);
    network[seed % 2].is_frozen = true;
    // The second goes at about the time at which the first is dropped.
    network.run(Duration::from_milliseconds(5800 + 60 * seed));
    network[1 - seed % 2].is_frozen = seed % 3 != 0;
    network.finish_at(150);
    EXPECT_THAT(news_of(network[2]), testing::HasSubstr("left"));
    EXPECT_EQ(network[2].steps(), 150);
    EXPECT_EQ(network[3].world().hash(), network[2].world().hash());
    EXPECT_EQ(network[4].world().hash(), network[2].world().hash());
  }
}

TEST(Trouble, APeerThatGoesDeafDoesNotPartTheOthers) {
  for (int seed = 0; seed < 4; ++seed) {
    Network network({10, 60}, seed);
    add_players(network, 3);
    network[0].is_deaf = true;
    network.finish_at(100);
    EXPECT_EQ(news_of(network[1]), "left 0");
    EXPECT_EQ(network[1].world().hash(), network[2].world().hash());
  }
}

TEST(Trouble, OneWhoLeavesIsNotWaitedFor) {
  Network network({30, 30});
  add_players(network, 2, 1);
  network[1].leave();
  EXPECT_TRUE(network.run(500_ms, [&] { return news_of(network[0]) == "left 1"; }));
  EXPECT_EQ(network[0].trouble(), "");
  network[0].leave();
  EXPECT_TRUE(network.run(2_s, [&] { return network[2].engine->finished(); }));
}

TEST(Trouble, AHiddenPageIsNewsToAll) {
  Network network({30, 30});
  add_players(network, 2);
  for (const bool away : {true, false}) {
    network[1].peer.set_away(away);
    network.run(300_ms);
  }
  EXPECT_EQ(news_of(network[0]), "away 1, back 1");
  EXPECT_EQ(news_of(network[1]), "away 1, back 1");
}

TEST(Trouble, ThePlayersNeverWaitForASpectator) {
  Network network({50, 50});
  add_players(network, 2, 1);
  network[2].is_frozen = true;
  network.finish_at(900);
  EXPECT_EQ(network[0].peer.counts().frames_waited + network[1].peer.counts().frames_waited, 0);
  EXPECT_EQ(news_of(network[0]), "");
}

TEST(Trouble, DamagedOversizeForeignAndOldDatagramsChangeNothing) {
  std::vector<std::string> foreign;
  Network other({}, 2);
  other.tap = [&](std::size_t, Bytes datagram) { foreign.emplace_back(text_of(datagram)); };
  add_players(other, 2);
  other.finish_at(60);

  Network network({40, 40});
  add_players(network, 2);
  Random random = Random::seeded(3);
  network.tap = [&](std::size_t from, Bytes datagram) {
    const std::string real(text_of(datagram));
    std::string flipped = real;
    flipped[random.below(real.size())] ^= 1 << random.below(8);
    auto& inbox = network[1 - from].inbox;
    for (const std::string& bytes :
         {flipped, real.substr(0, 1 + random.below(real.size() - 1)), real + std::string(300, 'x'),
          foreign[random.below(foreign.size())]}) {
      inbox.emplace(network.now_us, bytes);
    }
    inbox.emplace(network.now_us + 700'000, real);
    network[from].inbox.emplace(network.now_us, real);
  };
  network.finish_at(120);
  EXPECT_EQ(network[0].world().hash(), network[1].world().hash());
  EXPECT_EQ(network[0].trouble() + network[1].trouble() + news_of(network[0]), "");
  EXPECT_EQ(network[0].steps(), 120);
}

}  // namespace
}  // namespace kohaku::test::duel
