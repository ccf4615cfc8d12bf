// Machines that play over a simulated network, in virtual time.
#pragma once

#include <functional>
#include <kohaku/math/random.hpp>
#include <kohaku/net/peer.hpp>
#include <kohaku/port/session.hpp>
#include <kohaku/testing.hpp>
#include <map>
#include <memory>

#include "support/devices.hpp"
#include "support/support.hpp"

namespace kohaku::test {

struct Weather {
  int least_ms = 0;  ///< Each way. Where the two differ, datagrams overtake each other.
  int most_ms = 0;
  int lost_percent = 0;
  int doubled_percent = 0;
};

struct MachineOptions {
  net::PeerOptions peer{};
  std::optional<net::Rank> rank{};  ///< By default the first machine is the host.
  std::uint64_t seed = 1;
  std::vector<Choice> settings{};
  std::string save{};
  int frame_us = 16'667;
  int clock_permille = 1000;
  bool seeks = true;
  std::function<void(Engine&, Session&)> prepare_match{};
};

/// A port with a peer. It runs the game by itself until a match is agreed, and then that.
class Machine final : public net::Transport {
 public:
  Machine(const Game& game, MachineOptions chosen, std::function<void(Bytes)> broadcast)
      : options(std::move(chosen)),
        peer(*this, options.peer),
        game_(game),
        broadcast_(std::move(broadcast)) {
    store.bytes = options.save;
    start();
    if (options.seeks) peer.seek();
  }

  void send(Bytes datagram) override { broadcast_(datagram); }
  Bytes receive() override {
    if (inbox.empty() || inbox.begin()->first > now_us_) return {};
    received_ = std::move(inbox.extract(inbox.begin()).mapped());
    return bytes_of(received_);
  }
  void open(std::string_view wanted) override { room = wanted.empty() ? "NEW" : wanted; }
  void close() override { room.clear(); }
  [[nodiscard]] net::LineState state() const override {
    return {.rank = options.rank.value_or(net::Rank::either), .room = room};
  }

  void frame(std::int64_t now_us) {
    now_us_ = now_us;
    const Duration now = Duration::from_microseconds(now_us * options.clock_permille / 1000);
    if (each_frame && is_playing() && steps() < last_step) each_frame(*this);
    const Duration time = peer.update(now);
    const Duration end = engine->app().pace().step * last_step;
    if (status) status = engine->advance(std::min(time, end));
    if (peer.phase() == net::Phase::agreed) {
      EXPECT_TRUE(session->finish());
      start();
    } else if (is_playing() && (!status || engine->finished() || confirmed() == last_step)) {
      leave();
    }
  }
  void leave() {
    peer.leave();
    static_cast<void>(session->finish());
  }

  template <class Event>
  void post(const Event& event) {
    EXPECT_TRUE(engine->post(peer.time(), event));
  }
  [[nodiscard]] bool is_playing() const { return peer.phase() == net::Phase::playing; }
  [[nodiscard]] std::int64_t steps() const { return engine->counts().steps; }
  [[nodiscard]] std::int64_t confirmed() const { return peer.counts().confirmed_steps; }
  [[nodiscard]] World& world() const { return engine->world(); }
  [[nodiscard]] std::string trouble() const { return std::string(peer.trouble().message()); }

  MachineOptions options;
  net::Peer peer;
  std::unique_ptr<Engine> engine;
  std::unique_ptr<Session> session;
  Status status;
  Store store;
  Tape tape;
  std::string room;
  std::int64_t last_step = 1'000'000;  ///< It leaves once that is confirmed.
  std::function<void(Machine&)> each_frame;
  std::multimap<std::int64_t, std::string> inbox;
  std::int64_t next_frame_us = 0;
  bool is_frozen = false;
  bool is_deaf = false;
  bool is_mute = false;

 private:
  void start() {
    session.reset();
    engine = std::make_unique<Engine>(memory_, game_.board_limits);
    session = std::make_unique<Session>(*engine);
    session->keep_saves_in(store);
    session->record_to(tape = {});
    if (peer.phase() == net::Phase::agreed && options.prepare_match) {
      options.prepare_match(*engine, *session);
    }
    panel_.reset(panels::st7789);
    StartOptions start{options.seed, options.settings, {&panel_, panels::st7789}};
    peer.prepare(*engine, start);
    status = session->start(game_, start);
  }

  Game game_;
  std::function<void(Bytes)> broadcast_;
  std::vector<std::byte> memory_ = std::vector<std::byte>(160 * 1024);
  host::SimulatedPanel panel_;
  std::string received_;
  std::int64_t now_us_ = 0;
};

class Network {
 public:
  explicit Network(Weather its_weather = {}, std::uint64_t seed = 1)
      : weather(its_weather), random(Random::seeded(seed)) {}

  Machine& add(const Game& game, MachineOptions options = {}) {
    const std::size_t index = machines_.size();
    options.peer.id = random.between(1, 1'000'000'000);
    if (!options.rank) options.rank = index == 0 ? net::Rank::host : net::Rank::guest;
    machines_.push_back(std::make_unique<Machine>(
        game, std::move(options), [this, index](Bytes datagram) { carry(index, datagram); }));
    machines_.back()->next_frame_us = now_us + random.below(16'000);
    return *machines_.back();
  }
  Machine& operator[](std::size_t index) { return *machines_[index]; }
  [[nodiscard]] std::size_t size() const { return machines_.size(); }

  /// Until that holds, or the time is up. True in the first case.
  bool run(Duration longest, const std::function<bool()>& is_done = {}) {
    const std::int64_t end = now_us + longest.milliseconds() * 1000;
    while (!is_done || !is_done()) {
      Machine& next = **std::ranges::min_element(machines_, {}, &Machine::next_frame_us);
      now_us = std::min(next.next_frame_us, end);
      if (now_us == end) return false;
      next.next_frame_us += next.options.frame_us * 1000 / next.options.clock_permille;
      if (!next.is_frozen) next.frame(now_us);
    }
    return true;
  }
  bool all(const std::function<bool(Machine&)>& holds) {
    return std::ranges::all_of(machines_, [&](const auto& machine) { return holds(*machine); });
  }
  void begin() {
    ASSERT_TRUE(run(10_s, [&] { return all([](Machine& one) { return one.confirmed() > 0; }); }));
  }
  /// Until all that are not frozen have confirmed that step, and have left.
  void finish_at(std::int64_t step) {
    for (const auto& machine : machines_) machine->last_step = step;
    ASSERT_TRUE(run(120_s, [&] {
      return all(
          [](Machine& one) { return one.is_frozen || one.peer.phase() == net::Phase::idle; });
    }));
  }

  Weather weather;
  Random random;
  std::int64_t now_us = 0;
  std::function<void(std::size_t from, Bytes)> tap;

 private:
  void carry(std::size_t from, Bytes datagram) {
    if (tap) tap(from, datagram);
    const auto happens = [&](int percent) { return random.between(1, 100) <= percent; };
    for (std::size_t to = 0; to < machines_.size() && !machines_[from]->is_mute; ++to) {
      if (to == from || machines_[to]->is_deaf || happens(weather.lost_percent)) continue;
      for (int copies = happens(weather.doubled_percent) ? 2 : 1; copies > 0; --copies) {
        const int delay_us = random.between(weather.least_ms * 1000, weather.most_ms * 1000);
        machines_[to]->inbox.emplace(now_us + delay_us, text_of(datagram));
      }
    }
  }

  std::vector<std::unique_ptr<Machine>> machines_;
};

/// The state in which a recording ends, by itself.
inline std::uint64_t replayed_hash(const Game& game, const std::string& recorded) {
  MemorySource source(bytes_of(recorded));
  Recording recording;
  std::vector<std::byte> memory(160 * 1024);
  Engine engine(memory, game.board_limits);
  Session session(engine);
  host::require(recording.open(source));
  session.replay(recording);
  host::require(session.start(game, {.screen = {nullptr, panels::st7789}}));
  while (!engine.finished()) host::require(engine.step());
  return engine.world().hash();
}

}  // namespace kohaku::test
