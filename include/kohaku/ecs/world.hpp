// All of a game's state: entities and their components, resources, and pending events.
//
//   const Entity ball = world.spawn(Transform{}, Ball{.radius = 2});
//   if (Ball* found = world.get<Ball>(ball)) found->radius = 3;
//   world.each<Transform, const Ball>([](Transform& at, const Ball& ball) { ... });
//
// Iteration is by ascending slot. Inside a query, `spawn`, `destroy`, `insert` and `remove` are
// deferred: they take effect, in order, when the outermost query or the system ends. Components
// never move, so a pointer to one stays good until it is removed.
//
// A call that cannot be done changes nothing and leaves its error in `status()`, which ends the
// run.
#pragma once

#include <array>
#include <cstdint>
#include <kohaku/base/arena.hpp>
#include <kohaku/base/bytes.hpp>
#include <kohaku/base/function_ref.hpp>
#include <kohaku/base/limits.hpp>
#include <kohaku/base/status.hpp>
#include <kohaku/ecs/detail/slots.hpp>
#include <kohaku/ecs/entity.hpp>
#include <kohaku/ecs/storage.hpp>
#include <span>

namespace kohaku {

namespace detail {
struct Internals;

/// A change that waits, followed in the queue by the component's bytes if it has any.
struct Command {
  enum class Kind : std::uint8_t { spawn, destroy, insert, remove };
  Column* column;
  Entity entity;
  Kind kind;
};
}  // namespace detail

class World {
 public:
  /// Takes its memory from `arena` as types are first used. The arena must outlive it.
  World(Arena& arena, const Limits& limits);
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  /// The null entity if the world is full. A deferred spawn has its id at once, but is not alive
  /// yet.
  template <class... Components>
  Entity spawn(const Components&... components) {
    return [&](const auto&... columns) {
      const std::uint32_t slot = slot_for_now();
      if (slot >= slots_.capacity || !(exists(&columns) && ...)) [[unlikely]] {
        return spawn_with_care(static_cast<CopyIfSmall<Components>>(components)...);
      }
      const Entity entity = occupy_first_free(slot);
      (put(columns, entity, components), ...);
      return entity;
    }(find<Components, Role::component>()...);
  }

  /// Does nothing if the entity is already gone.
  void destroy(Entity entity) {
    if (deferring_ != 0) [[unlikely]] {
      defer({nullptr, entity, detail::Command::Kind::destroy});
    } else if (alive(entity)) {
      slots_.release(entity);
      for (const detail::Column* column : components_) column->take_from(entity.slot);
    }
  }

  /// Adds the component, or replaces it. The entity must be alive.
  template <class T>
  void insert(Entity entity, const T& component) {
    const detail::Column& found = find<T, Role::component>();
    if (deferring_ == 0 && alive(entity) && exists(&found)) [[likely]] {
      put(found, entity, component);
    } else {
      insert(entity, storage_of<T, Role::component>(), &component);
    }
  }

  /// Does nothing if the entity is gone or lacks the component.
  template <class T>
  void remove(Entity entity) {
    if (deferring_ != 0) [[unlikely]] {
      remove(entity, storage_of<T, Role::component>());
    } else if (alive(entity)) {
      find<T, Role::component>().take_from(entity.slot);
    }
  }

  [[nodiscard]] bool alive(Entity entity) const { return slots_.alive(entity); }
  [[nodiscard]] std::uint32_t entity_count() const { return slots_.count; }

  /// Null if the entity is gone or lacks the component.
  template <class T>
  [[nodiscard]] T* get(Entity entity) {
    const detail::Column& found = find<T, Role::component>();
    return slots_.has(entity, found) ? detail::never_null(found.as<T>() + entity.slot) : nullptr;
  }
  template <class T>
  [[nodiscard]] const T* get(Entity entity) const {
    return const_cast<World*>(this)->get<T>(entity);
  }
  template <class T>
  [[nodiscard]] bool has(Entity entity) const {
    return get<T>(entity) != nullptr;
  }

  /// `Query<Terms...>(world).each(visit)`; see query.hpp.
  template <class... Terms, class Visit>
  void each(Visit&& visit);
  template <class... Terms, class Visit>
  void each(Visit&& visit) const;

  /// Adds or replaces the world's one value of this type. It is never deferred.
  template <class T>
  void insert_resource(const T& resource) {
    insert_resource(storage_of<T, Role::resource>(), &resource);
  }
  template <class T>
  void remove_resource() {
    remove_resource(storage_of<T, Role::resource>());
  }
  template <class T>
  [[nodiscard]] T* find_resource() {
    const detail::Column& found = find<T, Role::resource>();
    return found.present.has(0) ? found.as<T>() : nullptr;
  }
  template <class T>
  [[nodiscard]] const T* find_resource() const {
    return const_cast<World*>(this)->find_resource<T>();
  }
  /// Panics if there is none.
  template <class T>
  [[nodiscard]] T& resource() {
    T* found = find_resource<T>();
    if (found == nullptr) panic_missing(type_of<T>());
    return *found;
  }
  template <class T>
  [[nodiscard]] const T& resource() const {
    return const_cast<World*>(this)->resource<T>();
  }

  /// Sends an event; in a system, a `Writer<T>` does the same without stopping other threads.
  template <class T>
  void send(const T& event) {
    send(storage_of<T, Role::event>(), &event);
  }
  /// The events of this type that the running step, or else the last one, has brought.
  template <class T>
  [[nodiscard]] std::span<const T> events() const {
    const detail::Column& found = find<T, Role::event>();
    return {found.as<const T>() + found.old_events, found.events - found.old_events};
  }

  /// Covers ids and reflected fields, so it is the same on every target and at any capacity.
  [[nodiscard]] std::uint64_t hash() const;

  /// A snapshot is a copy of the memory in use. It is for this program on this target, not for
  /// files.
  [[nodiscard]] std::size_t snapshot_size() const;
  Status snapshot(std::span<std::byte> buffer) const;
  /// A damaged snapshot changes nothing.
  Status restore(Bytes snapshot);

  [[nodiscard]] const Status& status() const { return status_; }
  /// Ends the run with this error, unless there is an earlier one.
  void fail(const Status& status) { status_.keep_first(status); }

  [[nodiscard]] const Limits& limits() const { return limits_; }
  /// The most that this world has needed so far; the fields that it does not use are 0.
  [[nodiscard]] Limits peak_use() const;

  // The same operations for tools, which know types only at run time.

  /// By name, among this world's storages and then the program's; null if there is none.
  [[nodiscard]] const Storage* find_storage(Role role, std::uint32_t name_hash) const;
  /// The storages in use, ordered by name.
  void each_storage(Role role, FunctionRef<void(const Storage&)> visit) const;
  void each_entity(FunctionRef<void(Entity)> visit) const;
  [[nodiscard]] void* get(Entity entity, const Storage& component);
  [[nodiscard]] const void* get(Entity entity, const Storage& component) const;
  void insert(Entity entity, const Storage& component, const void* value);
  void remove(Entity entity, const Storage& component);
  [[nodiscard]] void* find_resource(const Storage& resource);
  [[nodiscard]] const void* find_resource(const Storage& resource) const;
  void insert_resource(const Storage& resource, const void* value);
  void remove_resource(const Storage& resource);
  void send(const Storage& event, const void* value);
  /// Calls `visit` with each event that `events<T>()` would give, and whether it came from outside.
  void each_event(const Storage& event, FunctionRef<void(const void*, bool is_input)> visit) const;

 private:
  friend struct detail::Internals;
  static constexpr std::uint32_t bucket_count = 64;

  /// `nothing_` if the storage has no column yet.
  template <class T, Role TheRole>
  [[nodiscard]] detail::Column& find() const {
    constexpr const Storage& storage = storage_of<T, TheRole>();
    detail::Column* first = buckets_[storage.name_hash % bucket_count];
    if (first->storage == &storage) [[likely]]
      return *first;
    return find(storage);
  }
  [[nodiscard, gnu::pure]] detail::Column& find(const Storage& storage) const;
  /// Makes the column if need be; `nothing_` if there is no memory for it.
  [[nodiscard]] detail::Column& column(const Storage& storage);
  [[nodiscard]] static bool exists(const detail::Column* column) {
    return column->storage != nullptr;
  }

  template <class T>
  static void put(const detail::Column& column, Entity entity, const T& value) {
    if constexpr (detail::Interpolated<T>) {
      if (!column.present.has(entity.slot)) column.had_previous.clear(entity.slot);
    }
    if constexpr (!std::is_empty_v<T>) new (column.as<T>() + entity.slot) T(value);
    column.give_to(entity);
  }
  static void put_bytes(const detail::Column& column, std::uint32_t slot, const void* value);
  static void put_component(const detail::Column& column, Entity entity, const void* value);

  /// The capacity or more if a spawn cannot be done at once. One that waits has its own search.
  [[nodiscard]] std::uint32_t slot_for_now() const {
    return deferring_ == 0 ? slots_.first_free(slots_.no_free_below) : slots_.capacity;
  }
  void occupy(Entity entity) {
    if (entity.slot >= slots_.used) use_slot(entity.slot);
    slots_.occupy(entity);
  }
  Entity occupy_first_free(std::uint32_t slot) {
    const Entity entity = slots_.next_in(slot);
    occupy(entity);
    slots_.no_free_below = slot + 1;
    return entity;
  }
  /// The first that was never used.
  void use_slot(std::uint32_t slot) {
    slots_.used = slot + 1;
    if (detail::large_processor && slot % detail::word_bits == 0) [[unlikely]] {
      mark_owners(slot / detail::word_bits);
    }
  }
  void mark_owners(std::uint32_t first_word) const;

  /// A small value whose own address is never taken can stay in registers.
  template <class T>
  using CopyIfSmall = std::conditional_t<sizeof(T) <= 16, T, const T&>;
  /// A spawn that must wait, make a column or fail.
  template <class... Components>
  [[gnu::noinline]] Entity spawn_with_care(const Components&... components) {
    const std::array<Part, sizeof...(Components)> parts{
        Part{&storage_of<Components, Role::component>(), &components}...};
    return spawn_parts(parts);
  }
  struct Part {
    const Storage* storage;
    const void* value;
  };
  Entity spawn_parts(std::span<const Part> parts);
  /// Queues a spawn, if there is also room for `more_bytes` of commands.
  Entity reserve(std::size_t more_bytes);
  [[nodiscard]] bool is_reserved(Entity entity) const;
  bool has_command_room(std::size_t bytes);
  void defer(const detail::Command& command, const void* value = nullptr);
  void apply_deferred();

  Entity report_full();
  void report_no_memory(std::string_view wanted_for);
  [[noreturn]] static void panic_missing(const Type& resource);

  detail::Slots slots_;
  std::uint32_t deferring_ = 0;
  std::span<const detail::Column*> components_;
  std::array<detail::Column*, bucket_count> buckets_{};
  detail::Column* first_column_ = nullptr;
  /// Stands in for every missing column, so that look-ups need no test for null.
  mutable detail::Column nothing_;
  detail::Word no_bits_ = 0;

  std::span<std::byte> commands_;
  std::size_t command_bytes_ = 0;
  std::uint32_t reserved_below_ = 0;
  std::uint16_t sender_ = 0;

  Arena& arena_;
  Limits limits_;
  std::uint32_t peak_command_bytes_ = 0;
  std::uint32_t peak_events_ = 0;
  Status status_;
};

}  // namespace kohaku
