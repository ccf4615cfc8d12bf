#pragma once

#include "import/ldtk/level_draft.hpp"

namespace kohaku::bake::ldtk {

/// Adds a layer of entities, as a layer of objects.
void add_entities(LevelDraft& draft, const Node& layer);

}  // namespace kohaku::bake::ldtk
