// One peer's part in a match: it joins the exchange of input to the rollback, and keeps the pace.
#pragma once

#include <kohaku/audio/detail/sound_guesses.hpp>
#include <kohaku/net/peer.hpp>

#include "exchange.hpp"
#include "rollback.hpp"

namespace kohaku::net::detail {

class Match final : private Rollback::Inputs {
 public:
  /// The engine has just started, with the bundle `multiplayer`. The logs get `memory`.
  Match(Engine& engine, const Meeting& meeting, const PeerOptions& options,
        std::optional<Volume> volume, std::span<std::byte> memory, Outlet& outlet,
        MatchCounts& counts);
  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;

  [[nodiscard]] const Roster& roster() const { return exchange_.roster(); }
  [[nodiscard]] Duration time() const { return clock_; }
  [[nodiscard]] int waited_ms() const { return waited_ms_; }
  /// For a spectator: the players have gone, and all that they did has been shown.
  [[nodiscard]] bool is_over() const;

  /// The clock has yet to move by `elapsed_ms`.
  void take(Bytes datagram, int elapsed_ms) { exchange_.take(datagram, clock_ms() + elapsed_ms); }
  /// Corrects and confirms steps, and moves the clock: by what has passed, or else to `wanted`.
  void advance(Duration elapsed, int elapsed_ms, const Duration* wanted, bool always_correct);
  void set_away(bool away) { is_away_ = away; }

  /// Ends the run at its last confirmed step.
  void stop();
  /// After `stop`: gives the others what they lack, and says goodbye. True once that is done.
  [[nodiscard]] bool wind_down(int elapsed_ms);

 private:
  [[nodiscard]] int known_step() const override { return exchange_.known_step(); }
  void before_new_step() override;
  void keep_own_input() override;
  void deliver(int step) override;
  void confirm(int step) override;

  [[nodiscard]] int clock_ms() const { return static_cast<int>(clock_.milliseconds() & 0xFFFF); }
  [[nodiscard]] Duration step_length() const { return engine_.app().pace().step; }
  [[nodiscard]] std::uint32_t& hash_of(int step);
  [[nodiscard]] int furthest_step() const;
  [[nodiscard]] int slowness() const;
  void shorten_waiting_input();
  void write_news(ByteWriter& out);
  void send();

  Engine& engine_;
  MatchCounts& counts_;
  int open_steps_;
  RecordFormat format_;
  Exchange exchange_;
  Rollback rollback_;
  std::optional<kohaku::detail::SoundGuesses> sounds_;
  std::array<std::uint32_t, 4> hashes_{};  ///< Of the last confirmed steps that have one.

  Duration clock_;
  int step_ms_;
  int unsent_ms_ = INT16_MAX;
  int waited_ms_ = 0;
  int leaving_ms_ = 0;
  int goodbyes_ = 0;
  bool is_in_real_time_ = true;
  bool is_away_ = false;
  bool told_away_ = false;
};

}  // namespace kohaku::net::detail
