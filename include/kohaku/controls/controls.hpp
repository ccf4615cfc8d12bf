// Axes and actions by name, so that a system need not know the keys.
//
//   void build(App& app) {
//     bind(app, assets::bindings);
//     bind_axis(app, "steer", AxisBinding::stick(PadAxis::left_x));
//     bind_action(app, "fire", {Key::space});
//     bind_action(app, "save", {Key::left_control, Key::s});
//   }
//
//   void fly(Controls controls, Ship& ship) {
//     ship.turn = controls.axis("steer");
//     ship.firing = controls.pressed("fire");
//   }
//
// A name may be bound many times, in files and in code. Any of its chords works an action, and of
// an axis's bindings the largest magnitude wins. Asking for a name that was never bound is a panic.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/app/app.hpp>
#include <kohaku/input/bindings.hpp>
#include <string_view>

namespace kohaku {

/// Adds all that a bindings file names.
void bind(App& app, Handle<Bindings> bindings);
void bind_axis(App& app, std::string_view name, const AxisBinding& binding);
void bind_action(App& app, std::string_view name, const Chord& chord);

namespace detail {

template <class Binding>
struct BoundName {
  std::string_view name;
  Binding binding;
  BoundName* next;
};

/// Reads the bindings in a game whose player can change them.
class Rebound {
 public:
  [[nodiscard]] virtual Fixed value(const AxisBinding& binding, const Input& input) const = 0;
  [[nodiscard]] virtual Pressing pressing(const Chord& chord, const Input& input) const = 0;

 protected:
  ~Rebound() = default;
};

/// All that the game has bound. It is complete once `build` returns.
struct BoundNames {
  static constexpr ServiceInfo service{"Controls", true};

  const Pack* pack = nullptr;
  BoundName<Handle<Bindings>>* files = nullptr;
  BoundName<AxisBinding>* axes = nullptr;
  BoundName<Chord>* actions = nullptr;
  const Rebound* rebound = nullptr;
};

}  // namespace detail

/// A system's parameter.
class Controls {
 public:
  [[nodiscard]] static Controls from_parameters(const Input& input,
                                                const detail::BoundNames& bound) {
    return {input, bound};
  }

  /// From -1 to 1; a wheel or a mouse may give more.
  [[nodiscard]] Fixed axis(std::string_view name) const;

  [[nodiscard]] bool held(std::string_view name) const { return action(name).held; }
  /// Not while another of its chords is already down.
  [[nodiscard]] bool pressed(std::string_view name) const { return action(name).pressed; }
  /// Not while another of its chords is still down.
  [[nodiscard]] bool released(std::string_view name) const { return action(name).released; }

 private:
  Controls(const Input& input, const detail::BoundNames& bound) : input_(&input), bound_(&bound) {}
  [[nodiscard]] detail::Pressing action(std::string_view name) const;

  const Input* input_;
  const detail::BoundNames* bound_;
};

}  // namespace kohaku
