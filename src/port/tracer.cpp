// Fixed is a decimal, Vec2 `[x, y]`, Angle degrees, Duration seconds, an enum or an asset its name,
// and an entity one integer or null.
#include <kohaku/port/detail/json_writer.hpp>
#include <kohaku/port/tracer.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace {

/// Enough that a reader gets the nearest double. Only a Duration's decimals need not end sooner.
constexpr int most_decimals = 32;
constexpr int most_decimals_of_seconds = 24;

class TraceLine {
 public:
  TraceLine(ByteSink& sink, const Engine& engine)
      : out_(sink), world_(engine.world()), pack_(engine.app().pack()) {}

  bool write() {
    out_.open('{');
    out_.key("step").natural(world_.resource<Time>().step);
    out_.key("hash").hash(world_.hash());
    out_.key("entities").open('[');
    world_.each_entity([&](Entity entity) { write_entity(entity); });
    out_.close(']');
    out_.key("resources").open('{');
    world_.each_storage(Role::resource,
                        [&](const Storage& of) { write_named(of, world_.find_resource(of)); });
    out_.close('}');
    write_events();
    out_.close('}');
    return out_.end_line();
  }

 private:
  void write_entity(Entity entity) {
    out_.open('{');
    out_.key("id").natural(entity.id());
    world_.each_storage(Role::component,
                        [&](const Storage& of) { write_named(of, world_.get(entity, of)); });
    out_.close('}');
  }

  /// A type, and the whole key, is left out if there are none.
  void write_events() {
    bool any = false;
    world_.each_storage(Role::event, [&](const Storage& of) {
      bool any_of_type = false;
      world_.each_event(of, [&](const void* event, bool /*is_input*/) {
        if (!std::exchange(any, true)) out_.key("events").open('{');
        if (!std::exchange(any_of_type, true)) out_.key(of.type->name).open('[');
        write_value(*of.type, event);
      });
      if (any_of_type) out_.close(']');
    });
    if (any) out_.close('}');
  }

  void write_named(const Storage& storage, const void* value) {
    if (value == nullptr) return;
    out_.key(storage.type->name);
    write_value(*storage.type, value);
  }

  void write_value(const Type& type, const void* value) {
    if (type.is_number()) return write_number(type, read_number(type, value));
    if (type.kind == Kind::text) return out_.text(read_text(type, value));
    if (type.kind == Kind::entity) {
      const Entity entity = *static_cast<const Entity*>(value);
      return entity ? out_.natural(entity.id()) : out_.bare("null");
    }
    const std::size_t size = type.is_sequence() ? type.sequence->size(value) : 0;
    if (type.kind == Kind::optional) {
      return size != 0 ? write_value(*type.element, element_at(type, value, 0)) : out_.bare("null");
    }
    const bool has_keys = type.kind == Kind::structure;
    out_.open(has_keys ? '{' : '[');
    for (const Member& field : type.members) {
      if (has_keys) out_.key(field.name);
      write_value(*field.type, field.in(value));
    }
    for (std::size_t i = 0; i < size; ++i) write_value(*type.element, element_at(type, value, i));
    out_.close(has_keys ? '}' : ']');
  }

  void write_number(const Type& type, std::int64_t number) {
    if (type.kind == Kind::boolean) return out_.bare(number != 0 ? "true" : "false");
    if (type.kind == Kind::asset) {
      if (number == 0) return out_.bare("null");
      const auto entry = pack_.find(static_cast<std::uint32_t>(number), type.asset_kind);
      if (entry) return out_.text(entry->name);
    }
    if (const char* name = type.name_of(number)) return out_.text(name);
    if (type.kind == Kind::duration) {
      return out_.ratio(number, Duration::ticks_per_second, most_decimals_of_seconds);
    }
    if (type.kind == Kind::angle) return out_.ratio(number * 360, Fixed::raw_one, most_decimals);
    if (!type.is_signed) return out_.natural(static_cast<std::uint64_t>(number));
    const std::int64_t one = type.kind == Kind::fixed  ? Fixed::raw_one
                             : type.kind == Kind::wide ? Wide(1).raw()
                                                       : 1;
    out_.ratio(number, one, most_decimals);
  }

  detail::JsonWriter out_;
  const World& world_;
  const Pack& pack_;
};

}  // namespace

void Tracer::after_step(Engine& engine) {
  if (TraceLine(sink_, engine).write()) return;
  engine.world().fail(Status(Error::device_failed, "cannot write the trace"));
}

}  // namespace kohaku
