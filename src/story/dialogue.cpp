// Cuts the text into pages, and shows their letters.
#include <kohaku/controls/controls.hpp>
#include <kohaku/ui/menu.hpp>

#include "../text/lines.hpp"
#include "dialogue_layout.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using detail::DialogueLayout;
using detail::DialoguePhase;
using detail::DialogueState;

namespace {

/// Lines are broken before they appear, so that no word jumps to the next as it grows.
void turn_page(DialogueState& dialogue, const DialogueLayout& layout) {
  const std::string_view text = dialogue.text;
  const auto place_of = [&](const char* byte) {
    return static_cast<std::uint16_t>(byte - text.data());
  };
  std::string_view rest = text;
  rest.remove_prefix(std::min<std::size_t>(dialogue.next_page, text.size()));
  dialogue.shown = place_of(rest.data());
  dialogue.letters_due = 0;
  dialogue.page.clear();
  for (int line = 0; line < layout.lines && !rest.empty(); ++line) {
    const detail::Line taken =
        detail::take_line(layout.font, rest, layout.wrap(), detail::take_wrapped_line);
    const char* start = taken.text.data();
    static_cast<void>(dialogue.page.push_back(
        {place_of(start), place_of(start + taken.text.size()), taken.hyphen}));
    if (text[text.size() - rest.size() - 1] == '\f') break;
  }
  // The page may have filled up just short of its form feed.
  if (rest.starts_with('\f')) rest.remove_prefix(1);
  dialogue.next_page = place_of(rest.data());
}

void show_whole_page(DialogueState& dialogue) {
  if (!dialogue.page.empty()) dialogue.shown = dialogue.page.back().end;
}

/// True if any appeared.
bool show_letters(DialogueState& dialogue, Fixed letters) {
  const std::uint16_t before = dialogue.shown;
  for (dialogue.letters_due += letters; dialogue.letters_due >= 1 && !dialogue.is_page_shown();
       dialogue.letters_due -= 1) {
    std::string_view rest = dialogue.text;
    if (dialogue.shown >= rest.size()) break;
    rest.remove_prefix(dialogue.shown);
    static_cast<void>(detail::take_character(rest));
    dialogue.shown = static_cast<std::uint16_t>(dialogue.text.size() - rest.size());
  }
  return dialogue.shown != before;
}

bool is_confirmed(const Input& input) {
  return input.pressed(Key::enter) || input.pressed(Key::numpad_enter) ||
         input.pressed(Key::space) || detail::pressing(InputButton(PadButton::a), input).pressed;
}

StateStack::Name top_of(const StateStack* stack) {
  return stack != nullptr && !stack->names.empty() ? stack->names.back() : StateStack::Name();
}

void end_with_owner(DialogueState& dialogue, const StateStack* stack) {
  if (dialogue.owner.empty() || stack == nullptr || stack->contains(dialogue.owner.view())) return;
  // Words from a state's last step are for the state that follows.
  if (dialogue.phase == DialoguePhase::opening) {
    dialogue.owner = top_of(stack);
  } else {
    dialogue = {};
  }
}

/// A parameter: whether the player sees a menu, of either kind, that takes the keys.
struct MenuInSight {
  explicit MenuInSight(detail::Context& context) {
    const auto* menu = context.world->find_resource<detail::MenuState>();
    const auto* rows = context.services->find<detail::MenuRows>();
    has_focus =
        (rows != nullptr && rows->has_focus()) ||
        (menu != nullptr && std::ranges::any_of(menu->widgets, &detail::Widget::takes_focus));
  }

  bool has_focus;
};

}  // namespace

template <>
struct detail::Parameter<MenuInSight> : Made<MenuInSight, reads> {
  static constexpr auto access = Parameter<const MenuState*>::access;
};

namespace {

/// A finger on one of the game's buttons turns the page as a tap, and must not turn it twice.
bool is_pressed_by_button(std::string_view action, const Controls& controls, const Input& input) {
  const auto lands = [](const Pointer& pointer) { return pointer.pressed(); };
  return !action.empty() && controls.pressed(action) && std::ranges::none_of(input.pointers, lands);
}

void run_dialogue(DialogueState& dialogue, const DialogueTheme& theme, const Pack& pack,
                  const detail::ViewBox& view, const Input& input, Controls controls,
                  Reader<Tap> taps, const StateStack* stack, MenuInSight menu,
                  Writer<DialogueEvent> events) {
  if (dialogue.phase == DialoguePhase::closing) dialogue = {};
  end_with_owner(dialogue, stack);
  if (dialogue.phase == DialoguePhase::closed) return;

  const bool goes_on = !menu.has_focus && (is_confirmed(input) || !taps.empty() ||
                                           is_pressed_by_button(theme.action, controls, input));
  const bool is_new = std::exchange(dialogue.phase, DialoguePhase::open) == DialoguePhase::opening;
  if (!is_new && goes_on && !dialogue.is_page_shown()) return show_whole_page(dialogue);
  if (!is_new && goes_on && dialogue.next_page >= dialogue.text.size()) {
    dialogue.phase = DialoguePhase::closing;
    return events.send({DialogueEvent::Kind::closed});
  }
  if (is_new || goes_on) {
    turn_page(dialogue, DialogueLayout(dialogue, theme, pack, view.box()));
    if (!is_new) events.send({DialogueEvent::Kind::page_turned});
  }
  if (theme.letters_per_second <= 0) show_whole_page(dialogue);
  if (!dialogue.is_page_shown() && show_letters(dialogue, theme.letters_per_second * view.step())) {
    events.send({DialogueEvent::Kind::letters_shown});
  }
}

}  // namespace

void Dialogue::say(std::string_view text, std::string_view speaker) const {
  *state_ = {.phase = DialoguePhase::opening, .owner = top_of(stack_)};
  if (!state_->speaker.assign(speaker)) {
    panic(Status(Error::out_of_range, "a speaker's name has up to ", DialogueState::longest_name,
                 " bytes; shorten '", speaker, "'"));
  }
  if (!state_->text.assign(text)) {
    panic(Status(Error::out_of_range, "a dialogue has up to ", DialogueState::longest_text,
                 " bytes; say this in two parts: ", text));
  }
}

void dialogues(App& app) {
  app.add(detail::ViewBox::provide);
  if (app.world().find_resource<DialogueTheme>() == nullptr) app.insert_resource(DialogueTheme{});
  app.insert_resource(DialogueState{});
  // Before "steer_menu", which forgets the menu that the player sees.
  app.on_step("run_dialogue", run_dialogue).in_stage(Stage::early).before_all();
  app.on_frame("draw_dialogue", detail::draw_dialogue);
}

}  // namespace kohaku
