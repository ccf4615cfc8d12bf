#include "value_editor.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <string>

namespace kohaku::desktop {
namespace {

constexpr float name_share = 0.4F;
constexpr float integer_speed = 0.2F;  ///< To a pixel of dragging.

using Number = std::optional<std::int64_t>;  ///< Nothing unless the user has changed it.

Number edit_decimal(std::int64_t raw, double raw_per_unit, float speed, const char* format) {
  constexpr double farthest = 9e18;
  double shown = static_cast<double>(raw) / raw_per_unit;
  if (!ImGui::DragScalar("##", ImGuiDataType_Double, &shown, speed, nullptr, nullptr, format) ||
      std::isnan(shown)) {
    return std::nullopt;
  }
  return std::llround(std::clamp(shown * raw_per_unit, -farthest, farthest));
}

template <class Options>
Number edit_choice(const std::string& shown, std::int64_t chosen, Options each_option) {
  Number picked;
  if (!ImGui::BeginCombo("##", shown.c_str())) return picked;
  each_option([&](const std::string& name, std::int64_t number) {
    if (ImGui::Selectable(name.c_str(), number == chosen)) picked = number;
  });
  ImGui::EndCombo();
  return picked;
}

Number edit_enumeration(const Type& type, std::int64_t number) {
  const char* name = type.name_of(number);
  return edit_choice(name != nullptr ? name : std::to_string(number), number, [&](auto offer) {
    for (const Member& value : type.members) offer(value.name, value.value);
  });
}

/// It offers only what the pack has, since drawing any other handle would end the game.
Number edit_asset(const Type& type, std::int64_t id, const Pack& pack) {
  const auto current = pack.find(static_cast<std::uint32_t>(id), type.asset_kind);
  return edit_choice(std::string(current ? current->name : "none"), id, [&](auto offer) {
    for (std::size_t i = 0; i < pack.size(); ++i) {
      const Pack::Entry entry = pack[i];
      if (entry.kind == type.asset_kind) offer(std::string(entry.name), name_hash(entry.name));
    }
  });
}

Number edit_number(const Type& type, std::int64_t raw, const Pack& pack) {
  switch (type.kind) {
    case Kind::boolean: {
      bool on = raw != 0;
      return ImGui::Checkbox("##", &on) ? Number(on ? 1 : 0) : std::nullopt;
    }
    case Kind::fixed: return edit_decimal(raw, Fixed::raw_one, 0.1F, "%.4f");
    case Kind::wide: return edit_decimal(raw, static_cast<double>(Wide(1).raw()), 1, "%.4f");
    case Kind::duration: return edit_decimal(raw, Duration::ticks_per_second, 0.01F, "%.3f s");
    case Kind::angle: {
      const Number turned = edit_decimal(raw, Fixed::raw_one / 360.0, 1, "%.1f deg");
      return turned ? Number(Angle::from_raw(*turned).raw()) : turned;
    }
    case Kind::enumeration: return edit_enumeration(type, raw);
    case Kind::asset: return edit_asset(type, raw, pack);
    default: {
      const bool is_huge = !type.is_signed && type.size == sizeof raw;
      const ImGuiDataType as = is_huge ? ImGuiDataType_U64 : ImGuiDataType_S64;
      return ImGui::DragScalar("##", as, &raw, integer_speed) ? Number(raw) : std::nullopt;
    }
  }
}

bool fits_in_line(const Type& type) {
  return type.is_number() || type.kind == Kind::tuple || type.kind == Kind::entity ||
         type.kind == Kind::text;
}

}  // namespace

void ValueEditor::fields(const Type& type, void* value) {
  if (!ImGui::BeginTable(type.name, 2)) return;
  ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthStretch, name_share);
  ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch, 1 - name_share);
  if (type.kind == Kind::structure) {
    parts(type, value);
  } else {
    row("value", type, value);
  }
  ImGui::EndTable();
}

// NOLINTBEGIN(misc-no-recursion): as deep as the type is nested

void ValueEditor::parts(const Type& type, void* value) {
  for (const Member& field : type.members) row(field.name, *field.type, field.in(value));
  for (std::size_t i = 0; type.is_sequence() && i < type.sequence->size(value); ++i) {
    row(std::to_string(i).c_str(), *type.element, element_at(type, value, i));
  }
}

void ValueEditor::row(const char* name, const Type& type, void* value) {
  ImGui::PushID(name);
  ImGui::TableNextColumn();
  ImGui::AlignTextToFramePadding();
  const ImGuiTreeNodeFlags leaf = fits_in_line(type) ? ImGuiTreeNodeFlags_Leaf : 0;
  const bool open = ImGui::TreeNodeEx(name, leaf | ImGuiTreeNodeFlags_SpanFullWidth);
  ImGui::TableNextColumn();
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
  // An entity's button changes nothing, so it works in a network match too.
  ImGui::BeginDisabled(!inspection_.timeline && type.kind != Kind::entity);
  fits_in_line(type) ? in_line(type, value) : resizer(type, value);
  ImGui::EndDisabled();
  if (open && !fits_in_line(type)) parts(type, value);
  if (open) ImGui::TreePop();
  ImGui::PopID();
}

void ValueEditor::in_line(const Type& type, void* value) {
  if (type.kind == Kind::entity) {
    entity(*static_cast<const Entity*>(value));
  } else if (type.kind == Kind::text) {
    text(type, value);
  } else if (type.kind == Kind::tuple) {
    const float spacing = ImGui::GetStyle().ItemInnerSpacing.x;
    const auto count = static_cast<float>(type.members.size());
    const float width = (ImGui::GetContentRegionAvail().x + spacing) / count - spacing;
    for (const Member& part : type.members) {
      if (&part != type.members.data()) ImGui::SameLine(0, spacing);
      ImGui::PushID(part.name);
      ImGui::SetNextItemWidth(width);
      in_line(*part.type, part.in(value));
      ImGui::PopID();
    }
  } else if (const Number edited =
                 edit_number(type, read_number(type, value), inspection_.run.engine.app().pack())) {
    // A number that the field cannot hold is no edit, and must not end a recording.
    if (std::int64_t trial = 0; !write_number(type, &trial, *edited)) return;
    inspection_.edit([&] { static_cast<void>(write_number(type, value, *edited)); });
  }
}

// NOLINTEND(misc-no-recursion)

void ValueEditor::resizer(const Type& type, void* value) {
  if (type.kind != Kind::list && type.kind != Kind::optional) return;
  auto size = static_cast<int>(type.sequence->size(value));
  const auto capacity = static_cast<int>(type.sequence->capacity);
  const std::string format = "%d of " + std::to_string(capacity);
  if (ImGui::SliderInt("##", &size, 0, capacity, format.c_str(), ImGuiSliderFlags_AlwaysClamp)) {
    inspection_.edit([&] { type.sequence->resize(value, static_cast<std::size_t>(size)); });
  }
}

void ValueEditor::text(const Type& type, void* value) {
  std::string buffer(read_text(type, value));
  buffer.resize(type.sequence->capacity + 1);
  if (ImGui::InputText("##", buffer.data(), buffer.size())) {
    buffer.resize(buffer.find('\0'));
    inspection_.edit([&] { static_cast<void>(write_text(type, value, buffer)); });
  }
}

void ValueEditor::entity(Entity entity) {
  if (!inspection_.run.engine.world().alive(entity)) {
    ImGui::TextUnformatted(entity ? "destroyed" : "none");
  } else if (ImGui::Button(("entity " + std::to_string(entity.id())).c_str())) {
    selected_ = entity;
  }
}

}  // namespace kohaku::desktop
