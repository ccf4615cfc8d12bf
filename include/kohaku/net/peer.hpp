// Network play as a port sees it. A `Peer` outlasts the engine, since a match is a run of its own:
// it starts afresh, from the seed and the settings that the peers have agreed on.
//
//   net::Peer peer(transport, {.id = random_number});
//   for (;;) {
//     Engine engine(memory, limits);
//     StartOptions options{.seed = seed, .screen = screen};
//     peer.prepare(engine, options);
//     Status status = engine.start(game, options);
//     while (status && !engine.finished()) {
//       while (keys.poll(event)) status.keep_first(engine.post(peer.time(), event));
//       status.keep_first(engine.frame(peer.update(clock.now())));
//     }
//     if (peer.phase() == net::Phase::agreed) continue;   // the next run is the match
//     for (peer.leave(); peer.phase() == net::Phase::leaving;) peer.update(clock.now());
//   }
//
// The game asks for a match with a `MatchRequest`, or the port does with `seek`. A match takes its
// memory from the engine's block. Make all calls between frames.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/app/engine.hpp>
#include <kohaku/audio/audio.hpp>
#include <kohaku/net/detail/meeting.hpp>
#include <kohaku/net/detail/outlet.hpp>
#include <kohaku/net/transport.hpp>
#include <optional>

namespace kohaku::net {

namespace detail {
class Match;
}

struct PeerOptions {
  /// A random number other than 0, by which peers tell each other apart.
  std::uint32_t id = 0;
  /// If this peer leads, it begins once so many players and spectators are there, 8 at most in all.
  int players = 2;
  int spectators = 0;
  bool watches = false;  ///< This peer is a spectator.
  /// The player's input waits so many steps, from 0 to 8. The others then guess less.
  int delay = 0;
  /// The player chose the seed, so a leader with another one is refused and not followed.
  bool insists_on_seed = false;
  /// A peer that is silent for this long is lost.
  Duration patience = 6_s;
};

enum class Phase : std::uint8_t {
  idle,     ///< The game runs by itself.
  seeking,  ///< It still does, while the peer looks for others.
  agreed,   ///< That run has been finished, and the next one is the match.
  playing,
  leaving,  ///< The match's run is over, and the peer takes its leave.
};

/// Of the match that is being played, or else the last one.
struct MatchCounts {
  std::int64_t confirmed_steps = 0;
  std::int64_t rollbacks = 0;
  std::int64_t steps_run_again = 0;  ///< After wrong guesses.
  std::int64_t frames_waited = 0;    ///< Calls of `update` that held a step back.
  std::int64_t bytes_sent = 0;
  std::int64_t datagrams_received = 0;
  std::int64_t datagrams_missed = 0;  ///< Lost, or overtaken by a later one.
  int round_trip_ms = 0;              ///< To the farthest player, with the wait for a frame.
};

class Peer final : private Observer {
 public:
  /// The transport must outlive it.
  Peer(Transport& transport, const PeerOptions& options);
  Peer(const Peer&) = delete;
  Peer& operator=(const Peer&) = delete;

  /// Before each engine starts. For an agreed match it replaces the seed and the settings; any
  /// other search or match is given up. The engine must last until the next call, or the last use.
  void prepare(Engine& engine, StartOptions& options);
  /// Once a run has started, and not in a match: looks for others in that room, or in a new one.
  /// If that fails, now or later, the phase is `idle` again and `trouble` says why.
  void seek(std::string_view room = {});

  /// Before each frame, with the port's time. Sends, receives, and runs steps again where it has
  /// guessed wrongly. Gives the time for `Engine::frame`, which in a match is that match's own.
  Duration update(Duration now);
  /// The same for a run that is not played in real time. The time that it gives comes as near to
  /// `wanted` as the others allow.
  Duration update(Duration now, Duration wanted);
  /// What `update` gave last. In a match, post the player's input at this time.
  [[nodiscard]] Duration time() const { return time_; }

  /// Tells the game on all peers that this player cannot see it, or can again.
  void set_away(bool away);
  /// For finding what goes wrong in a rollback: each update runs all open steps again.
  void set_always_rolling_back(bool always) { always_rolls_back_ = always; }
  /// Gives up a search, or finishes a match's run at its last confirmed step. Go on calling
  /// `update` while the phase is `leaving`, which lasts a little over two seconds at most.
  void leave();

  [[nodiscard]] Phase phase() const { return phase_; }
  /// The latest thing that the player should know. A search that goes on may have refused a peer,
  /// and a match that goes on may have lost one.
  [[nodiscard]] const Status& trouble() const { return trouble_; }
  [[nodiscard]] const MatchCounts& counts() const { return counts_; }

 private:
  void started(Engine& engine) override;
  void after_step(Engine& engine) override;

  Duration advance(Duration now, const Duration* wanted);
  void receive(int elapsed_ms);
  void meet(int elapsed_ms);
  void play(Duration elapsed, int elapsed_ms, const Duration* wanted);
  void greet();
  void become_idle();
  void tell_game() const;

  Transport& transport_;
  PeerOptions options_;
  detail::Outlet outlet_;
  detail::Meeting meeting_;
  Engine* engine_ = nullptr;
  detail::Match* match_ = nullptr;  ///< It lies in the engine's block.
  std::optional<Volume> volume_;    ///< What the player had before the match.
  Status trouble_;
  MatchCounts counts_;
  std::optional<Duration> updated_at_;
  Duration time_;
  int ungreeted_ms_ = 0;
  Phase phase_ = Phase::idle;
  std::uint8_t told_lost_ = 0;
  bool needs_host_ = false;
  bool owes_greeting_ = false;
  bool always_rolls_back_ = false;
};

}  // namespace kohaku::net
