#include "net/udp_socket.hpp"

#include <kohaku/host/failure.hpp>

namespace kohaku::host {

UdpSocket::UdpSocket(Take take) : take_(std::move(take)) {
  if (const int error = uv_loop_init(&loop_); error != 0) {
    throw Failure(std::string("cannot make a UDP socket: ") + uv_strerror(error));
  }
  uv_udp_init(&loop_, &handle_);
  handle_.data = this;
}

UdpSocket::~UdpSocket() {
  uv_close(reinterpret_cast<uv_handle_t*>(&handle_), nullptr);
  uv_run(&loop_, UV_RUN_DEFAULT);
  uv_loop_close(&loop_);
}

void UdpSocket::listen(const SocketAddress& address) {
  int error = uv_udp_bind(&handle_, address.get(), 0);
  if (error == 0) error = start_reading();
  if (error != 0) throw Failure("cannot listen on " + address.text() + ": " + uv_strerror(error));
}

void UdpSocket::connect(const SocketAddress& address) {
  int error = uv_udp_connect(&handle_, address.get());
  if (error == 0) error = start_reading();
  if (error != 0) throw Failure("cannot connect to " + address.text() + ": " + uv_strerror(error));
}

int UdpSocket::start_reading() {
  const auto lend = [](uv_handle_t* handle, std::size_t /*wanted*/, uv_buf_t* buffer) {
    auto& room = static_cast<UdpSocket*>(handle->data)->buffer_;
    *buffer = uv_buf_init(room.data(), static_cast<unsigned>(room.size()));
  };
  const auto arrive = [](uv_udp_t* handle, ssize_t size, const uv_buf_t* buffer,
                         const sockaddr* sender, unsigned /*flags*/) {
    auto& self = *static_cast<UdpSocket*>(handle->data);
    // An error tells of an earlier datagram that nobody took, and the socket goes on working.
    if (size < 0 || sender != nullptr) self.has_read_ = true;
    if (size <= 0 || sender == nullptr) return;
    self.take_(bytes_of(std::string_view(buffer->base, static_cast<std::size_t>(size))),
               SocketAddress(*sender));
  };
  return uv_udp_recv_start(&handle_, lend, arrive);
}

void UdpSocket::send(Bytes datagram, const SocketAddress* to) {
  const uv_buf_t buffer = uv_buf_init(const_cast<char*>(text_of(datagram).data()),
                                      static_cast<unsigned>(datagram.size()));
  const sockaddr* const address = to != nullptr ? to->get() : nullptr;
  // That refusal was of an earlier datagram, and this one has not left yet.
  if (uv_udp_try_send(&handle_, &buffer, 1, address) == UV_ECONNREFUSED) {
    uv_udp_try_send(&handle_, &buffer, 1, address);
  }
}

bool UdpSocket::read_batch() {
  has_read_ = false;
  uv_run(&loop_, UV_RUN_NOWAIT);
  return has_read_;
}

SocketAddress UdpSocket::local_address() const {
  uv_os_fd_t descriptor = -1;
  uv_fileno(reinterpret_cast<const uv_handle_t*>(&handle_), &descriptor);
  return SocketAddress::of_socket(descriptor);
}

}  // namespace kohaku::host
