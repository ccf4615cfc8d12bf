#include "import/tiled/project.hpp"

#include <algorithm>
#include <kohaku/host/failure.hpp>

namespace kohaku::bake::tiled {

namespace fs = std::filesystem;

namespace {

/// A project often lies at the top of a game's repository, with the asset folder some way below.
constexpr int levels_above_assets = 3;

/// Whether one of the project's folders holds the map.
bool holds(const Source& project, const fs::path& map) {
  const Node* root = project.try_json();
  const Node* folders = root != nullptr ? root->find("folders") : nullptr;
  return folders != nullptr && std::ranges::any_of(folders->items, [&](const Node& folder) {
           const fs::path base = fs::absolute(project.path()).parent_path() / folder.name;
           const fs::path way = map.lexically_relative(base.lexically_normal());
           return !way.empty() && *way.begin() != "..";
         });
}

const Source* find_project(Import& import) {
  const fs::path map = fs::absolute(import.source().path()).lexically_normal();
  const fs::path root = (fs::absolute(import.root()) / "").lexically_normal().parent_path();
  int above = 0;
  for (fs::path folder = map.parent_path(); above <= levels_above_assets;
       folder = folder.parent_path()) {
    // Much else changes in the folders above the assets, so they are not watched.
    if (above == 0) note(import.result().dependencies, folder);
    for (const fs::path& file : import.files_in(folder, ".tiled-project")) {
      const Source& project = import.consult(file);
      if (above == 0 || holds(project, map)) return &project;
    }
    if (!folder.has_relative_path()) break;
    if (above > 0 || folder == root) ++above;
  }
  return nullptr;
}

void add_type(Project& project, const Node& type) {
  const std::string& name = type.at("name").text();
  if (const Node* members = type.find("members")) {
    const Node* uses = type.find("useAs");
    const Element defaults{type.source, type.offset, "class", {}, {read_json_properties(*members)}};
    for (const char* use : {"map", "layer", "tile", "object", "property"}) {
      if (uses == nullptr ||
          std::ranges::find(uses->items, use, &Node::name) != uses->items.end()) {
        project.classes.emplace(std::pair(name, use), defaults);
      }
    }
  } else if (const Node* values = type.find("values")) {
    Enumeration& enumeration = project.enumerations[name];
    enumeration.are_flags = type.flag("valuesAsFlags", false);
    for (const Node& value : values->list()) enumeration.values.push_back(value.text());
  }
}

}  // namespace

Project read_project(Import& import) {
  Project project;
  try {
    const Source* file = find_project(import);
    const Node* types = file != nullptr ? file->json().find("propertyTypes") : nullptr;
    if (types == nullptr) return {};
    for (const Node& type : types->list()) add_type(project, type);
  } catch (const host::Failure& failure) {
    import.warn(std::string("its project's classes and enumerations are left out: ") +
                failure.what());
    return {};
  }
  return project;
}

}  // namespace kohaku::bake::tiled
