// Entities, columns, and the operations on types known only at run time.
#include <algorithm>
#include <bit>
#include <cstring>
#include <kohaku/ecs/world.hpp>

namespace kohaku {

using detail::Column;
using detail::Command;
using detail::Owners;
using detail::Word;

namespace {

// Room for this many more component types is made at a time.
constexpr std::size_t component_batch = 16;

std::byte* allocate_values(Arena& arena, const Type& type, std::uint32_t count) {
  // Large columns start on a cache line, so that no vector load straddles two.
  const std::size_t alignment = std::max<std::size_t>(type.alignment, count > 1024 ? 64 : 1);
  return static_cast<std::byte*>(arena.allocate(count, type.size, alignment));
}

detail::Bits allocate_bits(Arena& arena, std::uint32_t count) {
  return {arena.make_array<Word>(detail::words_for(count)).data()};
}

/// False if there is no room. The marks are set as their slots come into use.
bool allocate_owners(Arena& arena, Column& column, std::uint32_t count) {
  if (!Owners::worth_keeping(count)) return true;
  column.owners = {
      arena.reserve<Owners::Mark>(std::size_t{detail::words_for(count)} * detail::word_bits)
          .data()};
  return column.owners.marks != nullptr;
}

bool allocate_column(Arena& arena, Column& column, std::uint32_t count) {
  const Storage& storage = *column.storage;
  column.values = allocate_values(arena, *storage.type, count);
  if (column.values == nullptr) return false;
  if (storage.role == Role::event) {
    column.senders = arena.reserve<std::uint16_t>(count).data();
    return column.senders != nullptr;
  }
  if (storage.role == Role::component && !allocate_owners(arena, column, count)) return false;
  column.present = allocate_bits(arena, count);
  if (storage.interpolated) {
    column.previous = allocate_values(arena, *storage.type, count);
    column.had_previous = allocate_bits(arena, count);
    if (column.previous == nullptr || column.had_previous.words == nullptr) return false;
  }
  return column.present.words != nullptr;
}

bool comes_before(const Storage& a, const Storage& b) {
  return a.role != b.role ? a.role < b.role : std::string_view(a.type->name) < b.type->name;
}

}  // namespace

std::uint32_t detail::Slots::search_free(std::uint32_t start) const {
  if (count == used) return used;
  Word ignored = (Word{1} << (start % word_bits)) - 1;
  for (std::uint32_t word = start / word_bits; word < words_for(used); ++word, ignored = 0) {
    const Word taken = occupied.words[word] | ignored;
    if (taken != full_word) {
      return word * word_bits + static_cast<std::uint32_t>(std::countr_one(taken));
    }
  }
  return used;
}

World::World(Arena& arena, const Limits& limits) : arena_(arena), limits_(limits) {
  limits_.entities = std::clamp<std::uint32_t>(limits.entities, 1, 1U << Entity::slot_bits);
  buckets_.fill(&nothing_);
  slots_.generations = arena.reserve<std::uint32_t>(limits_.entities).data();
  slots_.occupied = allocate_bits(arena, limits_.entities);
  nothing_.present = allocate_bits(arena, limits_.entities);
  commands_ = arena.reserve<std::byte>(limits.command_bytes);
  if (slots_.generations == nullptr || slots_.occupied.words == nullptr ||
      nothing_.present.words == nullptr || commands_.size() != limits.command_bytes) {
    nothing_.present = {&no_bits_};
    report_no_memory("the world");
    return;
  }
  slots_.capacity = limits_.entities;
}

Column& World::find(const Storage& storage) const {
  Column* column = buckets_[storage.name_hash % bucket_count];
  while (exists(column) && column->storage != &storage) column = column->next_in_bucket;
  return *column;
}

Column& World::column(const Storage& storage) {
  if (Column& found = find(storage); exists(&found)) return found;

  Column*& bucket = buckets_[storage.name_hash % bucket_count];
  for (const Column* other = bucket; exists(other); other = other->next_in_bucket) {
    if (other->storage->name_hash == storage.name_hash && other->storage->role == storage.role) {
      fail(Status(Error::duplicate_name, "the types ", storage.type->name, " and ",
                  other->storage->type->name, " cannot be told apart by name; rename one"));
      return nothing_;
    }
  }

  const std::array counts{limits_.entities, std::uint32_t{1}, limits_.events};
  Column* made =
      arena_.make<Column>(Column{.storage = &storage, .present = {}, .had_previous = {}});
  std::span<const Column*> room = components_;
  const bool is_component = storage.role == Role::component;
  if (is_component && room.size() % component_batch == 0) {
    room = arena_.reserve<const Column*>(room.size() + component_batch);
    if (room.empty()) made = nullptr;
  }
  if (made == nullptr ||
      !allocate_column(arena_, *made, counts[static_cast<std::size_t>(storage.role)])) {
    report_no_memory(storage.type->name);
    return nothing_;
  }

  if (is_component) {
    if (room.data() != components_.data()) {
      std::copy(components_.begin(), components_.end(), room.begin());
    }
    components_ = {room.data(), components_.size() + 1};
    components_.back() = made;
    if (detail::large_processor) slots_.mark_owners(*made, 0);
  }
  made->next_in_bucket = bucket;
  bucket = made;
  Column** link = &first_column_;
  while (*link != nullptr && comes_before(*(*link)->storage, storage)) link = &(*link)->next;
  made->next = *link;
  *link = made;
  return *made;
}

void World::put_bytes(const Column& column, std::uint32_t slot, const void* value) {
  if (column.storage->interpolated && !column.present.has(slot)) column.had_previous.clear(slot);
  std::memmove(column.at(slot), value, column.storage->type->size);
  column.present.set(slot);
}

void World::put_component(const Column& column, Entity entity, const void* value) {
  put_bytes(column, entity.slot, value);
  column.owners.set(entity);
}

void World::mark_owners(std::uint32_t first_word) const {
  for (const Column* column : components_) slots_.mark_owners(*column, first_word);
}

Entity World::spawn_parts(std::span<const Part> parts) {
  const std::uint32_t slot = slot_for_now();
  if (deferring_ == 0 && slot >= slots_.capacity) return report_full();
  std::size_t command_bytes = 0;
  for (const Part& part : parts) {
    if (!exists(&column(*part.storage))) return {};
    command_bytes += sizeof(Command) + part.storage->type->size;
  }
  const Entity entity = deferring_ != 0 ? reserve(command_bytes) : occupy_first_free(slot);
  if (!entity) return {};
  for (const Part& part : parts) insert(entity, *part.storage, part.value);
  return entity;
}

const Storage* World::find_storage(Role role, std::uint32_t name_hash) const {
  const Storage* found = nullptr;
  const auto consider = [&](const Storage& storage) {
    if (found == nullptr && storage.role == role && storage.name_hash == name_hash)
      found = &storage;
  };
  each_storage(role, consider);
  if (found == nullptr) kohaku::each_storage(consider);
  return found;
}

void World::each_storage(Role role, FunctionRef<void(const Storage&)> visit) const {
  for (const Column* column = first_column_; column != nullptr; column = column->next) {
    if (column->storage->role == role) visit(*column->storage);
  }
}

void World::each_entity(FunctionRef<void(Entity)> visit) const {
  for (std::uint32_t slot = 0; slot < slots_.used; ++slot) {
    if (slots_.occupied.has(slot)) visit({slot, slots_.generations[slot]});
  }
}

const void* World::get(Entity entity, const Storage& component) const {
  const Column& found = find(component);
  return slots_.has(entity, found) ? found.at(entity.slot) : nullptr;
}

void* World::get(Entity entity, const Storage& component) {
  return const_cast<void*>(std::as_const(*this).get(entity, component));
}

void World::insert(Entity entity, const Storage& component, const void* value) {
  if (!alive(entity) && !is_reserved(entity)) {
    fail(Status(Error::stale_entity, "cannot insert ", component.type->name, ": the entity ",
                entity ? "was destroyed" : "is null", "; check alive(entity) first"));
    return;
  }
  Column& found = column(component);
  if (!exists(&found)) return;
  if (deferring_ != 0) {
    defer({&found, entity, Command::Kind::insert}, value);
  } else {
    put_component(found, entity, value);
  }
}

void World::remove(Entity entity, const Storage& component) {
  Column& found = find(component);
  if (deferring_ != 0) {
    defer({&found, entity, Command::Kind::remove});
  } else if (alive(entity)) {
    found.take_from(entity.slot);
  }
}

const void* World::find_resource(const Storage& resource) const {
  const Column& found = find(resource);
  return found.present.has(0) ? found.values : nullptr;
}

void* World::find_resource(const Storage& resource) {
  return const_cast<void*>(std::as_const(*this).find_resource(resource));
}

void World::insert_resource(const Storage& resource, const void* value) {
  if (const Column& found = column(resource); exists(&found)) put_bytes(found, 0, value);
}

void World::remove_resource(const Storage& resource) { find(resource).present.clear(0); }

Limits World::peak_use() const {
  return {slots_.used, peak_events_, peak_command_bytes_, 0, 0, 0, 0};
}

Entity World::report_full() {
  fail(Status(Error::too_many_entities, "the world is full at ", slots_.capacity,
              " entities; raise Limits::entities, or destroy those that are done with"));
  return {};
}

void World::report_no_memory(std::string_view wanted_for) {
  fail(Status(Error::out_of_memory, "no memory for ", wanted_for, ": the engine was given ",
              arena_.capacity(), " bytes; give it more, or lower Limits::entities or ::events"));
}

void World::panic_missing(const Type& resource) {
  panic(Status(Error::missing_resource, "the world has no resource ", resource.name,
               "; add it with insert_resource(", resource.name, "{})"));
}

}  // namespace kohaku
