// The JSON reader, and the importer of Aseprite's exports.
#include "importing.hpp"

using namespace kohaku;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::import_input(
      ".json", data, size, [](const bake::Source& file, const bake::Importer& importer) {
        if (std::string_view(importer.name) != "Aseprite JSON export") return false;
        const bake::Node* meta = file.json().find("meta");
        const bake::Node* image = meta == nullptr ? nullptr : meta->find("image");
        return image == nullptr || image->name.find_first_of("/\\") == std::string::npos;
      });
  return 0;
}
