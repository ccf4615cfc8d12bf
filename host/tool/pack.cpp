// kohaku pack DIR -o FILE
#include <algorithm>
#include <iomanip>
#include <iostream>
#include <memory>

#include "bake/handles.hpp"
#include "common/files.hpp"
#include "import/folder.hpp"
#include "tool/command.hpp"

namespace kohaku::tool {
namespace {

struct Options {
  std::string folder;
  std::string output;
};

void print_row(const std::string& bytes, const std::string& kind, const std::string& rest) {
  std::cout << std::right << std::setw(10) << bytes << "  " << std::left << std::setw(12) << kind
            << "  " << rest << '\n';
}

/// The largest first, as those are the ones to shrink.
void print_costs(const bake::PackWriter& pack, std::size_t total) {
  std::vector<bake::NamedHandle> handles = bake::handles_of(pack);
  std::ranges::sort(handles, {}, [](const bake::NamedHandle& handle) {
    return std::pair(SIZE_MAX - bake::flash_cost(*handle.asset), handle.identifier);
  });
  print_row("bytes", "kind", "name (handle)");
  for (const auto& [identifier, asset] : handles) {
    print_row(std::to_string(bake::flash_cost(*asset)), bake::kind_word(asset->kind),
              asset->name + " (assets::" + identifier + ")");
  }
  print_row(std::to_string(total), "total",
            std::to_string(handles.size()) + (handles.size() == 1 ? " asset" : " assets"));
}

void pack(const Options& options) {
  bake::FolderBaker baker(options.folder);
  const bake::PackWriter baked = bake::bake_or_fail(baker);
  const std::string bytes = baked.bytes();
  if (!std::filesystem::is_regular_file(options.output) ||
      !host::read_file(options.output).starts_with("KPAK")) {
    bake::refuse_to_overwrite(baker.dependencies(), options.output);
  }
  host::write_file(options.output, bytes);
  print_costs(baked, bytes.size());
}

std::function<void()> define(host::Flags& flags) {
  const auto options = std::make_shared<Options>();
  flags.required("folder", "DIR", options->folder, "The asset folder");
  flags.required("-o,--output", "FILE", options->output, "The pack to write");
  return [options] { pack(*options); };
}

const host::Registered<Command> registered(
    {"pack", "Bake an asset folder, and list what each asset costs in flash", define});

}  // namespace
}  // namespace kohaku::tool
