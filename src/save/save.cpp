// Loads the kept resources while the game is built, and writes them when they have changed.
#include <cstring>
#include <kohaku/app/detail/online.hpp>
#include <kohaku/app/engine.hpp>
#include <kohaku/reflect/value.hpp>
#include <kohaku/save/detail/format.hpp>
#include <kohaku/save/detail/own.hpp>
#include <kohaku/save/save.hpp>
#include <kohaku/save/store.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace {

/// A slider that is dragged must not wear out a board's flash.
constexpr Duration between_writes = 1_s;

int depth_of(const Type& type) {
  if (type.is_number() || type.kind == Kind::text) return 0;
  int deepest = type.is_sequence() ? depth_of(*type.element) : 0;
  for (const Member& field : type.members) deepest = std::max(deepest, depth_of(*field.type));
  return deepest + 1;
}

/// Null, with the error in the world, if there is no memory.
void* copy_in(App& app, const void* bytes, std::size_t size) {
  void* copy = app.arena().allocate(1, size, alignof(std::max_align_t));
  app.require_memory(copy != nullptr, "a save");
  return copy != nullptr ? std::memcpy(copy, bytes, size) : nullptr;
}

/// Ports flush through this, so that a game which saves nothing links no code for it.
struct Flusher {
  static constexpr ServiceInfo service{"Saves"};

  void (*flush)(Engine&) = nullptr;
};

class Saves {
 public:
  static constexpr ServiceInfo service{"Saves"};

  Saves(SaveStore* store, const Pace& pace) : store_(store), pace_(&pace) {
    if (store_ == nullptr) return;
    Status status = load();
    if (status) return;
    status.append("; it is left as it is, and this run saves nothing");
    std::exchange(store_, nullptr)->warn(status);
  }

  void keep(App& app, const Storage& resource, void* value) {
    const Type& type = *resource.type;
    if (depth_of(type) >= detail::deepest_save) {
      app.fail(Status(Error::bad_save, type.name, " nests too deeply to be saved"));
    }
    void* own = nullptr;
    if (detail::is_online(app.settings())) {
      own = copy_in(app, value, type.size);
      if (own == nullptr) return;
    }
    if (!loaded_.empty()) detail::load_resource(loaded_, type, own != nullptr ? own : value);
    app.world().insert_resource(resource, value);
    Kept** end = &first_;
    while (*end != nullptr && (*end)->resource != &resource) end = &(*end)->next;
    if (*end == nullptr) *end = app.arena().make<Kept>(Kept{&resource, own, nullptr});
    app.require_memory(*end != nullptr, "a saved resource");
    saved_hash_ = hash(app.world());
  }

  /// A game may keep less in a network match than it does alone, and must not lose the rest.
  void preserve_the_rest(App& app) {
    if (loaded_.empty()) return;
    const void* copy = copy_in(app, loaded_.data(), loaded_.size());
    if (copy != nullptr) preserved_ = {static_cast<const std::byte*>(copy), loaded_.size()};
  }

  [[nodiscard]] void* own(const Storage& resource) const {
    const Kept* kept = first_;
    while (kept != nullptr && kept->resource != &resource) kept = kept->next;
    return kept != nullptr ? kept->own : nullptr;
  }

  void after_step(const World& world, Scratch& scratch) {
    count_down(wait_, pace_->step);
    const auto* states = world.find_resource<StateStack>();
    if (wait_ == Duration() || (states != nullptr && states->quit)) flush(world, scratch);
  }

  void flush(const World& world, Scratch& scratch) {
    const std::uint64_t current = hash(world);
    if (current == saved_hash_) return;
    wait_ = between_writes;

    // Also without a store, so that a headless run counts the memory that a board will need.
    ByteWriter measure({});
    encode(world, measure);
    const std::span<std::byte> save = scratch.array<std::byte>(measure.size());
    ByteWriter out(save);
    encode(world, out);
    detail::seal_save(save);

    const Status status = store_ != nullptr ? store_->write(save) : Status();
    if (status) saved_hash_ = current;
    // A failed write is tried again each second, but told only once.
    if (!std::exchange(failing_, !status) && !status) store_->warn(status);
  }

 private:
  struct Kept {
    const Storage* resource;
    void* own;  ///< In a network match, the value that is saved in its place.
    Kept* next;
  };

  Status load() {
    std::optional<Bytes> save;
    Status status = store_->read(save);
    if (status && save) status = detail::open_save(*save, loaded_);
    return status.error() == Error::bad_save ? store_->set_aside(status) : status;
  }

  void each(const World& world, FunctionRef<void(const Type&, const void*)> visit) const {
    for (const Kept* kept = first_; kept != nullptr; kept = kept->next) {
      const void* value = kept->own != nullptr ? kept->own : world.find_resource(*kept->resource);
      if (value != nullptr) visit(*kept->resource->type, value);
    }
  }

  void each_preserved(FunctionRef<void(Bytes)> visit) const {
    detail::each_saved_resource(preserved_, [&](std::string_view name, Bytes resource) {
      const Kept* kept = first_;
      while (kept != nullptr && kept->resource->type->name != name) kept = kept->next;
      if (kept == nullptr) visit(resource);
    });
  }

  [[nodiscard]] std::uint64_t hash(const World& world) const {
    Hasher hasher;
    each(world, [&](const Type& type, const void* value) { hash_value(hasher, type, value); });
    return hasher.value();
  }

  void encode(const World& world, ByteWriter& out) const {
    std::size_t count = 0;
    each(world, [&](const Type& /*type*/, const void* /*value*/) { ++count; });
    each_preserved([&](Bytes /*resource*/) { ++count; });
    detail::begin_save(out, count);
    each_preserved([&](Bytes resource) { out.bytes(resource); });
    each(world,
         [&](const Type& type, const void* value) { detail::save_resource(out, type, value); });
  }

  SaveStore* store_;
  const Pace* pace_;  ///< Options are saved also while the game's `Time` is stopped.
  Bytes loaded_;
  Bytes preserved_;
  Kept* first_ = nullptr;
  std::uint64_t saved_hash_ = 0;
  Duration wait_;
  bool failing_ = false;
};

void flush_confirmed(Engine& engine) {
  const Services& services = engine.app().services();
  Scratch& scratch = *services.find<Scratch>();
  engine.with_confirmed([&] { services.find<Saves>()->flush(engine.world(), scratch); });
  scratch.clear();
}

void saving(App& app) {
  app.make_service<Flusher>(Flusher{flush_confirmed});
  auto* made = app.make_service<Saves>(app.services().find<SaveStore>(), app.pace());
  if (made != nullptr && detail::is_online(app.settings())) made->preserve_the_rest(app);
  app.after_step("save", [](const World& world, Saves& saves,
                            Scratch& scratch) { saves.after_step(world, scratch); })
      .once_confirmed();
}

}  // namespace

void detail::keep_saved(App& app, const Storage& resource, void* value) {
  app.add(saving);
  if (auto* saves = app.services().find<Saves>()) saves->keep(app, resource, value);
}

void* detail::find_own_save(const Services& services, const Storage& resource) {
  const auto* saves = services.find<Saves>();
  return saves != nullptr ? saves->own(resource) : nullptr;
}

void flush_saves(Engine& engine) {
  const auto* flusher = engine.app().services().find<Flusher>();
  // After an error the world may be half way through a step.
  if (flusher != nullptr && engine.status()) flusher->flush(engine);
}

}  // namespace kohaku
