#include "import/source.hpp"

#include <algorithm>
#include <kohaku/host/failure.hpp>

#include "bake/utf8.hpp"
#include "common/files.hpp"

namespace kohaku::bake {

std::string Source::extension() const { return lower_case(path_.extension().string()); }

const std::string& Source::text() const {
  if (!text_) text_ = host::plain_text(bytes_);
  return *text_;
}

const Node* Source::parse(Parsed& parsed, Parser parser) const {
  if (!parsed.root && parsed.error.empty()) {
    try {
      if (bytes_.size() > largest_text) fail("the file is over the limit of 32 MiB for text");
      parsed.root = parser(*this);
    } catch (const host::Failure& failure) {
      parsed.error = failure.what();
    }
  }
  return parsed.root ? &*parsed.root : nullptr;
}

const Node* Source::try_ron() const { return parse(ron_, parse_ron); }
const Node* Source::try_json() const { return parse(json_, parse_json); }

const Node& Source::ron() const {
  const Node* root = try_ron();
  if (root == nullptr) throw host::Failure(ron_.error);
  return *root;
}

const Node& Source::json() const {
  const Node* root = try_json();
  if (root == nullptr) throw host::Failure(json_.error);
  return *root;
}

std::string Source::placed(const std::string& message) const {
  return path_.string() + ": " + message;
}

std::string Source::placed(std::size_t offset, const std::string& message) const {
  const std::string_view before = std::string_view(text()).substr(0, offset);
  const auto line = std::ranges::count(before, '\n') + 1;
  const auto starts_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80; };
  const auto column =
      std::ranges::count_if(before.substr(before.rfind('\n') + 1), starts_character) + 1;
  return path_.string() + ":" + std::to_string(line) + ":" + std::to_string(column) + ": " +
         message;
}

void Source::fail(const std::string& message) const { throw host::Failure(placed(message)); }

void Source::fail(std::size_t offset, const std::string& message) const {
  throw host::Failure(placed(offset, message));
}

void check_node_limits(const Source& source, std::size_t offset, std::size_t count,
                       std::size_t depth) {
  if (depth > deepest_nesting) {
    source.fail(offset, "the nesting is over the limit of " + std::to_string(deepest_nesting));
  }
  if (count >= most_nodes) {
    source.fail(offset, "the file is over the limit of " + std::to_string(most_nodes) + " values");
  }
}

}  // namespace kohaku::bake
