// Widgets for any reflected value.
#pragma once

#include <kohaku/ecs/entity.hpp>

#include "inspection.hpp"

namespace kohaku::desktop {

class ValueEditor {
 public:
  /// A click on a field that names an entity makes that the `selected` one.
  ValueEditor(Inspection& inspection, Entity& selected)
      : inspection_(inspection), selected_(selected) {}

  /// A row for each field of a component or a resource, which lies in the world.
  void fields(const Type& type, void* value);

 private:
  void row(const char* name, const Type& type, void* value);
  void parts(const Type& type, void* value);
  void in_line(const Type& type, void* value);
  void resizer(const Type& type, void* value);
  void text(const Type& type, void* value);
  void entity(Entity entity);

  Inspection& inspection_;
  Entity& selected_;
};

}  // namespace kohaku::desktop
