// What the page calls for network play. The peer stays while the run gives way to the match.
#include <kohaku/net/peer.hpp>
#include <kohaku/players/online.hpp>

#include "../memory.hpp"
#include "../run.hpp"
#include "imports.hpp"
#include "page_line.hpp"

namespace kohaku::web {
namespace {

class Online final : public Companion {
 public:
  explicit Online(const net::PeerOptions& options) : peer_(line_, options) {}

  [[nodiscard]] net::Peer& peer() { return peer_; }

  void prepare(Engine& engine, StartOptions& options) override {
    is_match_ = peer_.phase() == net::Phase::agreed;
    peer_.prepare(engine, options);
  }

  [[nodiscard]] Duration time_at(Duration page_time) const override {
    return is_match_ ? peer_.time() : page_time;
  }

  void add_to(Report& report) const override {
    if (!is_match_) return;
    const net::MatchCounts& counts = peer_.counts();
    report.add("rollbacks", static_cast<std::uint64_t>(counts.rollbacks));
    report.add("steps_run_again", static_cast<std::uint64_t>(counts.steps_run_again));
    report.add("frames_waited", static_cast<std::uint64_t>(counts.frames_waited));
    report.add("bytes_sent", static_cast<std::uint64_t>(counts.bytes_sent));
    const auto* connection = run().engine().app().services().find<Connection>();
    if (connection != nullptr && connection->player) report.add("player", *connection->player);
  }

 private:
  PageLine line_;
  net::Peer peer_;
  bool is_match_ = false;
};

constinit Online* online = nullptr;

}  // namespace

/// Before the start, and before any of the others.
KOHAKU_EXPORT(makePeer)
void kohaku_make_peer(std::uint32_t id, int players, int spectators, bool watches, int delay,
                      bool insists_on_seed) {
  online = new (claim_memory(sizeof(Online)).data()) Online({.id = id,
                                                             .players = players,
                                                             .spectators = spectators,
                                                             .watches = watches,
                                                             .delay = delay,
                                                             .insists_on_seed = insists_on_seed});
  run().accompany(*online);
}

/// The room's code comes through `receive`.
KOHAKU_EXPORT(seek) void kohaku_seek() {
  // A game may set the player's volume in a step, and the match takes that over.
  if (run().engine().counts().steps == 0) check(run().engine().step());
  online->peer().seek(text_of(take_received().value_or(Bytes())));
}

/// The time is the browser's, which never stands still.
KOHAKU_EXPORT(updatePeer) void kohaku_update_peer(double milliseconds, bool is_away) {
  net::Peer& peer = online->peer();
  peer.set_away(is_away);
  peer.update(from_page(milliseconds));
  page::tell_trouble(peer.trouble().message());
}

KOHAKU_EXPORT(peerPhase) int kohaku_peer_phase() {
  return static_cast<int>(online->peer().phase());
}

KOHAKU_EXPORT(startMatch) void kohaku_start_match() {
  run().renew();
  check(run().start(0));  // The peer puts in the seed that was agreed on.
}

/// A match's frame without its picture.
KOHAKU_EXPORT(advanceMatch) void kohaku_advance_match() {
  check(run().engine().advance(online->peer().time()));
}

KOHAKU_EXPORT(leave) void kohaku_leave() { online->peer().leave(); }

}  // namespace kohaku::web
