// kohaku export --for esp-idf: a project with two components of Kohaku's, and the user's `main`.
#include <algorithm>
#include <kohaku/host/failure.hpp>

#include "board/chips.hpp"
#include "common/files.hpp"
#include "tool/export_files.hpp"
#include "tool/exports.hpp"

namespace kohaku::tool {
namespace {

namespace fs = std::filesystem;
using board::Chip;

constexpr const char* engine_folder = "components/kohaku";
constexpr const char* board_settings_file = "components/kohaku/board.defaults";
/// Where templates/esp-idf's partition table starts the program.
constexpr std::uint32_t program_offset = 0x10000;

struct Target {
  Chip chip;
  const char* name;
  int megahertz;
  const char* oldest_idf;
};
constexpr std::array targets{
    Target{Chip::esp32, "esp32", 240, "5.3"}, Target{Chip::esp32_s3, "esp32s3", 240, "5.3"},
    Target{Chip::esp32_c3, "esp32c3", 160, "5.3"}, Target{Chip::esp32_s31, "esp32s31", 320, "6.2"}};

const Target* find_target(Chip chip) {
  const auto* found = std::ranges::find(targets, chip, &Target::chip);
  return found != targets.end() ? found : nullptr;
}

std::string suitable_boards() {
  std::string names;
  for (const std::string& name : bake::board_names()) {
    if (find_target(bake::find_board(name).spec().chip) != nullptr) names += name + ", ";
  }
  return names + "or a board file with an Espressif chip";
}

const Target& target_for(const bake::BoardFile& file) {
  const board::Spec& spec = file.spec();
  const std::string subject = "the board '" + file.name() + "'";
  const Target* target = find_target(spec.chip);
  if (target == nullptr) {
    throw host::UsageFailure(subject + " has an " + bake::name_of(spec.chip) +
                             ", for which ESP-IDF cannot build; use --for arduino, or name " +
                             suitable_boards());
  }
  if (!file.package().empty() && spec.chip != Chip::esp32_s31) {
    throw host::Failure(subject + " uses the Mosaico's package, which needs an esp32_s31");
  }
  const bool wants_package = spec.touch.kind == board::Touch::Kind::provided ||
                             spec.sound.kind == board::Sound::Kind::provided;
  if (wants_package && file.package().empty()) {
    throw host::Failure(subject +
                        " says that its touch or sound is Provided, but its panel names " +
                        "no package that could provide it");
  }
  return *target;
}

std::string board_settings(const bake::BoardFile& file, const Target& target) {
  std::string text = "# From the board's file.\n";
  text += "CONFIG_IDF_TARGET=\"" + std::string(target.name) + "\"\n";
  text += "CONFIG_ESP_DEFAULT_CPU_FREQ_MHZ_" + std::to_string(target.megahertz) + "=y\n";
  text += "CONFIG_ESPTOOLPY_FLASHSIZE_" + std::to_string(file.spec().flash_bytes >> 20U) + "MB=y\n";
  // Code and pictures are read from flash, which only this chip would run at half that speed.
  if (target.chip == Chip::esp32) text += "CONFIG_ESPTOOLPY_FLASHFREQ_80M=y\n";
  if (!file.package().empty())
    text += "CONFIG_BSP_DISPLAY_ENABLE=y\nCONFIG_BSP_CO5300_ENABLE_TE=y\n";
  return text;
}

/// ESP-IDF reads defaults only for what `sdkconfig` does not say, and a build folder keeps its
/// chip. Both may hold the user's work, so neither is removed for them.
void refuse_stale_configuration(const fs::path& output, const std::string& settings) {
  const fs::path earlier = output / board_settings_file;
  if (fs::exists(earlier) && host::read_file(earlier) == settings) return;
  std::string stale;
  if (fs::exists(output / "sdkconfig")) stale = (output / "sdkconfig").string();
  if (fs::exists(output / "build/CMakeCache.txt")) {
    stale += (stale.empty() ? "" : " and ") + (output / "build").string();
  }
  if (stale.empty()) return;
  throw host::Failure(
      "the project was configured for a board with another chip, flash or package, "
      "so nothing was written; delete " +
      stale + ", or export to another folder");
}

/// Of the released component and project, only the parts that this board uses, so that no other
/// board has to download anything.
void add_port(FileSet& files, bool for_mosaico) {
  const auto copy = [&](const std::string& from, const fs::path& to) {
    files.add(engine_folder / to / fs::path(from).filename(),
              host::read_file(shared("ports/esp-idf/" + from)));
  };
  const auto copy_part = [&](const std::string& name) {
    copy("kohaku/include/kohaku/esp/" + name + ".hpp", "kohaku/esp");
    copy("kohaku/" + name + ".cpp", "port");
  };
  for (const fs::directory_entry& entry : fs::directory_iterator(shared("ports/esp-idf/board"))) {
    const std::string name = entry.path().filename();
    if (entry.is_regular_file() && (for_mosaico || name != "mosaico_package.cpp")) {
      copy("board/" + name, "port");
    }
  }
  files.add_folder(shared("ports/esp-idf/board/include"), engine_folder);
  copy("kohaku/check.hpp", "port");
  copy_part("nvs_store");
  copy_part("sound");
  if (!for_mosaico) return;
  copy_part("lcd_panel");
  copy("mosaico/main/mosaico.hpp", "port");
  copy("mosaico/main/idf_component.yml", "");
}

}  // namespace

void export_for_esp_idf(const Export& wanted) {
  if (!wanted.board) throw host::UsageFailure("--for esp-idf needs --board: " + suitable_boards());
  const bake::BoardFile& board = *wanted.board;
  const Target& target = target_for(board);
  const std::string settings = board_settings(board, target);
  refuse_stale_configuration(wanted.output, settings);

  const BuiltGame game = build_game_for(wanted);
  const bool for_mosaico = !board.package().empty();
  const FileSet::Words words{
      {"GAME_NAME", game.name},
      {"GAME_FLASH", std::to_string((board.spec().flash_bytes - program_offset) / 1024) + "K"},
      {"OLDEST_IDF", target.oldest_idf},
      {"PACKAGE_REQUIRES", for_mosaico ? "esp_lcd" : ""}};
  FileSet sources;
  sources.add_folder(shared("templates/esp-idf/sources"), "", words);
  sources.add(board_settings_file, settings);
  sources.add(fs::path(engine_folder) / "this_board.hpp", board_header(board, wanted, game));
  add_engine(sources, game, engine_folder);
  add_port(sources, for_mosaico);
  add_game(sources, game, "components/game");
  write_sources(std::move(sources), wanted, game);

  FileSet starters;
  starters.add_folder(shared("templates/esp-idf/starters"), "", words);
  write_starters(starters, wanted.output);
}

}  // namespace kohaku::tool
