// Prints one JSON object on one line, a piece at a time, with no buffer and no floating point.
#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>
#include <utility>

#include "machine.hpp"

namespace kohaku::qemu {

class Report {
 public:
  Report() = default;
  ~Report() { print("}\n"); }
  Report(const Report&) = delete;
  Report& operator=(const Report&) = delete;

  template <std::integral Integer>
  void number(std::string_view name, Integer value) {
    key(name);
    digits(static_cast<std::uint64_t>(value), 10, 1);
  }

  /// To six decimals.
  void ratio(std::string_view name, std::int64_t total, std::int64_t count) {
    number(name, total / count);
    print(".");
    digits(static_cast<std::uint64_t>(total % count * 1'000'000 / count), 10, 6);
  }

  void hash(std::string_view name, std::uint64_t value) {
    key(name);
    print("\"");
    digits(value, 16, 16);
    print("\"");
  }

 private:
  void key(std::string_view name) {
    print(std::exchange(opening_, ",\""));
    print(name);
    print("\":");
  }

  static void digits(std::uint64_t value, unsigned base, int at_least) {
    if (value >= base || at_least > 1) digits(value / base, base, at_least - 1);
    print({&"0123456789abcdef"[value % base], 1});
  }

  std::string_view opening_ = "{\"";
};

}  // namespace kohaku::qemu
