#include "scanner/listing.hpp"

#include <algorithm>

#include "scanner/words.hpp"

namespace kohaku::scanner {
namespace {

/// Removes the first word from `text`, and returns it.
std::string_view take_word(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(" \t"));
  text.remove_prefix(word.size());
  return word;
}

/// "NAME" from such as "NAME.cold", "NAME-0x4" and ".text.unlikely.NAME+0x10". Empty for a label
/// or a section of data.
std::string function_in(std::string_view symbol) {
  for (const std::string_view section :
       {".text.unlikely.", ".text.startup.", ".text.hot.", ".text."}) {
    if (symbol.starts_with(section)) symbol.remove_prefix(section.size());
  }
  return std::string(symbol.substr(0, symbol.find_first_of(".+->")));
}

/// A class with a virtual destructor gets one of these, even if nothing ever deletes it.
bool is_deleting_destructor(std::string_view symbol) { return symbol.ends_with("D0Ev"); }

}  // namespace

Functions read_listing(std::istream& listing) {
  Functions functions;
  Function* current = nullptr;
  // No function ends with arithmetic. What looks so is data before the next one, such as the mark
  // of clang's UndefinedBehaviorSanitizer. So an instruction counts once another follows it.
  bool last_computed = false;
  for (std::string line; std::getline(listing, line);) {
    std::string_view rest = line;
    const bool has_offset = take_word(rest).ends_with(':');
    const std::string_view word = take_word(rest);
    if (!has_offset) {  // 00000020 <NAME>:
      if (!word.starts_with('<') || !word.ends_with(">:")) continue;
      const std::string name = function_in(word.substr(1));
      if (name.empty() || name.starts_with('$')) continue;
      current = is_deleting_destructor(name) ? nullptr : &functions[name];
      last_computed = false;
    } else if (current != nullptr && word.starts_with("R_")) {  // 2f: R_X86_64_PLT32 NAME-0x4
      current->references.insert(function_in(take_word(rest)));
    } else if (current != nullptr) {  // 33: mulss %xmm1,%xmm0
      if (last_computed) current->uses.insert(Use::floating_point);
      last_computed = computes_with_floats(word);
    }
  }
  for (auto& [name, function] : functions) {
    for (const std::string& symbol : function.references) {
      if (const std::optional<Use> use = use_shown_by(symbol)) function.uses.insert(*use);
    }
  }
  return functions;
}

}  // namespace kohaku::scanner
