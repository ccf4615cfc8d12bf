// Lets a board play with others, over a cable or any other `net::Transport`.
//
//   static board::Cable cable(line);
//   static board::Network network(cable);
//   static board::Runner runner(game, spec, hardware, memory, {.network = &network});
//
// The game asks for a match with a `MatchRequest`. Once the peers agree, the runner starts its
// engine afresh, in the same memory, and it does so again when the match is over. A button that is
// held at such a start does nothing until it is pressed again.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/board/cable.hpp>
#include <kohaku/board/detail/networking.hpp>
#include <kohaku/net/peer.hpp>

namespace kohaku::board {

class Network final : public detail::Networking {
 public:
  /// The transport must outlive it. For an id of 0, the hardware makes one.
  explicit Network(net::Transport& transport, const net::PeerOptions& options = {})
      : transport_(transport), options_(options), peer_(transport, options) {}
  /// A cable is also fed between frames, so a line with a short queue loses no time.
  explicit Network(Cable& cable, const net::PeerOptions& options = {})
      : transport_(cable), cable_(&cable), options_(options), peer_(cable, options) {}

  /// Once the runner has started, and unless it has failed: for `seek`, `phase`, `trouble` and
  /// `counts`. The runner makes all other calls.
  [[nodiscard]] net::Peer& peer() { return peer_; }

 private:
  void join(Runner& runner, std::span<const Choice> settings,
            std::optional<std::uint64_t> seed) override;
  void prepare(StartOptions& options) override;
  Duration update(Duration frame_time) override;
  [[nodiscard]] Duration input_time(Duration happened) const override;
  void pump() override;
  bool start_next_run() override;
  void leave() override;

  net::Transport& transport_;
  Cable* cable_ = nullptr;
  Runner* runner_ = nullptr;
  std::span<const Choice> settings_;
  std::optional<std::uint64_t> seed_;
  Duration began_;  ///< The runner's time at this run's time 0.
  bool is_match_ = false;
  net::PeerOptions options_;
  net::Peer peer_;
};

/// For `Devices::network` and `SketchOptions::network`: a network over a cable on that line, with
/// the usual options. A program has one, and calls this once.
[[nodiscard]] detail::Networking* over_cable(SerialLine& line);

}  // namespace kohaku::board
