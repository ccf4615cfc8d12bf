// A map from Tiled becomes a `Tilemap`, and the images of its tiles. Tilesets and templates are
// parts of the maps that use them.
#include <algorithm>
#include <kohaku/tilemap/tilemap.hpp>

#include "import/render.hpp"
#include "import/tiled/map.hpp"
#include "import/tiled/picture.hpp"

namespace kohaku::bake::tiled {
namespace {

/// "map", "tileset", "template" or nothing, without parsing the file, which may be large or cut.
std::string kind_of(const Source& file) {
  const auto is_binary = [&] {
    return file.bytes().starts_with("\x89PNG") || file.bytes().starts_with("RIFF");
  };
  if (file.bytes().size() > largest_text || is_binary()) return {};
  const std::string& text = file.text();
  const auto has = [&](const char* word) { return text.find(word) != std::string::npos; };
  if (is_xml(file)) {
    if (has("<map") && has("tilewidth")) return "map";
    if (has("<template") && has("<object")) return "template";
    return has("<tileset") ? "tileset" : "";
  }
  if (text.find('{') == std::string::npos || text.find('{') > text.find('"')) return {};
  // Other editors' maps have a tile width and layers too.
  if (has("\"layers\"") && !has("\"orientation\"") && !has("\"tilesets\"")) return {};
  if (has("\"tilewidth\"")) return has("\"layers\"") ? "map" : "tileset";
  return has("\"template\"") && has("\"object\"") ? "template" : "";
}

Claim claim_map(const Source& file) {
  return claim_if(kind_of(file) == "map", file, {".tmx", ".tmj"});
}

/// Tiled's exports of a TMX file lie beside it, under its name, and are the same map.
void take_exports(Import& import) {
  if (!is_xml(import.source())) return;
  for (const char* extension : {".json", ".tmj", ".js"}) {
    const std::optional<std::filesystem::path> twin = import.beside(extension);
    if (twin && kind_of(import.consult(*twin)) == "map") static_cast<void>(import.read(*twin));
  }
}

void bake(Import& import) {
  take_exports(import);
  std::string data = bake_map(import, read_document(import, import.source(), "map"));
  import.add({import.name(),
              {Tilemap::tag, "kohaku::Tilemap", "kohaku/tilemap/tilemap.hpp"},
              std::move(data)});
}

void list_layers(const Element& group, std::vector<Facts>& layers) {
  for (const Element& layer : group.children) {
    if (layer.name == "group") list_layers(layer, layers);
    const Facts::Entry name{"name", layer.text("name")};
    if (layer.name == "layer") layers.push_back({name, {"holds", "tiles"}});
    if (layer.name == "imagelayer") layers.push_back({name, {"holds", "image"}});
    if (layer.name == "objectgroup") {
      layers.push_back({name,
                        {"holds", "objects"},
                        {"objects", std::ranges::count(layer.children, "object", &Element::name)}});
    }
  }
}

Fact size_of(const Element& element, const char* width, const char* height) {
  return std::vector{element.integer(width, 0, INT32_MAX, 0),
                     element.integer(height, 0, INT32_MAX, 0)};
}

Facts inspect_map(Import& import) {
  const Element map = read_document(import, import.source(), "map");
  check_orientation(map);
  std::vector<Facts> layers;
  list_layers(map, layers);
  std::vector<std::string> tilesets;
  for (const Element& child : map.children) {
    if (child.name == "tileset") tilesets.push_back(child.text("source", child.text("name")));
  }
  return {{"kind", "map"},
          {"size", size_of(map, "width", "height")},
          {"tile_size", size_of(map, "tilewidth", "tileheight")},
          {"infinite", map.flag("infinite", false)},
          {"tilesets", tilesets},
          {"layers", layers}};
}

host::Picture draw(Import& import, const Pack& pack, int frame) {
  check_frame(import.source(), frame, 1);
  return draw_map_picture(import, pack, import.name());
}

std::string kind_of_part(const Source& file) {
  std::string kind = kind_of(file);
  if (!kind.empty()) return kind;
  return file.extension() == ".tx" || file.extension() == ".tj" ? "template" : "tileset";
}

Claim claim_part(const Source& file) {
  const std::string kind = kind_of(file);
  return claim_if(kind == "tileset" || kind == "template", file, {".tsx", ".tsj", ".tx", ".tj"});
}

Facts inspect_part(Import& import) {
  const std::string kind = kind_of_part(import.source());
  const Element part = read_document(import, import.source(), kind);
  if (kind == "template") return {{"kind", kind}};
  return {{"kind", kind},
          {"name", part.text("name")},
          {"tile_size", size_of(part, "tilewidth", "tileheight")},
          {"tiles", part.integer("tilecount", 0, INT32_MAX, 0)}};
}

const host::Registered<Importer> maps({"Tiled map", claim_map, bake, inspect_map, draw});
const host::Registered<Importer> parts({"Tiled tileset or template", claim_part, nullptr,
                                        inspect_part});

}  // namespace
}  // namespace kohaku::bake::tiled
