// What the relay and its client both need round libwebsockets.
#pragma once

#include <libwebsockets.h>

#include <memory>

#include "net/message.hpp"

namespace kohaku::host {

/// The system is asked to hold this much for a socket in each direction. Linux doubles it, to
/// allow for its own records.
inline constexpr int socket_buffer_bytes = 32 * 1024;
/// The most that one pass of the loop reads from a socket.
inline constexpr std::size_t websocket_read_bytes = 1024;

struct DestroyWebSockets {
  void operator()(lws_context* context) const { lws_context_destroy(context); }
};
using WebSockets = std::unique_ptr<lws_context, DestroyWebSockets>;

/// With no log, and no proxy from the environment. Throws a `Failure`.
[[nodiscard]] WebSockets make_websockets(lws_context_creation_info& info);

/// Has small messages leave at once, and keeps the system's queues short.
void tune_socket(int descriptor);

/// From the arguments of a callback that receives.
[[nodiscard]] MessagePiece piece_of(lws* socket, const void* bytes, std::size_t size);

/// Writes at once, or drops the message if the socket has yet to take all of the last one.
void write_message(lws* socket, const Message& message);

}  // namespace kohaku::host
