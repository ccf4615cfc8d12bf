#include <numeric>

#include "assets.hpp"
#include "online/online.hpp"
#include "pong_game.hpp"
#include "support/network.hpp"

namespace pong {
namespace {

using test::Machine;
using test::Network;

template <class State>
bool shows(Machine& machine) {
  return machine.world().resource<StateStack>().is_top<State>();
}

void type_on(Network& network, Machine& machine, std::initializer_list<Key> keys) {
  for (const Key key : keys) {
    for (const bool down : {true, false}) machine.post(InputEvent::key(key, down));
    network.run(50_ms);
  }
}

Fixed paddle_height(Machine& machine, Side side) {
  Fixed y;
  machine.world().each<const Paddle, const Transform>(
      [&](const Paddle& paddle, const Transform& at) {
        if (paddle.side == side) y = at.position.y;
      });
  return y;
}

void begin_match(Network& network, const test::MachineOptions& options = {}) {
  network.add(this_game(), options);
  network.add(this_game());
  network.begin();
}

TEST(OnlinePong, OneGetsACodeAndTheOtherTypesIt) {
  Network network({20, 20});
  Machine& host = network.add(this_game(), {.seeks = false});
  Machine& guest = network.add(this_game(), {.seeks = false});
  guest.is_deaf = guest.is_mute = true;  // It is in a room of its own at first.
  network.run(100_ms);
  for (Machine* one : {&host, &guest}) type_on(network, *one, {Key::down, Key::down, Key::enter});
  ASSERT_TRUE(shows<Lobby>(host));
  EXPECT_EQ(host.room, "NEW");
  type_on(network, guest, {Key::b, Key::x, Key::backspace, Key::c, Key::d, Key::f, Key::s, Key::w});
  type_on(network, guest, {Key::g, Key::h, Key::j, Key::k, Key::l, Key::m});
  EXPECT_EQ(guest.room, "BCDFSWGHJKLM");
  guest.is_deaf = guest.is_mute = false;
  network.begin();
  EXPECT_TRUE(shows<Match>(host) && shows<Match>(guest));
}

TEST(OnlinePong, InClassicModeEachHasOnlyTheirSidesKeys) {
  Network network({20, 20});
  begin_match(network, {.settings = {{"mode", "classic"}}});
  for (const int i : {0, 1}) {
    network[i].post(InputEvent::key(i == 0 ? Key::w : Key::s, true));
    network[i].post(InputEvent::key(i == 0 ? Key::up : Key::down, true));
  }
  network.finish_at(60);
  EXPECT_EQ(paddle_height(network[1], Side::left), 92);
  EXPECT_EQ(paddle_height(network[0], Side::right), 8);
}

TEST(OnlinePong, InTheFullGameEitherSidesKeysOrAnyDragSteersOnesOwnPaddle) {
  Network network({20, 20});
  begin_match(network);
  network[0].post(InputEvent::key(Key::up, true));
  network[1].post(InputEvent::pointer(InputKind::pointer_down, {20, 235}));
  network.finish_at(60);
  EXPECT_EQ(paddle_height(network[1], Side::left), 92);
  EXPECT_EQ(paddle_height(network[0], Side::right), 8);
}

TEST(OnlinePong, TheResultShowsOnlyOnceTheLastPointIsConfirmed) {
  Network network({100, 120, 10});
  begin_match(network, {.settings = {{"ball_speed", "3"}}});
  std::array<std::int64_t, 2> last_point{};
  for (const int i : {0, 1}) {
    network[i].each_frame = [&, i](Machine& self) {
      self.post(InputEvent::key(Key::w, network.random.below(2) == 0));
      if (const auto* deciding = self.world().find_resource<Deciding>()) {
        last_point[i] = self.steps() - 8 + deciding->left / (1_s / 60);
      }
      if (shows<Result>(self)) {
        EXPECT_GE(self.confirmed(), last_point[i]);
      }
    };
  }
  ASSERT_TRUE(network.run(300_s, [&] { return network.all(shows<Result>); }));
  network.run(1_s);
  EXPECT_GT(last_point[0], 0);
  const int rally = network[0].world().resource<Contest>().longest_rally;
  for (const int i : {0, 1}) network[i].each_frame = {};
  type_on(network, network[1], {Key::escape});
  network.finish_at(100'000);
  for (const int i : {0, 1}) {
    EXPECT_TRUE(network[i].status) << network[i].status;
    EXPECT_EQ(PongGame({.save = network[i].store.bytes}).resource<Profile>().best_rally, rally);
    EXPECT_EQ(test::replayed_hash(this_game(), network[i].tape.bytes), network[0].world().hash());
  }
  EXPECT_GT(rally, 0);
}

TEST(OnlinePong, AHiddenPagePausesTheMatchAndALeaverEndsIt) {
  Network network({20, 20});
  begin_match(network);
  network[1].post(InputEvent::blur());
  network.run(200_ms);
  EXPECT_TRUE(shows<Match>(network[0]));
  network[1].peer.set_away(true);
  network.run(200_ms);
  EXPECT_TRUE(shows<Pause>(network[0]));
  network[1].leave();
  network.run(500_ms);
  EXPECT_TRUE(shows<Deserted>(network[0]));
}

struct Ear final : Speaker {
  void play(std::span<const StereoSample> more) override {
    for (const StereoSample sample : more) samples.push_back(sample.left);
  }
  [[nodiscard]] double energy() const {
    return std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
  }
  std::vector<double> samples;
};

struct Bell {
  int step = 0;        ///< It rings in this step,
  int other_step = 0;  ///< or in this one if the second player holds W.
  bool is_muted = false;
};
KOHAKU_REFLECT(Bell, step, other_step, is_muted);

/// What the first player hears if the second presses W in step 58, which it learns in about
/// step 64.
Ear hear(const char* step, const char* other_step, bool is_muted = false) {
  Game game = this_game();
  game.build = [](App& app) {
    app.add(audio);
    app.add(multiplayer);
    const bool mutes =
        app.settings(Bell{}, {{"step", ""}, {"other_step", ""}, {"is_muted", ""}}).is_muted;
    if (mutes && !starts_online(app)) app.insert_resource(Volume{.master = 0});
    app.on_step("ring",
                [](Players players, const Bell& bell, const Time& time, Writer<PlaySound> sounds) {
                  const int due = players[1].input().held(Key::w) ? bell.other_step : bell.step;
                  if (static_cast<int>(time.step) == due) sounds.send({assets::point});
                });
  };
  Ear ear;
  Network network({100, 100});
  network.add(game, {.settings = {{"step", step},
                                  {"other_step", other_step},
                                  {"is_muted", is_muted ? "true" : "false"}},
                     .prepare_match = [&](Engine&, Session& session) { session.play_on(ear); }});
  network.add(game).each_frame = [](Machine& self) {
    if (self.steps() == 57) self.post(InputEvent::key(Key::w, true));
  };
  network.finish_at(120);
  EXPECT_EQ(network[0].peer.counts().rollbacks, 1);
  return ear;
}

TEST(OnlineSound, PlaysOnceWhereverACorrectionPutsIt) {
  const double once = hear("20", "0").energy();
  ASSERT_GT(once, 0);
  EXPECT_EQ(hear("60", "60").energy(), once);
  EXPECT_EQ(hear("60", "59").energy(), once);
  EXPECT_EQ(hear("60", "62").energy(), once);
  EXPECT_EQ(hear("0", "60").energy(), once);
}

TEST(OnlineSound, FadesIfItNeverHappened) {
  const Ear whole = hear("60", "60");
  const Ear wrong = hear("60", "0");
  const auto end_of = [](const Ear& ear) {
    return ear.samples.rend() - std::find_if(ear.samples.rbegin(), ear.samples.rend(),
                                             [](double sample) { return sample != 0; });
  };
  const auto parting =
      std::ranges::mismatch(whole.samples, wrong.samples).in1 - whole.samples.begin();
  EXPECT_LT(end_of(wrong), end_of(whole) - 500);
  EXPECT_GT(end_of(wrong), parting + 500);
}

TEST(OnlineSound, KeepsThePlayersOwnVolume) { EXPECT_EQ(hear("60", "60", true).energy(), 0); }

}  // namespace
}  // namespace pong
