#include "common/file_uses.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <iostream>
#include <kohaku/host/failure.hpp>

#include "common/files.hpp"

namespace kohaku::host {

namespace fs = std::filesystem;

namespace {

fs::file_type type_of(const fs::path& file) {
  std::error_code absent;
  return fs::status(file, absent).type();
}

/// /dev/null and a terminal hold nothing that could be lost.
bool keeps_nothing(const fs::path& file) { return type_of(file) == fs::file_type::character; }

bool is_added_to(const fs::path& file) {
  return names_a_stream(file) || type_of(file) == fs::file_type::fifo;
}

}  // namespace

bool is_same_file(const fs::path& one, const fs::path& other) {
  // `fs::equivalent` does not compare pipes.
  struct stat first{};
  struct stat second{};
  const bool has_first = stat(one.c_str(), &first) == 0;
  const bool has_second = stat(other.c_str(), &second) == 0;
  if (has_first != has_second) return false;
  if (!has_first) return destination_of(one) == destination_of(other);
  return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

void FileUses::check_input(const Use& input, const Use& output) {
  if (!is_same_file(input.file, output.file) || keeps_nothing(output.file)) return;
  if (type_of(output.file) == fs::file_type::socket) return;  // It has a way in and a way out.
  throw UsageFailure(output.role + " " + output.file.string() + " would replace an input (" +
                     input.role + " " + input.file.string() + "); choose another output");
}

void FileUses::reads(const std::string& role, const fs::path& file) {
  if (file.empty()) return;
  inputs_.push_back({role, file});
  for (const Use& output : outputs_) check_input(inputs_.back(), output);
}

void FileUses::writes(const std::string& role, const fs::path& file, Turn turn) {
  if (file.empty()) return;
  const Use use{role, file, turn};
  for (const Use& input : inputs_) check_input(input, use);
  for (const Use& other : outputs_) {
    if (!is_same_file(other.file, file) || keeps_nothing(file)) continue;
    if (other.turn != turn && is_added_to(other.file) && is_added_to(file)) continue;
    throw UsageFailure(other.role + " " + other.file.string() + " and " + role + " " +
                       file.string() + " are the same file; give each output its own");
  }
  outputs_.push_back(use);
}

void FileUses::reads_folder(const std::string& role, const fs::path& folder) const {
  const auto exists = [](const Use& use) { return type_of(use.file) == fs::file_type::regular; };
  if (std::ranges::none_of(outputs_, exists)) return;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                              error);
       entry != fs::recursive_directory_iterator(); entry.increment(error)) {
    for (const Use& output : outputs_) check_input({role, entry->path()}, output);
  }
}

void make_way_for(const fs::path& output) {
  if (is_same_file(output, "/dev/stdout") && !keeps_nothing(output)) {
    std::cout.rdbuf(std::cerr.rdbuf());
  }
}

}  // namespace kohaku::host
