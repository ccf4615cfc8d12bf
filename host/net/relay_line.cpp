#include "net/relay_line.hpp"

#include <algorithm>
#include <kohaku/host/failure.hpp>

#include "common/board_text.hpp"
#include "net/websocket_client.hpp"

namespace kohaku::host {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds time_to_answer(10'000);
/// A script may start the relay and a game at the same moment.
constexpr milliseconds time_to_come_up(2000);
constexpr milliseconds time_to_flush(250);
// The relay allows an address a join a second, and a minute's worth at once.
constexpr milliseconds shortest_pause(125);
constexpr milliseconds longest_pause(2000);
constexpr milliseconds pause_after_refusal(5000);
/// A connection that breaks sooner than this does not shorten the pause again.
constexpr milliseconds time_to_settle(5000);

bool is_refusal(const WebSocketClient::Ending& ending) {
  return ending.close_code == static_cast<int>(CloseCode::refused);
}

}  // namespace

RelayLine::RelayLine(std::string url) : url_(std::move(url)) {}

RelayLine::~RelayLine() { close(); }

net::LineState RelayLine::state() const {
  return {.is_open = stage_ == Stage::in_room, .rank = rank_, .room = room_, .trouble = trouble_};
}

void RelayLine::open(std::string_view room) {
  const std::string typed(room);  // It may be this line's own `state().room`.
  close();
  if (!typed.empty() && plain_room_code(typed).empty()) {
    trouble_ = "'" + printable(typed) + "' will not do: " + std::string(room_code_rule);
    return;
  }
  try {
    if (!client_) {
      client_ = std::make_unique<WebSocketClient>(
          parse_relay_url(url_), [this](const Message& message) { take(message); });
    }
    room_ = typed.empty() ? new_room_code() : shown_room_code(typed);
  } catch (const Failure& failure) {
    trouble_ = failure.what();
    return;
  }
  opened_at_ = steady_now();
  start_try();
}

void RelayLine::close() {
  const bool was_in_room = stage_ == Stage::in_room;
  enter(Stage::closed);
  if (client_) client_->disconnect(was_in_room ? time_to_flush : milliseconds());
  room_.clear();
  trouble_.clear();
  inbox_.clear();
  rank_ = net::Rank::either;
  pause_ = {};
}

void RelayLine::send(Bytes datagram) {
  if (stage_ == Stage::in_room && has_datagram_size(datagram)) client_->send({datagram});
  advance();
}

Bytes RelayLine::receive() {
  if (inbox_.empty()) advance();
  return inbox_.take();
}

void RelayLine::enter(Stage stage) {
  stage_ = stage;
  stage_began_ = steady_now();
}

void RelayLine::start_try() {
  client_->connect();
  enter(Stage::connecting);
}

void RelayLine::advance() {
  if (stage_ == Stage::between_tries && steady_now() - stage_began_ >= pause_) start_try();
  if (stage_ == Stage::closed || stage_ == Stage::between_tries) return;

  client_->pump();
  if (stage_ == Stage::connecting && client_->stage() == WebSocketClient::Stage::open) {
    const std::string request = std::string(relay_words::join) + plain_room_code(room_);
    client_->send({.bytes = bytes_of(request), .is_text = true});
    enter(Stage::joining);
  }
  const bool is_overdue = stage_ != Stage::in_room && steady_now() - stage_began_ > time_to_answer;
  if (is_overdue || client_->stage() == WebSocketClient::Stage::down) end_try();
}

void RelayLine::take(const Message& message) {
  if (stage_ == Stage::in_room && !message.is_text && !message.bytes.empty()) {
    inbox_.add(message.bytes);
  }
  if (stage_ != Stage::joining || !message.is_text) return;
  const std::string_view answer = text_of(message.bytes);
  if (answer != relay_words::first && answer != relay_words::joined) return;
  if (rank_ == net::Rank::either) {
    rank_ = answer == relay_words::first ? net::Rank::host : net::Rank::guest;
  }
  enter(Stage::in_room);
}

void RelayLine::end_try() {
  const bool may_be_starting =
      client_->ending().kind == WebSocketClient::Ending::Kind::unreachable &&
      steady_now() - opened_at_ < time_to_come_up;
  if (rank_ == net::Rank::either && !may_be_starting) {
    trouble_ = describe_failure();
    enter(Stage::closed);
  } else {
    if (stage_ == Stage::in_room && steady_now() - stage_began_ > time_to_settle) pause_ = {};
    pause_ = is_refusal(client_->ending()) ? pause_after_refusal
                                           : std::clamp(2 * pause_, shortest_pause, longest_pause);
    enter(Stage::between_tries);
  }
  client_->disconnect();
}

std::string RelayLine::describe_failure() const {
  using Kind = WebSocketClient::Ending::Kind;
  const WebSocketClient::Ending& ending = client_->ending();
  const std::string cause = ending.cause.empty() ? "" : ": " + ending.cause;
  if (client_->stage() != WebSocketClient::Stage::down) return "no relay answers at " + url_;
  if (is_refusal(ending) && !ending.cause.empty()) return ending.cause;
  switch (ending.kind) {
    case Kind::unknown_host: return ending.cause;
    case Kind::unreachable: return "there is no relay at " + url_ + "; `kohaku relay` starts one";
    case Kind::untrusted: return "the certificate of " + url_ + " is not trusted" + cause;
    case Kind::no_websocket: return "no relay answers at " + url_ + cause;
    case Kind::closed: break;
  }
  return "the relay at " + url_ + " hung up" + cause;
}

}  // namespace kohaku::host
