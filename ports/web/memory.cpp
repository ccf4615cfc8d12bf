#include "memory.hpp"

#include <cstdint>
#include <kohaku/base/status.hpp>
#include <utility>

#include "page.hpp"

namespace kohaku::web {
namespace {

constinit std::optional<Bytes> received;

}  // namespace

std::span<std::byte> claim_memory(std::size_t size) {
  constexpr std::size_t page_size = 1U << 16U;
  const std::size_t first_page = __builtin_wasm_memory_grow(0, size / page_size + 1);
  if (first_page == SIZE_MAX) {
    panic(Status(Error::out_of_memory, "the browser refuses ", size, " more bytes of memory"));
  }
  // NOLINTNEXTLINE(performance-no-int-to-ptr): new memory is known only by its address
  return {reinterpret_cast<std::byte*>(first_page * page_size), size};
}

std::optional<Bytes> take_received() { return std::exchange(received, std::nullopt); }

/// Room for bytes that the page is about to hand over.
KOHAKU_EXPORT(receive) std::byte* kohaku_receive(std::size_t size) {
  const std::span<std::byte> room = claim_memory(size);
  received = room;
  return room.data();
}

}  // namespace kohaku::web
