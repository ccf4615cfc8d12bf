#include <sys/mman.h>

#include <kohaku/host/failure.hpp>
#include <kohaku/host/memory.hpp>

namespace kohaku::host {

GenerousMemory::GenerousMemory() {
  constexpr std::uint64_t most = std::uint64_t{16} << 30U;
  constexpr std::uint64_t least = std::uint64_t{64} << 20U;
  for (std::uint64_t wanted = most; wanted >= least; wanted /= 4) {
    const auto size = static_cast<std::size_t>(wanted);
    void* start = mmap(nullptr, size, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start != MAP_FAILED) {
      block_ = {static_cast<std::byte*>(start), size};
      return;
    }
    for (std::uint32_t* limit :
         {&limits_.entities, &limits_.events, &limits_.command_bytes, &limits_.input_bytes,
          &limits_.scratch_bytes, &limits_.draw_bytes}) {
      *limit /= 4;
    }
  }
  throw Failure("the system refuses even 64 MiB of memory");
}

GenerousMemory::~GenerousMemory() { munmap(block_.data(), block_.size()); }

}  // namespace kohaku::host
