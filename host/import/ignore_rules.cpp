#include "import/ignore_rules.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "bake/utf8.hpp"
#include "common/files.hpp"

namespace kohaku::bake {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t largest_ignore_file = std::size_t{1} << 20U;
constexpr std::string_view any_folders = "**";

bool is_one_of(const std::string& word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, lower_case(word)) != words.end();
}

/// Takes what comes before the separator, and that too, off the text.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

/// On a mismatch, the latest "**" takes one more name, so no pattern takes exponential time.
bool matches(const std::vector<std::string>& pieces, const std::vector<std::string>& names) {
  std::size_t piece = 0;
  std::size_t after_stars = 0;
  std::size_t first_untaken = 0;
  for (std::size_t name = 0; name < names.size();) {
    if (piece < pieces.size() && pieces[piece] == any_folders) {
      after_stars = ++piece;
      first_untaken = name;
    } else if (piece < pieces.size() &&
               fnmatch(pieces[piece].c_str(), names[name].c_str(), 0) == 0) {
      ++piece;
      ++name;
    } else if (after_stars != 0) {
      piece = after_stars;
      name = ++first_untaken;
    } else {
      return false;
    }
  }
  return piece == pieces.size();
}

}  // namespace

bool is_passed_over(const fs::path& path, bool is_folder) {
  const std::string name = path.filename().string();
  return name.starts_with('.') || name.starts_with('~') || name.ends_with('~') ||
         (name.starts_with('#') && name.ends_with('#')) || name.ends_with(":Zone.Identifier") ||
         is_one_of(name,
                   {"thumbs.db", "desktop.ini", "__macosx", "license", "copying", "readme"}) ||
         (!is_folder && is_one_of(path.extension().string(), {".import", ".meta", ".uid"})) ||
         is_one_of(path.extension().string(),
                   {".bak", ".old", ".orig", ".rej", ".swp", ".tmp", ".temp", ".part",
                    ".crdownload", ".autosave", ".txt", ".md", ".xcf", ".psd", ".kra",
                    ".tiled-project", ".tiled-session"});
}

IgnoreRules::IgnoreRules(const fs::path& file, std::shared_ptr<const IgnoreRules> outer)
    : folder_(file.parent_path()), outer_(std::move(outer)) {
  const std::string text = host::plain_text(host::InputFile(file).read_rest(largest_ignore_file));
  for (std::string_view rest = text; !rest.empty();) add(take_until(rest, '\n'));
}

void IgnoreRules::add(std::string_view line) {
  while ((line.ends_with(' ') && !line.ends_with("\\ ")) || line.ends_with('\t')) {
    line.remove_suffix(1);
  }
  if (line.starts_with('#')) return;
  Pattern pattern{{}, line.starts_with('!'), line.ends_with('/')};
  if (pattern.takes_back) line.remove_prefix(1);
  if (pattern.folders_only) line.remove_suffix(1);
  if (line.empty()) return;
  // A pattern without a slash matches at any depth.
  if (line.find('/') == std::string_view::npos) pattern.pieces.emplace_back(any_folders);
  while (!line.empty()) {
    const std::string_view piece = take_until(line, '/');
    if (!piece.empty()) pattern.pieces.emplace_back(piece);
  }
  patterns_.push_back(std::move(pattern));
}

bool IgnoreRules::leaves_out(const fs::path& path, bool is_folder) const {
  for (const IgnoreRules* rules = this; rules != nullptr; rules = rules->outer_.get()) {
    const fs::path inside = path.lexically_relative(rules->folder_);
    const std::vector<std::string> names(inside.begin(), inside.end());
    const auto last =
        std::find_if(rules->patterns_.rbegin(), rules->patterns_.rend(), [&](const Pattern& one) {
          return (is_folder || !one.folders_only) && matches(one.pieces, names);
        });
    if (last != rules->patterns_.rend()) return !last->takes_back;
  }
  return false;
}

}  // namespace kohaku::bake
