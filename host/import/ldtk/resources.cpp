#include "import/ldtk/resources.hpp"

#include "bake/images.hpp"
#include "bake/utf8.hpp"
#include "common/suggest.hpp"
#include "import/ldtk/values.hpp"

namespace kohaku::bake::ldtk {
namespace {

/// All that the option `solid` can name, in lower case.
std::vector<std::string> identifiers_in(const Node& definitions) {
  std::vector<std::string> names;
  const auto add = [&](const std::string& name) { names.push_back(lower_case(name)); };
  for (const Node& layer : list_of(definitions, "layers")) {
    const std::string name = text_of(layer, "identifier");
    add(name);
    for (const Node& group : list_of(layer, "intGridValuesGroups")) {
      add(text_of(group, "identifier"));
    }
    for (const Node& value : list_of(layer, "intGridValues")) {
      add(text_of(value, "identifier"));
      add(name + "." + std::to_string(integer_of(value, "value")));
    }
  }
  for (const Node& tileset : list_of(definitions, "tilesets")) {
    for (const Node& tag : list_of(tileset, "enumTags")) add(text_of(tag, "enumValueId"));
  }
  return names;
}

}  // namespace

Resources::Resources(Import& import, const Project& project)
    : import_(import),
      project_(project),
      images_(import),
      solid_{"solid",     "solids",     "wall",     "walls",
             "collision", "collisions", "collider", "colliders"} {
  read_options();
  for (const Node& tileset : list_of(project.definitions(), "tilesets")) {
    for (const Node& tag : list_of(tileset, "enumTags")) {
      for (const Node& id : list_of(tag, "tileIds")) {
        notes_[{&tileset, id.integer()}].tags.push_back(&tag.at("enumValueId"));
      }
    }
    for (const Node& entry : list_of(tileset, "customData")) {
      notes_[{&tileset, entry.at("tileId").integer()}].custom_data = entry.find("data");
    }
  }
}

void Resources::read_options() {
  const Source& project = import_.source();
  const auto file = import_.find(project.path().filename().string() + ".ron", project);
  if (!file) return;
  const Node& options = import_.read(*file).ron();
  import_.warn_of_unknown_fields(options, {"solid"});
  const Node* names = options.find("solid");
  if (names == nullptr) return;
  const std::vector<std::string> known = identifiers_in(project_.definitions());
  solid_.clear();
  for (const Node& name : names->list()) {
    const std::string& wanted = *solid_.insert(lower_case(name.text())).first;
    if (std::ranges::find(known, wanted) != known.end()) continue;
    import_.warn(name, "the project has no layer, value, group or tag " + in_quotes(name.text()) +
                           host::did_you_mean(wanted, known));
  }
}

const tiled::BakedImage* Resources::image_at(const Node& path, bool needed) {
  const auto [known, is_new] = by_path_.try_emplace(path.text());
  if (known->second != nullptr || (!is_new && !needed)) return known->second;
  // A path is from the project's file, even if it stands in a level's own.
  const Source& project = import_.source();
  if (const auto file = import_.find(path.text(), project)) {
    return known->second = &images_.of_file(*file);
  }
  if (needed) static_cast<void>(import_.resolve(path));
  import_.warn(path, "cannot find the file " + in_quotes(path.text()) + ", so it is not drawn");
  return nullptr;
}

const tiled::BakedImage* Resources::image_of(const Node* tileset, bool needed) {
  const Node* path = tileset != nullptr ? tileset->find("relPath") : nullptr;
  return path != nullptr && !path->text().empty() ? image_at(*path, needed) : nullptr;
}

const TileNotes* Resources::notes_on(const Node& tileset, int id) const {
  const auto found = notes_.find({&tileset, id});
  return found != notes_.end() ? &found->second : nullptr;
}

bool Resources::is_solid(const std::string& identifier) const {
  return !identifier.empty() && solid_.contains(lower_case(identifier));
}

void Resources::take_pixels(const Node& user, Size size) {
  made_pixels_ += std::int64_t{size.width} * size.height;
  if (made_pixels_ > most_pixels || std::max(size.width, size.height) > Image::largest_side) {
    user.fail(
        "the entities' repeated tiles are over the limit of 16384 pixels a side, or 64 Mi in all");
  }
}

}  // namespace kohaku::bake::ldtk
