// Reads what `objdump -dr --no-show-raw-insn` prints, from GNU's or LLVM's.
#pragma once

#include <istream>
#include <map>
#include <set>
#include <string>

#include "scanner/evidence.hpp"

namespace kohaku::scanner {

struct Function {
  std::set<Use> uses;                ///< By its own instructions and its calls of libraries.
  std::set<std::string> references;  ///< The symbols that it calls or takes the address of.
};

/// By mangled name. The parts and copies that a compiler makes of a function count as that
/// function.
using Functions = std::map<std::string, Function>;

/// The object needs a section for each function, so that every reference has a relocation.
[[nodiscard]] Functions read_listing(std::istream& listing);

}  // namespace kohaku::scanner
