#include <kohaku/base/detail/running.hpp>
#include <kohaku/base/list.hpp>
#include <kohaku/base/status.hpp>

namespace kohaku {
namespace {

void (*panic_handler)(const Status&) = nullptr;

}  // namespace

constinit KOHAKU_DETAIL_PER_THREAD detail::Running detail::running;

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
