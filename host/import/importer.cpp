#include "import/importer.hpp"

#include <algorithm>

#include "bake/utf8.hpp"
#include "common/files.hpp"
#include "common/suggest.hpp"

namespace kohaku::bake {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t most_warnings = 50;
constexpr std::size_t longest_path = 4096;

fs::path folder_of(const fs::path& file) {
  return file.has_parent_path() ? file.parent_path() : ".";
}

/// In "art\tiles.png" a reader has already taken "\t" for a tab, which no one puts in a name.
std::string with_slashes(std::string_view written) {
  constexpr std::string_view escaped("\n\r\t\b\f\0", 6);
  constexpr std::string_view letters = "nrtbf0";
  std::string path;
  for (const char letter : written) {
    if (const std::size_t index = escaped.find(letter); index < escaped.size()) {
      path += {'/', letters[index]};
    } else {
      path += letter == '\\' ? '/' : letter;
    }
  }
  return path;
}

bool is_absolute_anywhere(std::string_view path) {
  return path.starts_with('/') || path.starts_with("file:") || path.starts_with("~/") ||
         (path.size() > 1 && path[1] == ':');
}

/// In order, so that the choice among them is the same on every run.
std::vector<std::string> names_in(const fs::path& folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry(folder.empty() ? "." : folder, error);
       entry != fs::directory_iterator(); entry.increment(error)) {
    names.push_back(entry->path().filename().string());
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace

Import::Import(const Source& source, fs::path root)
    : source_(source), root_(root.empty() ? folder_of(source.path()) : std::move(root)) {}

std::string Import::name_of(const fs::path& file) const {
  const fs::path root = fs::absolute(root_).lexically_normal();
  return fs::absolute(file).lexically_normal().lexically_relative(root).replace_extension();
}

std::optional<fs::path> Import::find_in_any_case(const fs::path& file) {
  note(result_.dependencies, file);
  std::error_code ignored;
  fs::path found;
  for (const fs::path& piece : file) {
    if (fs::exists(found / piece, ignored)) {
      found /= piece;
      continue;
    }
    const std::vector<std::string> names = names_in(found);
    const auto match = std::ranges::find(names, lower_case(piece.string()), lower_case);
    if (match == names.end()) return std::nullopt;
    found /= *match;
  }
  // A device or a pipe could block for ever.
  if (!fs::is_regular_file(found, ignored)) return std::nullopt;
  note(result_.dependencies, found);
  return found;
}

std::optional<fs::path> Import::find(std::string_view written, const Source& from) {
  if (written.empty() || written.size() > longest_path) return std::nullopt;
  const std::string path = with_slashes(written);
  const auto found = find_in_any_case((from.path().parent_path() / path).lexically_normal());
  // If the project has moved, some tail of the path is likely to lie beside the file.
  return found || !is_absolute_anywhere(path) ? found : find_by_tail(written, from);
}

std::optional<fs::path> Import::find_by_tail(std::string_view written, const Source& from) {
  if (written.size() > longest_path) return std::nullopt;
  const std::string path = "/" + with_slashes(written);
  std::optional<fs::path> found;
  for (std::size_t slash = 0; !found && slash != std::string::npos;
       slash = path.find('/', slash + 1)) {
    const fs::path tail = fs::path(path.substr(slash)).relative_path();
    found = find_in_any_case((from.path().parent_path() / tail).lexically_normal());
  }
  return found;
}

fs::path Import::resolve(std::string_view written, const Source& from, std::size_t offset) {
  if (const std::optional<fs::path> found = find(written, from)) return *found;
  const fs::path wanted = folder_of(from.path()) / with_slashes(written.substr(0, longest_path));
  from.fail(offset,
            "cannot find the file " + in_quotes(written) +
                host::did_you_mean(wanted.filename().string(), names_in(wanted.parent_path())));
}

std::optional<fs::path> Import::beside(const std::string& extension) {
  return find_in_any_case(fs::path(source_.path()).replace_extension(extension));
}

const Source& Import::consult(const fs::path& file) {
  const auto known = std::ranges::find(others_, file, &Source::path);
  if (known != others_.end()) return *known;
  note(result_.dependencies, file);
  return others_.emplace_back(file, host::read_file(file));
}

const Source& Import::read(const fs::path& file) {
  std::error_code ignored;
  result_.parts.insert(fs::weakly_canonical(file, ignored));
  return consult(file);
}

host::Picture Import::read_picture(const fs::path& file) {
  return host::decode_png(read(file).bytes(), file.string());
}

bool Import::may_warn() {
  if (result_.warnings.size() == most_warnings) {
    result_.warnings.push_back(source_.placed("warning: further warnings are left out"));
  }
  return result_.warnings.size() < most_warnings;
}

void Import::warn(const Source& in, std::optional<std::size_t> offset, const std::string& message) {
  if (!may_warn()) return;
  const std::string warning = "warning: " + message;
  result_.warnings.push_back(offset ? in.placed(*offset, warning) : in.placed(warning));
}

void Import::warn_of_unknown_fields(const Node& node, const std::vector<std::string>& known) {
  for (const Node& key : node.fields().keys) {
    if (std::ranges::find(known, key.name) == known.end() && may_warn()) {
      warn(key, "unknown field " + in_quotes(key.name) + host::did_you_mean(key.name, known));
    }
  }
}

Claim claim_if(bool recognized, const Source& file,
               std::initializer_list<std::string_view> extensions) {
  if (recognized) return Claim::by_content;
  const bool named = std::ranges::find(extensions, file.extension()) != extensions.end();
  return named ? Claim::by_extension : Claim::none;
}

const Importer* find_importer(const Source& file) {
  const Importer* chosen = nullptr;
  Claim strongest = Claim::none;
  for (const Importer& importer : host::Registered<Importer>::all()) {
    if (const Claim claim = importer.claim(file); claim > strongest) {
      strongest = claim;
      chosen = &importer;
    }
  }
  if (chosen == nullptr && file.extension() == ".ron") static_cast<void>(file.ron());
  if (chosen == nullptr && file.extension() == ".json") static_cast<void>(file.json());
  return chosen;
}

const Importer& importer_of(const Source& file) {
  if (const Importer* importer = find_importer(file)) return *importer;
  if (file.bytes().empty()) file.fail("the file is empty");
  std::string kinds;
  for (const Importer& importer : host::Registered<Importer>::all()) {
    kinds += std::string(kinds.empty() ? "" : ", ") + importer.name;
  }
  file.fail("this is none of the kinds of file that Kohaku reads: " + kinds);
}

}  // namespace kohaku::bake
