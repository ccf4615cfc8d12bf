// The build step that warns where a game uses floating point or the heap:
//
//   objdump -dr --no-show-raw-insn game.cpp.o | kohaku_scanner game.cpp
#include <iostream>
#include <utility>
#include <vector>

#include "scanner/listing.hpp"
#include "scanner/names.hpp"

using namespace kohaku::scanner;

namespace {

/// The symbols that refer to each function. They are found by demangled name, which is the same
/// for the aliases of a constructor or destructor.
using Callers = std::map<std::string, std::vector<std::string>>;

Callers callers_in(const Functions& functions) {
  Callers callers;
  for (const auto& [symbol, function] : functions) {
    for (const std::string& other : function.references)
      callers[demangled(other)].push_back(symbol);
  }
  return callers;
}

/// The game's functions that answer for `symbol`: itself, or else those that reach it through
/// library code alone. Where only data leads to it, the library's outermost functions do.
std::set<std::string> answering_for(const std::string& symbol, const Callers& callers) {
  std::set<std::string> own;
  std::set<std::string> outermost;
  std::set<std::string> seen{symbol};
  for (std::vector<std::string> waiting{symbol}; !waiting.empty();) {
    const std::string next = std::move(waiting.back());
    waiting.pop_back();
    if (!is_from_library(next)) {
      own.insert(next);
    } else if (const auto found = callers.find(demangled(next)); found == callers.end()) {
      outermost.insert(next);
    } else {
      for (const std::string& caller : found->second) {
        if (seen.insert(caller).second) waiting.push_back(caller);
      }
    }
  }
  return own.empty() ? outermost : own;
}

const char* complaint(Use use) {
  return use == Use::heap
             ? "uses the heap, which a board does not have; use List, Text or FunctionRef"
             : "uses floating point, which differs between targets; use Fixed";
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 2) {
    std::cerr << "Usage: objdump -dr --no-show-raw-insn OBJECT | kohaku_scanner SOURCE\n";
    return 2;
  }
  std::ios::sync_with_stdio(false);
  const Functions functions = read_listing(std::cin);

  Callers callers;
  std::set<std::pair<std::string, Use>> findings;
  for (const auto& [symbol, function] : functions) {
    if (function.uses.empty()) continue;
    if (callers.empty()) callers = callers_in(functions);
    for (const std::string& answering : answering_for(symbol, callers)) {
      for (const Use use : function.uses) findings.emplace(name_for_user(answering), use);
    }
  }
  for (const auto& [name, use] : findings)
    std::cout << arguments[1] << ": warning: " << name << ' ' << complaint(use) << '\n';
}
