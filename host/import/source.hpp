// A user's file in memory: its bytes, and on demand its text and its RON or JSON values.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/node.hpp"

namespace kohaku::bake {

class Source {
 public:
  Source(std::filesystem::path path, std::string bytes)
      : path_(std::move(path)), bytes_(std::move(bytes)) {}
  /// Its nodes point to it.
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// In lower case, with its dot: ".png".
  [[nodiscard]] std::string extension() const;
  [[nodiscard]] const std::string& bytes() const { return bytes_; }
  /// As `host::plain_text` gives it. Offsets count its bytes.
  [[nodiscard]] const std::string& text() const;

  /// False if its first bytes show that it is neither UTF-16 nor text of one byte a unit.
  [[nodiscard]] bool may_be_text() const;

  /// These parse once, and throw if they cannot.
  [[nodiscard]] const Node& ron() const;
  [[nodiscard]] const Node& json() const;
  /// For claims: null if the file is not sound RON, or JSON.
  [[nodiscard]] const Node* try_ron() const;
  [[nodiscard]] const Node* try_json() const;

  /// From 1. It is quick, as the starts of the lines are kept.
  [[nodiscard]] std::size_t line_of(std::size_t offset) const;

  /// `message` after "file: ", or after "file:line:column: ".
  [[nodiscard]] std::string placed(const std::string& message) const;
  [[nodiscard]] std::string placed(std::size_t offset, const std::string& message) const;
  [[noreturn]] void fail(const std::string& message) const;
  [[noreturn]] void fail(std::size_t offset, const std::string& message) const;

 private:
  struct Parsed {
    std::optional<Node> root;
    std::string error;
  };
  struct Place {
    std::size_t line = 1;
    std::size_t column = 1;
  };
  using Parser = Node (*)(const Source&);

  const Node* parse(Parsed& parsed, Parser parser) const;
  [[nodiscard]] Place place_of(std::size_t offset) const;

  std::filesystem::path path_;
  std::string bytes_;
  mutable std::optional<std::string> text_;
  mutable Parsed ron_;
  mutable Parsed json_;
  /// At even distances in the text, so that a message need not count from its start.
  mutable std::vector<Place> milestones_;
  mutable std::vector<std::size_t> line_starts_;
};

// The readers behind `Source`.
[[nodiscard]] Node parse_ron(const Source& source);
[[nodiscard]] Node parse_json(const Source& source);

/// Throws if a reader that has made that many nodes, and is that deep, may not make another.
void check_node_limits(const Source& source, std::size_t offset, std::size_t count,
                       std::size_t depth);

}  // namespace kohaku::bake
