// The reader of PO files and of their plural rules, with the result checked as a build would.
#include <kohaku/language/language.hpp>

#include "bake/translation_check.hpp"
#include "importing.hpp"

using namespace kohaku;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static_cast<void>("Play"_menu);
  static_cast<void>("{count} coin||{count} coins"_label);
  static const fuzz::Folder folder;
  const bake::Source source(folder.path() / "ru.po", {data, data + size});
  try {
    const bake::Importer& importer = bake::importer_of(source);
    if (std::string_view(importer.name) != "translation") return 0;
    bake::Import import(source);
    importer.bake(import);
    bake::PackWriter writer;
    for (const bake::Asset& asset : import.result().assets) writer.add(asset);
    const std::string bytes = writer.bytes();
    Pack pack;
    if (!pack.open(bytes_of(bytes)) || !detail::Catalog::check(pack[0].data)) __builtin_trap();
    static_cast<void>(bake::check_translations(pack, bake::program_phrases(), {}));
  } catch (const host::Failure& failure) {
    if (*failure.what() == '\0') __builtin_trap();
  }
  return 0;
}
