#include <algorithm>
#include <iostream>
#include <kohaku/host/failure.hpp>
#include <memory>
#include <set>
#include <sstream>

#include "common/files.hpp"
#include "tool/command.hpp"
#include "tool/game_build.hpp"
#include "tool/installation.hpp"

namespace kohaku::tool {
namespace {

namespace fs = std::filesystem;

/// Marks a folder as an export, and lists what the next export may replace.
constexpr const char* list_name = ".kohaku-export";
constexpr const char* usual_board_memory = "98304";

/// Adds the file and all that it includes in quotes from beside itself.
void gather(const fs::path& file, std::set<fs::path>& found) {
  if (!fs::is_regular_file(file) || !found.insert(file.lexically_normal()).second) return;
  std::istringstream text(host::plain_text(host::read_file(file)));
  for (std::string line; std::getline(text, line);) {
    const std::size_t start = line.find_first_not_of(" \t");
    const std::size_t open = line.find('"');
    if (open == std::string::npos || line[start] != '#' || line.find("include") > open) continue;
    gather(file.parent_path() / line.substr(open + 1, line.find('"', open + 1) - open - 1), found);
  }
}

void add_game_sources(const BuiltGame& game, FileSet& files) {
  std::set<fs::path> sources;
  for (const fs::path& source : game.sources) gather(source, sources);
  fs::path base = sources.begin()->parent_path();
  while (std::ranges::any_of(sources, [&](const fs::path& file) {
    return *file.lexically_relative(base).begin() == "..";
  })) {
    base = base.parent_path();
  }
  for (const fs::path& source : sources)
    files.add("src/game" / source.lexically_relative(base), host::read_file(source));
}

/// Replaces an earlier export's own files, and nothing else.
void write_sources(FileSet sources, const fs::path& output) {
  std::set<fs::path> earlier;
  if (fs::exists(output / list_name)) {
    std::istringstream list(host::read_file(output / list_name));
    for (std::string name; std::getline(list, name);)
      earlier.insert(fs::path(name).lexically_normal());
  }
  std::string list;
  for (const auto& [name, bytes] : sources.files()) {
    if (earlier.erase(name) == 0 && fs::exists(output / name)) {
      throw host::Failure((output / name).string() +
                          " exists and is not from an export, so nothing was written");
    }
    list += name.string() + '\n';
  }
  sources.add(list_name, list);
  sources.write_over(output);
  for (const fs::path& stale : earlier) {
    if (stale.string().starts_with("src/")) fs::remove(output / stale);
  }
}

void export_game(const fs::path& project, const fs::path& output) {
  const BuiltGame game = build_game(project);
  const FileSet::Words words{
      {"GAME_NAME", game.name},
      {"GAME_MEMORY", game.board_memory.empty() ? usual_board_memory : game.board_memory}};
  FileSet sources;
  sources.add_folder(shared("include"), "src");
  for (const fs::directory_entry& module : fs::directory_iterator(shared("src"))) {
    if (module.is_directory()) sources.add_folder(module, "src/engine" / module.path().filename());
  }
  sources.add_folder(shared("templates/library/src"), "src", words);
  sources.add("src/engine/LICENSE", host::read_file(shared("LICENSE")));
  sources.add("src/assets.hpp", game.assets_header);
  sources.add("src/assets.cpp", game.assets_source);
  add_game_sources(game, sources);
  write_sources(std::move(sources), output);

  // The sketches and manifests are the user's to edit, so they are written only once.
  FileSet starters;
  starters.add_folder(shared("templates/library"), "", words);
  // Not a header: some Arduino cores take compiler options from a sketch's file of this name.
  starters.add(fs::path("examples") / game.name / "build_opt.h", "-fsigned-char\n");
  for (const auto& [name, bytes] : starters.files()) {
    if (fs::exists(output / name)) continue;
    fs::create_directories((output / name).parent_path());
    host::write_file(output / name, bytes);
  }
  std::cout << "Exported " << game.name << " to " << output.string()
            << "; its README.md says how to go on.\n";
}

std::function<void()> define(host::Flags& flags) {
  const auto paths = std::make_shared<std::pair<std::string, std::string>>();
  flags.required("folder", "DIR", paths->first, "The game's CMake project");
  flags.required("-o,--output", "DIR", paths->second, "Where the library goes");
  return [paths] { export_game(paths->first, paths->second); };
}

const host::Registered<Command> registered(
    {"export", "Writes a game, the core and the baked pack as plain sources", define});

}  // namespace
}  // namespace kohaku::tool
