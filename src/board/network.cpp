#include <algorithm>
#include <kohaku/board/network.hpp>
#include <kohaku/board/runner.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::board {
namespace {

/// Whatever refers to the old object then refers to the new one.
template <class T, class... Arguments>
void make_anew(T& object, Arguments&... arguments) {
  object.~T();
  new (&object) T(arguments...);
}

}  // namespace

void Network::join(Runner& runner, std::span<const Choice> settings,
                   std::optional<std::uint64_t> seed) {
  if (runner.devices_.recorder != nullptr) {
    runner.devices_.network = nullptr;
    return runner.hardware_.log("no network while the recording is sent");
  }
  runner_ = &runner;
  settings_ = settings;
  seed_ = seed;
  if (options_.id != 0) return;
  const std::uint64_t bits = runner.hardware_.make_seed();
  options_.id = std::max<std::uint32_t>(static_cast<std::uint32_t>(bits ^ (bits >> 32U)), 1);
  make_anew(peer_, transport_, options_);
}

void Network::prepare(StartOptions& options) {
  is_match_ = peer_.phase() == net::Phase::agreed;
  peer_.prepare(runner_->engine_, options);
}

Duration Network::update(Duration frame_time) { return peer_.update(frame_time - began_); }

Duration Network::input_time(Duration happened) const {
  return is_match_ ? peer_.time() : std::max(happened - began_, Duration());
}

void Network::pump() {
  if (cable_ != nullptr) cable_->pump();
}

bool Network::start_next_run() {
  Runner& runner = *runner_;
  if (is_match_) {
    leave();
  } else if (peer_.phase() != net::Phase::agreed) {
    return false;
  }
  static_cast<void>(runner.session_.finish());  // Only a recording can fail, and there is none.
  make_anew(runner.engine_, runner.memory_, runner.game_.board_limits);
  make_anew(runner.session_, runner.engine_);
  runner.start_run(settings_, seed_);
  // The run's time begins after its slow first frame, and at a frame's time, so steps fall evenly.
  began_ = runner.pacer_.begin(runner.now());
  runner.pacer_.end(runner.now());
  return true;
}

void Network::leave() {
  constexpr std::uint32_t nap_microseconds = 4000;
  // A count bounds the wait, since a failure may have damaged the match.
  constexpr int most_naps = 600;
  peer_.leave();
  for (int naps = 0; naps < most_naps && peer_.phase() == net::Phase::leaving; ++naps) {
    static_cast<void>(update(runner_->now()));
    runner_->hardware_.pause(nap_microseconds);
  }
}

detail::Networking* over_cable(SerialLine& line) {
  static Cable cable(line);
  static Network network(cable);
  return &network;
}

}  // namespace kohaku::board
