#include <iostream>
#include <kohaku/host/failure.hpp>
#include <memory>
#include <thread>
#include <utility>

#include "net/cable_line.hpp"
#include "net/relay_line.hpp"
#include "tool/command.hpp"
#include "tool/stop_signals.hpp"

namespace kohaku::tool {
namespace {

struct BridgeOptions {
  std::string device;
  std::string url{host::default_relay_url};
  std::string room;
  int baud = 115200;
};

class Bridge {
 public:
  explicit Bridge(const BridgeOptions& options)
      : device_(options.device),
        cable_(options.device, options.baud,
               [](const std::string& line) { std::cerr << "board: " + line + '\n'; }),
        relay_(options.url) {
    relay_.open(options.room);
  }

  void serve() {
    pass(cable_, relay_);
    pass(relay_, cable_);
    watch_cable();
    watch_relay();
  }

 private:
  static void pass(net::Transport& from, net::Transport& to) {
    // So that neither direction can keep the other, or a signal, waiting.
    constexpr int most_at_once = 64;
    for (int count = 0; count < most_at_once; ++count) {
      const Bytes datagram = from.receive();
      if (datagram.empty()) return;
      to.send(datagram);
    }
  }

  static void tell(const std::string& news) { std::cerr << "kohaku: " + news + '\n'; }

  void watch_cable() {
    if (cable_.is_gone_for_good()) throw host::Failure(device_ + " has closed");
    const bool is_open = cable_.state().is_open;
    if (std::exchange(was_plugged_in_, is_open) == is_open) return;
    tell(device_ + (is_open ? " is back" : " was unplugged; waiting for it"));
  }

  void watch_relay() {
    const net::LineState state = relay_.state();
    if (!state.trouble.empty()) throw host::Failure(std::string(state.trouble));
    if (std::exchange(was_in_room_, state.is_open) == state.is_open) return;
    if (std::exchange(has_shown_room_, true)) {
      tell(state.is_open ? "back in the room" : "the connection to the relay broke; trying again");
    } else {
      std::cout << "room " << state.room << '\n' << std::flush;
    }
  }

  std::string device_;
  host::CableLine cable_;
  host::RelayLine relay_;
  bool was_plugged_in_ = true;
  bool was_in_room_ = false;
  bool has_shown_room_ = false;
};

void run_bridge(const BridgeOptions& options) {
  static_cast<void>(host::parse_relay_url(options.url));
  if (!options.room.empty() && host::plain_room_code(options.room).empty()) {
    throw host::UsageFailure("--room: " + std::string(host::room_code_rule));
  }
  const StopSignals stopped;
  Bridge bridge(options);
  while (!stopped) {
    bridge.serve();
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

std::function<void()> define(host::Flags& flags) {
  const auto options = std::make_shared<BridgeOptions>();
  flags.required("device", "DEVICE", options->device, "The board's serial port");
  flags.text("--relay", "URL", options->url, "By default " + options->url);
  flags.text("--room", "CODE", options->room, "The room to enter; by default a new one");
  flags.integer("--baud", options->baud, 1, 4'000'000,
                "The port's rate; by default " + std::to_string(options->baud));
  return [options] { run_bridge(*options); };
}

const host::Registered<Command> registered({"bridge", "Joins a board's cable to a relay's room",
                                            define});

}  // namespace
}  // namespace kohaku::tool
