// An asset folder that starts with the tests' tilesets, and a game that runs on what it bakes to.
#pragma once

#include <kohaku/testing.hpp>
#include <kohaku/tilemap/level.hpp>

#include "bake/trial.hpp"
#include "common/files.hpp"
#include "import/folder.hpp"
#include "prefab/thing.hpp"
#include "support/support.hpp"

namespace kohaku::test {

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  EXPECT_NE(text.find(from), std::string::npos) << from;
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

/// A map of 8 x 8 pixel tiles. '.' is empty, and a digit is that global id of tiles.tsx: 1 is
/// plain, 2 solid, 3 solid in its lowest three rows, and 6 animated.
inline std::string map_text(const std::vector<std::string>& rows, const std::string& more = "",
                            const std::string& layer_attributes = "") {
  std::string cells;
  for (const std::string& row : rows) {
    for (const char cell : row) cells += {cell == '.' ? '0' : cell, ','};
  }
  return "<map orientation='orthogonal' tilewidth='8' tileheight='8' width='" +
         std::to_string(rows[0].size()) + "' height='" + std::to_string(rows.size()) +
         "'>\n<tileset firstgid='1' source='tiles.tsx'/>\n<layer name='ground' " +
         layer_attributes + "><data encoding='csv'>" + cells + "</data></layer>\n" + more +
         "</map>";
}

class Project : public Folder {
 public:
  static constexpr auto map = Handle<Tilemap>::named("map");

  Project() {
    static_cast<void>(storage_of<Thing, Role::component>());
    for (const char* name : {"tiles.tsx", "tiles.png", "tall.png", "sign.png", "thing.tx"})
      copy(name, name);
  }

  /// Starts with the files of that folder instead.
  explicit Project(const std::filesystem::path& folder) {
    std::filesystem::copy(folder, path(), std::filesystem::copy_options::recursive);
  }

  void copy(const std::string& fixture, const std::string& name) const {
    write(name, host::read_file(source("tests/tiled/maps/" + fixture)));
  }

  /// Throws the first error.
  const Pack& bake() {
    const bake::BakedFolder baked = bake::FolderBaker(path()).bake();
    if (!baked.errors.empty()) throw host::Failure(baked.errors.front());
    warnings = baked.warnings;
    bytes_ = baked.pack.bytes();
    host::require(pack_.open(bytes_of(bytes_)));
    return pack_;
  }
  Tilemap bake_map(const std::string& text) {
    write("map.tmx", text);
    return bake().get(map);
  }
  /// What the build would say.
  std::string fault() {
    const std::vector<bake::Fault> faults = bake::find_faults(bake(), &warnings);
    return faults.empty() ? "" : faults.front().message;
  }
  Game game(void (*build)(App&)) {
    bake();
    return {.name = "test", .build = build, .pack = bytes_of(bytes_)};
  }

  std::vector<std::string> warnings;

 private:
  std::string bytes_;
  Pack pack_;
};

/// Shows the map in a view of 32 x 24.
inline void show_map(App& app) {
  app.display({.view = {32, 24}, .background = Color::hex(0xFF00FF)});
  app.add(tilemaps);
  app.insert_resource(Level{.next = Project::map});
  app.insert_resource(Camera{.center = {16, 12}});
}

}  // namespace kohaku::test
