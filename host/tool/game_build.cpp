#include "tool/game_build.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <iostream>
#include <kohaku/host/failure.hpp>
#include <map>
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

void configure(const fs::path& project, const fs::path& build, std::vector<std::string> options) {
  options.insert(options.end(), {"-S", shared("cmake/export"), "-B", build, "-G", "Ninja",
                                 "--log-level=WARNING", "-DCMAKE_BUILD_TYPE=Release",
                                 "-DKohaku_DIR=" + (installation() / "lib/cmake/Kohaku").string(),
                                 "-DKOHAKU_GAME_DIR=" + fs::canonical(project).string()});
  run_cmake(std::move(options));
}

std::multimap<std::string, std::string> read_manifest(const fs::path& build) {
  std::multimap<std::string, std::string> facts;
  std::istringstream manifest(host::read_file(build / "manifest.txt"));
  for (std::string key, value; std::getline(manifest, key, '=') && std::getline(manifest, value);) {
    facts.emplace(key, value);
  }
  return facts;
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
  configure(project, build.path(), {});
  run_cmake({"--build", build.path(), "--target", "exported"});

  BuiltGame game;
  for (const auto& [key, value] : read_manifest(build.path())) {
    if (key == "name") game.name = value;
    if (key == "network") game.has_network = true;
    if (key == "memory") game.board_memory = value;
    if (key == "source") game.sources.emplace_back(value);
    if (key == "baked") {
      game.assets_header = host::read_file(value + "/assets.hpp");
      game.assets_source = host::read_file(value + "/assets.cpp");
    }
  }
  return game;
}

void warn_of_missing_network(bool sends_recording, bool can_receive) {
  if (can_receive && !sends_recording) return;
  std::cerr << "kohaku: warning: the game has no network on this board, since "
            << (sends_recording ? "--send-recording takes its serial line\n"
                                : "its file has no line such as 'serial: (tx: 0, rx: 1)'\n");
}

Firmware build_rp2040_firmware(const fs::path& project, const std::string& board_header,
                               const fs::path& build) {
  const fs::path cross = build / "rp2040";
  FileSet header;
  header.add("this_board.hpp", board_header);
  header.write_over(build / "board");
  configure(project, build / "host", {});
  configure(project, cross,
            {"--toolchain", shared("cmake/toolchains/rp2040.cmake"),
             "-DKOHAKU_HOST_BUILD=" + (build / "host").string(),
             "-DKOHAKU_BOARD_HEADER=" + (build / "board/this_board.hpp").string()});
  run_cmake({"--build", cross, "--target", "exported"});
  Firmware firmware;
  for (const auto& [key, value] : read_manifest(cross)) {
    if (key == "source") firmware.sources.emplace_back(value);
    if (key == "network") firmware.has_network = true;
    if (key == "assets") firmware.assets = value;
    if (key == "name") {
      firmware.flash = host::read_file(cross / (value + ".bin"));
      firmware.elf = host::read_file(cross / (value + ".elf"));
    }
  }
  return firmware;
}

}  // namespace kohaku::tool
