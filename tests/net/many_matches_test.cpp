#include <deque>

#include "duel.hpp"

namespace kohaku::test::duel {
namespace {

using Played = std::multimap<std::int64_t, PlayerInput>;

/// With no network, each input is posted in its step: as a player's, or else on a shared keyboard.
std::pair<std::uint64_t, Tally> play_offline(std::uint64_t seed, std::string_view players,
                                             const Played& played, int steps) {
  std::vector<std::byte> memory(160 * 1024);
  Engine engine(memory, game.board_limits);
  const Choice online{"kohaku_players", players};
  host::require(
      engine.start(game, {seed, {&online, players.empty() ? 0U : 1U}, {nullptr, panels::st7789}}));
  for (int step = 1; step <= steps; ++step) {
    const Duration now = engine.stepped_until();
    std::vector<PlayerInput> inputs;
    for (auto [at, end] = played.equal_range(step); at != end; ++at) inputs.push_back(at->second);
    std::ranges::sort(inputs, {}, &PlayerInput::player);
    for (PlayerInput& input : inputs) {
      input.event.time_ms = (1_s * step / 60).milliseconds();
      host::require(players.empty() ? engine.post(now, input.event) : engine.post(now, input));
    }
    host::require(engine.step());
  }
  return {engine.world().hash(), engine.world().resource<Tally>()};
}

class AThousandMatches : public testing::TestWithParam<int> {};

TEST_P(AThousandMatches, EndAsAnOfflineRunWithTheSameInputsDoes) {
  constexpr int steps = 120;
  std::int64_t rollbacks = 0;
  for (int seed = GetParam(); seed < GetParam() + 250; ++seed) {
    SCOPED_TRACE(seed);
    Random random = Random::seeded(seed);
    const int most_ms = seed % 4 == 0 ? 150 : random.between(0, 150);
    Network network({random.between(0, most_ms), most_ms,
                     seed % 4 == 0 ? 20 : random.between(0, 20), random.between(0, 20)},
                    seed);
    const int players = seed % 3 == 0 ? random.between(3, 4) : 2;
    const int spectators = seed % 5 == 0 ? 1 : 0;
    for (int i = 0; i < players + spectators; ++i) {
      Machine& machine =
          network.add(game, {.peer = {.players = players,
                                      .spectators = spectators,
                                      .watches = i >= players,
                                      .delay = random.below(2) == 0 ? 0 : random.between(0, 8)},
                             .seed = static_cast<std::uint64_t>(seed + i),
                             .frame_us = std::array{16'667, 16'667, 33'333, 6'944}[random.below(4)],
                             .clock_permille = 995 + 10 * (i % 2)});
      machine.last_step = steps;
    }
    Played played;
    for (int i = 0; i < players; ++i) play_at_random(network[i], random, &played);
    ASSERT_NO_FATAL_FAILURE(network.finish_at(steps));

    const Tally local = play_offline(seed, "", played, steps).second;
    const std::uint64_t hash = play_offline(seed, std::to_string(players), played, steps).first;
    for (std::size_t i = 0; i < network.size(); ++i) {
      ASSERT_TRUE(network[i].status) << network[i].status;
      ASSERT_EQ(network[i].steps(), steps) << i << network[i].trouble();
      ASSERT_EQ(network[i].world().hash(), hash) << i << news_of(network[i]);
      ASSERT_EQ(tally_of(network[i]).places, local.places);
      ASSERT_EQ(tally_of(network[i]).luck, local.luck);
      rollbacks += network[i].peer.counts().rollbacks;
    }
    ASSERT_EQ(replayed_hash(game, network[seed % network.size()].tape.bytes), hash);
  }
  EXPECT_GT(rollbacks, 2500);
}

INSTANTIATE_TEST_SUITE_P(FromSeed, AThousandMatches, testing::Values(0, 250, 500, 750));

enum class Hands : std::uint8_t { keys, finger, sticks };

class AMinuteAt50Ms : public testing::TestWithParam<std::tuple<int, Hands>> {};

TEST_P(AMinuteAt50Ms, SeldomWaitsAndSendsLittle) {
  const auto [players, hands] = GetParam();
  Network network({50, 50, 5});
  for (int i = 0; i < players; ++i) {
    Machine& machine =
        network.add(game, {.peer = {.players = players}, .clock_permille = 995 + 10 * (i % 2)});
    play_at_random(machine, network.random);
    if (hands == Hands::sticks) {
      machine.each_frame = [&](Machine& self) {
        for (const PadAxis axis :
             {PadAxis::left_x, PadAxis::left_y, PadAxis::right_x, PadAxis::right_y}) {
          self.post(InputEvent::pad_axis(0, axis, network.random.between(-1_fx, 1_fx)));
        }
      };
    }
    if (hands != Hands::finger) continue;
    machine.each_frame = [&](Machine& self) {
      for (int move = 0; move < 8; ++move) {
        const Vec2 place{network.random.between(0, 239), network.random.between(0, 239)};
        self.post(InputEvent::pointer(InputKind::pointer_move, place));
      }
    };
  }
  std::deque<std::pair<std::int64_t, std::size_t>> last_second;
  constexpr std::size_t udp_and_ip_headers = 28;
  std::size_t bytes = 0;
  std::size_t most_bytes = 0;
  network.tap = [&](std::size_t from, Bytes datagram) {
    if (from != 0) return;
    bytes += last_second.emplace_back(network.now_us, datagram.size() + udp_and_ip_headers).second;
    for (; last_second.front().first <= network.now_us - 1'000'000; last_second.pop_front()) {
      bytes -= last_second.front().second;
    }
    most_bytes = std::max(most_bytes, bytes);
  };
  network.run(50_s);
  EXPECT_NEAR(network[1].peer.counts().round_trip_ms, 120, 20);
  network.finish_at(3600);
  for (int i = 0; i < players; ++i) {
    const net::MatchCounts& counts = network[i].peer.counts();
    EXPECT_EQ(network[i].world().hash(), network[0].world().hash());
    EXPECT_LT(counts.frames_waited, 36);
    EXPECT_NEAR(100.0 * counts.datagrams_missed / counts.datagrams_received, 5, 2);
  }
  EXPECT_LE(most_bytes, 4000U);
  EXPECT_LT(network.now_us, 62'000'000);
}

INSTANTIATE_TEST_SUITE_P(Players, AMinuteAt50Ms,
                         testing::Combine(testing::Values(2, 4),
                                          testing::Values(Hands::keys, Hands::finger,
                                                          Hands::sticks)));

}  // namespace
}  // namespace kohaku::test::duel
