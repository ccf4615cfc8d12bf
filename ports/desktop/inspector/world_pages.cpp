// The pages that show and edit the world.
#include <imgui.h>

#include <string>
#include <vector>

#include "pages.hpp"
#include "value_editor.hpp"

namespace kohaku::desktop {
namespace {

constexpr float list_height = 170;

void pick_component(const World& world, const Storage*& picked) {
  constexpr const char* any = "any component";
  if (!ImGui::BeginCombo("##component", picked == nullptr ? any : picked->type->name)) return;
  if (ImGui::Selectable(any, picked == nullptr)) picked = nullptr;
  world.each_storage(Role::component, [&](const Storage& component) {
    if (ImGui::Selectable(component.type->name, picked == &component)) picked = &component;
  });
  ImGui::EndCombo();
}

std::string summary_of(const World& world, Entity entity) {
  std::string summary = std::to_string(entity.id()) + ' ';
  world.each_storage(Role::component, [&](const Storage& component) {
    if (world.get(entity, component) != nullptr) (summary += ' ') += component.type->name;
  });
  return summary;
}

void list_entities(const World& world, Picks& picks) {
  pick_component(world, picks.component);
  std::vector<Entity> listed;
  world.each_entity([&](Entity entity) {
    if (picks.component == nullptr || world.get(entity, *picks.component) != nullptr) {
      listed.push_back(entity);
    }
  });
  ImGui::SameLine();
  ImGui::Text("%zu of %u", listed.size(), world.entity_count());

  ImGui::BeginChild("list", {0, list_height}, true);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(listed.size()));
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      const Entity entity = listed[static_cast<std::size_t>(row)];
      if (ImGui::Selectable(summary_of(world, entity).c_str(), entity == picks.entity)) {
        picks.entity = entity;
      }
    }
  }
  ImGui::EndChild();
}

/// An edit restores the world, so the storages are not walked meanwhile.
std::vector<const Storage*> storages_of(const World& world, Role role) {
  std::vector<const Storage*> all;
  world.each_storage(role, [&](const Storage& storage) { all.push_back(&storage); });
  return all;
}

void show_value(ValueEditor& editor, const Type& type, void* value, ImGuiTreeNodeFlags flags) {
  if (value != nullptr && ImGui::CollapsingHeader(type.name, flags)) editor.fields(type, value);
}

}  // namespace

void show_entities(Inspection& inspection, Picks& picks) {
  World& world = inspection.run.engine.world();
  list_entities(world, picks);
  const Entity entity = picks.entity;
  if (!world.alive(entity)) {
    ImGui::TextDisabled(entity ? "That entity has been destroyed." : "Pick an entity.");
    return;
  }
  ValueEditor editor(inspection, picks.entity);
  ImGui::BeginChild("components");
  for (const Storage* component : storages_of(world, Role::component)) {
    show_value(editor, *component->type, world.get(entity, *component),
               ImGuiTreeNodeFlags_DefaultOpen);
  }
  ImGui::EndChild();
}

void show_resources(Inspection& inspection, Picks& picks) {
  World& world = inspection.run.engine.world();
  ValueEditor editor(inspection, picks.entity);
  ImGui::BeginChild("resources");
  for (const Storage* resource : storages_of(world, Role::resource)) {
    show_value(editor, *resource->type, world.find_resource(*resource), ImGuiTreeNodeFlags_None);
  }
  ImGui::EndChild();
}

}  // namespace kohaku::desktop
