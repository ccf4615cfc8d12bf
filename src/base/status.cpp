#include <kohaku/base/detail/running.hpp>
#include <kohaku/base/list.hpp>
#include <kohaku/base/status.hpp>
#include <new>

// This comes last.
#include "small_code.hpp"

namespace kohaku {
namespace {

void (*panic_handler)(const Status&) = nullptr;

}  // namespace

constinit KOHAKU_DETAIL_PER_THREAD detail::Running detail::running;

Status::Status(std::initializer_list<detail::Piece> pieces, Error error) : error_(error) {
  append_pieces(pieces);
}

void Status::append_pieces(std::initializer_list<detail::Piece> pieces) {
  if (size_ == 0) words_ = {};
  detail::append(words_, size_, pieces);
}

void Status::keep_first(const Status& other) {
  if (ok() && !other.ok()) *this = other;
}

void detail::keep_first_error(Status& kept, Error error, std::initializer_list<Piece> pieces) {
  if (kept.ok()) new (&kept) Status(pieces, error);
}

void set_panic_handler(void (*handler)(const Status&)) { panic_handler = handler; }

void panic(const Status& status) {
  // Taken, since the handler may leave by an exception that unwinds nothing in the core.
  const std::string_view* system = std::exchange(detail::running, {}).system;
  if (panic_handler != nullptr) {
    panic_handler(system == nullptr
                      ? status
                      : Status(status.error(), "in '", *system, "': ", status.message()));
  }
  __builtin_trap();
}

void detail::panic_out_of_range(std::size_t index, std::size_t size) {
  panic(Status(Error::out_of_range, "index ", index, " is past the end of a list of ", size));
}

}  // namespace kohaku
