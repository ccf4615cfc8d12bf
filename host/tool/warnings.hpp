#pragma once

#include <iostream>

#include "import/importer.hpp"

namespace kohaku::tool {

/// Prints an import's warnings as it ends, even by an error: a misspelt field often explains one.
class WarningPrinter {
 public:
  explicit WarningPrinter(bake::Import& import) : import_(import) {}
  ~WarningPrinter() {
    for (const std::string& warning : import_.result().shown_warnings())
      std::cerr << warning << '\n';
  }
  WarningPrinter(const WarningPrinter&) = delete;
  WarningPrinter& operator=(const WarningPrinter&) = delete;

 private:
  bake::Import& import_;
};

}  // namespace kohaku::tool
