// The reader of .aseprite files, with its layers flattened, packed and drawn.
#include "import/aseprite/document.hpp"
#include "importing.hpp"

using namespace kohaku;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::import_input(".aseprite", data, size, [](const bake::Source& file, const bake::Importer&) {
    const Size sprite = bake::aseprite::read_document(file).size;
    return sprite.width <= fuzz::largest_side && sprite.height <= fuzz::largest_side;
  });
  return 0;
}
