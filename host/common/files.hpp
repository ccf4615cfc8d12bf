// Reading and writing users' files. Every failure is a `Failure` that names the file.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace kohaku::host {

inline constexpr std::size_t largest_file = std::size_t{512} << 20U;

/// A file or a pipe whose start can be judged before the rest is read. A device that could go on
/// for ever, such as /dev/zero, is refused.
class InputFile {
 public:
  static constexpr std::size_t block_size = std::size_t{64} << 10U;

  explicit InputFile(std::filesystem::path file);

  /// The first block, until `next_block` is called. It is empty at the end of the file.
  [[nodiscard]] std::string_view block() const { return block_; }
  void next_block();
  /// Throws, saying that the file is not a `kind`, if it is long and begins as no text does. A
  /// short one is left to its reader, which can say more exactly what is wrong.
  void require_text(const std::string& kind) const;
  /// All from the present block on. A file of over `most_bytes` is refused by its size alone.
  [[nodiscard]] std::string read_rest(std::size_t most_bytes = largest_file);

 private:
  struct Close {
    void operator()(std::FILE* stream) const { static_cast<void>(std::fclose(stream)); }
  };

  [[noreturn]] void fail() const;

  std::filesystem::path name_;
  std::unique_ptr<std::FILE, Close> stream_;
  std::uintmax_t size_ = 0;  ///< 0 for a pipe.
  std::string block_;
};

[[nodiscard]] std::string read_file(const std::filesystem::path& file);
/// Likewise, for a kind of file that begins with `mark`. Of any other it gives only the start,
/// which is enough for the reader to refuse it.
[[nodiscard]] std::string read_marked_file(const std::filesystem::path& file,
                                           std::string_view mark);
/// Likewise, for a `kind` of file that is text, such as "script". It gives the bytes as they are.
[[nodiscard]] std::string read_text_file(const std::filesystem::path& file, const std::string& kind,
                                         std::size_t most_bytes = largest_file);

/// Text as any editor saves it (UTF-8 or UTF-16, a byte-order mark, CRLF or CR) as UTF-8 with LF.
[[nodiscard]] std::string plain_text(std::string_view bytes);

/// Whether this is a name such as /dev/stdout, which leads to a stream that is open already.
[[nodiscard]] bool names_a_stream(const std::filesystem::path& file);
/// Where the links on a path lead, also if no file is there yet.
[[nodiscard]] std::filesystem::path destination_of(const std::filesystem::path& file);

/// Appears under its name only when it is complete, so an existing file is never half overwritten.
class OutputFile {
 public:
  /// When a write that has failed is thrown. The later moment lets other work go on to its end.
  enum class Throws : std::uint8_t { at_once, on_commit };

  explicit OutputFile(std::filesystem::path file, Throws throws = Throws::at_once);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  void write(std::string_view bytes);
  /// Hands what was written to the system, so that it survives a crash of the program.
  void flush();
  void commit();

  /// Where the bytes are until `commit`. Empty for a device or a pipe, which is written directly.
  [[nodiscard]] const std::filesystem::path& temporary() const { return temporary_; }
  /// Empty while all is well.
  [[nodiscard]] const std::string& failure() const { return failure_; }

 private:
  void fail();

  std::filesystem::path name_;
  std::filesystem::path target_;
  std::filesystem::path temporary_;
  std::FILE* stream_ = nullptr;
  Throws throws_ = Throws::at_once;
  std::string failure_;
};

void write_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace kohaku::host
