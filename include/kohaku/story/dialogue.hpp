// A box in which text appears letter by letter, a page at a time.
//
//   app.add(dialogues);
//
//   void read_sign(Dialogue dialogue, Controls controls) {
//     if (!dialogue.is_open() && controls.pressed("talk")) dialogue.say("Mind the gap.", "Sign");
//   }
//
// Return, Space, a gamepad's A or a tap shows the rest of the page, and then turns it, unless a
// menu is showing. The box goes by real time, and ends with the state that it was opened in.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/app/app.hpp>
#include <kohaku/text/draw_text.hpp>
#include <string_view>

namespace kohaku {

/// A resource: how the box looks. Sizes are view units, and it is as wide as the view allows.
struct DialogueTheme {
  Handle<Font> font{};  ///< By default the built-in one.
  Fixed scale = 1;
  std::uint8_t lines = 3;         ///< Of a page, up to 8.
  Fixed letters_per_second = 40;  ///< 0 shows each page at once.
  Anchor anchor = Anchor::bottom;
  Fixed margin = 6;   ///< Round the box.
  Fixed padding = 6;  ///< Inside it.
  std::int32_t layer = 1500;

  Color text = Color::hex(0xF4EDE0);
  Color accent = Color::hex(0xFFB238);  ///< The speaker's name, and the mark of a finished page.
  Color face = Color::hex(0x1B222C);
  Color edge = Color::hex(0x9AA6B2);
  Handle<Image> frame{};    ///< A nine-slice, in place of the face and the edge.
  std::uint8_t border = 4;  ///< The size of its corners, in its pixels.

  Text<30> action{};  ///< One of the game's own, which turns the page too.
};
KOHAKU_REFLECT(DialogueTheme, font, scale, lines, letters_per_second, anchor, margin, padding,
               layer, text, accent, face, edge, frame, border, action);

/// An event, for sounds.
struct DialogueEvent {
  enum class Kind : std::uint8_t { letters_shown, page_turned, closed };

  Kind kind = Kind::letters_shown;
};
KOHAKU_REFLECT(DialogueEvent::Kind, letters_shown, page_turned, closed);
KOHAKU_REFLECT(DialogueEvent, kind);

namespace detail {

/// Places are bytes of the text.
struct DialogueLine {
  std::uint16_t start = 0;
  std::uint16_t end = 0;
  bool hyphen = false;
};
KOHAKU_REFLECT(DialogueLine, start, end, hyphen);

enum class DialoguePhase : std::uint8_t { closed, opening, open, closing };
KOHAKU_REFLECT(DialoguePhase, closed, opening, open, closing);

/// A resource.
struct DialogueState {
  static constexpr std::size_t longest_text = 510;
  static constexpr std::size_t longest_name = 46;

  DialoguePhase phase = DialoguePhase::closed;
  StateStack::Name owner{};  ///< The state that was on top as it opened, if any.
  Text<longest_text> text{};
  Text<longest_name> speaker{};
  List<DialogueLine, 8> page{};
  std::uint16_t next_page = 0;
  std::uint16_t shown = 0;  ///< The text up to here has appeared.
  Fixed letters_due{};

  [[nodiscard]] bool is_page_shown() const { return page.empty() || shown >= page.back().end; }
};
KOHAKU_REFLECT(DialogueState, phase, owner, text, speaker, page, next_page, shown, letters_due);

}  // namespace detail

/// A parameter of step systems.
class Dialogue {
 public:
  [[nodiscard]] static Dialogue from_parameters(detail::DialogueState& state,
                                                const StateStack* stack) {
    return {state, stack};
  }

  /// Opens the box, or replaces what it says. The text has up to 510 bytes, in which a form feed,
  /// "\f", ends a page. The speaker's name has up to 46.
  void say(std::string_view text, std::string_view speaker = {}) const;
  /// Also in the step in which the player closes it, so that this press does nothing else.
  [[nodiscard]] bool is_open() const { return state_->phase != detail::DialoguePhase::closed; }
  void close() const { *state_ = {}; }

 private:
  Dialogue(detail::DialogueState& state, const StateStack* stack) : state_(&state), stack_(stack) {}

  detail::DialogueState* state_;
  const StateStack* stack_;
};

/// The bundle: adds a `DialogueTheme` unless there is one, and the systems "run_dialogue" (early)
/// and "draw_dialogue".
void dialogues(App& app);

}  // namespace kohaku
