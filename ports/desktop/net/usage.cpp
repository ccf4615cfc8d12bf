#include "usage.hpp"

#include <algorithm>
#include <array>

#include "common/board_text.hpp"
#include "net/relay_protocol.hpp"
#include "net/relay_url.hpp"

namespace kohaku::desktop {
namespace {

constexpr std::size_t shortest_safe_code = 8;

struct Obstacle {
  const char* flag;
  const char* reason;
};

constexpr std::array<Obstacle, 4> obstacles{{
    {"--replay", "a recording has its own input"},
    {"--follow", "the board gives the input"},
    {"--assets", "all peers must keep the same assets"},
    {"--schedule", "it plays nothing"},
}};

[[noreturn]] void refuse_pair(const std::string& one, const std::string& other,
                              const std::string& reason) {
  throw host::UsageFailure(one + " cannot be used with " + other + ": " + reason);
}

void check_one_way(const host::Flags& line) {
  std::string chosen;
  for (const char* way :
       {"--listen", "--connect", "--cable", line.given("--relay") ? "--relay" : "--room"}) {
    if (!line.given(way)) continue;
    if (!chosen.empty()) refuse_pair(chosen, way, "a match goes over one line");
    chosen = way;
  }
}

void check_room(const std::string& room, const Run& run) {
  const std::string code = host::plain_room_code(room);
  if (code.empty()) {
    throw host::UsageFailure("--room '" + host::printable(room) +
                             "' will not do: " + std::string(host::room_code_rule));
  }
  if (code.size() >= shortest_safe_code) return;
  run.warn("a stranger could guess so short a room code; on a public relay, use " +
           std::to_string(shortest_safe_code) + " or more letters and digits");
}

}  // namespace

bool rules_out_network(const host::Flags& line) {
  return std::ranges::any_of(obstacles, [&](const Obstacle& one) { return line.given(one.flag); });
}

void check_net_usage(const NetFlags& flags, const host::Flags& line, const Run& run) {
  const std::string given = given_net_flag(line);
  if (given.empty()) return;
  for (const Obstacle& obstacle : obstacles) {
    if (line.given(obstacle.flag)) refuse_pair(given, obstacle.flag, obstacle.reason);
  }
  check_one_way(line);
  if (flags.watches && line.given("--delay")) {
    refuse_pair("--watch", "--delay", "a spectator has no input");
  }
  if (run.options.headless && !flags.ask_for_match() && !flags.relay) {
    throw host::UsageFailure(given + " needs --listen, --connect, --room, --relay or --cable");
  }
  if (flags.relay) static_cast<void>(host::parse_relay_url(*flags.relay));
  if (flags.room) check_room(*flags.room, run);
}

}  // namespace kohaku::desktop
