// A sketch folder, for the Arduino IDE and for PlatformIO.
#include <algorithm>
#include <cctype>
#include <iostream>
#include <kohaku/host/failure.hpp>
#include <sstream>

#include "common/files.hpp"
#include "tool/arduino_core.hpp"
#include "tool/export_files.hpp"
#include "tool/exports.hpp"
#include "tool/sketch_sources.hpp"

namespace kohaku::tool {

namespace fs = std::filesystem;

namespace {

std::string template_text(const std::string& name) {
  return host::read_file(shared("templates/arduino/" + name));
}

std::string starting_sketch(bool has_board) {
  return template_text(has_board ? "board.ino" : "library.ino");
}

/// Without a board it is the ESP32's, since those are the boards that LovyanGFX detects.
ArduinoCore core_for(const std::optional<bake::BoardFile>& board) {
  const board::Spec any{.chip = board::Chip::esp32, .flash_bytes = 4U << 20U};
  std::optional<ArduinoCore> core = arduino_core_for(board ? board->spec() : any);
  if (!core || (board && !board->package().empty())) {
    throw host::UsageFailure("Arduino does not serve that board; export it with --for esp-idf");
  }
  if (!board) {
    core->name += " and the library LovyanGFX";
    core->ide_board = "your board";
    core->platformio += "lib_deps = lovyan03/LovyanGFX\n";
  }
  return *core;
}

/// The IDE wants a sketch to be named after its folder.
fs::path sketch_file(const fs::path& output) {
  fs::path folder = fs::absolute(output).lexically_normal();
  if (!folder.has_filename()) folder = folder.parent_path();
  const std::string name = folder.filename().string();
  const auto suits_the_ide = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter == '-' || letter == '.';
  };
  if (!std::ranges::all_of(name, suits_the_ide)) {
    std::cerr << "warning: the Arduino IDE will ask to rename '" << name
              << "', since it takes only letters, digits, '_', '-' and '.'\n";
  }
  return output / (name + ".ino");
}

/// Whether the starting sketch is to be written. Throws if the user's own would not suit the
/// export.
bool needs_starting_sketch(const fs::path& sketch, bool has_board) {
  if (!fs::exists(sketch)) {
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(sketch.parent_path(), absent)) {
      const fs::path& other = entry.path();
      if (other.extension() != ".ino") continue;
      throw host::Failure(other.string() + " is not named after its folder, so nothing was " +
                          "written; rename it to " + sketch.filename().string());
    }
    return true;
  }
  const std::string text = host::plain_text(host::read_file(sketch));
  if (text == starting_sketch(!has_board)) return true;
  if ((text.find("this_board") != std::string::npos) == has_board) return false;
  throw host::Failure(sketch.string() +
                      (has_board ? " does not use kohaku::this_board, which --board describes"
                                 : " uses kohaku::this_board, which needs --board") +
                      ", so nothing was written; move it away to get a new sketch");
}

std::string exported_header(const Export& wanted, const BuiltGame& game, const ArduinoCore& core) {
  std::string text =
      "// The one header that the sketch needs. Each export writes it anew.\n#pragma once\n\n"
      "#include <kohaku/arduino/library_display.hpp>\n#include <kohaku/arduino/sketch.hpp>\n";
  const bool has_cable = game.has_network && !wanted.sends_recording;
  if (has_cable) text += "#include <kohaku/board/network.hpp>\n";
  if (wanted.board) {
    text += "#include \"this_board.hpp\"\n\n#if !(" + core.condition +
            ")\n#error This sketch was exported for another chip. Choose the board " +
            core.ide_board + ".\n#endif\n";
  }
  return text + "\nnamespace kohaku {\n\ninline constexpr SketchOptions exported_options{" +
         ".memory_bytes = " + game.board_memory +
         ", .sends_recording = " + (wanted.sends_recording ? "true" : "false") +
         (has_cable ? ", .network = board::over_cable" : "") + "};\n\n}  // namespace kohaku\n";
}

/// The user's platformio.ini, or the starting one, with a new section [kohaku] at its end.
std::string platformio_text(const fs::path& file, const ArduinoCore& core) {
  std::istringstream lines(fs::exists(file) ? host::plain_text(host::read_file(file))
                                            : template_text("platformio.ini"));
  std::string text;
  bool is_ours = false;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with('[')) is_ours = line.starts_with("[kohaku]");
    if (!is_ours) text += line + '\n';
  }
  return text + "[kohaku]\nframework = arduino\n" + core.platformio +
         "build_src_filter = +<*.cpp> +<*.c> +<src/>\nmonitor_speed = 115200\n";
}

}  // namespace

void export_for_arduino(const Export& wanted) {
  const ArduinoCore core = core_for(wanted.board);
  const fs::path sketch = sketch_file(wanted.output);
  const bool writes_sketch = needs_starting_sketch(sketch, wanted.board.has_value());
  const fs::path platformio = wanted.output / "platformio.ini";
  const std::string settings = platformio_text(platformio, core);
  const BuiltGame game = build_game_for(wanted);

  FileSet sources;
  add_engine(sources, game, "src");
  add_game(sources, game, "src");
  sources.add_folder(shared("ports/arduino/include"), "src");
  sources.add("src/char_sign.cpp", template_text("char_sign.cpp"));
  sources.add("src/exported.hpp", exported_header(wanted, game, core));
  if (wanted.board) {
    sources.add("src/this_board.hpp", board_header(*wanted.board, wanted, game));
  }
  FileSet files = as_sketch_sources(sources);
  files.add_folder(
      shared("templates/arduino/about"), "",
      {{"GAME_NAME", game.name},
       {"SKETCH_NAME", sketch.stem().string()},
       {"BOARD_TITLE", wanted.board ? "the board \"" + wanted.board->title() + "\""
                                    : "any board that LovyanGFX, M5GFX or TFT_eSPI knows"},
       {"CORE_NAME", core.name},
       {"IDE_BOARD", core.ide_board},
       {"BOARD_FQBN", core.fqbn}});
  write_sources(std::move(files), wanted, game);

  if (writes_sketch) host::write_file(sketch, starting_sketch(wanted.board.has_value()));
  host::write_file(platformio, settings);
  FileSet starters;
  // Not a header: the ESP32's core takes compiler options from a sketch's file of this name.
  starters.add("build_opt.h", "-O2 -fsigned-char\n");
  write_starters(starters, wanted.output);
}

}  // namespace kohaku::tool
