// What the levels of a project share: images, what is said of tiles, and the names of solid things.
#pragma once

#include <set>

#include "import/ldtk/project.hpp"
#include "import/tiled/image_store.hpp"

namespace kohaku::bake::ldtk {

struct TileNotes {
  std::vector<const Node*> tags;  ///< The names of its enum values.
  const Node* custom_data = nullptr;
};

class Resources {
 public:
  /// Reads the options beside the project, if there are any.
  Resources(Import& import, const Project& project);

  [[nodiscard]] Import& import() { return import_; }
  [[nodiscard]] const Project& project() const { return project_; }
  [[nodiscard]] tiled::ImageStore& images() { return images_; }

  /// The image at a path from the project's file. If there is no such file, that is an error for
  /// one that is `needed`, and otherwise a warning and null.
  [[nodiscard]] const tiled::BakedImage* image_at(const Node& path, bool needed);
  /// Also null if the tileset has no file, as with the icons that are built into LDtk.
  [[nodiscard]] const tiled::BakedImage* image_of(const Node* tileset, bool needed);
  /// Null if nothing is said of that tile.
  [[nodiscard]] const TileNotes* notes_on(const Node& tileset, int id) const;

  /// Whether a layer, an IntGrid value, a group of them or a tile's tag of that name is solid.
  [[nodiscard]] bool is_solid(const std::string& identifier) const;

  /// True the first time that it is asked about a place, so that a warning is given once.
  [[nodiscard]] bool is_first_time(const Node& place) { return met_.insert(&place).second; }
  /// Counts the pixels of the images that are made for entities, which have a limit.
  void take_pixels(const Node& user, Size size);

 private:
  void read_options();

  Import& import_;
  const Project& project_;
  tiled::ImageStore images_;
  std::map<std::string, const tiled::BakedImage*> by_path_;
  std::map<std::pair<const Node*, int>, TileNotes> notes_;
  std::set<std::string> solid_;  ///< In lower case.
  std::set<const Node*> met_;
  std::int64_t made_pixels_ = 0;
};

}  // namespace kohaku::bake::ldtk
