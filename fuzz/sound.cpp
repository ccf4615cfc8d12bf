// The readers of sound files: WAV chunks, MP3 frames, Ogg pages, tags and loop points.
#include "import/sound/convert.hpp"
#include "importing.hpp"

using namespace kohaku;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::import_input(".wav", data, size, [](const bake::Source& file, const bake::Importer& kind) {
    constexpr std::size_t longest = 20000;  // Longer sounds only make a fuzzer slow.
    return std::string_view(kind.name) == "sound" && bake::sound::survey(file).length <= longest;
  });
  return 0;
}
