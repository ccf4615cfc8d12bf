// A grid of letters in which the player spells a name: by pad, by touch, or by typing.
//
//   app.add(name_entry);
//
//   struct AskName {
//     Text<16> name;
//     void on_step(NameEntry entry, Profile& profile, States states) {
//       const NameOutcome outcome = entry.edit(name, {.title = "Your name"});
//       if (outcome == NameOutcome::done) profile.name = name;
//       if (outcome != NameOutcome::editing) states.pop();
//     }
//   };
//
// Like a menu, it shows for as long as it is asked for in each step. It has the look of menus.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/input/input.hpp>
#include <kohaku/interface/detail/menu_input.hpp>
#include <kohaku/interface/detail/name_grid.hpp>
#include <kohaku/interface/scrolling_menu.hpp>
#include <string_view>

namespace kohaku {

/// Both texts are UTF-8, with one character to a letter.
struct Alphabet {
  std::string_view letters{};  ///< Row by row: up to 80 of them, in up to 240 bytes.
  int columns = 10;
  /// For letters that are not Latin: what the keys type that a US keyboard labels
  /// QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,./` in that order. Other keys type what their label says.
  std::string_view keys{};
};

inline constexpr Alphabet latin_alphabet{"ABCDEFGHIJKLMNOPQRSTUVWXYZ-.! 0123456789"};
/// It needs a font that has Cyrillic.
inline constexpr Alphabet russian_alphabet{"АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ0123456789 ", 11,
                                           "ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ.Ё"};

/// The title has up to `longest_scrolling_menu_text` bytes, and a caption `longest_menu_text`.
struct NamePrompt {
  std::string_view title{};
  Alphabet alphabet = latin_alphabet;
  std::string_view erase = "Delete";
  std::string_view done = "Done";
  int most_letters = 8;  ///< From 1 to 16, and fewer if the name's `Text` has no room for them.
};

enum class NameOutcome : std::uint8_t {
  editing,
  done,       ///< The name is not empty, and has no space at its end.
  cancelled,  ///< The player went back from an empty name.
};

/// A parameter of step systems.
class NameEntry {
 public:
  [[nodiscard]] static NameEntry from_parameters(detail::NameGrid& grid, detail::MenuInput& asked,
                                                 const Input& input, Reader<InputEvent> typed,
                                                 Writer<MenuEvent> events) {
    return {grid, asked, input, typed, events};
  }

  /// Shows the grid for this step, and changes the name as the player asks.
  template <std::size_t Capacity>
  [[nodiscard]] NameOutcome edit(Text<Capacity>& name, const NamePrompt& prompt = {}) const {
    const NameOutcome outcome = edit(name.view(), Capacity, prompt);
    name.assign(grid_->name);
    return outcome;
  }

 private:
  NameEntry(detail::NameGrid& grid, detail::MenuInput& asked, const Input& input,
            Reader<InputEvent> typed, Writer<MenuEvent> events)
      : grid_(&grid), asked_(&asked), input_(&input), typed_(typed), events_(events) {}

  /// It leaves the new name in the grid.
  [[nodiscard]] NameOutcome edit(std::string_view name, std::size_t capacity,
                                 const NamePrompt& prompt) const;

  detail::NameGrid* grid_;
  detail::MenuInput* asked_;
  const Input* input_;
  Reader<InputEvent> typed_;
  Writer<MenuEvent> events_;
};

/// A bundle: adds `scrolling_menus`, and the systems "steer_name_entry" (early) and
/// "draw_name_entry".
void name_entry(App& app);

}  // namespace kohaku
