// A value of a RON or JSON file, which knows where it stands.
//
//   const Node& root = source.ron();
//   import.warn_of_unknown_fields(root, {"size", "bold"});
//   const int size = root.at("size").integer(1, 512);
//   const Node* bold = root.find("bold");
//
// Asking for the wrong thing throws a `host::Failure` with file, line and column, what was found
// and what was expected. `Some(x)` is read as `x`, so either may be written.
#pragma once

#include <cstddef>
#include <cstdint>
#include <kohaku/math/fixed.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace kohaku::bake {

class Source;

// Limits of both readers.
inline constexpr std::size_t largest_text = std::size_t{32} << 20U;
inline constexpr std::size_t most_nodes = 1'000'000;
inline constexpr std::size_t deepest_nesting = 64;

struct Node {
  enum class Kind : std::uint8_t {
    none,     ///< `None` or `null`
    boolean,  ///< `true`
    number,   ///< `4`, `-0.5`, `0xFF`
    text,     ///< `"a"`, `r#"a"#`, `'a'`
    word,     ///< `Left`
    tuple,    ///< `(1, 2)`, `Key(A)`, `()`
    record,   ///< `(x: 1)`, `Emulated(pos: ..)`
    list,     ///< `[1, 2]`
    map,      ///< `{"a": 1}`, and a JSON object
  };

  const Source* source = nullptr;
  std::uint32_t offset = 0;  ///< Of its first character, in the source's text.
  Kind kind = Kind::none;
  double value = 0;  ///< Of a number or a boolean.
  /// A word, a text's contents, or the name before a tuple or a record.
  std::string name{};
  std::vector<Node> items{};  ///< In the file's order.
  std::vector<Node> keys{};   ///< One for each item of a record or a map.

  /// A field of a record or a map. Null if it is absent or `None`, or if this has no fields.
  [[nodiscard]] const Node* find(std::string_view field) const;
  /// Whether the field is written, even as `None`.
  [[nodiscard]] bool has(std::string_view field) const;
  [[nodiscard]] const Node& at(std::string_view field) const;
  [[nodiscard]] bool flag(std::string_view field, bool if_absent) const;
  /// The record inside `List((..))`; any other value is returned as it is.
  [[nodiscard]] const Node& unwrapped() const;

  [[nodiscard]] bool boolean() const;
  /// `4.0` counts as 4.
  [[nodiscard]] int integer(int lowest = INT32_MIN, int highest = INT32_MAX) const;
  [[nodiscard]] double number() const;
  [[nodiscard]] Fixed fixed() const;
  /// Of a text or a word.
  [[nodiscard]] const std::string& text() const;
  /// The items of a list or a tuple.
  [[nodiscard]] const std::vector<Node>& list() const;
  [[nodiscard]] const std::vector<Node>& list(std::size_t size) const;
  /// This, if it is a record, a map or `()`.
  [[nodiscard]] const Node& fields() const;
  /// The index of its `name` among `names`. The failure offers the nearest.
  [[nodiscard]] std::size_t one_of(const std::vector<std::string>& names) const;

  /// `message` after "file:line:column: ".
  [[nodiscard]] std::string placed(const std::string& message) const;
  [[noreturn]] void fail(const std::string& message) const;
  /// "expected `what`, found ...".
  [[noreturn]] void fail_expecting(const std::string& what) const;
};

/// Users' text in single quotes for a message: cut if long, and without control characters.
[[nodiscard]] std::string in_quotes(std::string_view text);

}  // namespace kohaku::bake
