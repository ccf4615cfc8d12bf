// kohaku inspect FILE [--json]
#include <iostream>
#include <memory>

#include "import/data_file.hpp"
#include "import/file_kinds.hpp"
#include "tool/command.hpp"
#include "tool/warnings.hpp"

namespace kohaku::tool {
namespace {

struct Options {
  std::string file;
  bool json = false;
};

void inspect(const Options& options) {
  const bake::Source source(options.file, bake::read_to_import(options.file));
  bake::Import import(source);
  const bake::Importer& importer = bake::importer_or_data(import);
  const WarningPrinter printer(import);
  const bake::Facts facts =
      importer.inspect == nullptr ? bake::Facts{{"kind", importer.name}} : importer.inspect(import);
  std::cout << (options.json ? facts.json() + "\n" : facts.text());
}

std::function<void()> define(host::Flags& flags) {
  const auto options = std::make_shared<Options>();
  flags.required("file", "FILE", options->file, "An asset, a pack, a recording or a save");
  flags.toggle("--json", options->json, "Print one JSON object");
  return [options] { inspect(*options); };
}

const host::Registered<Command> registered({"inspect", "Say what a file holds", define});

}  // namespace
}  // namespace kohaku::tool
