// The same replay as a plain program, for other processors and compilers than the desktop build's.
#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "../machine.hpp"

namespace kohaku::qemu {

void exit(int status) { std::_Exit(status); }

bool File::open(const char* name, Mode mode) {
  constexpr mode_t permissions = 0666;
  handle_ = ::open(name, mode == Mode::read ? O_RDONLY : O_WRONLY | O_CREAT | O_TRUNC, permissions);
  return is_open();
}

std::size_t File::read(std::size_t offset, std::span<std::byte> room) const {
  const ssize_t count = pread(handle_, room.data(), room.size(), static_cast<off_t>(offset));
  return count < 0 ? 0 : static_cast<std::size_t>(count);
}

bool File::write(std::size_t offset, Bytes bytes) const {
  return pwrite(handle_, bytes.data(), bytes.size(), static_cast<off_t>(offset)) ==
         std::ssize(bytes);
}

void print(std::string_view text) {
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

std::optional<Footprint> footprint() { return {}; }
std::uint32_t lap_instructions() { return 0; }
void start_sampling() {}

}  // namespace kohaku::qemu

int main() { return kohaku::qemu::run(); }
