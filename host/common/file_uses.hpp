// The files that one command reads and writes, so that no output replaces an input or another
// output. Two names are one file if they lead to it by any spelling, link or hard link.
//
//   FileUses files;
//   files.reads("--script", script);
//   files.writes("--record", recording);   // throws a `UsageFailure` if that is the script
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace kohaku::host {

[[nodiscard]] bool is_same_file(const std::filesystem::path& one,
                                const std::filesystem::path& other);

class FileUses {
 public:
  /// An output that is written `last`, when the others are complete, may follow one in a stream.
  enum class Turn : std::uint8_t { any, last };

  /// `role` is a flag, or words such as "the save". An empty name is no file.
  void reads(const std::string& role, const std::filesystem::path& file);
  void writes(const std::string& role, const std::filesystem::path& file, Turn turn = Turn::any);
  /// All that exists in and below a folder. It is checked against the outputs so far.
  void reads_folder(const std::string& role, const std::filesystem::path& folder) const;

 private:
  struct Use {
    std::string role;
    std::filesystem::path file;
    Turn turn = Turn::any;
  };

  static void check_input(const Use& input, const Use& output);

  std::vector<Use> inputs_;
  std::vector<Use> outputs_;
};

/// If this output goes where standard output does, what the command prints goes to standard error.
void make_way_for(const std::filesystem::path& output);

}  // namespace kohaku::host
