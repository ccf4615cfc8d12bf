// The fields of entities and levels, as custom properties.
#pragma once

#include "import/ldtk/level_draft.hpp"

namespace kohaku::bake::ldtk {

/// The cells in which a field's points are counted.
struct PointGrid {
  int side = 1;
  Point origin{};
};

/// The id of the object that the entity with that `iid` becomes. It depends on nothing else, so a
/// level can refer into another, and a saved id outlasts changes to the level.
[[nodiscard]] std::uint32_t object_id_of(const std::string& iid);

/// One for each of the owner's fields that is not null.
[[nodiscard]] std::vector<Element> properties_of(LevelDraft& draft, const Node& owner,
                                                 const PointGrid& grid);

}  // namespace kohaku::bake::ldtk
