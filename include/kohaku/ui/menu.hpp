// Menus for keys, gamepads, the mouse and touch. A state says in each step what its menu holds:
//
//   app.add(menus);
//
//   struct Options {
//     void on_step(Menu menu, Prefs& prefs, States states) {
//       menu.heading("Options");
//       menu.slider("Volume", prefs.volume, 0, 10);
//       menu.choice("Opponent", prefs.opponent, {"Easy", "Fair", "Hard"});
//       if (menu.button("Back") || menu.back()) states.pop();
//     }
//   };
//
// A covered state has no `on_step`, so its menu neither shows nor reacts; it gets its focus back
// when it is uncovered. A menu holds up to 12 widgets, each with up to 46 bytes of text; for more,
// see interface/scrolling_menu.hpp.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <concepts>
#include <initializer_list>
#include <kohaku/app/app.hpp>
#include <kohaku/text/font.hpp>
#include <kohaku/ui/detail/widgets.hpp>
#include <string_view>

namespace kohaku {

/// A resource: how menus look. Sizes are view units.
struct MenuTheme {
  Handle<Font> font{};  ///< By default the built-in one.
  /// The height of a line of text; 0 for a tenth of the view's shorter side. A menu that would be
  /// higher than the view shrinks.
  Fixed line = 0;
  Fixed width = 0;  ///< 0 for nine lines.
  Anchor anchor = Anchor::center;
  Vec2 offset{};
  std::int32_t layer = 2000;

  Color text = Color::hex(0xF4EDE0);
  Color faint = Color::hex(0x9AA6B2);   ///< Notes.
  Color accent = Color::hex(0xFFB238);  ///< Headings, and the widget with the focus.
  Color on_accent = Color::hex(0x1A1410);
  Color widget = Color::hex(0x2A3340);
  Color backdrop = Color::clear();  ///< Behind the menu's rows.
};
KOHAKU_REFLECT(MenuTheme, font, line, width, anchor, offset, layer, text, faint, accent, on_accent,
               widget, backdrop);

/// Where a widget stands by itself. The anchor is both its own point and the point of the view.
struct Spot {
  Anchor anchor = Anchor::top_left;
  Vec2 offset{};
  Vec2 size{};
};

/// An event, for sounds.
struct MenuEvent {
  enum class Kind : std::uint8_t { focus_moved, button_pressed, value_changed };
  Kind kind = Kind::focus_moved;
};
KOHAKU_REFLECT(MenuEvent::Kind, focus_moved, button_pressed, value_changed);
KOHAKU_REFLECT(MenuEvent, kind);

/// A system's parameter. Each call adds a row. A widget with a value returns whether it changed it.
class Menu {
 public:
  explicit Menu(detail::Context& context);

  // Text: large, plain and small.
  void heading(std::string_view text) const { add(WidgetKind::heading, text); }
  void label(std::string_view text) const { add(WidgetKind::label, text); }
  void note(std::string_view text) const { add(WidgetKind::note, text); }

  /// True in the step in which it is pressed.
  [[nodiscard]] bool button(std::string_view text) const;
  /// Outside the rows, such as a pause button in a corner. Only pointers can press it.
  [[nodiscard]] bool button(std::string_view text, const Spot& spot) const;

  // NOLINTBEGIN(modernize-use-nodiscard): most callers want only the value
  bool toggle(std::string_view text, bool& value) const;

  template <std::integral Integer>
  bool slider(std::string_view text, Integer& value, int low, int high) const {
    return update(value, slide(text, static_cast<int>(value), low, high));
  }
  /// From 0 to 1, in tenths.
  bool slider(std::string_view text, Fixed& value) const;

  /// `value` is an integer or an enumeration that counts the names from 0.
  template <class Value>
  bool choice(std::string_view text, Value& value,
              std::initializer_list<std::string_view> names) const {
    return update(value, choose(text, static_cast<int>(value), names));
  }
  // NOLINTEND(modernize-use-nodiscard)

  /// Whether Escape or a gamepad's B was pressed.
  [[nodiscard]] bool back() const { return state_->back; }
  /// Gives the focus to the widget that is added next.
  void focus_next() const;

 private:
  friend struct detail::MenuAccess;
  using WidgetKind = detail::WidgetKind;

  template <class Value>
  static bool update(Value& value, std::optional<int> changed) {
    if (changed) value = static_cast<Value>(*changed);
    return changed.has_value();
  }
  void add(WidgetKind kind, std::string_view text, Fixed level = {}) const;
  void add(const detail::NewWidget& widget) const;
  /// How many widgets there are so far.
  [[nodiscard]] std::uint8_t count() const;
  /// What the player did to the widget that is added next.
  [[nodiscard]] detail::MenuCommand command() const;
  [[nodiscard]] bool press(const detail::NewWidget& button) const;
  [[nodiscard]] std::optional<int> change(int from, int to) const;
  [[nodiscard]] std::optional<int> slide(std::string_view text, int value, int low, int high) const;
  [[nodiscard]] std::optional<int> choose(std::string_view text, int value,
                                          std::initializer_list<std::string_view> names) const;

  detail::MenuState* state_;
  detail::MenuRows* rows_;  ///< Null unless menus scroll.
  Writer<MenuEvent> events_;
};

template <>
struct detail::Parameter<Menu> : Made<Menu, changes_state> {
  static constexpr auto access = Signature<MenuState&, Writer<MenuEvent>>::access;
};

/// A bundle: adds a `MenuTheme` unless there is one, and the systems "steer_menu" (early) and
/// "draw_menu".
void menus(App& app);

}  // namespace kohaku
