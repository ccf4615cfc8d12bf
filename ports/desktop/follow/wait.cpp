#include "wait.hpp"

#include <SDL.h>

namespace kohaku::desktop {
namespace {

using Clock = Link::Clock;

constexpr std::chrono::milliseconds between_looks(20);

/// Asks for restarts in place of a user.
class Restarter {
 public:
  void serve(Link& link) {
    const auto waited = Clock::now() - asked_at_;
    if (link.has_failed_to_start()) give_up("the board's game did not start");
    if (!link.is_plugged_in()) {
      // A board whose chip is its own USB device leaves for a moment as it restarts.
      if (requests_ == 0 || waited > longest_absence) give_up("the line is gone");
    } else if (link.needs_restart() && (requests_ == 0 || waited > time_to_answer)) {
      if (requests_ == most_requests)
        give_up("asking for one does not help; is the board's RX pin wired?");
      ask(link);
    } else if (requests_ == 0 && waited > time_to_answer && link.silence() > time_to_answer) {
      ask(link);  // A board that has failed sends nothing, but still listens.
    }
  }

 private:
  static constexpr int most_requests = 3;
  static constexpr std::chrono::seconds time_to_answer{3};
  static constexpr std::chrono::seconds longest_absence{10};

  [[noreturn]] static void give_up(const std::string& reason) {
    throw host::Failure("there is no run to follow: " + reason);
  }

  void ask(Link& link) {
    link.ask_for_restart();
    asked_at_ = Clock::now();
    ++requests_;
  }

  Clock::time_point asked_at_ = Clock::now();
  int requests_ = 0;
};

}  // namespace

bool is_restart_key(const SDL_Event& event) {
  return event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F5 && event.key.repeat == 0;
}

void wait_for_run(Link& link, const BoardRun* last, const Run& run) {
  std::optional<WaitingWindow> window;
  Restarter restarter;
  const auto take = [&](const SDL_Event& event) {
    if (is_restart_key(event)) link.ask_for_restart();
  };
  for (link.poll({}); link.run().get() == last; link.poll(between_looks)) {
    if (!run.options.headless && !window) window.emplace(run.game);
    if (is_interrupted() || (window && !window->serve(link.notice(), take))) {
      throw host::Failure("stopped while waiting for the board");
    }
    if (is_unattended(run.options)) restarter.serve(link);
  }
}

}  // namespace kohaku::desktop
