// What the C and C++ libraries need of an operating system, as far as a page has it: a heap, a
// console and a way to fail. A game links only what it uses, and may define any of it itself.
// CheckImports.cmake refuses a program that needs more.
#include <unistd.h>
#include <wasi/api.h>

#include <array>
#include <cerrno>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <kohaku/base/text.hpp>
#include <span>

#include "../page.hpp"

namespace kohaku::web {

/// Any part of a line, for the console.
KOHAKU_IMPORT(print) void print(int descriptor, const page::Block& text);

namespace {

constexpr std::uintptr_t page_size = 1U << 16U;

template <class... Parts>
[[noreturn]] void fail(const Parts&... parts) {
  Text<400> message;
  (message.append(parts), ...);
  page::fail(std::string_view(message));
  __builtin_trap();
}

}  // namespace
}  // namespace kohaku::web

using namespace kohaku::web;

// NOLINTBEGIN(bugprone-reserved-identifier): the libraries give these names
#define KOHAKU_WASI(name) __imported_wasi_snapshot_preview1_##name

/// Where the C++ library would throw, as in a failed at().
[[gnu::weak]] void std::__libcpp_verbose_abort(const char* format, ...) {
  std::array<char, 400> message{};
  va_list arguments;
  va_start(arguments, format);
  std::vsnprintf(message.data(), message.size(), format, arguments);
  va_end(arguments);
  fail(std::string_view(message.data()));
}

extern "C" {

extern char __heap_base;

/// The library's own takes the end of all memory for the end of the heap, so that malloc would hand
/// out what `claim_memory` already has. malloc asks for whole pages, and copes with gaps.
[[gnu::weak]] void* sbrk(std::intptr_t increment) {
  static std::uintptr_t end = 0;
  if (end == 0) end = (reinterpret_cast<std::uintptr_t>(&__heap_base) + page_size - 1) & -page_size;
  if (increment == 0) return reinterpret_cast<void*>(end);

  const std::size_t pages = (static_cast<std::size_t>(increment) + page_size - 1) / page_size;
  const std::size_t first_page = increment < 0 ? SIZE_MAX : __builtin_wasm_memory_grow(0, pages);
  if (first_page == SIZE_MAX) {
    errno = ENOMEM;
    return reinterpret_cast<void*>(-1);
  }
  end = (first_page + pages) * page_size;
  return reinterpret_cast<void*>(first_page * page_size);
}

[[gnu::weak]] void abort() { fail("the game called abort()"); }

[[gnu::weak, noreturn]] void __assert_fail(const char* test, const char* file, int line,
                                           const char*) {
  fail("assert(", std::string_view(test), ") failed at ", std::string_view(file), ":", line);
}

[[gnu::weak]] void KOHAKU_WASI(proc_exit)(int status) {
  fail("the game called exit(", status, ")");
}

[[gnu::weak]] int KOHAKU_WASI(fd_write)(int descriptor, const __wasi_ciovec_t* parts,
                                        std::size_t count, std::size_t* written) {
  if (descriptor != STDOUT_FILENO && descriptor != STDERR_FILENO) return __WASI_ERRNO_BADF;
  *written = 0;
  for (const __wasi_ciovec_t& part : std::span(parts, count)) {
    print(descriptor, std::span(part.buf, part.buf_len));
    *written += part.buf_len;
  }
  return 0;
}

/// The streams are terminals, so that each line is written as it ends.
[[gnu::weak]] int KOHAKU_WASI(fd_fdstat_get)(int descriptor, __wasi_fdstat_t* facts) {
  *facts = {.fs_filetype = __WASI_FILETYPE_CHARACTER_DEVICE};
  return descriptor >= 0 && descriptor <= STDERR_FILENO ? 0 : __WASI_ERRNO_BADF;
}

// Every stream refers to these two.
[[gnu::weak]] int KOHAKU_WASI(fd_seek)(int, std::int64_t, int, std::uint64_t*) {
  return __WASI_ERRNO_SPIPE;
}
[[gnu::weak]] int KOHAKU_WASI(fd_close)(int) { return 0; }

// <iostream> sets up std::cin and the locale, so there is an input and an environment, both empty.
[[gnu::weak]] int KOHAKU_WASI(fd_read)(int descriptor, const __wasi_iovec_t*, std::size_t,
                                       std::size_t* read) {
  *read = 0;
  return descriptor == STDIN_FILENO ? 0 : __WASI_ERRNO_BADF;
}
[[gnu::weak]] int KOHAKU_WASI(environ_sizes_get)(std::size_t* count, std::size_t* bytes) {
  *count = *bytes = 0;
  return 0;
}
[[gnu::weak]] int KOHAKU_WASI(environ_get)(char**, char*) { return 0; }
}
// NOLINTEND(bugprone-reserved-identifier)
