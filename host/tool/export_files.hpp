// What every kind of export has in common.
#pragma once

#include "tool/exports.hpp"
#include "tool/game_build.hpp"
#include "tool/installation.hpp"

namespace kohaku::tool {

/// The public headers in `to`/kohaku, and the sources that the game can need in `to`/engine.
void add_engine(FileSet& files, const BuiltGame& game, const std::filesystem::path& to);
/// The baked assets in `to`, and the game's sources in `to`/game.
void add_game(FileSet& files, const BuiltGame& game, const std::filesystem::path& to);

/// Replaces an earlier export's own files, and nothing else. Throws, having written nothing, if
/// another file is in the way, or one of those is an input of this export.
void write_sources(FileSet sources, const Export& wanted, const BuiltGame& game);
/// For files that are the user's to edit: writes those that do not exist.
void write_starters(const FileSet& starters, const std::filesystem::path& output);

}  // namespace kohaku::tool
