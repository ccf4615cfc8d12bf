// The build step that bakes one game. It is linked with the game's generator, if there is one.
#include <fstream>
#include <kohaku/bake/pack_writer.hpp>

#include "bake/embed.hpp"
#include "baker/dependency_file.hpp"
#include "common/files.hpp"
#include "common/flags.hpp"
#include "import/folder.hpp"

using namespace kohaku;
namespace fs = std::filesystem;

namespace {

/// Gives a text in pieces, the same each time, so that a large one need not be in memory.
using Text = std::function<void(const bake::TextSink&)>;

bool holds(const fs::path& file, const Text& text) {
  std::ifstream in(file, std::ios::binary);
  if (!in) return false;
  bool same = true;
  std::string found;
  text([&](std::string_view piece) {
    found.resize(piece.size());
    same = same && in.read(found.data(), std::ssize(found)) && found == piece;
  });
  return same && in.peek() == EOF;
}

/// An unchanged file keeps its time, so that the game is not compiled again.
void write_if_changed(const fs::path& file, const Text& text) {
  if (holds(file, text)) return;
  host::OutputFile output(file);
  text([&](std::string_view piece) { output.write(piece); });
  output.commit();
}

}  // namespace

int main(int count, char** arguments) {
  return host::run_program("bake", [&] {
    std::string output;
    std::string folder;
    host::Flags flags("bake", "Bakes a game's assets into assets.hpp, assets.cpp and assets.pack.");
    flags.required("-o,--output", "DIR", output, "Where they go");
    flags.text("--assets", "DIR", folder, "The game's asset folder");
    if (!flags.parse(count, arguments)) return;

    bake::FolderBaker baker(folder);
    bake::PackWriter pack = folder.empty() ? bake::PackWriter() : bake::bake_or_fail(baker);
    bake::generate(pack);
    const fs::path directory = output;
    const std::string bytes = pack.bytes();
    fs::create_directories(directory);
    write_if_changed(directory / "assets.hpp", [&](const bake::TextSink& write) {
      write(bake::handles_header(pack, baker.secondary_assets()));
    });
    write_if_changed(directory / "assets.cpp", [&](const bake::TextSink& write) {
      bake::write_embedding_source(bytes, write);
      write(bake::unneeded_code(pack));
    });
    bake::DependencyFile dependencies(directory / "assets.links");
    host::write_file(directory / "assets.d",
                     dependencies.text(directory / "assets.pack", baker.dependencies()));
    host::write_file(directory / "assets.pack", bytes);
  });
}
