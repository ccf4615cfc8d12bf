#include "relay/server.hpp"

#include <unistd.h>

#include <kohaku/host/failure.hpp>
#include <thread>

#include "net/websocket.hpp"
#include "relay/listener.hpp"
#include "relay/rules.hpp"

namespace kohaku::relay {
namespace {

constexpr const char* protocol_name = "kohaku";
/// A pass asks the system about every socket. So a busy relay lets messages gather for this long,
/// where it would otherwise spend the whole processor on asking.
constexpr std::chrono::milliseconds between_passes(1);
constexpr std::chrono::seconds between_sweeps(1);
/// For a client to read why it is closed.
constexpr int seconds_to_close = 2;
/// New connections must not hold up the messages of those that play.
constexpr int most_accepted_a_pass = 64;

ClientId id_of(lws* socket) {
  return reinterpret_cast<std::uintptr_t>(lws_get_opaque_user_data(socket));
}

std::string header_of(lws* socket, lws_token_indexes name) {
  std::string text(static_cast<std::size_t>(lws_hdr_total_length(socket, name)) + 2, '\0');
  const int size = lws_hdr_copy(socket, text.data(), static_cast<int>(text.size()), name);
  text.resize(static_cast<std::size_t>(std::max(size, 0)));
  return text;
}

}  // namespace

class Server::Sockets final : private Outlet {
 public:
  explicit Sockets(const Options& options);

  [[nodiscard]] host::SocketAddress address() const {
    return host::SocketAddress::of_socket(listener_);
  }
  void serve();
  void wake() { lws_cancel_service(context_.get()); }

 private:
  struct Connection {
    lws* socket = nullptr;
    bool is_websocket = false;  ///< Its handshake is over.
    std::optional<host::CloseCode> close_code;
    std::string close_reason;
  };

  void send(ClientId client, const host::Message& message) override;
  void close(ClientId client, host::CloseCode code, std::string_view reason) override;

  static int on_event(lws* socket, lws_callback_reasons reason, void* user, void* in,
                      std::size_t size);
  int take_event(lws* socket, lws_callback_reasons reason, void* in, std::size_t size);
  lws* adopt(int descriptor, int kind, ClientId id);
  void accept_clients();
  void begin_websocket(lws* socket);
  int say_last_word(lws* socket);
  void forget(ClientId id);

  bool is_behind_proxy_;
  Rules rules_;
  std::unordered_map<ClientId, Connection> connections_;
  int listener_ = -1;
  host::Moment next_pass_;
  host::Moment next_sweep_;
  lws_sorted_usec_list_t alarm_{};
  lws_vhost* vhost_ = nullptr;
  host::WebSockets context_;  ///< It comes last, since it calls back as it is destroyed.
};

Server::Sockets::Sockets(const Options& options)
    : is_behind_proxy_(options.is_behind_proxy), rules_(options.limits, *this) {
  const host::SocketAddress address = host::resolve(host::parse_address(options.address)).front();

  static const std::array<lws_protocols, 2> protocols{
      {{protocol_name, on_event, 0, host::websocket_read_bytes}, {}}};
  lws_context_creation_info info{};
  info.options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_VALIDATE_UTF8;
  info.port = CONTEXT_PORT_NO_LISTEN_SERVER;
  info.protocols = protocols.data();
  info.user = this;
  info.max_http_header_data = 8192;  // A browser sends the cookies of the whole site.
  context_ = host::make_websockets(info);
  vhost_ = lws_create_vhost(context_.get(), &info);
  if (vhost_ == nullptr) throw host::Failure("libwebsockets did not start a server");

  listener_ = listen_on(address);
  if (adopt(listener_, LWS_ADOPT_RAW_FILE_DESC, 0) == nullptr) {
    throw host::Failure("libwebsockets did not take the listening socket");
  }
}

/// The library owns the descriptor from now on, even if it fails.
lws* Server::Sockets::adopt(int descriptor, int kind, ClientId id) {
  lws_adopt_desc_t adoption{};
  adoption.vh = vhost_;
  adoption.type = static_cast<lws_adoption_type>(kind);
  adoption.fd.sockfd = descriptor;
  adoption.vh_prot_name = kind == LWS_ADOPT_RAW_FILE_DESC ? protocol_name : nullptr;
  adoption.opaque = reinterpret_cast<void*>(id);
  return lws_adopt_descriptor_vhost_via_info(&adoption);
}

void Server::Sockets::serve() {
  std::this_thread::sleep_until(next_pass_);
  const host::Moment now = host::steady_now();
  next_pass_ = now + between_passes;
  if (now >= next_sweep_) {
    rules_.sweep(now);
    next_sweep_ = now + between_sweeps;
  }
  // The library waits until its next alarm, so there must always be one, and never one that is due.
  lws_sul_schedule(
      context_.get(), 0, &alarm_, [](lws_sorted_usec_list_t* /*alarm*/) {},
      std::chrono::microseconds(between_sweeps).count());
  if (lws_service(context_.get(), 0) < 0) throw host::Failure("libwebsockets has failed");
}

void Server::Sockets::accept_clients() {
  for (int count = 0; count < most_accepted_a_pass; ++count) {
    const std::optional<Arrival> arrival = accept_from(listener_);
    if (!arrival) return;
    // A proxy's own address stands for everybody, until the handshake says more.
    const Origin origin = is_behind_proxy_ ? Origin() : origin_of(arrival->from);
    const std::optional<ClientId> id = rules_.admit(origin, host::steady_now());
    if (!id) {
      ::close(arrival->descriptor);
      continue;
    }
    host::tune_socket(arrival->descriptor);
    connections_[*id] = {};
    if (lws* const socket = adopt(arrival->descriptor, LWS_ADOPT_SOCKET | LWS_ADOPT_HTTP, *id)) {
      connections_[*id].socket = socket;
    } else {
      forget(*id);
    }
  }
}

void Server::Sockets::begin_websocket(lws* socket) {
  const ClientId id = id_of(socket);
  connections_[id].socket = socket;
  connections_[id].is_websocket = true;
  if (!is_behind_proxy_) return;
  if (const auto origin = forwarded_origin(header_of(socket, WSI_TOKEN_X_FORWARDED_FOR))) {
    rules_.reassign(id, *origin);
  }
}

void Server::Sockets::forget(ClientId id) {
  rules_.leave(id);
  connections_.erase(id);
}

void Server::Sockets::send(ClientId client, const host::Message& message) {
  host::write_message(connections_[client].socket, message);
}

void Server::Sockets::close(ClientId client, host::CloseCode code, std::string_view reason) {
  Connection& connection = connections_[client];
  connection.close_code = code;
  connection.close_reason = reason;
  if (connection.is_websocket) lws_callback_on_writable(connection.socket);
  lws_set_timeout(connection.socket, PENDING_TIMEOUT_USER_OK,
                  connection.is_websocket ? seconds_to_close : LWS_TO_KILL_ASYNC);
}

int Server::Sockets::say_last_word(lws* socket) {
  Connection& connection = connections_[id_of(socket)];
  if (!connection.close_code) return 0;
  lws_close_reason(socket, static_cast<lws_close_status>(*connection.close_code),
                   reinterpret_cast<unsigned char*>(connection.close_reason.data()),
                   connection.close_reason.size());
  return -1;
}

int Server::Sockets::on_event(lws* socket, lws_callback_reasons reason, void* /*user*/, void* in,
                              std::size_t size) {
  if (socket == nullptr) return 0;
  auto& self = *static_cast<Sockets*>(lws_context_user(lws_get_context(socket)));
  return self.take_event(socket, reason, in, size);
}

/// Any result but 0 closes the socket.
int Server::Sockets::take_event(lws* socket, lws_callback_reasons reason, void* in,
                                std::size_t size) {
  constexpr unsigned upgrade_required = 426;
  switch (reason) {
    case LWS_CALLBACK_RAW_RX_FILE: accept_clients(); return 0;
    case LWS_CALLBACK_HTTP:
      lws_return_http_status(socket, upgrade_required, "This is a Kohaku relay, for WebSockets.");
      return -1;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
      // HTTP/2 would let one connection hold many clients.
      return strcasecmp(static_cast<const char*>(in), "websocket") == 0 ? 0 : -1;
    case LWS_CALLBACK_ESTABLISHED: begin_websocket(socket); return 0;
    case LWS_CALLBACK_RECEIVE:
      rules_.take(id_of(socket), host::piece_of(socket, in, size), host::steady_now());
      return 0;
    case LWS_CALLBACK_SERVER_WRITEABLE: return say_last_word(socket);
    case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE:
      // Its place in the room is free at once, and no message may follow the answering close.
      rules_.note_closing(id_of(socket));
      return 0;
    case LWS_CALLBACK_WSI_DESTROY: forget(id_of(socket)); return 0;
    default: return 0;
  }
}

Server::Server(const Options& options) : sockets_(std::make_unique<Sockets>(options)) {}
Server::~Server() = default;

std::string Server::url() const { return "ws://" + sockets_->address().text(); }
void Server::serve() { sockets_->serve(); }
void Server::wake() { sockets_->wake(); }

}  // namespace kohaku::relay
