#pragma once

#include <kohaku/ecs/detail/components.hpp>

namespace kohaku::detail {

/// Calls the visitor for each column's role, from `first` on.
template <class OfComponents, class OfResource, class OfEvents>
void each_column(Column* first, OfComponents components, OfResource resource, OfEvents events) {
  for (Column* column = first; column != nullptr; column = column->next) {
    switch (column->storage->role) {
      case Role::component: components(static_cast<ComponentColumn&>(*column)); break;
      case Role::resource: resource(static_cast<ResourceColumn&>(*column)); break;
      case Role::event: events(static_cast<EventColumn&>(*column)); break;
    }
  }
}

/// Events come last in the list, so all from the first of them on are such.
template <class Visit>
void each_event_column(Column* first, Visit visit) {
  for (; first != nullptr; first = first->next) visit(static_cast<EventColumn&>(*first));
}

/// The visitor for a role that needs none.
inline constexpr auto pass = [](const Column& /*column*/) {};

}  // namespace kohaku::detail
