// The phrases of the program that this is linked into, and where its game shows them.
#pragma once

#include <kohaku/app/game.hpp>
#include <kohaku/language/language.hpp>
#include <kohaku/ui/menu_limits.hpp>
#include <optional>
#include <string>
#include <vector>

namespace kohaku::bake {

using Phrases = std::vector<const detail::PhraseRecord*>;

/// Roughly in the order of the code, and without empty ones. A text may come once for each place.
[[nodiscard]] Phrases program_phrases();

/// What a game's `build` says of the places where its texts are shown.
struct TextPlaces {
  /// For a game with plain menus and the built-in font.
  TextPlaces() = default;
  /// Runs the game's `build`, but none of its systems, and only if the program has phrases.
  explicit TextPlaces(const Game& game);

  /// In bytes; nothing for a phrase that may have any length.
  [[nodiscard]] std::optional<std::size_t> room_for(const detail::PhraseRecord& phrase) const;
  /// The font of the theme that shows the phrase, if one does.
  [[nodiscard]] std::optional<Handle<Font>> font_for(const detail::PhraseRecord& phrase) const;

  LanguageName source = detail::LanguageSetup().source;
  std::size_t menu_room = longest_menu_text;
  std::optional<Handle<Font>> menu_font;
  std::optional<Handle<Font>> dialogue_font;
};

/// As "a menu's widget".
[[nodiscard]] std::string place_name(const detail::PhraseRecord& phrase);

/// The text of a POT file that holds them all.
[[nodiscard]] std::string template_of(const Phrases& phrases, const TextPlaces& places,
                                      std::string_view game_name);

}  // namespace kohaku::bake
