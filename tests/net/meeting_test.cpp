#include "duel.hpp"

namespace kohaku::test::duel {
namespace {

using net::Phase;
using testing::HasSubstr;

TEST(Meeting, AGuestTakesOverTheHostsSeedAndSettings) {
  Network network({20, 40, 20});
  Machine& host = network.add(game, {.seed = 77, .settings = {{"speed", "3"}}});
  Machine& guest = network.add(game, {.seed = 5});
  network.begin();
  EXPECT_EQ(guest.world().resource<Seed>().value, 77U);
  EXPECT_EQ(guest.world().resource<Rules>().speed, 3);
  EXPECT_EQ(player_of(host), 0);
  EXPECT_EQ(player_of(guest), 1);
}

TEST(Meeting, BothAreToldWhatDiffersAndTheHostWaitsOn) {
  const Game later{"duel", [](App& app) {
                     build(app);
                     app.rules_version(2);
                   }};
  const std::vector<std::tuple<Game, MachineOptions, std::string>> cases{
      {Game{"chess", build}, {}, "the game: chess here, and duel there"},
      {later, {}, "the game's rules: 2 here, and 1 there"},
      {game, {.peer = {.insists_on_seed = true}, .seed = 9}, "the seed: 9 here, and 1 there"},
      {game, {.settings = {{"speed", "4"}}}, "the setting speed: 4 here, and unset there"}};
  for (const auto& [other_game, options, difference] : cases) {
    Network network({10, 10});
    Machine& host = network.add(game);
    Machine& stranger = network.add(other_game, options);
    network.run(1_s);
    EXPECT_EQ(stranger.peer.phase(), Phase::idle);
    EXPECT_THAT(stranger.trouble(), HasSubstr(difference));
    EXPECT_THAT(host.trouble(), HasSubstr(difference.substr(0, difference.find(':'))));
    EXPECT_EQ(connection_of(host).trouble, host.trouble());

    Machine& guest = network.add(game);
    EXPECT_TRUE(network.run(2_s, [&] { return guest.confirmed() > 0; }));
    EXPECT_EQ(host.trouble(), "");
  }
}

TEST(Meeting, AStrangerCannotSendAGuestAway) {
  for (int seed = 0; seed < 8; ++seed) {
    Network network({5, 30}, seed);
    Machine& guest = network.add(game, {.rank = net::Rank::guest});
    network.add(Game{"chess", build});
    network.run(1_s);
    network.add(game, {.rank = net::Rank::host});
    EXPECT_TRUE(network.run(2_s, [&] { return guest.confirmed() > 0; }));
  }
}

TEST(Meeting, GuestsNeedAgreeOnlyWithTheHost) {
  for (int seed = 0; seed < 6; ++seed) {
    Network network({5, 30}, seed);
    network.add(game, {.peer = {.players = 4}, .seed = 7});
    network.add(game);
    network.add(game, {.peer = {.insists_on_seed = true}, .seed = 7});
    network.run(1_s);
    EXPECT_EQ(network[1].trouble() + network[2].trouble(), "");
    network.add(game);
    network.begin();
  }
}

TEST(Meeting, EqualsChooseOneToLead) {
  for (int seed = 0; seed < 8; ++seed) {
    Network network({5, 80, 20}, seed);
    for (int i = 0; i < 3; ++i) {
      network.add(game, {.peer = {.players = 3}, .rank = net::Rank::either, .seed = 10U + i});
    }
    network.finish_at(30);
    EXPECT_EQ(1 << player_of(network[0]) | 1 << player_of(network[1]) | 1 << player_of(network[2]),
              7);
    EXPECT_EQ(network[1].world().hash(), network[0].world().hash());
    EXPECT_EQ(network[2].world().hash(), network[0].world().hash());
  }
}

TEST(Meeting, AFollowerThatMissedTheBeginningStillJoins) {
  Network network({10, 10});
  for (int i = 0; i < 2; ++i) network.add(game, {.rank = net::Rank::either});
  network.run(2_s, [&] { return network[0].is_playing() || network[1].is_playing(); });
  Machine& follower = network[network[0].is_playing() ? 1 : 0];
  follower.inbox.clear();
  follower.is_deaf = true;
  network.run(3_s);
  ASSERT_EQ(follower.peer.phase(), Phase::seeking);
  follower.is_deaf = false;
  network.begin();
}

TEST(Meeting, AMatchThatCannotStartIsNotTriedAgain) {
  const Game failing{"duel", [](App& app) {
                       build(app);
                       if (starts_online(app)) app.fail(Status(Error::out_of_memory, "too small"));
                     }};
  Network network;
  network.add(game);
  Machine& guest = network.add(failing);
  network.run(1_s);
  EXPECT_EQ(guest.status.error(), Error::out_of_memory);
  EXPECT_EQ(guest.peer.phase(), Phase::idle);
}

TEST(Meeting, ALatecomerIsToldAndDisturbsNobody) {
  Network network({10, 10});
  network.add(game);
  network.add(game);
  network.begin();
  Machine& late = network.add(game);
  network.finish_at(120);
  EXPECT_THAT(late.trouble(), HasSubstr("has begun without"));
  EXPECT_EQ(network[0].world().hash(), network[1].world().hash());
}

TEST(Meeting, WhatCannotBePlayedIsRefusedAtOnce) {
  Network network;
  EXPECT_THAT(network.add(Game{"solo", [](App&) {}}).trouble(), HasSubstr("multiplayer"));
  EXPECT_THAT(network.add(game, {.peer = {.players = 5}}).trouble(), HasSubstr("2 to 4 players"));
  EXPECT_THAT(network.add(game, {.peer = {.delay = 9}}).trouble(), HasSubstr("delay"));
  const std::vector<Choice> many(13, {"speed", "2"});
  EXPECT_THAT(network.add(game, {.settings = many}).trouble(), HasSubstr("12 settings"));
  EXPECT_TRUE(network.all([](Machine& one) { return one.peer.phase() == Phase::idle; }));
}

TEST(Meeting, AGameAsksForARoomAndGivesItUp) {
  Network network;
  Machine& machine = network.add(game, {.seeks = false});
  const auto ask = [&](const MatchRequest& request) {
    machine.post(request);
    network.run(100_ms);
  };
  EXPECT_EQ(connection_of(machine).phase, Connection::Phase::idle);
  ask({MatchRequest::Kind::invite});
  EXPECT_EQ(connection_of(machine).phase, Connection::Phase::seeking);
  EXPECT_EQ(connection_of(machine).room, "NEW");
  ask({MatchRequest::Kind::cancel});
  EXPECT_EQ(machine.room, "");
  // It is the first there, as its rank shows.
  ask({MatchRequest::Kind::join, "MISTYPED"});
  EXPECT_EQ(connection_of(machine).phase, Connection::Phase::idle);
  EXPECT_EQ(connection_of(machine).trouble, "nobody is in that room");
}

}  // namespace
}  // namespace kohaku::test::duel
