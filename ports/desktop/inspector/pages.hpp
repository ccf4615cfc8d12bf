// What the inspector's window shows.
#pragma once

#include <kohaku/ecs/entity.hpp>

#include "inspection.hpp"

namespace kohaku::desktop {

/// What the user has picked. It lasts while the window is closed.
struct Picks {
  std::size_t page = 0;
  Entity entity{};
  const Storage* component = nullptr;  ///< Only entities that have it are listed.
  bool show_damage = true;
};

void show_time_bar(Inspection& inspection, Picks& picks);
void show_entities(Inspection& inspection, Picks& picks);
void show_resources(Inspection& inspection, Picks& picks);
void show_systems(Inspection& inspection, Picks& picks);
void show_memory(Inspection& inspection, Picks& picks);
/// Only in a network match.
void show_network(Inspection& inspection, Picks& picks);

}  // namespace kohaku::desktop
