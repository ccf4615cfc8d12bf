// The reader of BMFont's three forms, with the font baked and its pack opened.
#include "import/font/bmfont_file.hpp"
#include "importing.hpp"

using namespace kohaku;

namespace {

/// Other names could lead out of the fuzzer's folder.
bool has_plain_pages(const bake::Source& file, const bake::Importer& /*importer*/) {
  return bake::is_bmfont(file) &&
         std::ranges::all_of(bake::read_bmfont(file).pages, [](const auto& page) {
           return page.second.file.find_first_of("/\\") == std::string::npos;
         });
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::import_input(".fnt", data, size, has_plain_pages);
  return 0;
}
