#include "tool/export_files.hpp"
#include "tool/exports.hpp"

namespace kohaku::tool {

void export_library(const Export& wanted) {
  const BuiltGame game = build_game_for(wanted);
  const FileSet::Words words{{"GAME_NAME", game.name}, {"GAME_MEMORY", game.board_memory}};
  FileSet sources;
  add_engine(sources, game, "src");
  add_game(sources, game, "src");
  sources.add_folder(shared("ports/arduino/include"), "src");
  sources.add_folder(shared("templates/library/src"), "src", words);
  write_sources(std::move(sources), wanted, game);

  FileSet starters;
  starters.add_folder(shared("templates/library"), "", words);
  // Not a header: some Arduino cores take compiler options from a sketch's file of this name.
  starters.add("examples/" + game.name + "/build_opt.h", "-fsigned-char\n");
  write_starters(starters, wanted.output);
}

}  // namespace kohaku::tool
