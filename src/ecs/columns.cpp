// Finding and making the world's columns.
#include <algorithm>
#include <cstring>
#include <kohaku/ecs/world.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using detail::Column;
using detail::ComponentColumn;
using detail::EventColumn;
using detail::ResourceColumn;

namespace {

// Room for this many more component types is made at a time.
constexpr std::size_t component_batch = 16;

// These stand in for missing columns, and nothing is ever written to them.
constinit ResourceColumn no_resource;
constinit EventColumn no_events;

bool comes_before(const Storage& a, const Storage& b) {
  return a.role != b.role ? a.role < b.role : std::strcmp(a.type->name, b.type->name) < 0;
}

Column* make_resource_column(Arena& arena, const Storage& storage) {
  auto* column = arena.make<ResourceColumn>();
  if (column == nullptr) return nullptr;
  column->value = static_cast<std::byte*>(
      arena.allocate(1, detail::size_with_previous(storage), storage.type->alignment));
  return column->value != nullptr ? column : nullptr;
}

Column* make_event_column(Arena& arena, const Storage& storage, std::uint32_t events) {
  // Generous limits count on small events. So that a large type which fits a board fits there too,
  // none takes more than a share of the block, or than any board could give it.
  const std::size_t most_bytes = std::max<std::size_t>(arena.capacity() / 32, 4U << 20U);
  auto* column = arena.make<EventColumn>();
  if (column == nullptr) return nullptr;
  column->storage = &storage;
  column->most =
      static_cast<std::uint32_t>(std::min<std::size_t>(events, most_bytes / storage.type->size));
  return column->reserve(arena, std::min(column->most, EventColumn::first_capacity)) ? column
                                                                                     : nullptr;
}

}  // namespace

Column& World::find(const Storage& storage) const {
  for (Column* column = buckets_[storage.name_hash % bucket_count]; column->exists();
       column = column->next_in_bucket) {
    if (column->storage == &storage) return *column;
  }
  if (storage.role == Role::component) return no_components_;
  if (storage.role == Role::resource) return no_resource;
  return no_events;
}

Column* World::make_component_column(const Storage& storage) {
  std::span<ComponentColumn*> room = components_;
  if (room.size() % component_batch == 0) {
    room = arena_.reserve<ComponentColumn*>(room.size() + component_batch);
    if (room.empty()) return nullptr;
    std::ranges::copy(components_, room.begin());
  }
  auto* column = arena_.make<ComponentColumn>(ComponentColumn{{&storage}});
  if (column == nullptr || !column->allocate(arena_, limits_.entities)) return nullptr;
  components_ = {room.data(), components_.size() + 1};
  components_.back() = column;
  return column;
}

Column* World::column(const Storage& storage) {
  Column*& bucket = buckets_[storage.name_hash % bucket_count];
  for (Column* other = bucket; other->exists(); other = other->next_in_bucket) {
    if (other->storage == &storage) return other;
    if (other->storage->name_hash == storage.name_hash && other->storage->role == storage.role) {
      detail::report(status_, Error::duplicate_name, "the types ", storage.type->name, " and ",
                     other->storage->type->name, " cannot be told apart by name; rename one");
      return nullptr;
    }
  }

  Column* made = storage.role == Role::component ? make_component_column(storage)
                 : storage.role == Role::resource
                     ? make_resource_column(arena_, storage)
                     : make_event_column(arena_, storage, limits_.events);
  if (made == nullptr) {
    report_no_memory(storage);
    return nullptr;
  }
  Column** link = &first_column_;
  while (*link != nullptr && comes_before(*(*link)->storage, storage)) link = &(*link)->next;
  *made = {&storage, *link, bucket};
  if (storage.role == Role::event && *link == first_event_) first_event_ = made;
  return *link = bucket = made;
}

void World::report_no_memory(const Storage& wanted_for) {
  detail::report(
      status_, Error::out_of_memory, "no memory for ", wanted_for.type->name, ", of ",
      wanted_for.type->size, " bytes: the engine was given ", arena_.capacity(),
      "; give it more, or ",
      wanted_for.role == Role::event ? "lower Limits::events" : "keep less in the world");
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

}  // namespace kohaku
