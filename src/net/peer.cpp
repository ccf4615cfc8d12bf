#include <algorithm>
#include <kohaku/app/detail/online.hpp>
#include <kohaku/net/peer.hpp>
#include <kohaku/players/online.hpp>

#include "datagram.hpp"
#include "match.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::net {
namespace {

using kohaku::detail::report;
using kohaku::detail::Seating;

/// A peer that has stood still itself must not take the others for lost.
constexpr Duration longest_gap = 250_ms;
constexpr int greeting_interval_ms = 100;
constexpr std::size_t most_settings = 12;
constexpr int noticeable_wait_ms = 250;
/// So that a flood cannot keep the game from its frame.
constexpr int most_datagrams_at_once = 512;
/// A desktop keeps minutes of input for a spectator who is behind, and a board some seconds.
constexpr std::size_t largest_log = 16384;

bool are_valid(const PeerOptions& options, int most_players) {
  return options.id != 0 && options.players >= 2 && options.players <= most_players &&
         options.spectators >= 0 && options.spectators <= detail::most_members - options.players &&
         options.delay >= 0 && options.delay <= detail::RecordFormat::most_delay &&
         options.patience > Duration() && options.patience <= 3600_s;
}

}  // namespace

Peer::Peer(Transport& transport, const PeerOptions& options)
    : transport_(transport), options_(options), outlet_(transport) {}

void Peer::prepare(Engine& engine, StartOptions& options) {
  engine_ = &engine;
  engine.add(*this);
  match_ = nullptr;
  updated_at_.reset();
  time_ = {};
  if (phase_ != Phase::agreed) return become_idle();

  const detail::Greeting& agreed = meeting_.greeting();
  detail::Terms terms;
  static_cast<void>(terms.read(agreed.terms));  // The meeting has checked them.
  std::size_t count = 1;
  terms.each_setting([&](const Choice& /*choice*/) { ++count; });
  // Their texts lie in the meeting.
  const std::span<Choice> settings = engine.app().arena().reserve<Choice>(count);
  // From now on, so that a run which fails to start is not tried again and again.
  phase_ = Phase::playing;
  if (!engine.app().require_memory(!settings.empty(), "a match")) return;
  count = 0;
  terms.each_setting([&](const Choice& choice) { settings[count++] = choice; });
  settings[count] = {kohaku::detail::online_setting, {&"01234"[agreed.players], 1}};
  options.seed = terms.seed;
  options.settings = settings;
}

void Peer::started(Engine& engine) {
  if (phase_ == Phase::playing) {
    App& app = engine.app();
    const detail::Greeting& agreed = meeting_.greeting();
    // Delayed records wait in the log, and must leave room for the step that frees the first.
    const std::size_t least =
        (detail::InputLog::longest_record + 1) * static_cast<std::size_t>(options_.delay + 5);
    const std::span<std::byte> logs = app.arena().reserve<std::byte>(
        std::clamp<std::size_t>(engine.world().limits().input_bytes / 2, least, largest_log) *
        agreed.players);
    counts_ = {};
    told_lost_ = 0;
    if (!logs.empty()) {
      match_ = app.arena().make<detail::Match>(engine, meeting_, options_, volume_, logs, outlet_,
                                               counts_);
    }
    app.require_memory(match_ != nullptr, "a match");
  }
  after_step(engine);
}

void Peer::after_step(Engine& engine) {
  for (const MatchRequest& request : engine.world().events<MatchRequest>()) {
    if (phase_ > Phase::seeking) break;
    if (request.kind == MatchRequest::Kind::cancel) {
      become_idle();
    } else {
      const bool joins = request.kind == MatchRequest::Kind::join;
      seek(joins ? request.room.view() : std::string_view());
      needs_host_ = joins;
    }
  }
  tell_game();
}

void Peer::seek(std::string_view room) {
  if (phase_ > Phase::seeking) return;
  become_idle();
  trouble_ = {};
  const Seating* seating = engine_ != nullptr ? engine_->app().services().find<Seating>() : nullptr;
  if (seating == nullptr) {
    return report(trouble_, Error::no_match, "the game has not added the bundle `multiplayer`");
  }
  if (!are_valid(options_, seating->options.most_players)) {
    return report(trouble_, Error::bad_setting, "a match takes 2 to ",
                  seating->options.most_players,
                  " players, 8 peers, a delay of 0 to 8, a patience of up to an hour, and an id");
  }
  const App& app = engine_->app();
  const std::span<const Choice> choices = app.settings().choices();
  // No datagram of an earlier match must pass for one of this.
  options_.id = static_cast<std::uint32_t>(scramble(options_.id + std::uint64_t{1}));
  const detail::Greeting own{.id = options_.id,
                             .watches = options_.watches,
                             .insists_on_seed = options_.insists_on_seed,
                             .leader = options_.id,
                             .players = static_cast<std::uint8_t>(options_.players)};
  const detail::Terms terms{engine_->game().name, app.rules_version(),
                            kohaku::detail::newest_engine_rules, app.pack().checksum(),
                            app.world().resource<Seed>().value};
  if (choices.size() > most_settings || !meeting_.begin(own, options_.spectators, terms, choices)) {
    return report(trouble_, Error::bad_setting,
                  "a match takes 12 settings, with 110 printable bytes in all");
  }
  transport_.open(room);
  phase_ = Phase::seeking;
  ungreeted_ms_ = greeting_interval_ms;
  needs_host_ = false;
  owes_greeting_ = true;
}

void Peer::become_idle() {
  if (std::exchange(phase_, Phase::idle) != Phase::idle) transport_.close();
}

Duration Peer::update(Duration now) { return advance(now, nullptr); }

Duration Peer::update(Duration now, Duration wanted) { return advance(now, &wanted); }

Duration Peer::advance(Duration now, const Duration* wanted) {
  const Duration before = std::clamp(updated_at_.value_or(now), now - longest_gap, now);
  updated_at_ = now;
  if (match_ == nullptr) time_ = wanted != nullptr ? *wanted : now;
  if (phase_ == Phase::idle || phase_ == Phase::agreed) {
    tell_game();
    return time_;
  }

  const auto elapsed_ms = static_cast<int>(now.milliseconds() - before.milliseconds());
  outlet_.pass(elapsed_ms);
  ungreeted_ms_ = std::min(ungreeted_ms_ + elapsed_ms, greeting_interval_ms);
  receive(elapsed_ms);
  if (phase_ == Phase::seeking) meet(elapsed_ms);
  if (phase_ == Phase::playing) play(now - before, elapsed_ms, wanted);
  if (phase_ == Phase::leaving && match_->wind_down(elapsed_ms)) become_idle();
  if (phase_ != Phase::idle) greet();
  tell_game();
  return time_;
}

void Peer::receive(int elapsed_ms) {
  for (int count = 0; count < most_datagrams_at_once && phase_ != Phase::idle; ++count) {
    const Bytes datagram = transport_.receive();
    if (datagram.empty()) return;
    detail::Greeting other;
    if (ByteReader(datagram).u8() != detail::greeting_mark) {
      if (match_ != nullptr) match_->take(datagram, elapsed_ms);
    } else if (!other.read(datagram)) {
      continue;
    } else if (meeting_.is_agreed()) {
      // It has missed the beginning, or has come too late.
      owes_greeting_ = owes_greeting_ || (meeting_.place() == 0 && other.members.empty());
    } else if (const LineState line = transport_.state(); line.is_open) {
      meeting_.set_rank(line.rank);
      if (meeting_.hear(other, trouble_)) continue;
      // So that the other learns of the difference too.
      detail::DatagramRoom room;
      transport_.send(meeting_.greeting().write(room));
      become_idle();
    }
  }
}

void Peer::meet(int elapsed_ms) {
  const LineState line = transport_.state();
  if (!line.trouble.empty() || (line.is_open && needs_host_ && line.rank == Rank::host)) {
    trouble_ = {};
    report(trouble_, Error::no_match,
           line.trouble.empty() ? std::string_view("nobody is in that room") : line.trouble);
    return become_idle();
  }
  owes_greeting_ = line.is_open;
  if (!line.is_open) return;
  meeting_.set_rank(line.rank);
  meeting_.pass(elapsed_ms);
  if (!meeting_.is_agreed()) return;

  owes_greeting_ = meeting_.place() == 0;
  ungreeted_ms_ = greeting_interval_ms;
  trouble_ = {};
  const auto* volume = engine_->world().find_resource<Volume>();
  volume_ = volume != nullptr ? std::optional(*volume) : std::nullopt;
  phase_ = Phase::agreed;
  engine_->finish();
}

void Peer::greet() {
  if (!owes_greeting_ || ungreeted_ms_ < greeting_interval_ms) return;
  detail::DatagramRoom room;
  if (!outlet_.send_first(meeting_.greeting().write(room))) return;
  owes_greeting_ = false;
  // A stranger who goes on knocking must not take the room of the match's packets.
  const bool all_have_begun = match_ != nullptr && match_->roster().has_heard_all();
  ungreeted_ms_ = all_have_begun ? -10 * greeting_interval_ms : 0;
}

void Peer::play(Duration elapsed, int elapsed_ms, const Duration* wanted) {
  if (match_ == nullptr || !engine_->status()) return;
  match_->advance(elapsed, elapsed_ms, wanted, always_rolls_back_);
  time_ = match_->time();
  const detail::Roster& roster = match_->roster();
  for (int player = 0; player < roster.players(); ++player) {
    if (!detail::includes(roster.lost() & ~told_lost_, player)) continue;
    told_lost_ |= detail::only(player);
    trouble_ = {};
    report(trouble_, Error::peer_lost, "the connection to player ", player + 1, " is lost");
  }
  if (match_->is_over()) engine_->finish();
}

void Peer::set_away(bool away) {
  if (match_ != nullptr) match_->set_away(away);
}

void Peer::leave() {
  if (phase_ == Phase::playing && match_ != nullptr) {
    match_->stop();
    phase_ = Phase::leaving;
  } else if (phase_ != Phase::leaving) {
    become_idle();
  }
}

void Peer::tell_game() const {
  auto* shown = engine_ != nullptr ? engine_->app().services().find<Connection>() : nullptr;
  if (shown == nullptr) return;
  *shown = {.phase = Connection::Phase::idle, .trouble = trouble_.message()};
  if (match_ != nullptr) {
    shown->phase = Connection::Phase::playing;
    shown->is_waiting = match_->waited_ms() >= noticeable_wait_ms;
    if (!options_.watches) shown->player = static_cast<std::uint8_t>(meeting_.place());
  } else if (phase_ != Phase::idle) {
    shown->phase = Connection::Phase::seeking;
    shown->room = transport_.state().room;
  }
}

}  // namespace kohaku::net
