#include "routine.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

void Scratch::panic_full() const {
  panic(Status(Error::out_of_scratch, "a system needs at least ", arena_.wanted(),
               " bytes of scratch memory and has ", arena_.capacity(),
               "; raise Limits::scratch_bytes"));
}

namespace detail {

void Context::panic_splitting(const char* what) {
  panic(Status(Error::wrong_moment, "cannot use ", what,
               " inside each_parallel, since threads would decide the order; use each"));
}

void Routine::prepare(Context& context) const {
  for (const Access& one : access) {
    if (one.storage != nullptr && one.storage->role == Role::event && one.writes) {
      Internals::expect_events(*context.world, *one.storage, false);
    } else if (one.storage != nullptr) {
      Internals::column(*context.world, *one.storage);
    }
    if (one.defers) Internals::reserve_commands(*context.world);
    if (one.service != nullptr) static_cast<void>(context.services->obtain(*one.service));
  }
}

bool Routine::can_run(std::string_view name, Context& context) const {
  World& world = *context.world;
  for (const Access& one : access) {
    if (one.service != nullptr && context.services->obtain(*one.service) == nullptr) {
      if (one.service->make != nullptr) {
        Internals::report_no_memory(world, one.service->name);
      } else {
        Internals::fail(world, Error::missing_resource, "'", name, "' needs ", one.service->name,
                        ", which nothing provides; add its bundle with app.add(...)");
      }
    }
    if (one.storage != nullptr && one.storage->role == Role::resource && !one.optional &&
        world.find_resource(*one.storage) == nullptr) {
      const char* type = one.storage->type->name;
      Internals::fail(world, Error::missing_resource, "'", name, "' needs the resource ", type,
                      "; add it with app.insert_resource(", type,
                      "{}), or take a Query if it is a component");
    }
  }
  return world.status().ok();
}

void Routine::run_alone(std::string_view name, Context& context) const {
  prepare(context);
  if (!can_run(name, context)) return;
  const RunScope scope(name, context, must_defer(*this));
  call(function, context);
}

bool must_defer(const Routine& routine) {
  // A system that has only the World sees its changes at once, outside its own queries.
  for (const Access& one : routine.access) {
    if (one.defers || (one.storage != nullptr && one.storage->role == Role::component)) return true;
  }
  return false;
}

}  // namespace detail
}  // namespace kohaku
