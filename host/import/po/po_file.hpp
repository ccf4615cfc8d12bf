// Gettext's PO and POT files, read and written by its own library.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "import/source.hpp"

namespace kohaku::bake {

/// Its texts are UTF-8.
struct PoEntry {
  std::string context{};
  std::string singular{};
  std::optional<std::string> plural{};
  std::vector<std::string> forms{};  ///< The translation; one, unless there is a plural.
  bool is_fuzzy = false;
  std::size_t line = 0;        ///< Of its `msgid`.
  std::size_t max_length = 0;  ///< Weblate's flag, in characters; 0 for none.
  // These two are only written.
  std::string comment{};
  bool has_brace_format = false;

  [[nodiscard]] bool is_translated() const;
};

struct PoFile {
  std::string header{};
  std::size_t header_line = 1;
  std::vector<PoEntry> entries{};  ///< Without the header and the obsolete ones.

  /// The value of a field of the header; empty if it has none.
  [[nodiscard]] std::string field(const std::string& name) const;
};

/// Why a file cannot be read. `what` names neither the file nor the line.
struct PoMistake : std::runtime_error {
  PoMistake(std::size_t its_line, const std::string& cause)
      : runtime_error(cause), line(its_line) {}

  std::size_t line;  ///< 0 for the whole file.
};

/// Throws a `PoMistake`.
[[nodiscard]] PoFile read_po(const Source& source);

/// As a template: without the translations.
[[nodiscard]] std::string pot_text(const PoFile& file);

}  // namespace kohaku::bake
