// The JSON reader, and the importer of JSON atlases.
#include "importing.hpp"

using namespace kohaku;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::import_input(
      ".json", data, size, [](const bake::Source& file, const bake::Importer& importer) {
        if (std::string_view(importer.name) != "JSON atlas") return false;
        const auto stays_in_folder = [](const bake::Node& holder) {
          const bake::Node* image = holder.find("image");
          return image == nullptr || image->name.find_first_of("/\\") == std::string::npos;
        };
        const bake::Node* meta = file.json().find("meta");
        const bake::Node* pages = file.json().find("textures");
        return (meta == nullptr || stays_in_folder(*meta)) &&
               (pages == nullptr || std::ranges::all_of(pages->items, stays_in_folder));
      });
  return 0;
}
