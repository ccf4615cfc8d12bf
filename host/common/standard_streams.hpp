// Makes a failed write an error that a program can report, where the system would end the program
// or say nothing.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <iostream>
#include <kohaku/host/failure.hpp>
#include <system_error>

namespace kohaku::host {

/// While it lives, `std::cout` passes through it, so that the cause of a failure is kept.
class StandardStreams final : private std::streambuf {
 public:
  StandardStreams() : earlier_(std::cout.rdbuf(this)) {
    // A closed pipe, or a file at its size limit, then fails the write alone. Unlike an ignored
    // signal, a handler is not passed on to the programs that this one runs.
    for (const int signal : {SIGPIPE, SIGXFSZ}) {
      static_cast<void>(std::signal(signal, [](int /*signal*/) {}));
    }
    // The next file to be opened would take a closed stream's number, and with it the messages.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
      if (fcntl(stream, F_GETFD) < 0) static_cast<void>(open("/dev/null", O_RDONLY));
    }
  }
  ~StandardStreams() override {
    sync();
    std::cout.rdbuf(earlier_);
  }
  StandardStreams(const StandardStreams&) = delete;
  StandardStreams& operator=(const StandardStreams&) = delete;

  /// Throws unless all that was printed has been written.
  void require_written() {
    sync();
    if (error_ == 0) return;
    throw Failure("cannot write to standard output: " + std::generic_category().message(error_));
  }

 private:
  void note(bool written) {
    if (!written && error_ == 0) error_ = errno;
  }
  int_type overflow(int_type letter) override {
    if (letter != traits_type::eof()) note(std::fputc(letter, stdout) != EOF);
    return traits_type::not_eof(letter);
  }
  int sync() override {
    note(std::fflush(stdout) == 0);
    return 0;
  }

  std::streambuf* earlier_;
  int error_ = 0;
};

}  // namespace kohaku::host
