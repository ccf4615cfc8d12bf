// Network play. With the flags, the program's one run is a match. Without them the game may ask for
// one, and the runs then take turns: by itself, in a match, and by itself again.
#include <SDL.h>

#include <kohaku/players/online.hpp>
#include <thread>

#include "../live_match.hpp"
#include "search.hpp"
#include "usage.hpp"

namespace kohaku::desktop {
namespace {

/// The next run's feature takes it from here.
std::unique_ptr<Station> station_between_runs;

net::MatchCounts growth(const net::MatchCounts& from, const net::MatchCounts& to) {
  return {.confirmed_steps = to.confirmed_steps - from.confirmed_steps,
          .rollbacks = to.rollbacks - from.rollbacks,
          .steps_run_again = to.steps_run_again - from.steps_run_again,
          .frames_waited = to.frames_waited - from.frames_waited,
          .bytes_sent = to.bytes_sent - from.bytes_sent,
          .datagrams_received = to.datagrams_received - from.datagrams_received,
          .datagrams_missed = to.datagrams_missed - from.datagrams_missed};
}

bool is_paste(const SDL_Event& event) {
  return event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_v &&
         (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
}

/// Empty unless the clipboard holds a room's code.
std::string code_on_clipboard() {
  const std::unique_ptr<char, void (*)(void*)> held(SDL_GetClipboardText(), SDL_free);
  std::string text = held ? held.get() : "";
  std::erase_if(text, [](char one) { return one == '\n' || one == '\r' || one == '\t'; });
  return host::plain_room_code(text);
}

class Network final : public Feature {
 public:
  Network() = default;
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;
  /// A run that fails as it starts is not finished, but the others should not wait for it.
  ~Network() override {
    if (station_) station_->hang_up();
  }

  void add_flags(host::Flags& flags) override {
    command_line_ = std::make_unique<host::Flags>(flags);
    flags_.add_to(flags);
  }

  void name_files(Run& run) override {
    if (!station_) check_net_usage(flags_, *command_line_, run);
  }

  void prepare(Run& run) override {
    const bool may_play = !run.options.headless || flags_.ask_for_match() || flags_.relay;
    if (station_ || !may_play || rules_out_network(*command_line_)) return;
    station_ = std::make_unique<Station>(flags_, run);
  }

  void starting(Run& run, StartOptions& options) override {
    if (!station_) return;
    std::optional<Search> search;
    if (flags_.ask_for_match()) {
      Engine& engine = search.emplace(run, *station_, options).engine();
      require_bundle(engine);
      for (const auto& feature : run.features) feature->rehearse(run, engine.world());
      search->find_peers(flags_);
    }
    if (peer().phase() == net::Phase::agreed) run.match = &match_;
    station_->prepare(run.engine, options);
  }

  void started(Run& run) override {
    if (!station_) return;
    require_bundle(run.engine);
    if (run.match == nullptr) return;
    match_.player = run.engine.app().services().find<Connection>()->player;
    second_began_ = station_->now();
    run.warn("the match begins, with this peer as " +
             (match_.player ? "player " + std::to_string(*match_.player + 1) : "a spectator"));
  }

  bool handle(Run& /*run*/, const SDL_Event& event, Duration /*time*/) override {
    if (!station_ || peer().phase() != net::Phase::seeking || !is_paste(event)) return false;
    const std::string code = event.key.repeat == 0 ? code_on_clipboard() : "";
    if (!code.empty() && code != host::plain_room_code(station_->line.state().room)) {
      peer().seek(code);
    }
    return true;
  }

  Duration game_time(Run& run, Duration now) override {
    if (!station_) return now;
    worsen_line();
    if (run.match == nullptr) {
      serve_search(run, now);
      return now;
    }
    if (run.options.headless) return now;
    peer().set_away((SDL_GetWindowFlags(run.window) & SDL_WINDOW_MINIMIZED) != 0);
    return match_.time = peer().update(station_->now());
  }

  bool before_frame(Run& run, Duration now) override {
    if (run.match == nullptr) return true;
    const bool is_last = now == run.options.seconds;
    if (run.options.headless || is_last) {
      run_steps_until(run, now, is_last ? now / run.engine.app().pace().step : 0);
    }
    station_->tell_trouble(run);
    take_counts();
    return true;
  }

  void stopping(Run& run) override {
    if (!station_) return;
    if (peer().phase() == net::Phase::agreed) {
      run.again = run.hands_over = !is_interrupted();
      if (run.again) return;
    } else if (run.match != nullptr && returns_to_menu(run)) {
      run.again = run.hands_over = true;
    }
    peer().leave();
  }

  void finish(Run& run) override {
    if (!station_) return;
    if (peer().phase() != net::Phase::agreed) station_->hang_up();
    match_.counts = peer().counts();
    if (run.again) station_between_runs = std::move(station_);
  }

 private:
  [[nodiscard]] net::Peer& peer() const { return station_->peer; }

  void require_bundle(Engine& engine) const {
    const std::string flag = given_net_flag(*command_line_);
    if (!flag.empty() && engine.app().services().find<detail::Seating>() == nullptr) {
      refuse_net_flag(flag);
    }
  }

  /// Whether the game has quit a match that it asked for itself. The next run would write over any
  /// output files.
  [[nodiscard]] bool returns_to_menu(const Run& run) const {
    return !flags_.ask_for_match() && !run.options.headless && run.outputs.empty() &&
           run.engine.finished() && run.engine.status().ok() && !is_interrupted();
  }

  void worsen_line() {
    station_->poor_line.set_delay(std::chrono::milliseconds(match_.added_delay_ms));
    station_->poor_line.set_loss_percent(match_.added_loss_percent);
    peer().set_always_rolling_back(match_.always_rolls_back);
  }

  /// The game runs by itself, and may be looking for others.
  void serve_search(const Run& run, Duration now) {
    const Duration passed = now - std::exchange(last_frame_, now);
    if (run.options.headless && peer().phase() == net::Phase::seeking) {
      // The others come in real time.
      std::this_thread::sleep_for(std::chrono::milliseconds(passed.milliseconds()));
    }
    peer().update(station_->now());
    station_->tell_trouble(run);
    const net::LineState line = station_->line.state();
    if (!line.is_open || line.room == told_room_) return;
    told_room_ = line.room;
    run.warn("waiting " + station_->line.place());
  }

  /// Runs the steps up to that time as fast as the others allow, a few at once so that the engine
  /// drops none, and waits until so many are confirmed.
  void run_steps_until(Run& run, Duration time, std::int64_t confirmed_steps) {
    for (;;) {
      const std::int64_t steps_before = run.engine.counts().steps;
      const Duration allowed = peer().update(station_->now(), time);
      host::require(run.engine.advance(std::min(allowed, time)));
      if (run.engine.finished()) return;
      if (allowed >= time && peer().counts().confirmed_steps >= confirmed_steps) return;
      // This finishes the engine, so the frame runs no step that the others have not allowed.
      if (is_interrupted()) return peer().leave();
      station_->tell_trouble(run);
      if (run.engine.counts().steps == steps_before) wait_a_moment();
    }
  }

  void take_counts() {
    match_.counts = peer().counts();
    const Duration now = station_->now();
    if (now - second_began_ < 1_s) return;
    match_.last_second = growth(std::exchange(counts_before_, match_.counts), match_.counts);
    second_began_ = now;
  }

  NetFlags flags_;
  std::unique_ptr<host::Flags> command_line_;
  /// Null where there can be no match, as in a replay.
  std::unique_ptr<Station> station_ = std::move(station_between_runs);
  LiveMatch match_;
  net::MatchCounts counts_before_;  ///< As they were at `second_began_`.
  Duration second_began_;
  Duration last_frame_;
  std::string told_room_;
};

}  // namespace

std::unique_ptr<Feature> make_network() { return std::make_unique<Network>(); }

}  // namespace kohaku::desktop
