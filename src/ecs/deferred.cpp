// The changes that may have to wait for the end of a query, and how they are then made.
#include <algorithm>
#include <cstring>
#include <kohaku/ecs/world.hpp>

namespace kohaku {

namespace {

/// The first operand of an insert or a remove.
struct Named {
  const Storage* component;
};

template <class Record>
Record read(const std::byte*& at) {
  Record record{};
  std::memcpy(static_cast<void*>(&record), std::exchange(at, at + sizeof record), sizeof record);
  return record;
}

std::size_t operand_size(const Storage& component) {
  return detail::is_tag(*component.type) ? 0 : component.type->size;
}

}  // namespace

bool World::find_command_room(std::size_t operand_bytes) {
  reserve_commands();
  if (commands_.has_room(operand_bytes)) return true;
  detail::report(status_, Error::too_many_commands, "the deferred changes of one system need over ",
                 commands_.memory.size(), " bytes; raise Limits::command_bytes");
  return false;
}

bool World::is_promised(Entity entity) const {
  return entity.slot < promised_below_ && !slots_.occupied.has(entity.slot) &&
         entity == slots_.next_in(entity.slot);
}

void World::insert(Entity entity, const Storage& component, const void* value) {
  const Named named{&component};
  const std::size_t size = operand_size(component);
  if (!alive(entity) && !is_promised(entity)) {
    detail::report(status_, Error::stale_entity, "cannot insert ", component.type->name,
                   ": the entity ", entity ? "was destroyed" : "is null",
                   "; check alive(entity) first");
  } else if (deferring_ == 0) {
    if (make_room(entity.slot, {&named.component, 1})) put(entity.slot, component, value);
  } else if (has_command_room(sizeof named + size)) {
    std::byte* operands = commands_.push(apply_insert, entity, sizeof named + size);
    std::memcpy(operands, &named, sizeof named);
    std::memcpy(operands + sizeof named, value, size);
  }
}

void World::remove(Entity entity, const Storage& component) {
  const Named named{&component};
  if (deferring_ == 0) {
    detail::ComponentColumn& found = find<Role::component>(component);
    if (alive(entity)) found.release(entity.slot, found.cell);
  } else if (has_command_room(sizeof named)) {
    std::memcpy(commands_.push(apply_remove, entity, sizeof named), &named, sizeof named);
  }
}

const std::byte* World::apply_any_spawn(Entity entity, const std::byte* operands,
                                        detail::Shape shape) {
  const bool has_room = make_room(entity.slot, shape);
  slots_.occupy(entity);
  for (const Storage* component : shape) {
    if (has_room) put(entity.slot, *component, operands);
    operands += operand_size(*component);
  }
  // Its id has been handed out, and must not come to mean another entity.
  if (!has_room) slots_.release(entity);
  return operands;
}

const std::byte* World::apply_destroy(World& world, Entity entity, const std::byte* operands) {
  world.destroy_now(entity);
  return operands;
}

const std::byte* World::apply_insert(World& world, Entity entity, const std::byte* operands) {
  const Storage& component = *read<Named>(operands).component;
  if (world.alive(entity)) world.insert(entity, component, operands);
  return operands + operand_size(component);
}

const std::byte* World::apply_remove(World& world, Entity entity, const std::byte* operands) {
  world.remove(entity, *read<Named>(operands).component);
  return operands;
}

void World::apply_deferred() {
  slots_.no_free_below = std::max(slots_.no_free_below, std::exchange(promised_below_, 0));
  commands_.peak = std::max(commands_.peak, commands_.size);
  const std::byte* next = commands_.memory.data();
  for (const std::byte* end = next + std::exchange(commands_.size, 0); next != end;) {
    const auto command = read<detail::Command>(next);
    next = command.apply(*this, command.entity, next);
  }
}

}  // namespace kohaku
