#include "chosen_line.hpp"

#include <iostream>
#include <kohaku/players/players.hpp>

#include "../options.hpp"

namespace kohaku::desktop {
namespace {

std::string relay_of(Engine& engine) {
  const auto* seating = engine.app().services().find<detail::Seating>();
  const bool names_one = seating != nullptr && !seating->options.relay.empty();
  return std::string(names_one ? seating->options.relay : host::default_relay_url);
}

}  // namespace

ChosenLine::ChosenLine(const NetFlags& flags, const Run& run) : flags_(flags) {
  using Role = host::UdpLine::Role;
  if (flags.listen) udp_ = std::make_unique<host::UdpLine>(Role::listen, *flags.listen);
  if (flags.connect) udp_ = std::make_unique<host::UdpLine>(Role::connect, *flags.connect);
  line_ = udp_.get();
  if (!flags.cable) return;
  cable_ = std::make_unique<host::CableLine>(
      *flags.cable, baud_of(run.options),
      [](const std::string& text) { std::cerr << "board: " << text << '\n'; });
  line_ = cable_.get();
}

void ChosenLine::send(Bytes datagram) {
  if (line_ != nullptr) line_->send(datagram);
}

Bytes ChosenLine::receive() {
  const Bytes datagram = line_ != nullptr ? line_->receive() : Bytes();
  if (!datagram.empty() && net::is_greeting(datagram)) greeted_at_ = host::steady_now();
  return datagram;
}

void ChosenLine::open(std::string_view room) {
  if (line_ == nullptr) {
    relay_url_ = flags_.relay ? *flags_.relay : relay_of(*engine_);
    relay_ = std::make_unique<host::RelayLine>(relay_url_);
    line_ = relay_.get();
  }
  line_->open(room);
}

void ChosenLine::close() {
  if (line_ != nullptr) line_->close();
}

net::LineState ChosenLine::state() const {
  return line_ != nullptr ? line_->state() : net::LineState{.is_open = false};
}

std::string ChosenLine::place() const {
  if (flags_.listen) return "on " + udp_->local_address().text();
  if (flags_.connect) return "at " + *flags_.connect;
  if (flags_.cable) return "on " + *flags_.cable;
  return "in the room " + std::string(state().room) + " of " + relay_url_;
}

}  // namespace kohaku::desktop
