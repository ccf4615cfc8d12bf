// Takes the place of host/run/memory.cpp. Mapping 16 GiB and clearing the tables of a million
// entities, for each prefab or map that is tried, would take far longer than reading the input.
#include <sys/mman.h>

#include <cstdlib>
#include <kohaku/host/memory.hpp>

namespace kohaku::host {

GenerousMemory::GenerousMemory()
    : limits_{.entities = 1024, .events = 1024, .command_bytes = 1U << 18U} {
  constexpr std::size_t size = std::size_t{4} << 20U;
  void* start = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) std::abort();
  block_ = {static_cast<std::byte*>(start), size};
}

GenerousMemory::~GenerousMemory() { munmap(block_.data(), block_.size()); }

}  // namespace kohaku::host
