// Gives a peer any datagrams, while it seeks and in a match. The input is one byte that chooses the
// situation, and then datagrams, each after its size. Checksums would stop them all at the door, so
// each is sealed: as a greeting if it starts like one, and otherwise for the match.
#include <cstdlib>
#include <kohaku/kohaku.hpp>
#include <kohaku/net/peer.hpp>
#include <kohaku/players/online.hpp>
#include <memory>
#include <string>
#include <vector>

#include "../src/net/datagram.hpp"

using namespace kohaku;
namespace wire = net::detail;

namespace {

struct Chat {
  Text<20> words;
  std::optional<Key> key;
};
KOHAKU_REFLECT(Chat, words, key);

struct Sum {
  Fixed tilt;
  int heard = 0;
};
KOHAKU_REFLECT(Sum, tilt, heard);

void build(App& app) {
  multiplayer(app, {.most_players = 4});
  app.settings(Sum{}, {{"heard", "", 0, 9}});
  bind_axis(app, "x", AxisBinding::stick(PadAxis::left_x));
  app.on_step("add", [](Players players, Reader<Chat> chats, Sum& sum) {
    for (int player = 0; player < players.count(); ++player) sum.tilt += players[player].axis("x");
    sum.heard += static_cast<int>(chats.size());
  });
}

constexpr Game game{.name = "f", .build = build, .board_limits = {.entities = 8, .events = 16}};

class Machine final : public net::Transport {
 public:
  explicit Machine(const net::PeerOptions& options) : peer_(*this, options) {
    start();
    peer_.seek();
  }

  void send(Bytes datagram) override {
    if (datagram.empty() || datagram.size() > net::longest_datagram) std::abort();
  }
  Bytes receive() override { return bytes_of(received_ = std::exchange(inbox_, {})); }
  [[nodiscard]] net::LineState state() const override { return {.rank = net::Rank::guest}; }

  void frame(Bytes datagram, Duration elapsed) {
    inbox_ = text_of(datagram);
    const Status status = engine_->advance(peer_.update(now_ += elapsed));
    if (peer_.phase() == net::Phase::agreed) start();
    // Only a member's word that it has another state, or a leader's setting, can end a run.
    if (!status && status.error() != Error::peers_diverged &&
        status.error() != Error::bad_setting) {
      std::abort();
    }
  }
  [[nodiscard]] net::Peer& peer() { return peer_; }

 private:
  void start() {
    StartOptions options{.screen = {nullptr, panels::st7789}};
    engine_ = std::make_unique<Engine>(memory_, game.board_limits);
    peer_.prepare(*engine_, options);
    static_cast<void>(engine_->start(game, options));  // The next frame has its error.
  }

  std::vector<std::byte> memory_ = std::vector<std::byte>(std::size_t{96} * 1024);
  std::unique_ptr<Engine> engine_;
  net::Peer peer_;
  std::string inbox_;
  std::string received_;
  Duration now_;
};

/// Has the machine join a match, as its second player or its spectator, and gives the key.
std::uint32_t begin_match(Machine& machine, std::uint8_t players, bool watches) {
  const auto own_id = static_cast<std::uint32_t>(scramble(2));
  std::array<std::byte, wire::Terms::longest> terms{};
  ByteWriter out(terms);
  wire::Terms{"f", 1, detail::newest_engine_rules, Pack().checksum(), 1}.write(out, {});
  wire::Greeting begun{
      .id = 1, .rank = net::Rank::host, .players = players, .terms = out.written()};
  static_cast<void>(begun.members.resize(players + 1U));
  begun.members[watches ? players : 1] = own_id;
  wire::DatagramRoom room;
  machine.frame(begun.write(room), 16_ms);
  if (machine.peer().phase() != net::Phase::playing) std::abort();
  return wire::key_of(begun);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  ByteReader in(std::as_bytes(std::span(data, size)));
  const unsigned situation = in.u8();
  const auto players = static_cast<std::uint8_t>(1 + situation % 4);
  const bool watches = (situation & 4U) != 0;
  Machine machine(
      {.id = 1, .watches = watches, .delay = static_cast<int>(situation >> 5U), .patience = 2_s});
  const std::uint32_t key = players == 1 ? 0 : begin_match(machine, players, watches);

  for (int count = 0; count < 200 && !in.rest().empty(); ++count) {
    const Bytes contents = in.bytes(in.u8());
    std::array<std::byte, 260> room{};
    ByteWriter out(room);
    out.bytes(contents);
    const bool is_greeting = ByteReader(contents).u8() == wire::greeting_mark;
    machine.frame(wire::seal(out, is_greeting ? wire::greeting_key : key),
                  contents.empty() ? 500_ms : 40_ms);
  }
  machine.peer().leave();
  for (int count = 0; count < 20; ++count) machine.frame({}, 500_ms);
  if (machine.peer().phase() != net::Phase::idle) std::abort();
  return 0;
}
