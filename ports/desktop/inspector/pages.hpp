// What the inspector's window shows.
#pragma once

#include <kohaku/ecs/entity.hpp>

#include "session.hpp"

namespace kohaku::desktop {

/// What the user has picked. It lasts while the window is closed.
struct Picks {
  std::size_t page = 0;
  Entity entity{};
  const Storage* component = nullptr;  ///< Only entities that have it are listed.
  bool show_damage = true;
};

void show_time_bar(Session& session, Picks& picks);
void show_entities(Session& session, Picks& picks);
void show_resources(Session& session, Picks& picks);
void show_systems(Session& session, Picks& picks);
void show_memory(Session& session, Picks& picks);

}  // namespace kohaku::desktop
