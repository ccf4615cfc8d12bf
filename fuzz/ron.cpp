// The RON reader, and the importers that read RON.
#include "importing.hpp"

using namespace kohaku;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::import_input(".ron", data, size,
                     [](const bake::Source& file, const bake::Importer& importer) {
                       const std::string_view kind = importer.name;
                       return (kind == "Amethyst sprite sheet" || kind == "display file") &&
                              file.text().find("image") == std::string::npos &&
                              file.text().find("icon") == std::string::npos;
                     });
  return 0;
}
