// Tells the files that Kohaku reads from those of other programs, before much of them is read.
#pragma once

#include <filesystem>
#include <kohaku/host/failure.hpp>
#include <string>

#include "import/importer.hpp"

namespace kohaku::bake {

/// The file is no damaged asset, but something that Kohaku does not read. A folder's bake passes
/// over it with a warning.
class ForeignFile : public host::Failure {
 public:
  ForeignFile(const std::filesystem::path& file, const std::string& reason)
      : Failure(file.string() + ": " + reason), reason_size_(reason.size()) {}

  /// The message without the file's name.
  [[nodiscard]] std::string_view reason() const {
    const std::string_view message = what();
    return message.substr(message.size() - reason_size_);
  }

 private:
  std::size_t reason_size_;
};

/// The bytes of a file that is to be imported. A large one is judged by its size and its first
/// bytes, and is read only if an importer may take it. It may throw a `ForeignFile`.
[[nodiscard]] std::string read_to_import(const std::filesystem::path& file);

/// What the file is, if it is surely not for Kohaku, as "a WebP picture"; else null.
[[nodiscard]] const char* foreign_kind(const Source& file);

/// For a file that could not be decoded. One of a secondary format does not stop a bake, as it did
/// not stop the first release's.
[[noreturn]] void pass_over(const Source& file, const host::Failure& cause);

/// Whether it is named as a BMP, a GIF, an MP3 or another secondary format is.
[[nodiscard]] bool has_secondary_extension(const std::filesystem::path& file);

/// Of two files that would give one asset, and are both primary or both secondary, that with the
/// lower rank is baked.
[[nodiscard]] std::size_t rank_of_format(const std::filesystem::path& file);

}  // namespace kohaku::bake
