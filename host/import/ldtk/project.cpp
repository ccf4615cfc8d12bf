#include "import/ldtk/project.hpp"

#include <array>
#include <set>

#include "import/json_outline.hpp"
#include "import/ldtk/values.hpp"

namespace kohaku::bake::ldtk {
namespace {

constexpr std::size_t largest_file = std::size_t{256} << 20U;
constexpr std::size_t most_levels = 16384;
constexpr std::size_t most_layers = 256;
constexpr int farthest_in_world = 1 << 30;

/// The lists that are read later, and those that only the editor needs.
constexpr std::array<std::string_view, 10> long_lists{
    "layerInstances", "gridTiles",        "autoLayerTiles", "intGridCsv", "entityInstances",
    "intGrid",        "realEditorValues", "autoRuleGroups", "toc",        "__neighbours"};

/// `taken` has the names of the maps so far.
World read_world(const Node& world, const std::string& name, const std::string& project,
                 std::set<std::string>& taken) {
  enum Layout : std::uint8_t { free, on_grid, in_row, in_column };
  const Node* given = world.fields().find("worldLayout");
  const std::size_t layout =
      given != nullptr ? given->one_of({"Free", "GridVania", "LinearHorizontal", "LinearVertical"})
                       : std::size_t{free};
  World result{name, {}};
  Rect before;
  for (const Node& level : list_of(world, "levels")) {
    if (taken.size() == most_levels) level.fail("the project is over the limit of 16384 levels");
    const Node& identifier = level.at("identifier");
    if (identifier.text().empty()) identifier.fail("a level needs an identifier");
    std::string map = project + "/" + identifier.text();
    if (taken.contains(map)) map = name + "/" + identifier.text();
    if (!taken.insert(map).second) {
      identifier.fail("there is already a level named " + in_quotes(identifier.text()));
    }

    Rect area{integer_of(level, "worldX", 0, -farthest_in_world, farthest_in_world),
              integer_of(level, "worldY", 0, -farthest_in_world, farthest_in_world),
              level.at("pxWid").integer(1, farthest), level.at("pxHei").integer(1, farthest)};
    // In a linear layout the file gives only the order.
    if (layout == in_row) area = {before.right(), 0, area.width, area.height};
    if (layout == in_column) area = {0, before.bottom(), area.width, area.height};
    result.levels.push_back({&level, identifier.text(), map, area});
    before = area;
  }
  return result;
}

}  // namespace

Node read_outline(const Source& file) {
  if (file.bytes().size() > largest_file)
    file.fail("the file is over the limit of 256 MiB for LDtk");
  if (file.text().empty()) file.fail("the file is empty");
  return outline_json(file, long_lists);
}

std::vector<Node> read_layers(const Node& level) {
  std::vector<Node> layers;
  each_item(level, "layerInstances", [&](const Node& layer) {
    if (layers.size() == most_layers) layer.fail("the level is over the limit of 256 layers");
    layers.push_back(layer);
  });
  std::ranges::reverse(layers);
  return layers;
}

void each_item(const Node& layer, std::string_view list,
               const std::function<void(const Node&)>& visit) {
  if (const Node* found = layer.fields().find(list)) each_json_item(*found, long_lists, visit);
}

Project::Project(const Import& import)
    : root_(read_outline(import.source())),
      layers_(index("layers")),
      entities_(index("entities")),
      tilesets_(index("tilesets")) {
  if (const Node* version = root_.find("jsonVersion")) {
    if (!version->text().starts_with("1.") && !version->text().starts_with("0.")) {
      version->fail("LDtk " + in_quotes(version->text()) + " is not supported; expected 1.x");
    }
  }
  const std::string name = import.name();
  const std::span<const Node> listed = list_of(root_, "worlds");
  std::set<std::string> taken;
  if (listed.empty()) worlds_.push_back(read_world(root_, name, name, taken));
  for (const Node& world : listed) {
    const std::string own = listed.size() == 1 ? name : name + "/" + text_of(world, "identifier");
    worlds_.push_back(read_world(world, own, name, taken));
  }
  for (const World& world : worlds_) {
    for (const Level& level : world.levels) {
      levels_.push_back(&level);
      by_iid_.emplace(text_of(*level.outline, "iid"), &level);
    }
  }
}

const Level* Project::find_level(const std::string& iid) const {
  const auto found = by_iid_.find(iid);
  return found != by_iid_.end() ? found->second : nullptr;
}

const Node* Project::find(const ByUid& known, const Node* uid) {
  const auto found = uid != nullptr ? known.find(uid->integer()) : known.end();
  return found != known.end() ? found->second : nullptr;
}

Project::ByUid Project::index(std::string_view kind) const {
  ByUid known;
  for (const Node& definition : list_of(definitions(), kind)) {
    known.emplace(definition.at("uid").integer(), &definition);
  }
  return known;
}

}  // namespace kohaku::bake::ldtk
