// Two runners on a cable, whose chips' time passes only while they rest or write their flash.
#include <deque>
#include <kohaku/audio/audio.hpp>
#include <kohaku/board/network.hpp>
#include <kohaku/board/runner.hpp>
#include <kohaku/board/serial_recorder.hpp>
#include <kohaku/host/simulated_panel.hpp>
#include <kohaku/players/online.hpp>
#include <kohaku/save/save.hpp>

#include "support/support.hpp"

namespace kohaku::cabled {
namespace {

using ::testing::HasSubstr;

/// The buttons, by their pins.
enum Pin : std::uint8_t { invite, score, quit };
constexpr std::array buttons{board::Button{"A", invite, Key::enter},
                             board::Button{"B", score, Key::space},
                             board::Button{"C", quit, Key::escape}};
constexpr board::Spec spec{.buttons = buttons};

struct Tally {
  std::array<int, 2> presses{};
  int lost_players = 0;
  int interruptions = 0;
};
KOHAKU_REFLECT(Tally, presses, lost_players, interruptions);

struct Career {
  int presses = 0;
};
KOHAKU_REFLECT(Career, presses);

struct Running {};
KOHAKU_REFLECT(Running);

void play(const Input& input, Players players, Reader<PlayerNews> news, Tally& tally,
          Writer<MatchRequest> requests, States states) {
  if (input.pressed(Key::enter)) requests.send({MatchRequest::Kind::invite});
  if (input.pressed(Key::escape)) states.quit();
  for (int index = 0; index < 2; ++index) {
    if (players[index].input().pressed(Key::space)) ++tally.presses[index];
  }
  for (const PlayerNews& one : news) {
    ++(one.kind == PlayerNews::Kind::left ? tally.lost_players : tally.interruptions);
  }
}

void build(App& app) {
  app.display({.view = {8, 8}});
  app.add(multiplayer);
  app.add(audio);
  app.insert_resource(Tally{});
  keep_saved(app, Career{});
  app.on_step("play", play);
  app.after_step("keep_career",
                 [](const Tally& tally, OwnSave<Career> own) {
                   if (own)
                     own->presses = std::max(own->presses, tally.presses[0] + tally.presses[1]);
                 })
      .once_confirmed();
  app.start_in(Running{});
}

struct Line final : board::SerialLine {
  std::size_t write(Bytes bytes) override {
    const Bytes taken = bytes.first(std::min(bytes.size(), queue_bytes));
    if (far_end != nullptr && !far_end->is_deaf) {
      far_end->arrived.insert(far_end->arrived.end(), taken.begin(), taken.end());
    }
    return taken.size();
  }
  std::size_t read(std::span<std::byte> room) override {
    std::size_t count = 0;
    for (; count < room.size() && !arrived.empty(); arrived.pop_front()) {
      room[count++] = arrived.front();
    }
    return count;
  }
  static constexpr std::size_t queue_bytes = 32;
  std::deque<std::byte> arrived;
  Line* far_end = nullptr;
  bool is_deaf = false;
};

struct Handheld final : board::Hardware, board::SoundOutput, SaveStore {
  explicit Handheld(std::uint64_t first_seed, bool records = false)
      : seed(first_seed),
        runner({.name = "cabled", .build = build}, spec, *this, memory,
               {.screen = {&panel, small_panel()},
                .sound = this,
                .saves = this,
                .recorder = records ? &recorder : nullptr,
                .network = &network}) {
    panel.reset(small_panel());
  }
  static PanelProfile small_panel() {
    PanelProfile profile = panels::st7789;
    profile.size = {64, 64};
    return profile;
  }

  void make_input(board::Pin /*pin*/) override {}
  void make_output(board::Pin /*pin*/, bool /*high*/) override {}
  void write_pin(board::Pin /*pin*/, bool /*high*/) override {}
  bool read_pin(board::Pin pin) override { return !is_down.at(static_cast<std::size_t>(pin)); }
  std::uint32_t microseconds() override { return time; }
  // The other board goes on meanwhile, unless it is the one that waits for this.
  void pause(std::uint32_t length) override {
    time += length;
    while (other != nullptr && !other->is_in_frame && other->time < time) other->frame();
  }
  Status open_spi(const board::PanelWiring& /*wiring*/) override { return {}; }
  bool start_spi(Bytes /*bytes*/) override { return true; }
  bool finish_spi() override { return true; }
  std::uint64_t make_seed() override { return ++seed; }
  void log(std::string_view line) override { logged += line; }
  void restart() override { ++restarts; }

  Status open(std::uint32_t /*rate*/) override {
    ++sound_openings;
    return {};
  }
  void play(std::span<const StereoSample> piece) override { samples += piece.size(); }

  Status read(std::optional<Bytes>& save) override {
    if (!saved.empty()) save = bytes_of(saved);
    return {};
  }
  // As the slowest erase of a sector, during which no interrupt is served.
  Status write(Bytes save) override {
    saved = text_of(save);
    ++saves;
    line.is_deaf = true;
    pause(400'000);
    line.is_deaf = false;
    return {};
  }
  Status set_aside(const Status& /*damage*/) override { return {}; }
  void warn(const Status& /*trouble*/) override {}

  void frame() {
    is_in_frame = true;
    runner.frame();
    is_in_frame = false;
  }
  [[nodiscard]] net::Phase phase() { return network.peer().phase(); }
  template <class T>
  [[nodiscard]] const T& resource() {
    return runner.engine().world().resource<T>();
  }
  [[nodiscard]] std::size_t place() {
    return runner.engine().app().services().find<Connection>()->player.value_or(9);
  }

  std::uint64_t seed;
  std::uint32_t time = 0;
  std::array<bool, 3> is_down{};
  Handheld* other = nullptr;
  bool is_in_frame = false;
  int restarts = 0;
  int saves = 0;
  int sound_openings = 0;
  std::size_t samples = 0;
  std::string saved;
  std::string logged;

  Line line;
  board::Cable cable{line};
  board::Network network{cable};
  std::array<std::byte, 512> queue{};
  board::SerialRecorder recorder{line, queue};
  host::SimulatedPanel panel;
  std::vector<std::byte> memory = std::vector<std::byte>(128 * 1024);
  board::Runner runner;
};

struct TwoBoards : ::testing::Test {
  TwoBoards() {
    for (Handheld* one : both) one->runner.start();
    first.other = &second;
    second.other = &first;
    plug(true);
  }
  ~TwoBoards() override { set_panic_handler(nullptr); }

  void plug(bool is_in) {
    first.line.far_end = is_in ? &second.line : nullptr;
    second.line.far_end = is_in ? &first.line : nullptr;
  }
  void run_for(std::uint32_t milliseconds) {
    const std::uint32_t end = std::max(first.time, second.time) + milliseconds * 1000;
    while (std::min(first.time, second.time) < end) {
      (first.time < second.time ? first : second).frame();
    }
  }
  void tap(Handheld& one, Pin pin) {
    for (const bool down : {true, false}) {
      one.is_down.at(pin) = down;
      run_for(60);
    }
  }
  void meet() {
    for (Handheld* one : both) tap(*one, invite);
    run_for(1000);
    for (Handheld* one : both) ASSERT_EQ(one->phase(), net::Phase::playing);
  }
  void expect_presses(int by_first, int by_second) {
    for (Handheld* one : both) {
      EXPECT_EQ(one->resource<Tally>().presses.at(first.place()), by_first);
      EXPECT_EQ(one->resource<Tally>().presses.at(second.place()), by_second);
      EXPECT_EQ(one->logged, "");
    }
  }

  Handheld first{100};
  Handheld second{200};
  std::array<Handheld*, 2> both{&first, &second};
};

TEST_F(TwoBoards, PlayOneMatchAfterAnotherWithoutARestart) {
  for (int match = 1; match <= 2; ++match) {
    meet();
    EXPECT_EQ(first.resource<Seed>().value, second.resource<Seed>().value);
    for (int press = 0; press < match; ++press) tap(first, score);
    tap(second, score);
    run_for(2500);
    expect_presses(match, 1);

    tap(second, quit);
    run_for(500);
    for (Handheld* one : both) {
      EXPECT_EQ(one->phase(), net::Phase::idle);
      EXPECT_EQ(one->resource<Tally>().presses[0], 0);
      EXPECT_EQ(one->resource<Career>().presses, match + 1);
      EXPECT_EQ(one->runner.engine().counts().dropped_steps, 0);
      EXPECT_EQ(one->restarts, 0);
    }
    EXPECT_NE(first.resource<Seed>().value, second.resource<Seed>().value);
  }

  tap(first, score);
  EXPECT_EQ(first.resource<Tally>().presses[0], 1);
  tap(first, quit);
  EXPECT_GT(first.restarts, 0) << "a game that quits by itself";
}

TEST_F(TwoBoards, KeepTheirPaceAndTheirSoundInAMatch) {
  run_for(3000);
  meet();
  const RunCounts before = first.runner.engine().counts();
  first.samples = 0;
  run_for(2000);
  EXPECT_NEAR(first.runner.engine().counts().frames - before.frames, 120, 2);
  EXPECT_NEAR(first.runner.engine().counts().steps - before.steps, 120, 3);
  const std::uint32_t rate = find_mixer(first.runner.engine())->rate();
  EXPECT_NEAR(first.samples, 2 * rate, rate / 20);
  EXPECT_EQ(first.sound_openings, 1);
  EXPECT_EQ(first.network.peer().counts().frames_waited, 0);
}

TEST_F(TwoBoards, AButtonThatIsHeldIntoTheNextRunIsNotPressedAgain) {
  first.is_down[score] = true;
  meet();
  expect_presses(0, 0);
  first.is_down[quit] = true;
  run_for(1000);
  EXPECT_EQ(first.phase(), net::Phase::idle);
  EXPECT_EQ(first.restarts, 0);
}

TEST_F(TwoBoards, OutlastTheirSavesAndACableThatIsPulledForAMoment) {
  meet();
  tap(first, score);
  run_for(2000);
  EXPECT_GT(first.saves * second.saves, 0);
  plug(false);
  tap(second, score);
  run_for(2000);
  plug(true);
  run_for(2000);
  expect_presses(1, 1);
  EXPECT_GT(first.resource<Tally>().interruptions, 0);
  EXPECT_EQ(first.resource<Tally>().lost_players, 0);

  plug(false);
  run_for(7000);
  EXPECT_EQ(first.resource<Tally>().lost_players, 1);
  tap(first, quit);
  run_for(500);
  EXPECT_EQ(first.phase(), net::Phase::idle);
}

TEST_F(TwoBoards, OneThatFailsTakesItsLeaveAndShowsWhy) {
  meet();
  first.is_in_frame = true;
  first.runner.fail(Status(Error::device_failed, "a wire came off"));
  first.is_in_frame = false;
  run_for(500);
  EXPECT_EQ(first.logged, "a wire came off");
  EXPECT_EQ(second.resource<Tally>().lost_players, 1);
  EXPECT_TRUE(second.runner.status());
}

TEST_F(TwoBoards, WhatArrivedBeforeASearchIsNoPartOfIt) {
  tap(second, invite);
  run_for(500);
  ASSERT_FALSE(first.line.arrived.empty());
  first.cable.open({});
  EXPECT_TRUE(first.cable.receive().empty());
}

TEST(BoardNetwork, GivesWayToARecorderAndSaysSo) {
  Handheld board(1, true);
  board.runner.start();
  board.frame();
  set_panic_handler(nullptr);
  EXPECT_TRUE(board.runner.status());
  EXPECT_THAT(board.logged, HasSubstr("no network"));
  EXPECT_EQ(board.runner.engine().app().services().find<Connection>()->phase,
            Connection::Phase::unavailable);
}

}  // namespace
}  // namespace kohaku::cabled
