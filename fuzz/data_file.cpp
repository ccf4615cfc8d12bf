// Each input is tried as RON and as JSON, and read as a record and as a table.
#include "maps.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace kohaku;
  constexpr auto input = Handle<DataFile>::named("input");
  // To name these lists the file's types, against which a baked pack is then checked.
  static_cast<void>(&read_data<test::Thing, input>);
  static_cast<void>(&read_data<List<test::Thing, 3>, input>);
  if (fuzz::import_and_use(data, size, "input.data.ron") != 0) return -1;
  return fuzz::import_and_use(data, size, "input.data.json");
}
