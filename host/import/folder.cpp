#include "import/folder.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <kohaku/host/failure.hpp>
#include <utility>

#include "bake/utf8.hpp"
#include "common/files.hpp"

namespace kohaku::bake {

namespace fs = std::filesystem;

namespace {

bool is_one_of(const std::string& word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, lower_case(word)) != words.end();
}

/// What editors, file managers and version control leave behind, and what people keep beside their
/// assets.
bool is_passed_over(const fs::path& path) {
  const std::string name = path.filename().string();
  return name.starts_with('.') || name.starts_with('~') || name.ends_with('~') ||
         (name.starts_with('#') && name.ends_with('#')) || name.ends_with(":Zone.Identifier") ||
         is_one_of(name,
                   {"thumbs.db", "desktop.ini", "__macosx", "license", "copying", "readme"}) ||
         is_one_of(path.extension().string(),
                   {".bak", ".old", ".orig", ".rej", ".swp", ".tmp", ".temp", ".part",
                    ".crdownload", ".autosave", ".txt", ".md", ".xcf", ".psd", ".kra",
                    ".tiled-project", ".tiled-session"});
}

/// Such files go first, so that their parts need not be imported just to be dropped.
bool may_have_parts(const fs::path& path) {
  return is_one_of(path.extension().string(), {".ron", ".json", ".tmx", ".tmj"});
}

fs::path identity_of(const fs::path& path) {
  std::error_code ignored;
  return fs::weakly_canonical(path, ignored);
}

}  // namespace

FolderBaker::FolderBaker(fs::path folder) : folder_(std::move(folder)) {}

bool FolderBaker::changed() const { return dependencies_.empty() || any_changed(dependencies_); }

std::vector<fs::path> FolderBaker::list_files() {
  std::vector<fs::path> files;
  std::set<fs::path> pending{folder_};
  std::set<fs::path> seen;  // Links can form a loop.
  while (!pending.empty()) {
    const fs::path folder = pending.extract(pending.begin()).value();
    if (!seen.insert(identity_of(folder)).second) continue;
    note(dependencies_, folder);
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
         entry.increment(error)) {
      std::error_code gone;
      if (is_passed_over(entry->path())) continue;
      if (entry->is_directory(gone)) pending.insert(entry->path());
      if (entry->is_regular_file(gone)) files.push_back(entry->path());
    }
    if (error) {
      throw host::Failure("cannot list the folder " + folder.string() + ": " + error.message());
    }
  }
  std::ranges::sort(files, {},
                    [](const fs::path& file) { return std::pair(!may_have_parts(file), file); });
  return files;
}

void FolderBaker::import_file(const fs::path& path, File& file) const {
  Imported earlier = std::exchange(file.imported, {});
  Stamps own;
  note(own, path);
  std::optional<Source> source;
  std::optional<Import> import;
  file.error.clear();
  try {
    import.emplace(source.emplace(path, host::read_file(path)), folder_);
    const Importer* importer = find_importer(*source);
    if (importer == nullptr && !earlier.assets.empty()) importer = &importer_of(*source);
    if (importer == nullptr) {
      import->warn("passed over, since it is not a kind of file that Kohaku bakes");
    } else if (importer->bake != nullptr) {
      importer->bake(*import);
    }
  } catch (const host::Failure& failure) {
    file.error = failure.what();
  } catch (const std::exception& failure) {
    file.error = path.string() + ": " + failure.what();
  }
  if (import) file.imported = std::move(import->result());
  file.imported.dependencies.merge(own);
  if (!file.error.empty()) {
    file.imported.assets = std::move(earlier.assets);
    file.imported.parts.merge(earlier.parts);
  }
}

BakedFolder FolderBaker::bake(const Progress& progress) {
  dependencies_.clear();
  const std::vector<fs::path> paths = list_files();
  const std::set<fs::path> present(paths.begin(), paths.end());
  std::erase_if(files_, [&](const auto& known) { return !present.contains(known.first); });

  std::set<fs::path> parts;
  for (std::size_t index = 0; index < paths.size(); ++index) {
    const fs::path& path = paths[index];
    const fs::path identity = identity_of(path);
    if (parts.contains(identity)) continue;
    File& file = files_[path];
    // What a broken file lacks may arrive under a name that it did not look for, in another case.
    if (file.imported.dependencies.empty() || !file.error.empty() ||
        any_changed(file.imported.dependencies)) {
      if (progress) progress(path, index, paths.size());
      import_file(path, file);
    }
    file.imported.parts.erase(identity);
    parts.insert(file.imported.parts.begin(), file.imported.parts.end());
    dependencies_.insert(file.imported.dependencies.begin(), file.imported.dependencies.end());
  }

  BakedFolder baked;
  std::set<std::string> said;  // A mistake in a shared file is met by each file that reads it.
  for (auto& [path, file] : files_) {
    // A file that fails is reported even as a part, or a loop of parts would hide its own error.
    if (parts.contains(identity_of(path)) && (file.error.empty() || file.imported.parts.empty())) {
      continue;
    }
    for (std::string& warning : std::exchange(file.imported.warnings, {})) {
      if (said.insert(warning).second) baked.warnings.push_back(std::move(warning));
    }
    if (!file.error.empty() && said.insert(file.error).second) baked.errors.push_back(file.error);
    try {
      for (const Asset& asset : file.imported.assets) baked.pack.add(asset);
    } catch (const host::Failure& failure) {
      baked.errors.push_back(path.string() + ": " + failure.what());
    }
  }
  return baked;
}

void print_messages(const BakedFolder& baked) {
  for (const std::string& warning : baked.warnings) std::cerr << warning << '\n';
  for (const std::string& error : baked.errors) std::cerr << error << '\n';
}

PackWriter bake_or_fail(FolderBaker& baker) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::seconds between_reports(1);
  Clock::time_point last_report = Clock::now();
  BakedFolder baked = baker.bake([&](const fs::path& file, std::size_t done, std::size_t count) {
    constexpr std::uintmax_t slow_size = 1U << 20U;
    std::error_code gone;
    if (Clock::now() - last_report < between_reports && fs::file_size(file, gone) < slow_size)
      return;
    last_report = Clock::now();
    std::cerr << '[' << done + 1 << '/' << count << "] baking " << file.string() << '\n';
  });
  print_messages(baked);
  if (const std::size_t count = baked.errors.size(); count != 0) {
    throw host::Failure(std::to_string(count) + (count == 1 ? " file" : " files") +
                        " could not be baked, so nothing was written");
  }
  return std::move(baked.pack);
}

}  // namespace kohaku::bake
