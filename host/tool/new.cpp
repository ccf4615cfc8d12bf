#include <algorithm>
#include <array>
#include <cctype>
#include <iostream>
#include <memory>

#include "tool/command.hpp"
#include "tool/installation.hpp"

namespace kohaku::tool {
namespace {

namespace fs = std::filesystem;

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

void make_game(const std::string& typed) {
  const std::string name = (fs::absolute(typed) / "").lexically_normal().parent_path().filename();
  const std::string target = target_name(name);
  const std::string program = program_name(name);
  const std::string rename = "if(NOT CMAKE_CROSSCOMPILING)\n  set_target_properties(" + target +
                             " PROPERTIES OUTPUT_NAME \"" + program + "\")\nendif()\n";
  FileSet files;
  files.add_folder(shared("templates/starter"), "",
                   {{".name = \"starter\"", ".name = \"" + program + "\""}});
  files.add_folder(shared("templates/project"), "",
                   {{"@TARGET@", target},
                    {"@PROGRAM@", program},
                    {"@RENAME@", program == target ? "" : rename}});
  files.write_new(typed);
  std::cout << "Made " << program << " in " << typed << ". In that folder:\n\n"
            << "  cmake --preset desktop && cmake --build --preset desktop\n"
            << "  \"build/desktop/" << program << "\"\n";
}

std::function<void()> define(host::Flags& flags) {
  const auto folder = std::make_shared<std::string>();
  flags.required("folder", "DIR", *folder, "Where; the game is named after it");
  return [folder] { make_game(*folder); };
}

const host::Registered<Command> registered({"new", "Writes a small complete game to change",
                                            define});

}  // namespace
}  // namespace kohaku::tool
