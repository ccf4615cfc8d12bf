// The notation of .tune files.
#include "import/music/score.hpp"
#include "importing.hpp"

using namespace kohaku;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr double longest_minutes = 0.5;  // Longer tunes only make a fuzzer slow.
  try {
    const bake::Source file("input.tune", {data, data + size});
    const bake::music::Score score = bake::music::read_score(file);
    if (score.length / score.tempo > longest_minutes) return 0;
  } catch (const host::Failure&) {
    return 0;
  }
  fuzz::import_input(".tune", data, size, [](const bake::Source&, const bake::Importer& kind) {
    return std::string_view(kind.name) == "tune";
  });
  return 0;
}
