#include "tool/export_files.hpp"

#include <algorithm>
#include <kohaku/host/failure.hpp>
#include <set>
#include <sstream>

#include "common/file_uses.hpp"
#include "common/files.hpp"

namespace kohaku::tool {

namespace fs = std::filesystem;

namespace {

/// Marks a folder as an export, and lists what the next export may replace.
constexpr const char* list_name = ".kohaku-export";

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

std::set<fs::path> sources_of(const BuiltGame& game) {
  std::set<fs::path> sources;
  for (const fs::path& source : game.sources) gather(source, sources);
  return sources;
}

/// Arduino links every file that it compiles, and a file that names a component lists it. So these
/// modules would cost any sketch flash, and give a meaning to classes in its maps, such as
/// `Trigger`. No other module needs them, and of each other only `net` needs `players`.
std::set<std::string> unused_modules(const BuiltGame& game) {
  std::set<std::string> unused{"bodies", "data", "feel",    "interface", "language",
                               "levels", "net",  "players", "story",     "tempo"};
  const auto note = [&](const std::string& code) {
    std::erase_if(unused, [&](const std::string& module) {
      return code.find("kohaku/" + module + "/") != std::string::npos;
    });
  };
  // The handle of a PO file needs only a header, and the game may have no phrases.
  std::istringstream handles(game.assets_header);
  for (std::string line; std::getline(handles, line);) {
    if (line.find("kohaku/language/detail/") == std::string::npos) note(line);
  }
  for (const fs::path& source : sources_of(game)) note(host::plain_text(host::read_file(source)));
  if (game.has_network) unused.erase("net");
  if (!unused.contains("net")) unused.erase("players");
  return unused;
}

void add_game_sources(const BuiltGame& game, const fs::path& to, FileSet& files) {
  const std::set<fs::path> sources = sources_of(game);
  fs::path base = sources.begin()->parent_path();
  while (std::ranges::any_of(sources, [&](const fs::path& file) {
    return *file.lexically_relative(base).begin() == "..";
  })) {
    base = base.parent_path();
  }
  for (const fs::path& source : sources)
    files.add(to / source.lexically_relative(base), host::read_file(source));
}

/// A file of an earlier export may be a link to one of the game's, or have become part of the game.
void check_replaced_files(const std::set<fs::path>& earlier, const FileSet& later,
                          const Export& wanted, const BuiltGame& game) {
  host::FileUses files;
  if (wanted.board) files.reads("--board", wanted.board->file());
  for (const fs::path& source : sources_of(game)) files.reads("the source", source);
  for (const fs::path& name : earlier) {
    const fs::path file = wanted.output / name;
    if (!fs::is_regular_file(file)) continue;
    const auto next = later.files().find(name);
    const bool stays = next != later.files().end() && next->second == host::read_file(file);
    if (!stays) files.writes("the exported", file);
  }
}

}  // namespace

void add_engine(FileSet& files, const BuiltGame& game, const fs::path& to) {
  const std::set<std::string> unused = unused_modules(game);
  files.add_folder(shared("include"), to);
  for (const fs::directory_entry& module : fs::directory_iterator(shared("src"))) {
    const std::string name = module.path().filename().string();
    if (module.is_directory() && !unused.contains(name))
      files.add_folder(module, to / "engine" / name);
  }
  if (unused.contains("net")) files.remove(to / "engine/board/network.cpp");
  files.add(to / "engine/LICENSE", host::read_file(shared("LICENSE")));
}

void add_game(FileSet& files, const BuiltGame& game, const fs::path& to) {
  files.add(to / "assets.hpp", game.assets_header);
  files.add(to / "assets.cpp", game.assets_source);
  add_game_sources(game, to / "game", files);
}

void write_sources(FileSet sources, const Export& wanted, const BuiltGame& game) {
  const fs::path& output = wanted.output;
  std::set<fs::path> earlier;
  if (fs::exists(output / list_name)) {
    std::istringstream list(host::read_file(output / list_name));
    for (std::string name; std::getline(list, name);)
      earlier.insert(fs::path(name).lexically_normal());
  }
  check_replaced_files(earlier, sources, wanted, game);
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
    if (stale.is_relative() && *stale.begin() != "..") fs::remove(output / stale);
  }
}

void write_starters(const FileSet& starters, const fs::path& output) {
  for (const auto& [name, bytes] : starters.files()) {
    if (fs::exists(output / name)) continue;
    fs::create_directories((output / name).parent_path());
    host::write_file(output / name, bytes);
  }
}

}  // namespace kohaku::tool
