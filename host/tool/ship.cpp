// kohaku ship DIR --for BOARD -o FILE.uf2
#include <iostream>
#include <kohaku/host/failure.hpp>
#include <memory>

#include "board/chips.hpp"
#include "board/spec_source.hpp"
#include "common/file_uses.hpp"
#include "common/files.hpp"
#include "common/setting.hpp"
#include "tool/command.hpp"
#include "tool/game_build.hpp"
#include "tool/kept_build.hpp"
#include "tool/uf2.hpp"

namespace kohaku::tool {
namespace {

namespace fs = std::filesystem;

/// As `SaveFlash::save_bytes` in ports/rp2040.
constexpr std::size_t save_bytes = std::size_t{64} << 10U;

struct Options {
  std::string folder;
  std::string target;
  std::string output;
  std::string elf;
  std::string build_folder;
  bake::FirmwareOptions firmware{.memory_bytes = "KOHAKU_BOARD_MEMORY",
                                 .has_network = "KOHAKU_NETWORK"};
};

void check_board(const bake::BoardFile& file, bool sends_recording) {
  const board::Spec& spec = file.spec();
  if (spec.chip != board::Chip::rp2040) {
    const std::string tool = bake::is_rp(spec.chip) ? "arduino" : "esp-idf";
    throw host::UsageFailure("ship makes firmware for an rp2040, and " + file.name() + " has an " +
                             bake::name_of(spec.chip) + "; use 'kohaku export --for " + tool + "'");
  }
  const bool has_other_sound =
      spec.sound.kind != board::Sound::Kind::none && spec.sound.kind != board::Sound::Kind::pwm;
  if (has_other_sound || spec.touch.kind == board::Touch::Kind::provided ||
      !file.package().empty()) {
    throw host::UsageFailure("ship drives a panel on SPI, Xpt2046 touch and Pwm sound, and " +
                             file.name() + " has more; use 'kohaku export --for arduino'");
  }
  if (sends_recording && spec.serial.tx == board::no_pin) {
    throw host::UsageFailure(
        "--send-recording needs a line in the board's file such as "
        "'serial: (tx: 0, rx: 1)'");
  }
}

/// Any file of the project may be an input of its build, except what an earlier `ship` left there.
void check_outputs(const Options& options, const bake::BoardFile& board, const fs::path& project,
                   const Firmware& firmware = {}) {
  host::FileUses files;
  files.reads("--for", board.file());
  for (const fs::path& source : firmware.sources) files.reads("the source", source);
  const auto check = [&](const char* flag, const std::string& output, std::string_view mark) {
    files.writes(flag, output);
    if (!fs::is_regular_file(output) || fs::is_empty(output)) return;
    if (host::InputFile(output).block().starts_with(mark)) return;
    host::FileUses replacing;
    replacing.writes(flag, output);
    replacing.reads_folder("the project's", project);
    replacing.reads_folder("the asset", firmware.assets);
  };
  check("-o", options.output, "UF2\n");
  check("--elf", options.elf, "\177ELF");
}

void ship(const Options& options) {
  const bake::BoardFile board = bake::find_board(options.target);
  check_board(board, options.firmware.sends_recording);
  const fs::path project = find_game(options.folder);
  check_outputs(options, board, project);
  for (const std::string& file : {options.output, options.elf}) host::make_way_for(file);
  host::OutputFile output(options.output);  // A wrong path should not cost a whole build.
  const KeptBuild build(options.build_folder);
  const Firmware firmware =
      build_rp2040_firmware(project, bake::spec_header(board, options.firmware), build.path());
  check_outputs(options, board, project, firmware);  // Only a build finds what lies elsewhere.
  if (firmware.has_network) {
    warn_of_missing_network(options.firmware.sends_recording,
                            board.spec().serial.rx != board::no_pin);
  }

  const std::size_t room = board.spec().flash_bytes - save_bytes;
  const auto kib = [](std::size_t bytes) { return std::to_string((bytes + 1023) / 1024) + " KiB"; };
  if (firmware.flash.size() > room) {
    throw host::Failure("the game takes " + kib(firmware.flash.size()) + " of flash, and " +
                        board.name() + " has " + kib(room) +
                        " beside its saves; 'kohaku pack' lists what each asset costs");
  }
  if (!options.elf.empty()) host::write_file(options.elf, firmware.elf);
  output.write(rp2040_uf2(firmware.flash));
  output.commit();
  std::cout << "Wrote " << options.output << ", which takes " << kib(firmware.flash.size())
            << " of " << kib(room) << ". Start the board as a USB drive, and copy it there.\n";
}

std::function<void()> define(host::Flags& flags) {
  const auto options = std::make_shared<Options>();
  bake::FirmwareOptions& firmware = options->firmware;
  flags.required("folder", "DIR", options->folder, game_folder_help);
  flags.required("--for", "BOARD", options->target, "An RP2040 board's name or file");
  flags.required("-o,--output", "FILE", options->output, "The UF2 file");
  flags.each(
      "--set", "KEY=VALUE",
      [&](const std::string& typed) { firmware.settings.push_back(host::parse_setting(typed)); },
      "A setting of the game; repeatable");
  flags.integer("--fps", firmware.fps, 1, 240, "The highest frame rate; by default the board's");
  flags.toggle("--send-recording", firmware.sends_recording,
               "The board sends its recording on its serial line, for --follow");
  flags.text("--elf", "FILE", options->elf, "Also write the program for a debugger");
  flags.text("--build-dir", "DIR", options->build_folder, "By default in ~/.cache/kohaku");
  return [options] { ship(*options); };
}

const host::Registered<Command> registered({"ship",
                                            "Builds a game as one file to drop on an RP2040 board",
                                            define});

}  // namespace
}  // namespace kohaku::tool
