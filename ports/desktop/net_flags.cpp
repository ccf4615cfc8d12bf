#include "net_flags.hpp"

namespace kohaku::desktop {
namespace {

class NetworkRefusal final : public Feature {
 public:
  void add_flags(host::Flags& flags) override { ignored_.add_to(line_.emplace(flags)); }

  void name_files(Run& /*run*/) override {
    if (const std::string flag = line_ ? given_net_flag(*line_) : ""; !flag.empty()) {
      refuse_net_flag(flag);
    }
  }

 private:
  NetFlags ignored_;
  std::optional<host::Flags> line_;
};

}  // namespace

void NetFlags::add_to(host::Flags& flags) {
  const auto text = [&](const char* name, const char* kind, std::optional<std::string>& value,
                        const char* help) {
    flags.each(
        name, kind,
        [name, &value](const std::string& typed) {
          if (typed.empty()) throw host::UsageFailure(std::string(name) + " has an empty value");
          value = typed;
        },
        help);
  };
  text("--listen", "ADDRESS:PORT", listen, "Host a match over UDP; port 0 takes a free one");
  text("--connect", "ADDRESS:PORT", connect, "Join the match that is hosted there");
  text("--relay", "URL", relay, "The relay for --room, and for matches that the game asks for");
  text("--room", "CODE", room, "Play with those who enter the same room of the relay");
  text("--cable", "DEVICE", cable, "Play with the board on that serial port; see --baud");
  flags.integer("--players", players, 2, 4, "The players that a host waits for (default 2)");
  flags.integer("--spectators", spectators, 0, 6, "The spectators that it waits for (default 0)");
  flags.toggle("--watch", watches, "Join a match as a spectator");
  flags.integer("--delay", delay, 0, 8, "Steps that this player's input waits (default 0)");
}

std::string given_net_flag(const host::Flags& flags) {
  for (const char* name : {"--listen", "--connect", "--room", "--cable", "--relay", "--players",
                           "--spectators", "--watch", "--delay"}) {
    if (flags.given(name)) return name;
  }
  return {};
}

void refuse_net_flag(const std::string& flag) {
  throw host::UsageFailure(flag +
                           " needs a game with network play: add the bundle `multiplayer` in its "
                           "build function, and NETWORK to its kohaku_add_game");
}

std::unique_ptr<Feature> make_network_refusal() { return std::make_unique<NetworkRefusal>(); }

}  // namespace kohaku::desktop
