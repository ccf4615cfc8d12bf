// Mirrors the game that a board is playing. Each run of the board is one run of the desktop.
#include <SDL.h>

#include <algorithm>

#include "../caption.hpp"
#include "../follow/mirror.hpp"
#include "../follow/wait.hpp"
#include "../options.hpp"

namespace kohaku::desktop {
namespace {

using Ending = BoardRun::Ending;

/// A board sends its steps in bursts. A mirror that may fall this far behind shows them evenly.
constexpr Duration usual_lag = 50_ms;
/// An unattended program gives up after this much silence, or this many runs.
constexpr std::chrono::seconds longest_silence(10);
constexpr int most_runs = 4;

/// What lasts from one run to the next. The port stays open, since opening it resets some boards.
struct Sitting {
  std::unique_ptr<Link> link;
  std::shared_ptr<const BoardRun> followed;
  int runs = 0;
  std::optional<SDL_Point> window_place;
};

Sitting& the_sitting() {
  static Sitting sitting;
  return sitting;
}

class Follow final : public Feature {
 public:
  void prepare(Run& run) override {
    const Options& options = run.options;
    if (options.follow.empty()) return;
    if (options.seed || !options.settings.empty()) {
      throw host::UsageFailure(
          "--seed and --set cannot be used with --follow: the board has its own");
    }
    if (!sitting_.link) {
      sitting_.link = std::make_unique<Link>(Link::Options{
          std::string(run.game.name), options.follow, baud_of(options), run.followed_to,
          options.seconds, is_unattended(options) ? "" : ". F5 restarts the board's game"});
    }
    wait_for_run(link(), sitting_.followed.get(), run);
    sitting_.followed = link().run();
    ++sitting_.runs;
    mirror_ = std::make_unique<Mirror>(run, sitting_.followed);
  }

  void started(Run& run) override {
    if (!mirror_ || run.window == nullptr) return;
    keep_display();
    if (!sitting_.window_place) return;
    SDL_SetWindowPosition(run.window, sitting_.window_place->x, sitting_.window_place->y);
  }

  bool handle(Run& run, const SDL_Event& event, Duration /*time*/) override {
    if (!mirror_ || !is_restart_key(event)) return false;
    link().ask_for_restart();
    run.paused = false;
    return true;
  }

  Duration game_time(Run& run, Duration now) override {
    if (!mirror_) return now;
    const Duration time = run.options.headless ? wait_for_steps(run, now) : keep_pace(run, now);
    run.last_known_step = board().steps();
    if (is_unattended(run.options) && board().ending()) mirror_->finish_after(last_step(run));
    return time;
  }

  bool before_frame(Run& /*run*/, Duration /*now*/) override {
    if (mirror_ && std::exchange(may_be_edited_, false)) mirror_->look_for_edit();
    return true;
  }

  void after_frame(Run& run, Duration /*now*/) override {
    if (!mirror_) return;
    if (const std::string& divergence = mirror_->divergence(); !divergence.empty()) {
      if (is_unattended(run.options) || run.engine.finished()) throw host::Failure(divergence);
      if (!std::exchange(diverged_, true)) link().tell_trouble(divergence);
    }
    if (!is_unattended(run.options)) {
      // A pause keeps this run on the screen, whatever the board does meanwhile.
      if (!run.paused && link().run().get() != &board()) run.engine.finish();
      run.again = run.engine.finished();
    } else if (run.engine.finished() && !is_interrupted()) {
      conclude(run);
    }
  }

  bool overlay(Run& run) override {
    if (!mirror_) return false;
    std::string notice = link().notice();
    if (notice.empty() && mirror_->is_edited()) notice = "changed here: no longer the board's game";
    SDL_Surface* surface = notice.empty() ? nullptr : SDL_GetWindowSurface(run.window);
    if (surface != nullptr) write_caption(*surface, notice, Edge::top);
    return surface != nullptr;
  }

  void continuity_broken(Run& /*run*/, const std::string& /*cause*/) override {
    may_be_edited_ = true;
  }

  void finish(Run& run) override {
    if (!mirror_) return;
    if (run.window != nullptr) {
      SDL_Point& place = sitting_.window_place.emplace();
      SDL_GetWindowPosition(run.window, &place.x, &place.y);
    }
    if (run.again) return;
    link().end_run(Ending::finished);
    if (is_unattended(run.options) && link().may_have_crashed()) {
      throw host::Failure("an earlier run ended with the board restarting by itself");
    }
    if (is_unattended(run.options)) return;
    if (diverged_) throw host::Failure(mirror_->divergence());
    if (board().ending() == Ending::failed) throw host::Failure("the board's game had failed");
  }

 private:
  [[nodiscard]] Link& link() const { return *sitting_.link; }
  [[nodiscard]] const BoardRun& board() const { return *sitting_.followed; }

  /// A step that the board may not have survived could end this program too. A user can still run
  /// it from the inspector. Without one it runs last, when the recording is complete.
  [[nodiscard]] std::int64_t last_step(const Run& run) const {
    const bool is_last_run =
        board().ending() == Ending::failed || board().ending() == Ending::unplugged;
    return is_last_run && is_unattended(run.options) ? board().steps() : board().survived_steps();
  }

  void poll(const Run& run, std::chrono::milliseconds patience) {
    if (is_unattended(run.options) && board().ending()) return;
    link().poll(patience);
    if (is_unattended(run.options) && link().silence() > longest_silence) {
      link().end_run(Ending::silent);
    }
  }

  /// Frames keep their virtual times, so that the files equal those of a replay.
  Duration wait_for_steps(Run& run, Duration now) {
    const Pace& pace = run.engine.app().pace();
    const Duration due = std::min(now, run.options.seconds.value_or(now));
    const std::int64_t needed =
        run.engine.counts().steps +
        std::min<std::int64_t>((due - run.engine.stepped_until()) / pace.step, pace.catch_up);
    while (last_step(run) < needed && !board().ending() && !is_interrupted()) {
      poll(run, std::chrono::milliseconds(50));
    }
    if (is_interrupted()) mirror_->finish_after(last_step(run));
    return now;
  }

  /// The game's clock runs with the window's, but stops at the board's, and hurries if it is
  /// behind.
  Duration keep_pace(Run& run, Duration now) {
    poll(run, {});
    const Pace& pace = run.engine.app().pace();
    const Duration stepped = run.engine.stepped_until();
    const std::int64_t waiting =
        diverged_ ? 0 : std::max<std::int64_t>(last_step(run) - run.engine.counts().steps, 0);
    clock_ = std::max(clock_, stepped) + (now - std::exchange(last_frame_, now));
    if (!board().ending() && !run.paused) {
      clock_ = std::max(clock_, stepped + pace.step * waiting - usual_lag);
    }
    // With more than `catch_up` steps in a frame, the engine would drop some of their time.
    const std::int64_t allowed = std::min<std::int64_t>(waiting, pace.catch_up);
    clock_ = std::min(clock_, stepped + pace.step * (allowed + 1) - Duration::from_ticks(1));
    return clock_;
  }

  /// What an unattended program does once the mirror has had all of the board's run.
  void conclude(Run& run) const {
    const Ending ending = board().ending().value_or(Ending::finished);
    if (ending == Ending::failed) {
      throw host::Failure("the board failed, though the same steps did not fail here");
    }
    if (ending == Ending::silent || ending == Ending::unplugged) {
      throw host::Failure("the board was lost before its run had ended");
    }
    if (ending == Ending::finished) return;
    if (sitting_.runs == most_runs) {
      throw host::Failure("giving up, since " + std::to_string(most_runs) + " runs were cut short");
    }
    run.again = true;
  }

  Sitting& sitting_ = the_sitting();
  std::unique_ptr<Mirror> mirror_;  ///< Null without `--follow`.
  Duration clock_;
  Duration last_frame_;
  bool may_be_edited_ = false;
  bool diverged_ = false;
};

}  // namespace

std::unique_ptr<Feature> make_follow() { return std::make_unique<Follow>(); }

}  // namespace kohaku::desktop
