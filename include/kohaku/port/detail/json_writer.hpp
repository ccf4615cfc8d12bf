// Writes JSON a piece at a time, with no heap and no floating point, so that every target writes
// the same bytes.
#pragma once

#include <array>
#include <cstdint>
#include <kohaku/replay/stream.hpp>
#include <string_view>

namespace kohaku::detail {

class JsonWriter {
 public:
  explicit JsonWriter(ByteSink& sink) : sink_(sink) {}

  /// `bracket` is one of an object's or an array's.
  void open(char bracket);
  void close(char bracket);
  /// The value follows.
  JsonWriter& key(std::string_view name);

  /// Such as `null`.
  void bare(std::string_view letters);
  /// Bytes that are not UTF-8 become U+FFFD.
  void text(std::string_view text);
  /// Sixteen hexadecimal digits, as text.
  void hash(std::uint64_t hash);
  void natural(std::uint64_t number);
  /// `numerator / denominator`, cut after that many decimals. The denominator is 1 to 2^60.
  void ratio(std::int64_t numerator, std::int64_t denominator, int most_decimals);

  /// Ends the line, and hands all to the sink. False if that has ever failed.
  [[nodiscard]] bool end_line();

 private:
  void begin_value();
  void put(char letter);
  void put(std::string_view letters);
  void put_digits(std::uint64_t number, unsigned base, int at_least);
  void flush();

  ByteSink& sink_;
  std::array<char, 128> buffer_{};
  std::size_t size_ = 0;
  bool needs_comma_ = false;
  bool ok_ = true;
};

}  // namespace kohaku::detail
