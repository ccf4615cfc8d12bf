#include "net/websocket_client.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>

#include <atomic>
#include <kohaku/host/failure.hpp>
#include <thread>

#include "common/board_text.hpp"
#include "net/clock.hpp"

namespace kohaku::host {
namespace {

/// To `lws_service`, a time below zero means that it must not wait.
constexpr int without_waiting = -1;

/// After a change of network nothing says that the old connection is dead, and the system would go
/// on trying it for a quarter of an hour.
void limit_time_unacknowledged([[maybe_unused]] int descriptor) {
#ifdef TCP_USER_TIMEOUT
  const unsigned limit_ms = 4000;
  setsockopt(descriptor, IPPROTO_TCP, TCP_USER_TIMEOUT, &limit_ms, sizeof limit_ms);
#endif
}

}  // namespace

/// The system's resolver waits and cannot be stopped, so it has a thread that may outlive the
/// client.
struct WebSocketClient::Lookup {
  std::vector<SocketAddress> addresses;
  std::string failure;
  std::atomic<bool> is_done = false;
};

WebSocketClient::WebSocketClient(RelayUrl url, Take take)
    : url_(std::move(url)), take_(std::move(take)) {
  static const std::array<lws_protocols, 2> protocols{
      {{"kohaku", on_event, 0, websocket_read_bytes}, {}}};
  lws_context_creation_info info{};
  info.port = CONTEXT_PORT_NO_LISTEN;
  info.protocols = protocols.data();
  info.user = this;
  info.fd_limit_per_thread = 8;  // Or it makes tables for as many files as may be open.
  if (url_.is_secure) {
    // The library's own context would also trust what lies in ../share, from the current folder.
    tls_.reset(SSL_CTX_new(TLS_client_method()));
    if (!tls_ || SSL_CTX_set_default_verify_paths(tls_.get()) != 1) {
      throw Failure("OpenSSL cannot read the system's certificates");
    }
    info.options = LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT;
    info.provided_client_ssl_ctx = tls_.get();
  }
  context_ = make_websockets(info);
}

WebSocketClient::~WebSocketClient() { disconnect(); }

void WebSocketClient::connect() {
  disconnect();
  ending_ = {};
  if (const std::optional<SocketAddress> number = SocketAddress::of_number(url_.address)) {
    untried_ = {*number};
    stage_ = Stage::connecting;
    return;
  }
  stage_ = Stage::finding_host;
  // One that is still under way serves this try too, so that threads do not pile up.
  if (lookup_ && !lookup_->is_done) return;
  lookup_ = std::make_shared<Lookup>();
  std::thread([lookup = lookup_, address = url_.address] {
    try {
      lookup->addresses = resolve(address);
    } catch (const Failure& failure) {
      lookup->failure = failure.what();
    }
    lookup->is_done = true;
  }).detach();
}

void WebSocketClient::take_lookup() {
  untried_ = lookup_->addresses;
  if (untried_.empty()) ending_ = {Ending::Kind::unknown_host, lookup_->failure};
  stage_ = Stage::connecting;
}

void WebSocketClient::try_next_address() {
  if (untried_.empty() || ending_.kind == Ending::Kind::untrusted ||
      ending_.kind == Ending::Kind::no_websocket) {
    stage_ = Stage::down;
    return;
  }
  const std::string number = untried_.front().host();
  untried_.erase(untried_.begin());
  ending_ = {Ending::Kind::unreachable};

  lws_client_connect_info info{};
  info.context = context_.get();
  info.address = number.c_str();
  info.port = url_.address.port;
  info.host = url_.authority.c_str();
  info.path = url_.path.c_str();
  info.ssl_connection = LCCSCF_HTTP_NO_FOLLOW_REDIRECT | (url_.is_secure ? LCCSCF_USE_SSL : 0);
  info.alpn = "http/1.1";
  info.ietf_version_or_minus_one = -1;
  socket_ = lws_client_connect_via_info(&info);
}

void WebSocketClient::pump() {
  if (stage_ == Stage::finding_host && lookup_->is_done) take_lookup();
  if (stage_ == Stage::connecting && socket_ == nullptr) try_next_address();

  // Enough to empty the system's buffer, and no more, since a server could send without end.
  constexpr std::size_t most_passes = 2 * std::size_t{socket_buffer_bytes} / websocket_read_bytes;
  has_read_ = true;
  for (std::size_t pass = 0; pass < most_passes && has_read_ && socket_ != nullptr; ++pass) {
    has_read_ = false;
    lws_service(context_.get(), without_waiting);
  }
}

void WebSocketClient::send(const Message& message) {
  if (stage_ == Stage::open) write_message(socket_, message);
}

void WebSocketClient::disconnect(std::chrono::milliseconds patience) {
  // Closing a socket that has unread bytes resets it, and may lose what was last sent.
  if (stage_ == Stage::open && patience.count() > 0) {
    is_leaving_ = true;
    lws_callback_on_writable(socket_);
    for (const Moment end = steady_now() + patience; socket_ != nullptr && steady_now() < end;) {
      pump();
      if (socket_ == nullptr) break;
      pollfd watched{lws_get_socket_fd(socket_), POLLIN, 0};
      poll(&watched, 1, 1);
    }
  }
  if (socket_ != nullptr) lws_set_timeout(socket_, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
  socket_ = nullptr;
  is_leaving_ = false;
  stage_ = Stage::down;
}

int WebSocketClient::on_event(lws* socket, lws_callback_reasons reason, void* /*user*/, void* in,
                              std::size_t size) {
  if (socket == nullptr) return 0;
  auto& self = *static_cast<WebSocketClient*>(lws_context_user(lws_get_context(socket)));
  return self.take_event(socket, reason, in, size);
}

int WebSocketClient::take_event(lws* socket, lws_callback_reasons reason, void* in,
                                std::size_t size) {
  switch (reason) {
    case LWS_CALLBACK_CLIENT_APPEND_HANDSHAKE_HEADER:
      ending_ = {Ending::Kind::no_websocket, "the server gave no WebSocket, and may be full"};
      return 0;
    case LWS_CALLBACK_CLIENT_ESTABLISHED:
      tune_socket(lws_get_socket_fd(socket));
      limit_time_unacknowledged(lws_get_socket_fd(socket));
      reader_ = {};
      ending_ = {};
      stage_ = Stage::open;
      return 0;
    case LWS_CALLBACK_CLIENT_RECEIVE:
      has_read_ = true;
      if (const auto message = reader_.take(piece_of(socket, in, size))) take_(*message);
      return 0;
    case LWS_CALLBACK_CLIENT_WRITEABLE:
      if (!is_leaving_) return 0;
      lws_close_reason(socket, LWS_CLOSE_STATUS_NORMAL, nullptr, 0);
      return -1;
    case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE:
      note_close({static_cast<const std::byte*>(in), size});
      return -1;
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR: note_failure(socket); return 0;
    case LWS_CALLBACK_WSI_DESTROY:
      if (socket != socket_) return 0;
      socket_ = nullptr;
      if (stage_ == Stage::open) stage_ = Stage::down;
      return 0;
    default: return 0;
  }
}

void WebSocketClient::note_failure(lws* socket) {
  const SSL* const tls = url_.is_secure ? lws_get_ssl(socket) : nullptr;
  const long verdict = tls != nullptr ? SSL_get_verify_result(tls) : X509_V_OK;
  if (verdict != X509_V_OK) {
    ending_ = {Ending::Kind::untrusted, X509_verify_cert_error_string(verdict)};
  } else if (tls != nullptr && SSL_is_init_finished(tls) == 0) {
    ending_ = {Ending::Kind::no_websocket, "the server did not take up TLS; try ws://"};
  } else if (ending_.kind == Ending::Kind::no_websocket) {
    const unsigned status = lws_http_client_http_response(socket);
    if (status != 0) ending_.cause = "the server gave HTTP status " + std::to_string(status);
  }
}

void WebSocketClient::note_close(Bytes payload) {
  if (payload.size() < 2) return;
  ending_.close_code = std::to_integer<int>(payload[0]) * 256 + std::to_integer<int>(payload[1]);
  ending_.cause = printable(text_of(payload.subspan(2)));
}

}  // namespace kohaku::host
