#include <kohaku/controls/controls.hpp>

namespace kohaku {
namespace {

using detail::BoundName;
using detail::BoundNames;

template <class Binding>
void append(App& app, BoundName<Binding>* BoundNames::* list, std::string_view name,
            const Binding& binding) {
  auto* bound = static_cast<BoundNames*>(app.services().obtain(detail::service_type<BoundNames>));
  app.require_memory(bound != nullptr, "the bindings");
  if (bound == nullptr) return;
  bound->pack = &app.pack();
  BoundName<Binding>** end = &(bound->*list);
  while (*end != nullptr) end = &(*end)->next;
  *end = app.arena().make<BoundName<Binding>>(BoundName<Binding>{name, binding, nullptr});
  app.require_memory(*end != nullptr, "the bindings");
}

/// The axes or the actions, from files and from code alike.
template <class Binding>
struct Family {
  const char* noun;
  std::span<const detail::PackedBinding<Binding>> Bindings::* in_file;
  BoundName<Binding>* BoundNames::* in_code;

  template <class Visit>
  void each(const BoundNames& bound, Visit visit) const {
    // Files are looked up each time, so that a reloaded pack takes effect.
    for (const auto* file = bound.files; file != nullptr; file = file->next) {
      const Bindings bindings = bound.pack->get(file->binding);
      for (const auto& entry : bindings.*in_file) visit(bindings.name_of(entry), entry.binding);
    }
    for (const auto* at = bound.*in_code; at != nullptr; at = at->next)
      visit(at->name, at->binding);
  }

  template <class Visit>
  void each_named(const BoundNames& bound, std::string_view wanted, Visit visit) const {
    bool found = false;
    each(bound, [&](std::string_view name, const Binding& binding) {
      if (name != wanted) return;
      found = true;
      visit(binding);
    });
    if (!found) panic_unknown(bound, wanted);
  }

  [[noreturn, gnu::noinline]] void panic_unknown(const BoundNames& bound,
                                                 std::string_view wanted) const {
    Status status(Error::unknown_name, "no ", noun, " is named '", wanted,
                  "'; add it to the bindings file, or call bind_", noun);
    std::string_view last;
    each(bound, [&](std::string_view name, const Binding& /*binding*/) {
      if (name != last) status.append(last.empty() ? ". These are bound: " : ", ", name);
      last = name;
    });
    panic(status);
  }
};

constexpr Family<AxisBinding> axes{"axis", &Bindings::axes, &BoundNames::axes};
constexpr Family<Chord> actions{"action", &Bindings::actions, &BoundNames::actions};

}  // namespace

void bind(App& app, Handle<Bindings> bindings) {
  if (!app.pack().find(bindings)) {
    app.fail(Status(Error::missing_asset,
                    "the pack has no such bindings; use a handle from "
                    "the generated assets.hpp"));
  }
  append(app, &BoundNames::files, {}, bindings);
}

void bind_axis(App& app, std::string_view name, const AxisBinding& binding) {
  if (!binding.is_sound()) {
    app.fail(Status(Error::bad_setting, "the axis '", name,
                    "' needs a dead zone from 0 to below 1, or a radius above 0"));
  }
  append(app, &BoundNames::axes, name, binding);
}

void bind_action(App& app, std::string_view name, const Chord& chord) {
  append(app, &BoundNames::actions, name, chord);
}

Fixed Controls::axis(std::string_view name) const {
  Fixed value;
  axes.each_named(*bound_, name, [&](const AxisBinding& binding) {
    value = detail::stronger(value, binding.value(*input_));
  });
  return value;
}

detail::Pressing Controls::action(std::string_view name) const {
  detail::Pressing any;
  actions.each_named(*bound_, name, [&](const Chord& chord) {
    any = detail::either(any, detail::pressing(chord, *input_));
  });
  return any;
}

}  // namespace kohaku
