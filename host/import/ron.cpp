// Reads Rusty Object Notation.
#include <algorithm>
#include <charconv>
#include <set>

#include "bake/utf8.hpp"
#include "import/source.hpp"

namespace kohaku::bake {
namespace {

using Kind = Node::Kind;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_word_letter(char letter) {
  return is_digit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') ||
         (letter >= 'A' && letter <= 'Z');
}

template <class Number, class... Base>
bool parse_all(std::string_view digits, Number& number, Base... base) {
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, number, base...);
  return stop == end && error == std::errc();
}

/// Without a sign or underscores.
std::optional<double> magnitude_of(std::string_view digits) {
  for (const auto& [prefix, base] : {std::pair{"0x", 16}, {"0o", 8}, {"0b", 2}}) {
    if (std::uint64_t whole = 0; digits.starts_with(prefix)) {
      return parse_all(digits.substr(2), whole, base) ? std::optional(static_cast<double>(whole))
                                                      : std::nullopt;
    }
  }
  for (const std::string_view suffix :
       {"u8", "u16", "u32", "u64", "i8", "i16", "i32", "i64", "f32", "f64"}) {
    if (digits.ends_with(suffix)) digits.remove_suffix(suffix.size());
  }
  double number = 0;
  return !digits.starts_with('-') && parse_all(digits, number) ? std::optional(number)
                                                               : std::nullopt;
}

class RonReader {
 public:
  explicit RonReader(const Source& source) : source_(source), rest_(source.text()) {}

  Node document() {
    while (take("#")) skip_attribute();
    Node root = value(0);
    skip_blanks();
    if (!rest_.empty()) fail_expecting("the end of the file");
    return root;
  }

 private:
  [[nodiscard]] std::size_t offset() const { return source_.text().size() - rest_.size(); }
  [[nodiscard]] char next() const { return rest_.empty() ? '\0' : rest_.front(); }

  [[noreturn]] void fail_expecting(const std::string& what) const {
    std::string found = "the end of the file";
    if (std::string_view after = rest_; !after.empty()) {
      take_code_point(after);
      while (is_word_letter(next()) && !after.empty() && is_word_letter(after.front())) {
        after.remove_prefix(1);
      }
      found = in_quotes(rest_.substr(0, rest_.size() - after.size()));
    }
    source_.fail(offset(), "expected " + what + ", found " + found);
  }

  bool take_here(std::string_view token) {
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }
  bool take(std::string_view token) {
    skip_blanks();
    return take_here(token);
  }
  void expect(std::string_view token) {
    if (!take(token)) fail_expecting(in_quotes(token));
  }
  template <class Test>
  std::string_view take_while(Test test) {
    const std::string_view taken(rest_.begin(), std::ranges::find_if_not(rest_, test));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  void skip_blanks() {
    for (;;) {
      take_while([](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); });
      if (take_here("//")) {
        take_while([](char letter) { return letter != '\n'; });
      } else if (rest_.starts_with("/*")) {
        skip_block_comment();
      } else if (!take_here("\u00A0") && !take_here("\u3000") && !take_here("\u200B")) {
        return;  // Those spaces come with text pasted from a page or typed in Chinese.
      }
    }
  }

  void skip_block_comment() {
    const std::size_t start = offset();
    std::size_t open = 0;
    while (!rest_.empty()) {
      if (take_here("/*")) {
        ++open;
      } else if (!take_here("*/")) {
        rest_.remove_prefix(1);
      } else if (--open == 0) {
        return;
      }
    }
    source_.fail(start, "this comment has no closing '*/'");
  }

  /// Each extension only allows a shorter spelling, and the reader takes those anyway.
  void skip_attribute() {
    expect("!");
    expect("[");
    while (!take("]")) {
      if (rest_.empty()) fail_expecting("']'");
      if (next() == '"') {
        quoted_text();
      } else {
        rest_.remove_prefix(1);
      }
    }
  }

  // NOLINTBEGIN(misc-no-recursion): `check_node_limits` bounds the depth.
  Node value(std::size_t depth) {
    skip_blanks();
    check_node_limits(source_, offset(), count_++, depth);
    Node node{.source = &source_, .offset = static_cast<std::uint32_t>(offset())};
    if (take_here("[")) {
      node.kind = Kind::list;
      until("]", [&] { node.items.push_back(value(depth + 1)); });
    } else if (take_here("{")) {
      node.kind = Kind::map;
      until("}", [&] {
        node.keys.push_back(value(depth + 1));
        expect(":");
        node.items.push_back(value(depth + 1));
      });
    } else if (next() == '"' || next() == '\'' || at_raw_text()) {
      node.kind = Kind::text;
      node.name = next() == 'r' ? raw_text() : quoted_text();
    } else if (is_digit(next()) || next() == '-' || next() == '+' || next() == '.') {
      node.kind = Kind::number;
      node.value = number();
    } else {
      return named_value(std::move(node), depth);
    }
    return node;
  }

  Node named_value(Node node, std::size_t depth) {
    node.name = word();
    if (take("(")) {
      parenthesized(node, depth);
      if (node.name == "Some") {
        if (node.kind != Kind::tuple || node.items.size() != 1) {
          node.fail("expected one value in Some(..); a tuple or a struct needs Some((..))");
        }
        return std::move(node.items.front());
      }
    } else if (node.name.empty()) {
      fail_expecting("a value");
    } else if (node.name == "true" || node.name == "false") {
      node.kind = Kind::boolean;
      node.value = node.name == "true" ? 1 : 0;
    } else if (node.name != "None") {
      node.kind = Kind::word;
    }
    return node;
  }

  void parenthesized(Node& node, std::size_t depth) {
    if (!at_field()) {
      node.kind = Kind::tuple;
      until(")", [&] { node.items.push_back(value(depth + 1)); });
      return;
    }
    node.kind = Kind::record;
    std::set<std::string_view> seen;
    until(")", [&] {
      const auto start = static_cast<std::uint32_t>(offset());
      const std::string_view field = word();
      if (field.empty()) fail_expecting("the name of a field, or ')'");
      if (!seen.insert(field).second) {
        source_.fail(start, "the field " + in_quotes(field) + " is given twice");
      }
      node.keys.push_back(
          {.source = &source_, .offset = start, .kind = Kind::word, .name = std::string(field)});
      expect(":");
      node.items.push_back(value(depth + 1));
    });
  }

  template <class ReadItem>
  void until(std::string_view closer, ReadItem read_item) {
    while (!take(closer)) {
      read_item();
      if (take(closer)) return;
      if (!take(",")) fail_expecting("',' or " + in_quotes(closer));
    }
  }
  // NOLINTEND(misc-no-recursion)

  [[nodiscard]] bool at_field() const {
    RonReader ahead = *this;
    ahead.skip_blanks();
    return !ahead.word().empty() && ahead.take(":");
  }

  std::string_view word() {
    if (!take_here("r#")) return is_digit(next()) ? "" : take_while(is_word_letter);
    return take_while([](char letter) {
      return is_word_letter(letter) || letter == '.' || letter == '+' || letter == '-';
    });
  }

  double number() {
    const std::size_t start = offset();
    const std::string_view written = take_while([](char letter) {
      return is_word_letter(letter) || letter == '.' || letter == '+' || letter == '-';
    });
    const bool negative = written.starts_with('-');
    std::string digits(written.substr(negative || written.starts_with('+') ? 1 : 0));
    std::erase(digits, '_');
    const std::optional<double> magnitude = magnitude_of(digits);
    if (!magnitude) source_.fail(start, "expected a number, found " + in_quotes(written));
    return negative ? -*magnitude : *magnitude;
  }

  [[nodiscard]] bool at_raw_text() const {
    const std::size_t quote = next() == 'r' ? rest_.find_first_not_of('#', 1) : rest_.size();
    return quote < rest_.size() && rest_[quote] == '"';
  }

  std::string raw_text() {
    constexpr std::size_t most_hashes = 255;  // As in Rust.
    const std::size_t start = offset();
    take_here("r");
    const std::string closer = '"' + std::string(take_while([](char c) { return c == '#'; }));
    if (closer.size() > most_hashes + 1) source_.fail(start, "this raw text has over 255 '#'");
    take_here("\"");
    std::string text;
    while (!take_here(closer)) append_code_point(text, character(start));
    return text;
  }

  std::string quoted_text() {
    const std::size_t start = offset();
    const std::string_view quote = rest_.substr(0, 1);
    take_here(quote);
    std::string text;
    while (!take_here(quote))
      append_code_point(text, take_here("\\") ? escape() : character(start));
    return text;
  }

  char32_t character(std::size_t text_start) {
    if (rest_.empty()) source_.fail(text_start, "this text has no closing quote");
    const std::size_t start = offset();
    const std::optional<char32_t> code = take_code_point(rest_);
    if (!code) source_.fail(start, "this text is not UTF-8; save the file as UTF-8");
    return *code;
  }

  /// A backslash that starts no escape stands for itself, as in a Windows path.
  char32_t escape() {
    constexpr std::string_view written = "\"'\\/nrtbf0";
    constexpr std::u32string_view meant(U"\"'\\/\n\r\t\b\f\0", written.size());
    if (const std::size_t index = written.find(next()); index < written.size()) {
      rest_.remove_prefix(1);
      return meant[index];
    }
    const std::string_view near = rest_.substr(0, sizeof "u{10FFFF}");
    const bool braced = near.starts_with("u{") && near.find('}') != std::string_view::npos;
    const std::size_t size = braced ? near.find('}') + 1 : next() == 'u' ? 5 : 3;
    if ((next() != 'u' && next() != 'x') || size > near.size()) return '\\';
    std::uint32_t code = 0;
    if (!parse_all(braced ? near.substr(2, size - 3) : near.substr(1, size - 1), code, 16)) {
      return '\\';
    }
    if (!is_code_point(code)) source_.fail(offset() - 1, "this escape is not a character");
    rest_.remove_prefix(size);
    return code;
  }

  const Source& source_;
  std::string_view rest_;
  std::size_t count_ = 0;
};

}  // namespace

Node parse_ron(const Source& source) { return RonReader(source).document(); }

}  // namespace kohaku::bake
