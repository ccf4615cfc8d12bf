// What a game with maps needs of this module even if it has no prefab. The other files bring tables
// with them that the linker cannot drop.
#include <kohaku/app/app.hpp>
#include <kohaku/prefab/prefab.hpp>
#include <kohaku/scene/parent.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

Status detail::Mistake::located() const {
  return Status(status.error(), file, ":", line, ": ", status.message());
}

void prefabs(App& app) {
  app.add(parents);
  app.make_service<detail::PrefabSource>(app.pack());
}

}  // namespace kohaku
