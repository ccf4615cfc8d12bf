// A `.world` file of Tiled becomes a `WorldMap`. Its maps remain assets of their own.
#include "import/tiled/world.hpp"

#include <kohaku/host/failure.hpp>
#include <kohaku/tilemap/world_map.hpp>
#include <regex>

#include "bake/raw.hpp"
#include "import/tiled/element.hpp"

namespace kohaku::bake::tiled {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t longest_pattern = 256;

int pixels_of(const Node& owner, std::string_view field, int fallback) {
  const Node* given = owner.find(field);
  return given != nullptr ? given->integer(-WorldMap::farthest, WorldMap::farthest) : fallback;
}

/// Older worlds leave a map's size to the map.
Size size_of_map(Import& import, const fs::path& file) {
  const Element map = read_document(import, import.consult(file), "map");
  const auto side = [&](const char* cells, const char* cell) {
    return map.integer(cells, 0, INT16_MAX, 0) * map.integer(cell, 0, INT16_MAX, 0);
  };
  return {side("width", "tilewidth"), side("height", "tileheight")};
}

void add_listed(Import& import, const Node& entry, std::vector<MapPlace>& places) {
  const Node& written = entry.at("fileName");
  const std::optional<fs::path> file = import.find(written.text(), import.source());
  if (!file || import.name_of(*file).starts_with("../")) {
    import.warn(written, "the map " + in_quotes(written.text()) +
                             " is left out of the world, since it is not in the asset folder");
    return;
  }
  Size size{pixels_of(entry, "width", 0), pixels_of(entry, "height", 0)};
  if (size.empty()) size = size_of_map(import, *file);
  places.push_back({import.name_of(*file),
                    {pixels_of(entry, "x", 0), pixels_of(entry, "y", 0), size.width, size.height}});
}

/// The two numbers in a file's name say where its map lies.
void add_matching(Import& import, const Node& pattern, std::vector<MapPlace>& places) {
  const Node& written = pattern.at("regexp");
  if (written.text().size() > longest_pattern) written.fail_expecting("at most 256 characters");
  const Point step{pixels_of(pattern, "multiplierX", 1), pixels_of(pattern, "multiplierY", 1)};
  const auto place = [&](const std::string& number, int multiplier, std::string_view offset) {
    const double pixel =
        parse_number(number).value_or(0) * multiplier + pixels_of(pattern, offset, 0);
    if (std::abs(pixel) > WorldMap::farthest) written.fail("this puts a map too far away");
    return static_cast<int>(pixel);
  };
  const fs::path folder = fs::absolute(import.source().path()).parent_path();
  note(import.result().dependencies, folder);
  try {
    const std::regex expression(written.text());
    if (expression.mark_count() != 2) written.fail_expecting("two groups, for x and y");
    for (const fs::path& file : import.files_in(folder)) {
      const std::string name = file.filename().string();
      std::smatch match;
      if (!std::regex_search(name, match, expression)) continue;
      places.push_back({import.name_of(file),
                        {place(match[1], step.x, "offsetX"), place(match[2], step.y, "offsetY"),
                         pixels_of(pattern, "mapWidth", std::abs(step.x)),
                         pixels_of(pattern, "mapHeight", std::abs(step.y))}});
    }
  } catch (const std::regex_error& error) {
    written.fail(std::string("this regular expression cannot be used: ") + error.what());
  }
}

const std::vector<Node>& items_of(const Source& world, std::string_view field) {
  static const std::vector<Node> none;
  const Node* list = world.json().fields().find(field);
  return list != nullptr ? list->list() : none;
}

Claim claim(const Source& file) {
  // Other programs have files of this extension too, which are not JSON.
  const auto has = [&](const char* word) { return file.text().find(word) != std::string::npos; };
  return claim_if(file.extension() == ".world" && (has("\"maps\"") || has("\"patterns\"")), file);
}

void bake(Import& import) {
  std::vector<MapPlace> places;
  for (const Node& entry : items_of(import.source(), "maps")) add_listed(import, entry, places);
  for (const Node& pattern : items_of(import.source(), "patterns")) {
    add_matching(import, pattern, places);
  }
  import.add(world_asset(import.name(), places));
}

Facts inspect(Import& import) {
  std::vector<Facts> maps;
  for (const Node& entry : items_of(import.source(), "maps")) {
    maps.push_back({{"file", entry.at("fileName").text()},
                    {"at", std::vector{pixels_of(entry, "x", 0), pixels_of(entry, "y", 0)}}});
  }
  std::vector<std::string> patterns;
  for (const Node& pattern : items_of(import.source(), "patterns")) {
    patterns.push_back(pattern.at("regexp").text());
  }
  return {{"kind", "world"}, {"maps", maps}, {"patterns", patterns}};
}

const host::Registered<Importer> registered({"Tiled world", claim, bake, inspect});

}  // namespace

Asset world_asset(std::string name, const std::vector<MapPlace>& places) {
  std::string data;
  for (const MapPlace& place : places) {
    append_raw(data, PlacedMap{Handle<Tilemap>::named(place.map), place.area});
  }
  if (!WorldMap::check(bytes_of(data))) {
    throw host::Failure("a map of the world " + in_quotes(name) + " lies beyond the limit of " +
                        std::to_string(WorldMap::farthest) + " pixels");
  }
  return {std::move(name),
          {WorldMap::tag, "kohaku::WorldMap", "kohaku/tilemap/world_map.hpp"},
          std::move(data)};
}

}  // namespace kohaku::bake::tiled
