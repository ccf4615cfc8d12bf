// Changes the name by what was pressed or typed.
#include <algorithm>

#include "name_layout.hpp"
#include "typed_letter.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace {

using detail::NameGrid;

struct LetterCount {
  int letters = 0;
  std::size_t longest = 1;  ///< In bytes.
};

LetterCount count_letters(std::string_view text) {
  LetterCount count;
  for (; !text.empty(); ++count.letters) {
    count.longest = std::max(count.longest, detail::take_letter(text).size());
  }
  return count;
}

std::string_view first_letters(std::string_view text, int count) {
  std::string_view rest = text;
  for (; count > 0 && !rest.empty(); --count) static_cast<void>(detail::take_character(rest));
  return {text.data(), text.size() - rest.size()};
}

template <std::size_t Capacity>
void keep(Text<Capacity>& kept, std::string_view text, const char* what) {
  if (!kept.assign(text)) {
    panic(Status(Error::out_of_range, "in the entry of a name, ", what, " has up to ", Capacity,
                 " bytes; shorten '", text, "'"));
  }
}

void show(NameGrid& grid, const NamePrompt& prompt, std::size_t capacity) {
  keep(grid.title, prompt.title, "the title");
  keep(grid.letters, prompt.alphabet.letters, "the alphabet");
  keep(grid.erase, prompt.erase, "a caption");
  keep(grid.done, prompt.done, "a caption");
  const LetterCount alphabet = count_letters(grid.letters);
  if (alphabet.letters == 0 || alphabet.letters > NameGrid::most_cells ||
      prompt.alphabet.columns < 1) {
    panic(Status(Error::out_of_range, "an alphabet has 1 to ", NameGrid::most_cells,
                 " letters, in at least one column: '", grid.letters, "'"));
  }
  const int most = std::min(prompt.most_letters, static_cast<int>(capacity / alphabet.longest));
  if (most < 1 || prompt.most_letters > NameGrid::longest_name) {
    panic(Status(Error::out_of_range, "a name has 1 to ", NameGrid::longest_name,
                 " letters; change most_letters, or the size of its Text"));
  }
  grid.is_shown = true;
  grid.count = static_cast<std::uint8_t>(alphabet.letters);
  grid.columns = static_cast<std::uint8_t>(std::min(prompt.alphabet.columns, alphabet.letters));
  grid.most_letters = static_cast<std::uint8_t>(most);
  // The alphabet may have changed since the last step.
  grid.focus = static_cast<std::uint8_t>(std::min<int>(grid.focus, grid.done_cell()));
  grid.column = static_cast<std::uint8_t>(std::min(+grid.column, grid.columns - 1));
}

class NameEditor {
 public:
  NameEditor(NameGrid& grid, std::size_t capacity) : grid_(grid), capacity_(capacity) {}

  void add(std::string_view letter) {
    const bool fits =
        length() < grid_.most_letters && grid_.name.size() + letter.size() <= capacity_;
    if (!fits || (letter == " " && grid_.name.empty())) return;
    grid_.name.append(letter);
    if (length() == grid_.most_letters) focus_on_done();
  }

  void erase() { grid_.name.assign(first_letters(grid_.name, length() - 1)); }

  void focus_on_done() { grid_.focus = static_cast<std::uint8_t>(grid_.done_cell()); }

  /// False if there is no name.
  [[nodiscard]] bool finish() {
    while (grid_.name.view().ends_with(' ')) erase();
    return !grid_.name.empty();
  }

 private:
  [[nodiscard]] int length() const { return count_letters(grid_.name).letters; }

  NameGrid& grid_;
  std::size_t capacity_;
};

void apply_typing(NameEditor& editor, const Alphabet& alphabet, Reader<InputEvent> events,
                  const Input& input) {
  const bool shifted = input.held(Key::left_shift) || input.held(Key::right_shift);
  for (const InputEvent& event : events) {
    if (event.kind != InputKind::key_down) continue;
    if (static_cast<Key>(event.code) == Key::backspace) editor.erase();
    const std::string_view letter = detail::typed_letter(alphabet, event, shifted);
    if (letter.empty()) continue;
    editor.add(letter);
    // A board may have Space on a button, and its player is not done with the grid.
    if (letter != " ") editor.focus_on_done();
  }
}

}  // namespace

NameOutcome NameEntry::edit(std::string_view name, std::size_t capacity,
                            const NamePrompt& prompt) const {
  NameGrid& grid = *grid_;
  show(grid, prompt, capacity);
  asked_->is_typing = true;
  grid.name.assign(first_letters(name, grid.most_letters));
  if (!grid.is_live) return NameOutcome::editing;

  const auto before = grid.name;
  NameEditor editor(grid, capacity);
  apply_typing(editor, prompt.alphabet, typed_, *input_);
  NameOutcome outcome = NameOutcome::editing;
  if (grid.back && grid.name.empty()) outcome = NameOutcome::cancelled;
  if (grid.back || grid.pressed == grid.erase_cell()) {
    editor.erase();
  } else if (grid.pressed == grid.done_cell()) {
    if (editor.finish()) outcome = NameOutcome::done;
  } else if (grid.pressed) {
    editor.add(detail::letter_at(grid.letters, *grid.pressed));
  }

  if (outcome == NameOutcome::done) events_.send({MenuEvent::Kind::button_pressed});
  if (outcome != NameOutcome::editing) {
    grid.focus = grid.column = 0;
  } else if (grid.name != before) {
    events_.send({MenuEvent::Kind::value_changed});
  }
  return outcome;
}

void name_entry(App& app) {
  app.add(scrolling_menus);
  app.insert_resource(NameGrid{});
  app.on_step("steer_name_entry", detail::steer_name_entry)
      .in_stage(Stage::early)
      .after("read_menu_input");
  app.on_frame("draw_name_entry", detail::draw_name_entry).before("draw_scrolling_menu");
}

}  // namespace kohaku
