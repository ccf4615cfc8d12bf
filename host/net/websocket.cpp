#include "net/websocket.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <kohaku/host/failure.hpp>

namespace kohaku::host {

WebSockets make_websockets(lws_context_creation_info& info) {
  lws_set_log_level(0, nullptr);
  info.gid = static_cast<decltype(info.gid)>(-1);
  info.uid = static_cast<decltype(info.uid)>(-1);
  // Otherwise it follows http_proxy, even to loopback and whatever no_proxy says.
  info.http_proxy_address = "";
  WebSockets context(lws_create_context(&info));
  if (!context) throw Failure("libwebsockets did not start; are too many files open?");
  return context;
}

void tune_socket(int descriptor) {
  const int yes = 1;
  setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
  for (const int buffer : {SO_SNDBUF, SO_RCVBUF}) {
    setsockopt(descriptor, SOL_SOCKET, buffer, &socket_buffer_bytes, sizeof socket_buffer_bytes);
  }
}

MessagePiece piece_of(lws* socket, const void* bytes, std::size_t size) {
  return {.bytes = {static_cast<const std::byte*>(bytes), size},
          .is_text = lws_frame_is_binary(socket) == 0,
          .is_first = lws_is_first_fragment(socket) != 0,
          .is_last = lws_is_final_fragment(socket) != 0};
}

// The library's manual would have each write wait for a callback, which costs a queue and another
// pass of the loop. That matters to HTTP/2 and to compression, and neither is in use. On a plain
// connection it keeps what the socket did not take, and sends that by itself.
void write_message(lws* socket, const Message& message) {
  if (message.bytes.size() > net::longest_datagram || lws_partial_buffered(socket) != 0) return;
  // It puts the frame's header before the bytes.
  std::array<std::byte, LWS_PRE + net::longest_datagram> room{};
  const std::span<std::byte> contents = std::span(room).subspan(LWS_PRE);
  std::ranges::copy(message.bytes, contents.begin());
  // A socket that fails here also fails to read, which is when it is closed.
  lws_write(socket, reinterpret_cast<unsigned char*>(contents.data()), message.bytes.size(),
            message.is_text ? LWS_WRITE_TEXT : LWS_WRITE_BINARY);
}

}  // namespace kohaku::host
