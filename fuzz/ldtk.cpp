// tests/tiled/maps/keep.ldtk makes a good seed.
#include "maps.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return kohaku::fuzz::import_and_use(data, size, "input.ldtk");
}
