// Goes through what a game has bound.
#pragma once

#include <kohaku/controls/controls.hpp>

namespace kohaku::detail {

/// The axes or the actions, from files and from code alike.
template <class Binding>
struct Family {
  const char* noun;
  std::span<const PackedBinding<Binding>> Bindings::* in_file;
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

inline constexpr Family<AxisBinding> bound_axes{"axis", &Bindings::axes, &BoundNames::axes};
inline constexpr Family<Chord> bound_actions{"action", &Bindings::actions, &BoundNames::actions};

}  // namespace kohaku::detail
