// The code that gives a map's objects their classes, properties and prefabs is large, and a board
// links it only if it can be needed.
//
// For maps without such objects, the generated assets.cpp has a weak `object_recipes` that gives
// null. The linker then has no reason to take object_recipes.cpp from the library, unless the
// program names `expect_any_pack`, which is there too. If it does take it, the real one wins.
#pragma once

#include <kohaku/prefab/detail/recipe.hpp>

namespace kohaku::detail {

struct ObjectRecipes {
  /// False for a mistake.
  bool (*furnish)(World& world, const Pack& pack, Entity entity, const Blueprint& blueprint,
                  Mistake& mistake);
};

[[nodiscard]] const ObjectRecipes* object_recipes();

}  // namespace kohaku::detail
