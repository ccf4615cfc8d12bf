// An LDtk project becomes a `Tilemap` for each level, a `WorldMap` for each world, and the images
// of their tiles. Levels in files of their own are parts of it.
#include <kohaku/host/failure.hpp>
#include <kohaku/tilemap/tilemap.hpp>

#include "import/ldtk/level.hpp"
#include "import/ldtk/tile_layers.hpp"
#include "import/ldtk/values.hpp"
#include "import/render.hpp"
#include "import/tiled/map.hpp"
#include "import/tiled/picture.hpp"
#include "import/tiled/world.hpp"

namespace kohaku::bake::ldtk {
namespace {

enum class Kind : std::uint8_t { none, project, level };

/// This does not parse the file, which may be large or cut.
Kind kind_of(const Source& file) {
  if (!file.may_be_text()) return Kind::none;
  const std::string& text = file.text();
  const std::size_t start = text.find_first_not_of(" \t\n");
  if (start == std::string::npos || text[start] != '{') return Kind::none;
  const auto has = [&](const char* word) { return text.find(word) != std::string::npos; };
  // LDtk's schema, which projects keep beside them, has all of a project's words.
  if (has("\"$schema\"") && has("\"otherTypes\"")) return Kind::none;
  if (has("\"jsonVersion\"") && has("\"defs\"")) return Kind::project;
  return has("\"layerInstances\"") && has("\"pxWid\"") && !has("\"defs\"") ? Kind::level
                                                                           : Kind::none;
}

Claim claim_project(const Source& file) {
  return claim_if(kind_of(file) == Kind::project, file, {".ldtk"});
}

Claim claim_level(const Source& file) {
  return claim_if(kind_of(file) == Kind::level, file, {".ldtkl"});
}

void bake_level(Resources& resources, const Level& level, bool flat) {
  Import& import = resources.import();
  std::string data =
      tiled::bake_foreign_map(import, map_of(resources, level, flat), resources.images());
  import.add({level.map,
              {Tilemap::tag, "kohaku::Tilemap", "kohaku/tilemap/tilemap.hpp"},
              std::move(data)});
}

void bake(Import& import) {
  const Project project(import);
  Resources resources(import, project);
  for (const World& world : project.worlds()) {
    std::vector<tiled::MapPlace> places;
    for (const Level& level : world.levels) {
      bake_level(resources, level, false);
      places.push_back({level.map, level.area});
    }
    import.add(tiled::world_asset(world.name, places));
  }
}

std::vector<Facts> layers_of(const Node& level) {
  std::vector<Facts> layers;
  for (const Node& layer : read_layers(level)) {
    layers.push_back(
        {{"name", text_of(layer, "__identifier")}, {"type", text_of(layer, "__type")}});
  }
  return layers;
}

Facts inspect_project(Import& import) {
  const Project project(import);
  std::vector<std::string> worlds;
  std::vector<Facts> levels;
  for (const World& world : project.worlds()) {
    worlds.push_back(world.name);
    for (const Level& level : world.levels) {
      levels.push_back({{"frame", levels.size()},
                        {"name", level.identifier},
                        {"world", world.name},
                        {"position", std::vector{level.area.x, level.area.y}},
                        {"size", std::vector{level.area.width, level.area.height}}});
    }
  }
  const auto identifiers = [&](const char* kind) {
    std::vector<std::string> names;
    for (const Node& definition : list_of(project.definitions(), kind)) {
      names.push_back(text_of(definition, "identifier"));
    }
    return names;
  };
  return {{"kind", "ldtk-project"},
          {"version", text_of(project.root(), "jsonVersion")},
          {"worlds", worlds},
          {"levels", levels},
          {"layers", identifiers("layers")},
          {"entities", identifiers("entities")},
          {"tilesets", identifiers("tilesets")}};
}

Facts inspect_level(Import& import) {
  const Node level = read_outline(import.source());
  return {{"kind", "ldtk-level"},
          {"name", level.at("identifier").text()},
          {"size", std::vector{level.at("pxWid").integer(), level.at("pxHei").integer()}},
          {"layers", layers_of(level)}};
}

/// The editor cuts a level at its own rectangle, whatever the offsets of its layers.
host::Picture picture_of(Import& import, const Pack& pack, const Level& level) {
  const host::Picture framed = tiled::draw_map_picture(import, pack, level.map);
  const Rect offsets = pack.get(Handle<Tilemap>::named(level.map)).records().offsets.rect();
  host::Picture picture(level.area.size());
  for (int y = 0; y < picture.height(); ++y) {
    std::copy_n(&framed.at(-offsets.x, y - offsets.y), picture.width(), &picture.at(0, y));
  }
  return picture;
}

host::Picture draw(Import& import, const Pack& pack, int frame) {
  const Project project(import);
  if (project.levels().empty()) import.source().fail("the project has no levels");
  check_frame(import.source(), frame, static_cast<int>(project.levels().size()));
  const Level& level = *project.levels()[static_cast<std::size_t>(frame)];
  const auto shrinks = [](const Node& layer) { return Parallax::of(&layer).scaling; };
  if (std::ranges::none_of(list_of(project.definitions(), "layers"), shrinks)) {
    return picture_of(import, pack, level);
  }

  // A picture has no parallax, but the pack's layers were shrunk for it. So this bakes them anew.
  Import again(import.source(), import.root());
  again.draws_objects = import.draws_objects;
  Resources resources(again, project);
  bake_level(resources, level, true);
  PackWriter writer;
  for (Asset& asset : again.result().assets) writer.add(std::move(asset));
  const std::string bytes = writer.bytes();
  Pack flat;
  host::require(flat.open(bytes_of(bytes)));
  return picture_of(import, flat, level);
}

const host::Registered<Importer> projects({"LDtk project", claim_project, bake, inspect_project,
                                           draw, always_secondary});
const host::Registered<Importer> levels({"LDtk level", claim_level, nullptr, inspect_level});

}  // namespace
}  // namespace kohaku::bake::ldtk
