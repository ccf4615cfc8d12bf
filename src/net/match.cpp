#include "match.hpp"

#include <algorithm>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::net::detail {
namespace {

using kohaku::detail::EngineParts;
using kohaku::detail::Internals;

/// A clock's speed changes in parts of this.
constexpr int full_speed = 512;
/// A player who is ahead slows down by a part for each millisecond, and by a tenth at most.
constexpr int most_slowness = full_speed / 10;
constexpr int harmless_lead_ms = 4;
/// A spectator stays so many steps behind what it knows, so that they run evenly.
constexpr int spectator_reserve = 6;
constexpr int spectator_interval_ms = 50;
constexpr int longest_leaving_ms = 2000;
/// Nobody answers a goodbye. If none of them arrives, the others take this peer for lost.
constexpr int goodbyes = 3;

}  // namespace

Match::Match(Engine& engine, const Meeting& meeting, const PeerOptions& options,
             std::optional<Volume> volume, std::span<std::byte> memory, Outlet& outlet,
             MatchCounts& counts)
    : engine_(engine),
      counts_(counts),
      open_steps_(engine.app().services().find<kohaku::detail::Seating>()->options.open_steps),
      format_(engine.world(), engine.game().board_limits, meeting.greeting().players, open_steps_),
      exchange_(meeting, static_cast<int>(options.patience.milliseconds()), format_, memory, outlet,
                counts),
      rollback_(engine, *this),
      step_ms_(static_cast<int>(step_length().milliseconds())) {
  if (Mixer* mixer = find_mixer(engine)) sounds_.emplace(*mixer, volume);
  hash_of(0) = static_cast<std::uint32_t>(engine.world().hash());
  for (int step = 0; step < options.delay && !roster().watches(); ++step) {
    exchange_.log(roster().self()).append({});
  }
}

std::uint32_t& Match::hash_of(int step) {
  return hashes_[static_cast<std::size_t>(step / RecordFormat::steps_between_hashes) %
                 hashes_.size()];
}

bool Match::is_over() const {
  return roster().watches() && roster().other_players() == 0 && rollback_.newest() >= known_step();
}

int Match::furthest_step() const {
  const int newest = rollback_.newest();
  int steps = std::min(engine_.app().pace().catch_up, known_step() - newest);
  if (!roster().watches()) {
    steps = std::min(engine_.app().pace().catch_up, exchange_.log(roster().self()).sure_room());
    steps = std::min(steps - open_steps_, known_step() - newest) + open_steps_;
  }
  return newest + std::max(steps, 0);
}

int Match::slowness() const {
  if (!roster().watches()) {
    const int ahead_ms = exchange_.clocks().ahead_ms(roster().other_players());
    return std::clamp(ahead_ms - harmless_lead_ms, 0, most_slowness);
  }
  const int reserve = std::min(known_step() - rollback_.newest(), full_speed);
  return std::clamp((spectator_reserve - reserve) * 8, -full_speed, most_slowness);
}

void Match::advance(Duration elapsed, int elapsed_ms, const Duration* wanted, bool always_correct) {
  is_in_real_time_ = wanted == nullptr;
  exchange_.pass(elapsed_ms, rollback_.confirmed());
  const int open = rollback_.newest() - rollback_.confirmed();
  const bool was_wrong =
      exchange_.take_first_surprise() <= rollback_.newest() || (always_correct && open != 0);
  if (was_wrong) {
    ++counts_.rollbacks;
    counts_.steps_run_again += open;
  }
  if (was_wrong || known_step() > rollback_.confirmed()) rollback_.run_again();

  // All start together, as far as they can tell.
  const bool has_begun = rollback_.newest() != 0 || roster().has_heard_all_players();
  const Duration limit =
      has_begun ? step_length() * (furthest_step() + 1) - Duration::from_ticks(1) : Duration();
  const Duration goal =
      wanted != nullptr ? *wanted : clock_ + elapsed - elapsed * slowness() / full_speed;
  clock_ = std::max(clock_, std::min(goal, limit));
  const bool has_step =
      clock_ - engine_.stepped_until() >= step_length() && !rollback_.has_stopped();
  const bool waits = goal > limit && !has_step;
  waited_ms_ = waits ? std::min(waited_ms_ + elapsed_ms, int{INT16_MAX}) : 0;
  if (waits && has_begun) ++counts_.frames_waited;
  if (waits) shorten_waiting_input();
  counts_.round_trip_ms = exchange_.clocks().round_trip_ms(roster().other_players());

  // The frame's last step sends a packet anyway, unless the port skips the frame.
  unsent_ms_ += elapsed_ms;
  const int interval_ms =
      roster().watches() ? spectator_interval_ms : step_ms_ * (has_step ? 4 : 1);
  if (unsent_ms_ >= interval_ms) send();
}

/// A player goes on pressing while the match stands still, and that must not fill a board's queue.
void Match::shorten_waiting_input() {
  kohaku::detail::InputQueue& waiting = EngineParts{engine_}.inputs();
  waiting.thin_motion(clock_ + Duration::from_ticks(1), 1);
  if (waiting.used() <= engine_.world().limits().input_bytes / 4 * 3) return;
  waiting.filter(
      [](Duration /*time*/, const Storage& /*type*/, const void* /*event*/) { return false; });
  // The releases have gone with the rest.
  engine_.world().fail(engine_.post(clock_, InputEvent::blur()));
}

void Match::send() {
  if (exchange_.send(clock_ms())) unsent_ms_ = 0;
}

void Match::before_new_step() {
  kohaku::detail::InputQueue& waiting = EngineParts{engine_}.inputs();
  waiting.set_most_per_step(format_.most_events());
  waiting.thin_motion(engine_.stepped_until() + step_length(), 1);
}

void Match::write_news(ByteWriter& out) {
  const auto tell = [&](PlayerNews::Kind kind, int player) {
    const PlayerNews news{kind, static_cast<std::uint8_t>(player)};
    static_cast<void>(RecordFormat::write_event(out, storage_of<PlayerNews, Role::event>(), &news));
  };
  if (std::exchange(told_away_, is_away_) != is_away_) {
    tell(is_away_ ? PlayerNews::Kind::away : PlayerNews::Kind::back, roster().self());
  }
  // In virtual time nobody has waited, and a busy machine must not change the result.
  if (const int healed = exchange_.roster().take_healed(); healed >= 0 && is_in_real_time_) {
    tell(PlayerNews::Kind::interrupted, healed);
  }
}

void Match::keep_own_input() {
  if (roster().watches()) return;
  World& world = engine_.world();
  InputLog& log = exchange_.log(roster().self());
  const int step = log.last() + 1;
  std::array<std::byte, InputLog::longest_record> room;
  ByteWriter out(room);
  if (const int hashed = format_.hashed_step(step); hashed >= 0) out.u32(hash_of(hashed));
  write_news(out);
  bool can_be_sent = true;
  world.each_storage(Role::event, [&](const Storage& type) {
    world.each_event(type, [&](const void* event, bool is_input) {
      if (is_input && !RecordFormat::write_event(out, type, event)) can_be_sent = false;
    });
  });
  // What the others would refuse must not be sent, or they would wait for it for ever.
  if (!can_be_sent || !out.ok() ||
      !format_.read(step, out.written(), static_cast<std::uint8_t>(roster().self()), 0,
                    [](const Storage& /*type*/, const void* /*event*/) {}) ||
      !log.append(out.written())) {
    return Internals::fail(world, Error::too_many_inputs,
                           "a step's input does not fit a match: post fewer or smaller events of "
                           "the game's own, and no PlayerInput or PlayerNews");
  }
  if (clock_ - engine_.stepped_until() < step_length()) send();
}

void Match::deliver(int step) {
  World& world = engine_.world();
  const auto time_ms = static_cast<std::uint32_t>((step_length() * step).milliseconds());
  for (int player = 0; player < roster().players(); ++player) {
    const auto number = static_cast<std::uint8_t>(player);
    if (step - 1 == roster().last_step(player)) {
      world.send(PlayerNews{PlayerNews::Kind::left, number});
    }
    // The guess for a step that has no record is that nothing has changed.
    if (step > std::min(roster().last_step(player), exchange_.log(player).last())) continue;
    format_.read(step, exchange_.log(player).at(step), number, time_ms,
                 [&](const Storage& type, const void* event) { world.send(type, event); });
  }
}

void Match::confirm(int step) {
  World& world = engine_.world();
  if (!world.status()) return;
  counts_.confirmed_steps = step;
  if (sounds_) sounds_->confirm(world);
  const int hashed = format_.hashed_step(step);
  for (int player = 0; player < roster().players() && hashed >= 0; ++player) {
    if (step > roster().last_step(player) ||
        ByteReader(exchange_.log(player).at(step)).u32() == hash_of(hashed)) {
      continue;
    }
    Internals::fail(world, Error::peers_diverged, "the state differs from player ", player + 1,
                    "'s at step ", hashed, ", or up to 7 before; try --verify");
  }
  if (step % RecordFormat::steps_between_hashes == 0) {
    hash_of(step) = static_cast<std::uint32_t>(world.hash());
  }
}

void Match::stop() {
  rollback_.forget_guesses();
  engine_.finish();
}

bool Match::wind_down(int elapsed_ms) {
  exchange_.pass(elapsed_ms, rollback_.confirmed());
  leaving_ms_ += elapsed_ms;
  unsent_ms_ += elapsed_ms;
  const bool is_goodbye = exchange_.is_all_delivered() || leaving_ms_ >= longest_leaving_ms;
  if (unsent_ms_ >= 16 && exchange_.send(clock_ms(), is_goodbye)) {
    unsent_ms_ = 0;
    if (is_goodbye) ++goodbyes_;
  }
  return goodbyes_ == goodbyes;
}

}  // namespace kohaku::net::detail
