#include "import/node.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <kohaku/host/failure.hpp>

#include "bake/utf8.hpp"
#include "common/suggest.hpp"
#include "import/source.hpp"

namespace kohaku::bake {
namespace {

std::string describe(const Node& node) {
  const std::string named = node.name.empty() ? "" : " named " + in_quotes(node.name);
  const std::string count = " of " + std::to_string(node.items.size());
  std::array<char, 32> digits{};
  switch (node.kind) {
    case Node::Kind::none: return "no value";
    case Node::Kind::boolean: return node.value != 0 ? "true" : "false";
    case Node::Kind::number:
      return {digits.data(),
              std::to_chars(digits.data(), digits.data() + digits.size(), node.value).ptr};
    case Node::Kind::text: return "the text " + in_quotes(node.name);
    case Node::Kind::word: return in_quotes(node.name);
    case Node::Kind::tuple: return "a tuple" + count + named;
    case Node::Kind::record: return "a struct" + named;
    case Node::Kind::list: return "a list" + count;
    case Node::Kind::map: return "a map";
  }
  return {};
}

}  // namespace

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 120;
  std::string shown;
  while (!text.empty() && shown.size() < longest) {
    const std::optional<char32_t> code = take_code_point(text);
    append_code_point(shown, code && *code >= ' ' && *code != 0x7F ? *code : U'\uFFFD');
  }
  return "'" + shown + (text.empty() ? "'" : "...'");
}

const Node* Node::find(std::string_view field) const {
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (keys[i].name == field) return items[i].kind == Kind::none ? nullptr : &items[i];
  }
  return nullptr;
}

bool Node::has(std::string_view field) const {
  return std::ranges::any_of(keys, [&](const Node& key) { return key.name == field; });
}

const Node& Node::at(std::string_view field) const {
  const auto found = std::ranges::find(fields().keys, field, &Node::name);
  if (found == keys.end()) fail("the field " + in_quotes(field) + " is missing");
  return items[static_cast<std::size_t>(found - keys.begin())];
}

bool Node::flag(std::string_view field, bool if_absent) const {
  const Node* node = find(field);
  return node == nullptr ? if_absent : node->boolean();
}

const Node& Node::unwrapped() const {
  const bool wraps = kind == Kind::tuple && items.size() == 1 && items[0].kind == Kind::record;
  return wraps ? items[0] : *this;
}

bool Node::boolean() const {
  if (kind != Kind::boolean) fail_expecting("true or false");
  return value != 0;
}

int Node::integer(int lowest, int highest) const {
  if (kind != Kind::number || value != std::floor(value)) fail_expecting("a whole number");
  if (value < lowest || value > highest) {
    fail_expecting("a number from " + std::to_string(lowest) + " to " + std::to_string(highest));
  }
  return static_cast<int>(value);
}

double Node::number() const {
  if (kind != Kind::number || !std::isfinite(value)) fail_expecting("a number");
  return value;
}

Fixed Node::fixed() const {
  const double raw = std::round(number() * Fixed::raw_one);
  if (raw < INT32_MIN || raw > INT32_MAX) fail_expecting("a number from -32768 to 32767");
  return Fixed::from_raw(static_cast<std::int32_t>(raw));
}

const std::string& Node::text() const {
  if (kind != Kind::text && kind != Kind::word) fail_expecting("text in double quotes");
  return name;
}

const std::vector<Node>& Node::list() const {
  if (kind != Kind::list && kind != Kind::tuple) fail_expecting("a list");
  return items;
}

const std::vector<Node>& Node::list(std::size_t size) const {
  if ((kind != Kind::list && kind != Kind::tuple) || items.size() != size) {
    fail_expecting(size == 1 ? "one value in brackets"
                             : std::to_string(size) + " values in brackets");
  }
  return items;
}

const Node& Node::fields() const {
  const bool is_unit = kind == Kind::tuple && items.empty();
  if (kind != Kind::record && kind != Kind::map && !is_unit) fail_expecting("named fields");
  return *this;
}

std::size_t Node::one_of(const std::vector<std::string>& names) const {
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  constexpr std::size_t most_listed = 10;
  std::string choices;
  for (std::size_t i = 0; i < std::min(names.size(), most_listed); ++i) {
    choices += (i == 0 ? "" : ", ") + names[i];
  }
  if (names.size() > most_listed) choices += ", ...";
  fail("expected one of " + choices + ", found " + describe(*this) +
       (name.empty() ? "" : host::did_you_mean(name, names)));
}

std::string Node::placed(const std::string& message) const {
  return source->placed(offset, message);
}

void Node::fail(const std::string& message) const { throw host::Failure(placed(message)); }

void Node::fail_expecting(const std::string& what) const {
  fail("expected " + what + ", found " + describe(*this));
}

}  // namespace kohaku::bake
