// From mangled symbols to what a game's author would recognise.
#pragma once

#include <string>

namespace kohaku::scanner {

/// The symbol itself if it cannot be demangled.
[[nodiscard]] std::string demangled(const std::string& symbol);

/// True for a function of the C++ library, or an instance of one of the engine's templates.
[[nodiscard]] bool is_from_library(const std::string& symbol);

/// Such as "pong::serve(...)". A lambda goes by the function that it is written in, and so does a
/// library's template that was given one.
[[nodiscard]] std::string name_for_user(const std::string& symbol);

}  // namespace kohaku::scanner
