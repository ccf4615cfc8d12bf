#include <kohaku/base/list.hpp>
#include <kohaku/base/status.hpp>

namespace kohaku {
namespace {

void (*panic_handler)(const Status&) = nullptr;

}  // namespace

void set_panic_handler(void (*handler)(const Status&)) { panic_handler = handler; }

void panic(const Status& status) {
  if (panic_handler != nullptr) panic_handler(status);
  __builtin_trap();
}

void detail::panic_out_of_range(std::size_t index, std::size_t size) {
  panic(Status(Error::out_of_range, "index ", index, " is past the end of a list of ", size));
}

}  // namespace kohaku
