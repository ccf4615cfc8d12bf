// Reading and writing users' files. Every failure is a `Failure` that names the file.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace kohaku::host {

inline constexpr std::size_t largest_file = std::size_t{512} << 20U;

[[nodiscard]] std::string read_file(const std::filesystem::path& file);

/// Text as any editor saves it (UTF-8 or UTF-16, a byte-order mark, CRLF or CR) as UTF-8 with LF.
[[nodiscard]] std::string plain_text(std::string_view bytes);

/// Appears under its name only when it is complete, so an existing file is never half overwritten.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path file);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  void write(std::string_view bytes);
  /// Hands what was written to the system, so that it survives a crash of the program.
  void flush();
  void commit();

  /// Where the bytes are until `commit`. Empty for a device or a pipe, which is written directly.
  [[nodiscard]] const std::filesystem::path& temporary() const { return temporary_; }

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path name_;
  std::filesystem::path target_;
  std::filesystem::path temporary_;
  std::FILE* stream_ = nullptr;
};

void write_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace kohaku::host
