#include "tool/sketch_sources.hpp"

#include <sstream>

#include "common/files.hpp"

namespace kohaku::tool {

namespace fs = std::filesystem;

namespace {

fs::path name_in_sketch(const fs::path& file) {
  const std::string extension = file.extension().string();
  for (const char* known : {".cpp", ".c", ".hpp", ".h"}) {
    if (extension == known) return file;
  }
  if (file.filename() == "LICENSE") return file;
  const bool is_compiled = extension == ".cc" || extension == ".cxx" || extension == ".c++";
  return file.string() + (is_compiled ? ".cpp" : ".h");
}

/// Any other line comes back as it is.
std::string with_relative_include(const std::string& line, const fs::path& folder,
                                  const FileSet& sources) {
  constexpr std::string_view directive = "include";
  const std::size_t hash = line.find_first_not_of(" \t");
  if (hash == std::string::npos || line[hash] != '#') return line;
  const std::size_t word = line.find_first_not_of(" \t", hash + 1);
  if (word == std::string::npos || line.compare(word, directive.size(), directive) != 0)
    return line;
  const std::size_t open = line.find_first_of("<\"", word);
  if (open == std::string::npos) return line;
  const bool is_quoted = line[open] == '"';
  const std::size_t close = line.find(is_quoted ? '"' : '>', open + 1);
  if (close == std::string::npos) return line;

  const fs::path name = line.substr(open + 1, close - open - 1);
  fs::path file = (folder / name).lexically_normal();
  if (!is_quoted || !sources.files().contains(file)) file = ("src" / name).lexically_normal();
  if (!sources.files().contains(file)) return line;
  return line.substr(0, open) + '"' +
         name_in_sketch(file).lexically_relative(folder).generic_string() + '"' +
         line.substr(close + 1);
}

}  // namespace

FileSet as_sketch_sources(const FileSet& sources) {
  FileSet changed;
  for (const auto& [name, bytes] : sources.files()) {
    // The IDE puts a line before each file, after which a byte-order mark would be an error.
    std::istringstream lines(host::plain_text(bytes));
    std::string text;
    for (std::string line; std::getline(lines, line);) {
      text += with_relative_include(line, name.parent_path(), sources) + '\n';
    }
    changed.add(name_in_sketch(name), std::move(text));
  }
  return changed;
}

}  // namespace kohaku::tool
