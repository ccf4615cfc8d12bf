#include "tool/installation.hpp"

#include <kohaku/host/failure.hpp>

#include "common/files.hpp"

namespace kohaku::tool {

namespace fs = std::filesystem;

namespace {

/// In one pass, so that a replacement is never itself replaced.
std::string replaced(std::string_view text, const FileSet::Words& words) {
  std::string result;
  while (!text.empty()) {
    std::size_t taken = 0;
    for (const auto& [word, replacement] : words) {
      if (taken != 0 || !text.starts_with(word)) continue;
      result += replacement;
      taken = word.size();
    }
    if (taken == 0) result += text[taken++];
    text.remove_prefix(taken);
  }
  return result;
}

}  // namespace

fs::path installation() { return fs::read_symlink("/proc/self/exe").parent_path().parent_path(); }

fs::path shared(const std::string& part) {
  fs::path path = installation() / "share/kohaku" / part;
  if (!fs::exists(path)) {
    throw host::Failure(path.string() + " is missing; the tool needs the rest of its installation");
  }
  return path;
}

void FileSet::add_folder(const fs::path& from, const fs::path& to, const Words& words) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(from)) {
    if (!entry.is_regular_file()) continue;
    add(to / replaced(entry.path().lexically_relative(from).string(), words),
        replaced(host::read_file(entry), words));
  }
}

void FileSet::write_new(const fs::path& folder) const {
  for (const auto& [name, bytes] : files_) {
    const fs::path file = folder / name;
    for (fs::path at = file; at.has_relative_path(); at = at.parent_path()) {
      if (fs::exists(fs::symlink_status(at)) && (at == file || !fs::is_directory(at))) {
        throw host::Failure(at.string() + " exists, so nothing was written; choose another folder");
      }
    }
  }
  write_over(folder);
}

void FileSet::write_over(const fs::path& folder) const {
  for (const auto& [name, bytes] : files_) {
    const fs::path file = folder / name;
    fs::create_directories(file.parent_path());
    if (!fs::exists(file) || host::read_file(file) != bytes) host::write_file(file, bytes);
  }
}

}  // namespace kohaku::tool
