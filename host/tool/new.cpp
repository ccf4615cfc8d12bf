#include <algorithm>
#include <array>
#include <cctype>
#include <iostream>
#include <kohaku/host/failure.hpp>
#include <memory>

#include "tool/command.hpp"
#include "tool/installation.hpp"

namespace kohaku::tool {
namespace {

namespace fs = std::filesystem;

/// A folder of templates/ that holds a game.
struct GameTemplate {
  const char* name;
  const char* name_in_source;  ///< In its `KOHAKU_GAME` line.
  const char* how_to_play;
};

/// The first is the default.
constexpr std::array game_templates{
    GameTemplate{"starter", "starter", "Walk with the arrow keys, and collect what glitters."},
    GameTemplate{"platformer", "platformer_starter",
                 "Run with the arrow keys and jump with Space. Up climbs, reads and enters."},
};

std::string template_names() {
  std::string names;
  for (const GameTemplate& each : game_templates)
    names.append(names.empty() ? "" : ", ").append(each.name);
  return names;
}

const GameTemplate& template_named(const std::string& name) {
  for (const GameTemplate& each : game_templates) {
    if (name == each.name) return each;
  }
  throw host::UsageFailure("there is no template '" + name + "'; try one of: " + template_names());
}

bool is_plain(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter == '-';
}

/// Names that CMake, Ninja or Kohaku use themselves.
bool is_reserved(const std::string& name) {
  constexpr std::array taken{"all",  "clean",      "help",       "install",    "package",
                             "test", "preinstall", "depend",     "edit_cache", "rebuild_cache",
                             "host", "Makefile",   "CMakeFiles", "Testing"};
  return std::ranges::find(taken, name) != taken.end() || name.starts_with("kohaku_") ||
         name == "kohaku" || name.starts_with('-') || name.starts_with('_') || name.empty();
}

/// A name that is safe in CMake, C++ and a shell.
std::string target_name(std::string name) {
  std::ranges::replace_if(name, [](char letter) { return !is_plain(letter); }, '_');
  return is_reserved(name) ? "game_" + name : name;
}

/// The folder's own name, if it differs only by spaces, dots or letters beyond ASCII.
std::string program_name(const std::string& name) {
  const bool harmless = std::ranges::all_of(name, [](char letter) {
    return is_plain(letter) || letter == ' ' || letter == '.' ||
           static_cast<unsigned char>(letter) >= 0x80;
  });
  return harmless && !is_reserved(name) ? name : target_name(name);
}

std::string name_field(const std::string& name) { return ".name = \"" + name + "\""; }

void make_game(const std::string& typed, const GameTemplate& game) {
  const std::string name = (fs::absolute(typed) / "").lexically_normal().parent_path().filename();
  const std::string target = target_name(name);
  const std::string program = program_name(name);
  const std::string rename = "if(NOT CMAKE_CROSSCOMPILING)\n  set_target_properties(" + target +
                             " PROPERTIES OUTPUT_NAME \"" + program + "\")\nendif()\n";
  FileSet files;
  files.add_folder(shared(std::string("templates/") + game.name), "",
                   {{name_field(game.name_in_source), name_field(program)}});
  files.add_folder(shared("templates/project"), "",
                   {{"@TARGET@", target},
                    {"@PROGRAM@", program},
                    {"@HOW_TO_PLAY@", game.how_to_play},
                    {"@RENAME@", program == target ? "" : rename}});
  files.write_new(typed);
  std::cout << "Made " << program << " in " << typed << ". In that folder:\n\n"
            << "  cmake --preset desktop && cmake --build --preset desktop\n"
            << "  \"build/desktop/" << program << "\"\n";
}

std::function<void()> define(host::Flags& flags) {
  const auto folder = std::make_shared<std::string>();
  flags.required("folder", "DIR", *folder, "Where; the game is named after it");
  const auto chosen = std::make_shared<std::string>(game_templates[0].name);
  flags.text("--template", "NAME", *chosen,
             "The game to start from: " + template_names() + ". By default the first");
  return [folder, chosen] { make_game(*folder, template_named(*chosen)); };
}

const host::Registered<Command> registered({"new", "Writes a small complete game to change",
                                            define});

}  // namespace
}  // namespace kohaku::tool
