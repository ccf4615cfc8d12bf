#include "common/files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <kohaku/host/failure.hpp>
#include <system_error>
#include <utility>

namespace kohaku::host {

namespace fs = std::filesystem;

namespace {

std::string last_error() { return std::generic_category().message(errno); }

}  // namespace

InputFile::InputFile(fs::path file)
    : name_(std::move(file)), stream_(std::fopen(name_.c_str(), "rb")) {
  struct stat status{};
  if (!stream_ || fstat(fileno(stream_.get()), &status) != 0) fail();
  if (S_ISREG(status.st_mode)) size_ = static_cast<std::uintmax_t>(status.st_size);
  next_block();
  // This leaves /dev/null, and a terminal that someone types on.
  const bool is_device = S_ISCHR(status.st_mode) || S_ISBLK(status.st_mode);
  if (is_device && !block_.empty() && isatty(fileno(stream_.get())) == 0) {
    throw Failure("cannot read " + name_.string() + ": it is a device, not a file");
  }
}

void InputFile::fail() const {
  throw Failure("cannot read " + name_.string() + ": " + last_error());
}

void InputFile::next_block() {
  std::array<char, block_size> room;  // NOLINT(*-member-init): most files fill little of it
  const bool has_ended = std::feof(stream_.get()) != 0;
  block_.assign(room.data(), has_ended ? 0 : std::fread(room.data(), 1, block_size, stream_.get()));
  if (std::ferror(stream_.get()) != 0) fail();
}

void InputFile::require_text(const std::string& kind) const {
  if (block_.size() == block_size && plain_text(block_).find('\0') != std::string::npos) {
    throw Failure(name_.string() + ": this is not a " + kind + ", since it is not text");
  }
}

std::string InputFile::read_rest(std::size_t most_bytes) {
  const auto check = [&](std::uintmax_t size) {
    if (size <= most_bytes) return;
    throw Failure(name_.string() + " is over the limit of " + std::to_string(most_bytes >> 20U) +
                  " MiB");
  };
  check(size_);
  std::string bytes;
  bytes.reserve(size_);
  for (; !block_.empty(); next_block()) {
    check(bytes.size() + block_.size());
    bytes += block_;
  }
  return bytes;
}

std::string read_file(const fs::path& file) { return InputFile(file).read_rest(); }

std::string read_marked_file(const fs::path& file, std::string_view mark) {
  InputFile input(file);
  return input.block().starts_with(mark) ? input.read_rest() : std::string(input.block());
}

std::string read_text_file(const fs::path& file, const std::string& kind, std::size_t most_bytes) {
  InputFile input(file);
  input.require_text(kind);
  return input.read_rest(most_bytes);
}

bool names_a_stream(const fs::path& file) {
  const std::string name = file.lexically_normal();
  return name.starts_with("/dev/std") || name.starts_with("/dev/fd/") || name.starts_with("/proc/");
}

fs::path destination_of(const fs::path& file) {
  constexpr int most_links = 40;  // As the system has it; links can form a loop.
  std::error_code error;
  fs::path path = fs::absolute(file, error);
  for (int links = 0; links < most_links && fs::is_symlink(path, error); ++links) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  const fs::path resolved = fs::weakly_canonical(path, error);
  return error ? path : resolved;
}

OutputFile::OutputFile(fs::path file, Throws throws) : name_(std::move(file)), target_(name_) {
  std::error_code ignored;
  const fs::file_status existing = fs::status(name_, ignored);
  // A stream's name leads to whatever it was redirected to, which must not be replaced.
  if (!names_a_stream(name_) && (!fs::exists(existing) || fs::is_regular_file(existing))) {
    static std::atomic<unsigned> serial;
    if (fs::is_symlink(name_, ignored)) target_ = destination_of(name_);  // A link stays a link.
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
  throws_ = throws;
}

OutputFile::~OutputFile() {
  if (stream_ != nullptr) static_cast<void>(std::fclose(stream_));
  std::error_code ignored;
  if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void OutputFile::fail() {
  failure_ = "cannot write " + name_.string() + ": " + last_error();
  if (throws_ == Throws::at_once) throw Failure(failure_);
}

void OutputFile::write(std::string_view bytes) {
  if (bytes.empty() || !failure_.empty()) return;
  if (std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) fail();
}

void OutputFile::flush() {
  if (failure_.empty() && std::fflush(stream_) != 0) fail();
}

void OutputFile::commit() {
  if (!failure_.empty()) throw Failure(failure_);
  throws_ = Throws::at_once;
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
