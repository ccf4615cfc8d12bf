#include "station.hpp"

#include <algorithm>
#include <random>
#include <thread>

#include "common/board_text.hpp"

namespace kohaku::desktop {
namespace {

/// Strangers who are refused must not be able to fill the memory or the terminal.
constexpr std::size_t most_warnings = 32;

}  // namespace

Station::Station(const NetFlags& flags, const Run& run)
    : line(flags, run),
      peer(poor_line, {.id = std::max(std::random_device()(), 1U),
                       .players = flags.players,
                       .spectators = flags.spectators,
                       .watches = flags.watches,
                       .delay = flags.delay,
                       .insists_on_seed = run.options.seed.has_value()}) {}

void Station::prepare(Engine& engine, StartOptions& options) {
  line.serve(engine);
  peer.prepare(engine, options);
}

Duration Station::now() const {
  return Duration::from_microseconds(
      std::chrono::duration_cast<std::chrono::microseconds>(host::steady_now() - began_).count());
}

void Station::tell_trouble(const Run& run) {
  if (peer.trouble().ok()) return told_.clear();
  const std::string_view message = peer.trouble().message();
  if (told_.size() == most_warnings || told_.contains(message)) return;
  run.warn(host::printable(*told_.emplace(message).first));
}

void Station::hang_up() {
  for (peer.leave(); peer.phase() == net::Phase::leaving; wait_a_moment()) peer.update(now());
}

void wait_a_moment() { std::this_thread::sleep_for(std::chrono::milliseconds(1)); }

}  // namespace kohaku::desktop
