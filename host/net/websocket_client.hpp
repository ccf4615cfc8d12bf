// One WebSocket at a time to one URL. It works only while it is pumped, and never waits.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "net/relay_url.hpp"
#include "net/websocket.hpp"

namespace kohaku::host {

class WebSocketClient {
 public:
  enum class Stage : std::uint8_t { down, finding_host, connecting, open };
  /// Why it is down.
  struct Ending {
    enum class Kind : std::uint8_t { unknown_host, unreachable, untrusted, no_websocket, closed };
    Kind kind = Kind::closed;
    std::string cause{};  ///< In the words of a library or of the server, and safe to print.
    int close_code = 0;
  };
  using Take = std::function<void(const Message&)>;

  /// For wss it reads the system's certificates, which takes a moment. Throws a `Failure`.
  WebSocketClient(RelayUrl url, Take take);
  ~WebSocketClient();
  WebSocketClient(const WebSocketClient&) = delete;
  WebSocketClient& operator=(const WebSocketClient&) = delete;

  /// Tries each of the host's addresses in turn.
  void connect();
  void pump();
  /// Drops the message unless the socket is open and has room.
  void send(const Message& message);
  /// Waits up to that long for the server to confirm that it has had all that was sent.
  void disconnect(std::chrono::milliseconds patience = {});

  [[nodiscard]] Stage stage() const { return stage_; }
  [[nodiscard]] const Ending& ending() const { return ending_; }

 private:
  struct Lookup;
  struct FreeTls {
    void operator()(SSL_CTX* tls) const { SSL_CTX_free(tls); }
  };

  static int on_event(lws* socket, lws_callback_reasons reason, void* user, void* in,
                      std::size_t size);
  int take_event(lws* socket, lws_callback_reasons reason, void* in, std::size_t size);
  void note_failure(lws* socket);
  void note_close(Bytes payload);
  void take_lookup();
  void try_next_address();

  RelayUrl url_;
  Take take_;
  Stage stage_ = Stage::down;
  Ending ending_;
  std::shared_ptr<Lookup> lookup_;
  std::vector<SocketAddress> untried_;
  MessageReader reader_;
  bool has_read_ = false;
  bool is_leaving_ = false;
  lws* socket_ = nullptr;
  std::unique_ptr<SSL_CTX, FreeTls> tls_;
  WebSockets context_;  ///< It comes last, since it calls back as it is destroyed.
};

}  // namespace kohaku::host
