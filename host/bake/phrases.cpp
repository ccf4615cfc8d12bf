#include "bake/phrases.hpp"

#include <algorithm>
#include <kohaku/app/engine.hpp>
#include <kohaku/host/memory.hpp>
#include <kohaku/story/dialogue.hpp>
#include <kohaku/ui/menu.hpp>
#include <map>
#include <memory>

#include "import/po/po_file.hpp"

namespace kohaku::bake {

using detail::PhrasePlace;
using detail::PhraseRecord;

namespace {

/// A game's `build` is a plain function, which can be handed nothing.
thread_local void (*surveyed_build)(App&) = nullptr;

void build_and_stop(App& app) {
  if (surveyed_build != nullptr) surveyed_build(app);
  // A schedule lists its systems only once it is resolved. The failure keeps them all from running.
  app.fail(app.schedule().resolve({.world = &app.world(), .services = &app.services()}));
  app.fail(Status(Error::wrong_moment, "the game was built only to be looked at"));
}

std::string note_for_translator(const PhraseRecord& phrase, const TextPlaces& places) {
  const std::optional<std::size_t> room = places.room_for(phrase);
  if (!room) return {};
  std::string note =
      "For " + place_name(phrase) + ": up to " + std::to_string(*room) + " bytes of UTF-8";
  if (phrase.place == PhrasePlace::choice) note += ", with the caption that is its context";
  if (phrase.place == PhrasePlace::language_choice) note += ", with the language's name";
  return note + ".\n";
}

/// Translators' tools check such a text as Python's, unless a plain brace would mislead them.
bool suits_brace_format(const PhraseRecord& phrase) {
  for (std::string_view rest : {phrase.singular(), phrase.plural()}) {
    while (!rest.empty()) {
      if (detail::take_part(rest).words.find_first_of("{}") != std::string_view::npos) return false;
    }
  }
  return phrase.argument_count != 0;
}

}  // namespace

Phrases program_phrases() {
  Phrases phrases;
  for (const detail::PhraseUse* use = detail::first_phrase_use(); use != nullptr; use = use->next) {
    if (!use->phrase->singular().empty()) phrases.push_back(use->phrase);
  }
  std::ranges::reverse(phrases);
  return phrases;
}

TextPlaces::TextPlaces(const Game& game) {
  if (detail::first_phrase_use() == nullptr) return;
  const host::GenerousMemory memory;
  const auto engine = std::make_unique<Engine>(memory.block(), memory.limits());
  Game stopped = game;
  surveyed_build = std::exchange(stopped.build, build_and_stop);
  static_cast<void>(engine->start(stopped));

  const World& world = engine->world();
  if (const auto* setup = engine->app().services().find<detail::LanguageSetup>()) {
    source = setup->source;
    menu_room = setup->menu_room();
  }
  if (const auto* theme = world.find_resource<MenuTheme>()) menu_font = theme->font;
  if (const auto* theme = world.find_resource<DialogueTheme>()) dialogue_font = theme->font;
}

std::optional<std::size_t> TextPlaces::room_for(const PhraseRecord& phrase) const {
  if (phrase.argument_count == 0 && phrase.place == PhrasePlace::drawn) return std::nullopt;
  if (phrase.argument_count == 0 && phrase.place == PhrasePlace::limited) return phrase.limit;
  return detail::room_for(phrase, menu_room);
}

std::optional<Handle<Font>> TextPlaces::font_for(const PhraseRecord& phrase) const {
  switch (phrase.place) {
    case PhrasePlace::menu:
    case PhrasePlace::choice:
    case PhrasePlace::language_choice: return menu_font;
    case PhrasePlace::speech:
    case PhrasePlace::speaker: return dialogue_font;
    default: return std::nullopt;
  }
}

std::string place_name(const PhraseRecord& phrase) {
  switch (phrase.place) {
    case PhrasePlace::drawn: return "a text with arguments";
    case PhrasePlace::menu: return "a menu's widget";
    case PhrasePlace::choice:
    case PhrasePlace::language_choice: return "a menu's choice";
    case PhrasePlace::label: return "a label";
    case PhrasePlace::speech: return "a dialogue";
    case PhrasePlace::speaker: return "a speaker's name";
    case PhrasePlace::limited: break;
  }
  return "its place in the game";
}

std::string template_of(const Phrases& phrases, const TextPlaces& places,
                        std::string_view game_name) {
  PoFile file{.header = "Project-Id-Version: " + std::string(game_name) +
                        "\nPO-Revision-Date: YEAR-MO-DA HO:MI+ZONE\nLast-Translator: \n"
                        "Language-Team: \nLanguage: \nMIME-Version: 1.0\n"
                        "Content-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\n"
                        "Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"};
  std::map<std::pair<std::string_view, std::string_view>, std::size_t> indices;
  for (const PhraseRecord* phrase : phrases) {
    const auto [index, is_new] =
        indices.try_emplace({phrase->context(), phrase->singular()}, file.entries.size());
    if (is_new) {
      file.entries.push_back({.context = std::string(phrase->context()),
                              .singular = std::string(phrase->singular()),
                              .has_brace_format = suits_brace_format(*phrase)});
    }
    PoEntry& entry = file.entries[index->second];
    if (phrase->has_plural()) entry.plural = phrase->plural();
    entry.comment += note_for_translator(*phrase, places);
  }
  return pot_text(file);
}

}  // namespace kohaku::bake
