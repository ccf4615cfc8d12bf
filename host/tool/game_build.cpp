#include "tool/game_build.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <kohaku/host/failure.hpp>
#include <sstream>

#include "common/files.hpp"
#include "common/temporary_folder.hpp"
#include "tool/installation.hpp"

namespace kohaku::tool {

namespace fs = std::filesystem;

namespace {

/// With no shell between, so that paths stay as they are.
void run_cmake(std::vector<std::string> words) {
  words.insert(words.begin(), "cmake");
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, STDERR_FILENO, STDOUT_FILENO);
  pid_t child = 0;
  const int error = posix_spawnp(&child, "cmake", &streams, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0)
    throw host::Failure("cannot run cmake, which bakes the game's assets; install it");
  int status = 0;
  if (waitpid(child, &status, 0) != child || status != 0) {
    throw host::Failure("the game does not build, so nothing was written; see the messages above");
  }
}

}  // namespace

fs::path find_game(const std::string& folder) {
  if (fs::exists(fs::path(folder) / "CMakeLists.txt")) return folder;
  fs::path own = installation() / "share/kohaku/games" / folder;
  if (!fs::path(folder).has_parent_path() && fs::exists(own / "CMakeLists.txt")) return own;
  throw host::Failure(folder + " has no CMakeLists.txt; name the folder of a game");
}

BuiltGame build_game(const fs::path& project) {
  const host::TemporaryFolder build("kohaku-export-");
  run_cmake({"-S", shared("cmake/export"), "-B", build.path(), "-G", "Ninja", "--log-level=WARNING",
             "-DCMAKE_BUILD_TYPE=Release",
             "-DKohaku_DIR=" + (installation() / "lib/cmake/Kohaku").string(),
             "-DKOHAKU_GAME_DIR=" + fs::canonical(project).string()});
  run_cmake({"--build", build.path(), "--target", "exported"});

  BuiltGame game;
  std::istringstream manifest(host::read_file(build.path() / "manifest.txt"));
  for (std::string key, value; std::getline(manifest, key, '=') && std::getline(manifest, value);) {
    if (key == "name") game.name = value;
    if (key == "memory") game.board_memory = value;
    if (key == "source") game.sources.emplace_back(value);
    if (key == "baked") {
      game.assets_header = host::read_file(value + "/assets.hpp");
      game.assets_source = host::read_file(value + "/assets.cpp");
    }
  }
  return game;
}

}  // namespace kohaku::tool
