#include "scanner/names.hpp"

#include <cxxabi.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "scanner/words.hpp"

namespace kohaku::scanner {
namespace {

constexpr std::size_t none = std::string::npos;

/// What follows the marks for a local entity, internal linkage, nesting and qualifiers.
std::string_view from_outermost_name(std::string_view symbol) {
  return symbol.substr(std::min(symbol.find_first_not_of("_ZLNVKRO"), symbol.size()));
}

/// The plain identifiers that a symbol starts with. The demangler does not know all of C++20.
std::string leading_identifiers(std::string_view symbol) {
  std::string name;
  std::string_view rest = from_outermost_name(symbol);
  const bool nested = symbol.find('N') < symbol.size() - rest.size();
  while (!rest.empty() && std::isdigit(static_cast<unsigned char>(rest[0])) != 0) {
    char* end = nullptr;
    const std::size_t size = std::strtoul(rest.data(), &end, 10);
    rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
    const std::string_view part = rest.substr(0, size);
    if (!part.starts_with("_GLOBAL__N")) name.append(name.empty() ? "" : "::").append(part);
    rest.remove_prefix(part.size());
    if (rest.starts_with('L')) rest.remove_prefix(1);
    if (!nested) break;
  }
  return name;
}

void erase_all(std::string& text, std::string_view part) {
  for (std::size_t at = text.find(part); at != none; at = text.find(part, at))
    text.erase(at, part.size());
}

/// The qualified name that ends at `end`, with no template arguments, parameters or result type.
std::string name_before(std::string_view text, std::size_t end) {
  std::string name;
  int depth = 0;
  for (; end > 0; --end) {
    const char letter = text[end - 1];
    if (letter == '>' || letter == ')' || letter == ']') ++depth;
    if (depth == 0 && std::string_view(" <(&*").find(letter) != none) break;
    if (depth == 0) name.insert(name.begin(), letter);
    if (letter == '<' || letter == '(' || letter == '[') --depth;
  }
  return name;
}

/// Where the parameters start, outside any template's arguments.
std::size_t start_of_parameters(std::string_view text) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (depth == 0 && text[at] == '(') return at;
    if (text[at] == '<') ++depth;
    if (text[at] == '>') --depth;
  }
  return text.size();
}

}  // namespace

std::string demangled(const std::string& symbol) {
  if (!symbol.starts_with("_Z")) return symbol;
  char* text = abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr);
  std::string result = text == nullptr ? symbol : text;
  std::free(text);
  return result;
}

bool is_from_library(const std::string& symbol) {
  if (!symbol.starts_with("_Z")) return false;
  const std::string_view name = from_outermost_name(symbol);
  if (starts_with_any(name, "St Sa Sb Ss Si So Sd 9__gnu_cxx")) return true;
  if (!name.starts_with("6kohaku")) return false;
  // A game may put its own functions in the engine's namespace.
  const std::string text = demangled(symbol);
  return text == symbol || text.find('<') < start_of_parameters(text);
}

std::string name_for_user(const std::string& symbol) {
  if (starts_with_any(symbol, "_GLOBAL__ __cxx_global _Z41__static_initialization __tcf_"))
    return "a global variable";
  std::string text = demangled(symbol);
  if (text == symbol && symbol.starts_with("_Z")) return leading_identifiers(symbol) + "(...)";
  erase_all(text, "(anonymous namespace)::");
  erase_all(text, " const");

  if (is_from_library(symbol)) {
    const std::size_t lambda = std::min(text.find("::{lambda"), text.find("::$_"));
    if (lambda != none) return name_before(text, lambda) + "(...)";
  }
  const std::size_t parameters = start_of_parameters(text);
  if (!is_from_library(symbol) && contains_any(text.substr(0, parameters), "{lambda $_"))
    return "a lambda outside any function";
  // An operator's sign would be taken for a bracket.
  for (std::size_t at = text.find("operator"); at < parameters;
       at = text.find("operator", at + 1)) {
    const std::size_t sign = at + std::string_view("operator").size();
    if (std::isalnum(static_cast<unsigned char>(text[sign])) == 0 && text[sign] != '_')
      return name_before(text, sign) + text.substr(sign, text.find('(', sign + 1) - sign) + "(...)";
  }
  return name_before(text, parameters) + "(...)";
}

}  // namespace kohaku::scanner
