// Joins languages to menus, labels and dialogues: how much each holds, and which font it uses.
#include <algorithm>
#include <kohaku/language/language.hpp>
#include <kohaku/story/dialogue.hpp>
#include <kohaku/ui/label.hpp>
#include <kohaku/ui/menu.hpp>
#include <kohaku/ui/menu_limits.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace detail {

/// A theme's font as the game set it, and what the language put in its place.
struct FollowedFont {
  Handle<Font> usual{};
  Handle<Font> given{};
};
KOHAKU_REFLECT(FollowedFont, usual, given);

/// A resource.
struct FollowedFonts {
  FollowedFont menu{};
  FollowedFont dialogue{};
};
KOHAKU_REFLECT(FollowedFonts, menu, dialogue);

namespace {

template <std::size_t Capacity>
constexpr std::size_t capacity_of(const Text<Capacity>& /*text*/) {
  return Capacity;
}

void follow(FollowedFont& followed, Handle<Font>& font, const Words& words) {
  if (font != followed.given) followed.usual = font;
  font = followed.given = words.font(followed.usual);
}

void follow_language(Words words, FollowedFonts& fonts, MenuTheme* menu, DialogueTheme* dialogue,
                     const DialogueState* box) {
  if (menu != nullptr) follow(fonts.menu, menu->font, words);
  // An open box keeps its words, so it keeps the font that has their characters.
  const bool is_open = box != nullptr && box->phase == DialoguePhase::open;
  if (dialogue != nullptr && !is_open) follow(fonts.dialogue, dialogue->font, words);
}

LanguageSetup* setup_of(App& app) {
  void* setup = app.services().obtain(service_type<LanguageSetup>);
  app.require_memory(setup != nullptr, "the languages");
  return static_cast<LanguageSetup*>(setup);
}

}  // namespace

std::size_t LanguageSetup::menu_room() const {
  // To name that bundle would link it.
  for (std::size_t i = 0; schedule != nullptr && i < schedule->size(); ++i) {
    if ((*schedule)[i].name == "steer_scrolling_menu") return longest_scrolling_menu_text;
  }
  return longest_menu_text;
}

std::string_view LanguageSetup::fitted(const PhraseRecord& phrase, std::string_view text) const {
  if (text.size() <= room_for(phrase, longest_menu_text)) return text;
  return {text.data(), whole_characters(text, room_for(phrase, menu_room()))};
}

std::size_t room_for(const PhraseRecord& phrase, std::size_t menu_room) {
  constexpr std::size_t longest_filled = LanguageSetup::longest_filled;
  switch (phrase.place) {
    case PhrasePlace::drawn: return longest_filled;
    case PhrasePlace::label: return capacity_of(decltype(Label::text)());
    case PhrasePlace::speech: return std::min(DialogueState::longest_text, longest_filled);
    case PhrasePlace::speaker: return DialogueState::longest_name;
    case PhrasePlace::limited: return std::min<std::size_t>(phrase.limit, longest_filled);
    default: return menu_room;
  }
}

}  // namespace detail

void languages(App& app) {
  if (app.world().find_resource<Language>() == nullptr) app.insert_resource(Language{});
  app.insert_resource(detail::FollowedFonts{});
  if (detail::LanguageSetup* setup = detail::setup_of(app)) setup->schedule = &app.schedule();
  app.on_start("follow_language", detail::follow_language);
  // Before a menu is described or a page is laid out, so that no text meets another's font.
  app.on_step("follow_language", detail::follow_language).in_stage(Stage::input);
}

void source_language(App& app, const LanguageName& language) {
  if (detail::LanguageSetup* setup = detail::setup_of(app)) setup->source = language;
}

}  // namespace kohaku
