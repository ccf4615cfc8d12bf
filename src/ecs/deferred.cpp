// The queue of changes made during a query.
#include <algorithm>
#include <cstring>
#include <kohaku/ecs/world.hpp>

namespace kohaku {

using detail::Command;

namespace {

std::size_t payload_size(const Command& command) {
  return command.kind == Command::Kind::insert ? command.column->storage->type->size : 0;
}

}  // namespace

bool World::has_command_room(std::size_t bytes) {
  if (bytes <= commands_.size() - command_bytes_) return true;
  fail(Status(Error::too_many_commands, "the deferred changes of one system need over ",
              commands_.size(), " bytes; raise Limits::command_bytes"));
  return false;
}

void World::defer(const Command& command, const void* value) {
  const std::size_t size = payload_size(command);
  if (!has_command_room(sizeof command + size)) return;
  std::byte* room = &commands_[command_bytes_];
  std::memcpy(room, &command, sizeof command);
  if (value != nullptr) std::memcpy(room + sizeof command, value, size);
  command_bytes_ += sizeof command + size;
}

// Reserving leaves the slots as they are, so systems on other threads can go on reading them.
Entity World::reserve(std::size_t more_bytes) {
  const std::uint32_t slot = slots_.first_free(std::max(reserved_below_, slots_.no_free_below));
  if (slot >= slots_.capacity) return report_full();
  if (!has_command_room(sizeof(Command) + more_bytes)) return {};
  reserved_below_ = slot + 1;
  const Entity entity = slots_.next_in(slot);
  defer({nullptr, entity, Command::Kind::spawn});
  return entity;
}

bool World::is_reserved(Entity entity) const {
  return entity.slot < reserved_below_ && !slots_.occupied.has(entity.slot) &&
         entity == slots_.next_in(entity.slot);
}

void World::apply_deferred() {
  // Every free slot below here is about to be taken.
  slots_.no_free_below = std::max(slots_.no_free_below, reserved_below_);
  for (std::size_t at = 0; at < command_bytes_;) {
    Command command{};
    std::memcpy(&command, &commands_[at], sizeof command);
    at += sizeof command;
    if (command.kind == Command::Kind::spawn) {
      occupy(command.entity);
    } else if (command.kind == Command::Kind::destroy) {
      destroy(command.entity);
    } else if (alive(command.entity) && command.kind == Command::Kind::insert) {
      put_component(*command.column, command.entity, &commands_[at]);
    } else if (alive(command.entity)) {
      command.column->take_from(command.entity.slot);
    }
    at += payload_size(command);
  }
  peak_command_bytes_ = std::max(peak_command_bytes_, static_cast<std::uint32_t>(command_bytes_));
  command_bytes_ = 0;
  reserved_below_ = 0;
}

}  // namespace kohaku
