// An LDtk project: its definitions, and an outline of its worlds and levels.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "import/importer.hpp"

namespace kohaku::bake::ldtk {

struct Level {
  const Node* outline = nullptr;  ///< As it stands in the project's file.
  std::string identifier;
  std::string map;  ///< The name of its asset.
  Rect area;        ///< In its world.
};

struct World {
  std::string name;  ///< Of its asset.
  std::vector<Level> levels;
};

/// Parses a project or a level's file, but for its layers, which may be vast.
[[nodiscard]] Node read_outline(const Source& file);
/// Parses a level's layers from the bottom up, but for their long lists.
[[nodiscard]] std::vector<Node> read_layers(const Node& level);
/// Parses the items of one of a layer's long lists, one at a time.
void each_item(const Node& layer, std::string_view list,
               const std::function<void(const Node&)>& visit);

/// It reads no file but the import's own.
class Project {
 public:
  explicit Project(const Import& import);
  /// Its levels and definitions point into it.
  Project(const Project&) = delete;
  Project& operator=(const Project&) = delete;

  [[nodiscard]] const Node& root() const { return root_; }
  [[nodiscard]] const Node& definitions() const { return root_.at("defs"); }
  [[nodiscard]] const std::vector<World>& worlds() const { return worlds_; }
  /// Of all worlds, in the file's order.
  [[nodiscard]] const std::vector<const Level*>& levels() const { return levels_; }

  // These give null if there is no such one. `uid` may be null.

  [[nodiscard]] const Level* find_level(const std::string& iid) const;
  [[nodiscard]] const Node* find_layer(const Node* uid) const { return find(layers_, uid); }
  [[nodiscard]] const Node* find_entity(const Node* uid) const { return find(entities_, uid); }
  [[nodiscard]] const Node* find_tileset(const Node* uid) const { return find(tilesets_, uid); }

 private:
  using ByUid = std::map<int, const Node*>;

  [[nodiscard]] static const Node* find(const ByUid& known, const Node* uid);
  [[nodiscard]] ByUid index(std::string_view kind) const;

  Node root_;
  ByUid layers_;
  ByUid entities_;
  ByUid tilesets_;
  std::vector<World> worlds_;
  std::vector<const Level*> levels_;
  std::map<std::string, const Level*> by_iid_;
};

}  // namespace kohaku::bake::ldtk
