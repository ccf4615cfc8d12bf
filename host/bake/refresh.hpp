#pragma once

#include <kohaku/ecs/world.hpp>
#include <kohaku/pack/pack.hpp>

namespace kohaku::bake {

/// Carries the changes between two packs' prefabs and maps over to the entities that came from
/// them. A field that reads the same in both keeps the value that the game has given it.
void refresh_entities(World& world, const Pack& before, const Pack& after);

}  // namespace kohaku::bake
