#include "common/files.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <kohaku/host/failure.hpp>
#include <memory>
#include <system_error>
#include <utility>

namespace kohaku::host {

namespace fs = std::filesystem;

namespace {

std::string last_error() { return std::generic_category().message(errno); }

}  // namespace

std::string read_file(const fs::path& file) {
  const auto close = [](std::FILE* stream) { static_cast<void>(std::fclose(stream)); };
  const std::unique_ptr<std::FILE, decltype(close)> stream(std::fopen(file.c_str(), "rb"), close);
  if (!stream) throw Failure("cannot read " + file.string() + ": " + last_error());
  std::string bytes;
  std::array<char, 1U << 16U> block{};
  while (std::feof(stream.get()) == 0) {
    const std::size_t count = std::fread(block.data(), 1, block.size(), stream.get());
    if (std::ferror(stream.get()) != 0)
      throw Failure("cannot read " + file.string() + ": " + last_error());
    bytes.append(block.data(), count);
    if (bytes.size() > largest_file) throw Failure(file.string() + " is over the limit of 512 MiB");
  }
  return bytes;
}

OutputFile::OutputFile(fs::path file) : name_(std::move(file)), target_(name_) {
  std::error_code ignored;
  const fs::file_status existing = fs::status(name_, ignored);
  // These lead to whatever the stream was redirected to, which must not be replaced.
  const bool is_stream = name_.string().starts_with("/dev/std") ||
                         name_.string().starts_with("/dev/fd/") ||
                         name_.string().starts_with("/proc/");
  if (!is_stream && (!fs::exists(existing) || fs::is_regular_file(existing))) {
    static std::atomic<unsigned> serial;
    if (fs::exists(existing)) target_ = fs::canonical(name_);  // A link stays a link.
    temporary_ = target_.string() + "." + std::to_string(getpid()) + "-" +
                 std::to_string(serial++) + ".part";
  }
  if (name_ == "/dev/stdout") {
    // A copy shares its place in a file with the stream's other writers.
    if (const int copy = dup(STDOUT_FILENO); copy >= 0) stream_ = fdopen(copy, "wb");
  } else {
    stream_ = temporary_.empty() ? std::fopen(target_.c_str(), "ab")
                                 : std::fopen(temporary_.c_str(), "wb");
  }
  if (stream_ == nullptr) fail();
  if (fs::is_regular_file(existing)) fs::permissions(temporary_, existing.permissions(), ignored);
}

OutputFile::~OutputFile() {
  if (stream_ != nullptr) static_cast<void>(std::fclose(stream_));
  std::error_code ignored;
  if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void OutputFile::fail() const {
  throw Failure("cannot write " + name_.string() + ": " + last_error());
}

void OutputFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) fail();
}

void OutputFile::flush() {
  if (std::fflush(stream_) != 0) fail();
}

void OutputFile::commit() {
  flush();
  if (std::ferror(stream_) != 0 || (!temporary_.empty() && fsync(fileno(stream_)) != 0)) fail();
  if (std::fclose(std::exchange(stream_, nullptr)) != 0) fail();
  if (!temporary_.empty() && std::rename(temporary_.c_str(), target_.c_str()) != 0) fail();
  temporary_.clear();
}

void write_file(const fs::path& file, std::string_view bytes) {
  OutputFile output(file);
  output.write(bytes);
  output.commit();
}

}  // namespace kohaku::host
