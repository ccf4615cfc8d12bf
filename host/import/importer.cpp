#include "import/importer.hpp"

#include <algorithm>

#include "bake/pictures.hpp"
#include "bake/utf8.hpp"
#include "common/files.hpp"
#include "common/suggest.hpp"
#include "import/aseprite/compose.hpp"
#include "import/file_kinds.hpp"
#include "import/folder.hpp"

namespace kohaku::bake {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t most_warnings = 10'000;
constexpr std::size_t most_warnings_of_a_kind = 5;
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

/// At most one letter in three is wrong. A suggestion may be much farther from the word.
bool is_misspelling(const std::string& word, const std::vector<std::string>& known) {
  return std::ranges::any_of(known, [&](const std::string& name) {
    return word.size() <= 2 * name.size() && 3 * host::edit_distance(word, name) <= name.size();
  });
}

}  // namespace

void Imported::add_warning(std::string text, WarningKind kind) {
  warnings.push_back(std::move(text));
  warning_kinds.push_back(std::move(kind));
}

std::vector<std::string> Imported::shown_warnings(Repeats repeats) const {
  if (repeats == Repeats::shown) return warnings;
  std::map<std::string, std::size_t> totals;
  for (const WarningKind& kind : warning_kinds) ++totals[kind.name];
  std::map<std::string, std::size_t> counts;
  std::vector<std::string> shown;
  for (std::size_t i = 0; i < warnings.size(); ++i) {
    const std::string& kind = warning_kinds.at(i).name;
    const std::size_t count = ++counts[kind];
    const std::size_t more = totals[kind] - count;
    // A line that sums up one warning would save nothing.
    const bool is_summed_up = totals[kind] > most_warnings_of_a_kind + 1;
    if (count <= most_warnings_of_a_kind || !is_summed_up) shown.push_back(warnings[i]);
    if (count == most_warnings_of_a_kind && is_summed_up) {
      shown.push_back("  and " + std::to_string(more) +
                      " more warnings of this kind; 'kohaku pack --all-warnings' shows them");
    }
  }
  return shown;
}

Import::Import(const Source& source, fs::path root, std::shared_ptr<Listings> listings)
    : source_(source),
      root_(root.empty() ? folder_of(source.path()) : std::move(root)),
      listings_(std::move(listings)) {}

std::string Import::name_of(const fs::path& file) const {
  const fs::path root = fs::absolute(root_).lexically_normal();
  return fs::absolute(file).lexically_normal().lexically_relative(root).replace_extension();
}

std::string Import::name_of_picture(const fs::path& file) {
  if (const std::string own = lower_case(file.extension().string());
      own == ".aseprite" || own == ".ase") {
    return name_of(file) + file.extension().string();
  }
  for (const char* extension : {".png", ".bmp", ".gif", ".jpg"}) {
    if (lower_case(file.extension().string()) == extension) break;
    if (has_secondary_extension(file) &&
        find_in_any_case(fs::path(file).replace_extension(extension))) {
      return name_of(file) + file.extension().string();
    }
  }
  return name_of(file);
}

const Listings::Names& Import::names_in(const fs::path& folder) {
  const auto [listing, is_new] = listings_->folders.try_emplace(folder.native());
  if (!is_new) return listing->second;
  std::error_code error;
  for (fs::directory_iterator entry(folder.empty() ? "." : folder, error);
       entry != fs::directory_iterator(); entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    // The least of those that differ only in case, so that the choice is the same on every run.
    std::string& chosen = listing->second[lower_case(name)];
    if (chosen.empty() || name < chosen) chosen = name;
  }
  return listing->second;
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
    const Listings::Names& names = names_in(found);
    const auto match = names.find(lower_case(piece.string()));
    if (match == names.end()) return std::nullopt;
    found /= match->second;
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
  // In a huge folder, only the names that sort near the missing one are compared with it.
  constexpr std::size_t most_compared = 500;
  const Listings::Names& listed = names_in(wanted.parent_path());
  auto next = listed.lower_bound(lower_case(wanted.filename().string()));
  for (std::size_t back = 0; back < most_compared / 2 && next != listed.begin(); ++back) --next;
  std::vector<std::string> names;
  for (; next != listed.end() && names.size() < most_compared; ++next)
    names.push_back(next->second);
  from.fail(offset, "cannot find the file " + in_quotes(written) +
                        host::did_you_mean(wanted.filename().string(), names));
}

std::optional<fs::path> Import::beside(const std::string& extension) {
  return find_in_any_case(fs::path(source_.path()).replace_extension(extension));
}

const std::vector<fs::path>& Import::files_in(const fs::path& folder, std::string_view extension) {
  const auto [known, is_new] =
      listings_->found.try_emplace({folder.string(), std::string(extension)});
  std::vector<fs::path>& files = known->second;
  if (!is_new) return files;
  for (const auto& [lower, name] : names_in(folder)) {
    std::error_code ignored;
    if (lower.ends_with(extension) && fs::is_regular_file(folder / name, ignored)) {
      files.push_back(folder / name);
    }
  }
  return files;
}

const std::vector<fs::path>& Import::namesakes() {
  if (listings_->walked.empty()) {
    for (const fs::path& file : files_to_bake(root_, listings_->walked)) {
      listings_->by_stem[lower_case(file.stem().string())].push_back(file);
    }
  }
  result_.dependencies.insert(listings_->walked.begin(), listings_->walked.end());
  return listings_->by_stem[lower_case(source_.path().stem().string())];
}

const Source& Import::consult(const fs::path& file) {
  if (const auto known = others_.find(file); known != others_.end()) return known->second;
  note(result_.dependencies, file);
  return others_.try_emplace(file, file, host::read_file(file)).first->second;
}

const Source& Import::read(const fs::path& file) {
  std::error_code ignored;
  result_.parts.insert(fs::weakly_canonical(file, ignored));
  return consult(file);
}

host::Picture Import::read_picture(const fs::path& file) {
  // An Aseprite file remains a sheet too, since its frames and tags are not in the picture.
  if (!aseprite::has_magic_number(consult(file)) &&
      picture_format(read(file).bytes()) == PictureFormat::png) {
    std::error_code ignored;
    result_.png_parts.insert(fs::weakly_canonical(file, ignored));
  }
  return consult_picture(file);
}

host::Picture Import::consult_picture(const fs::path& file) {
  const Source& picture = consult(file);
  if (aseprite::has_magic_number(picture)) return aseprite::first_frame(picture);
  return decode_picture(picture.bytes(), file.string());
}

bool Import::may_warn() {
  if (result_.warnings.size() == most_warnings) {
    result_.add_warning(source_.placed("warning: further warnings are left out"), "too many");
  }
  return result_.warnings.size() < most_warnings;
}

void Import::warn(const Source& in, std::optional<std::size_t> offset, const std::string& message,
                  WarningKind kind) {
  if (!may_warn()) return;
  const std::string warning = "warning: " + message;
  result_.add_warning(offset ? in.placed(*offset, warning) : in.placed(warning), std::move(kind));
}

void Import::warn_of_cut() {
  result_.is_cut_short = true;
  warn("the file seems to be cut short; what it has is used");
}

void Import::warn_of_unknown_fields(const Node& node, const std::vector<std::string>& known) {
  for (const Node& key : node.fields().keys) {
    if (std::ranges::find(known, key.name) == known.end() && may_warn()) {
      if (!is_misspelling(key.name, known)) result_.has_foreign_fields = true;
      warn(key, "unknown field " + in_quotes(key.name) + host::did_you_mean(key.name, known));
    }
  }
}

}  // namespace kohaku::bake
