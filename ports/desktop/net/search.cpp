#include "search.hpp"

#include <algorithm>
#include <thread>

#include "../waiting_window.hpp"
#include "common/board_text.hpp"

namespace kohaku::desktop {
namespace {

using std::chrono::seconds;

// Nobody is there to stop a headless program, so it gives up by itself.
constexpr seconds patience_after_refusal(5);
constexpr seconds patience_for_answer(15);
constexpr seconds patience_in_all(120);

constexpr std::chrono::milliseconds between_tries(2);
constexpr std::chrono::milliseconds between_pictures(20);

std::string counted(int count, const std::string& what) {
  return std::to_string(count) + " " + what + (count == 1 ? "" : "s");
}

std::string awaited(const NetFlags& flags) {
  if (flags.connect) return "the match";
  if (flags.watches) return "the players";
  return counted(flags.players - 1, "more player") +
         (flags.spectators == 0 ? "" : " and " + counted(flags.spectators, "spectator"));
}

}  // namespace

Search::Search(Run& run, Station& station, StartOptions options)
    : run_(run),
      station_(station),
      engine_(std::make_unique<Engine>(memory_.block(), run.engine.world().limits())) {
  if (run.saves != nullptr) engine_->provide<SaveStore>(*this);
  options.screen = {nullptr, options.screen.profile, options.screen.mounting};
  station.prepare(*engine_, options);
  host::require(engine_->start(run.game, options));
  // A game sets its volume from the save in a step.
  host::require(engine_->step());
}

void Search::find_peers(const NetFlags& flags) {
  net::Peer& peer = station_.peer;
  peer.seek(flags.room.value_or(""));
  host::require(peer.trouble());
  const std::string notice = "waiting for " + awaited(flags) + " " + station_.line.place();
  std::optional<WaitingWindow> window;
  if (!run_.options.headless) window.emplace(run_.game);
  run_.warn(notice);

  for (const host::Moment began = host::steady_now();;) {
    peer.update(station_.now());
    if (peer.phase() == net::Phase::agreed) return;
    const std::string trouble = host::printable(peer.trouble().message());
    if (peer.phase() == net::Phase::idle) throw host::Failure(trouble);
    station_.tell_trouble(run_);
    if (station_.line.is_gone_for_good()) throw host::Failure("the cable's far end has closed");
    const std::string shown =
        peer.trouble().ok() ? notice : (notice + "\n\nrefused: ").append(trouble);
    if (is_interrupted() || (window && !window->serve(shown))) {
      throw host::Failure("stopped while " + notice);
    }
    if (!window) check_patience(flags, began);
    std::this_thread::sleep_for(window ? between_pictures : between_tries);
  }
}

void Search::check_patience(const NetFlags& flags, host::Moment began) {
  const host::Moment now = host::steady_now();
  const host::Moment greeted_at = std::max(station_.line.greeted_at(), began);
  const Status& trouble = station_.peer.trouble();
  if (!trouble.ok()) {
    refused_at_ = refused_at_.value_or(now);
    // In a larger match, those who go on greeting may be welcome, and waiting for the rest.
    const bool awaits_several = flags.players + flags.spectators > 2;
    if (now - (awaits_several ? greeted_at : *refused_at_) > patience_after_refusal) {
      throw host::Failure("nobody else has come, after a refusal: " +
                          host::printable(trouble.message()));
    }
  }
  const auto give_up = [&](const std::string& what, seconds patience) {
    throw host::Failure(what + " " + station_.line.place() + " within " +
                        std::to_string(patience.count()) + " s");
  };
  if (flags.connect && now - greeted_at > patience_for_answer) {
    give_up("nobody has answered", patience_for_answer);
  }
  if (now - began > patience_in_all) give_up("no match has begun", patience_in_all);
}

}  // namespace kohaku::desktop
