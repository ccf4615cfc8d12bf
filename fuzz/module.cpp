// The headers of MOD, XM, S3M and IT files, and the following of libxmp's voices.
#include "importing.hpp"

using namespace kohaku;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::import_input(".mod", data, size, [](const bake::Source&, const bake::Importer& kind) {
    return std::string_view(kind.name) == "module";
  });
  return 0;
}
