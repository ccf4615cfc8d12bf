// kohaku export DIR [--for arduino|esp-idf] [--board NAME] [--send-recording] -o OUT
#include <cstdlib>
#include <iostream>
#include <kohaku/host/failure.hpp>
#include <memory>

#include "board/memory.hpp"
#include "board/spec_source.hpp"
#include "tool/command.hpp"
#include "tool/exports.hpp"
#include "tool/game_build.hpp"

namespace kohaku::tool {
namespace {

struct Options {
  std::string folder;
  std::string output;
  std::string kind;
  std::string board;
  bool sends_recording = false;
};

void export_game(const Options& options) {
  const bool is_known = options.kind == "arduino" || options.kind == "esp-idf";
  if (!options.kind.empty() && !is_known) {
    throw host::UsageFailure("--for takes arduino or esp-idf, not '" + options.kind + "'");
  }
  if (!is_known && (!options.board.empty() || options.sends_recording)) {
    throw host::UsageFailure("--board and --send-recording need --for arduino or --for esp-idf");
  }
  Export wanted{.output = options.output, .sends_recording = options.sends_recording};
  if (!options.board.empty()) wanted.board = bake::find_board(options.board);
  wanted.project = find_game(options.folder);
  if (options.kind.empty()) export_library(wanted);
  if (options.kind == "arduino") export_for_arduino(wanted);
  if (options.kind == "esp-idf") export_for_esp_idf(wanted);
  std::cout << "Exported " << options.folder << " to " << options.output
            << "; its README.md says how to go on.\n";
}

std::function<void()> define(host::Flags& flags) {
  const auto options = std::make_shared<Options>();
  flags.required("folder", "DIR", options->folder, game_folder_help);
  flags.required("-o,--output", "DIR", options->output, "Where the project goes");
  flags.text("--for", "TOOL", options->kind, "arduino or esp-idf; without it, a plain library");
  flags.text("--board", "NAME", options->board, "A board's name or file; see 'kohaku board'");
  flags.toggle("--send-recording", options->sends_recording,
               "The board sends its recording on its serial line, for --follow");
  return [options] { export_game(*options); };
}

const host::Registered<Command> registered(
    {"export", "Writes a game, the core and the baked pack as a project for another tool", define});

}  // namespace

std::string board_header(const bake::BoardFile& board, const Export& wanted,
                         const BuiltGame& game) {
  return bake::spec_header(board, {.memory_bytes = game.board_memory,
                                   .sends_recording = wanted.sends_recording,
                                   .has_network = game.has_network ? "true" : "false"});
}

BuiltGame build_game_for(const Export& wanted) {
  BuiltGame game = build_game(wanted.project);
  if (game.has_network) {
    // A line without pins is the chip's console, which can always receive.
    const board::SerialWiring line =
        wanted.board ? wanted.board->spec().serial : board::SerialWiring();
    warn_of_missing_network(wanted.sends_recording,
                            line.tx == board::no_pin || line.rx != board::no_pin);
  }
  if (!wanted.board) return game;
  const std::size_t bytes = std::strtoull(game.board_memory.c_str(), nullptr, 0);
  const std::string doubt = bake::check_board_memory(wanted.board->spec(), bytes);
  if (!doubt.empty()) std::cerr << "kohaku: warning: " << doubt << '\n';
  return game;
}

}  // namespace kohaku::tool
