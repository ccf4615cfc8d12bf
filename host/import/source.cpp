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

bool Source::may_be_text() const {
  // Two zero bytes in a row are rare in UTF-16, and three are impossible.
  constexpr std::size_t telling_bytes = 256;
  constexpr std::string_view zeros("\0\0\0", 3);
  const std::string_view start = std::string_view(bytes_).substr(0, telling_bytes);
  return start.find(zeros) == std::string_view::npos;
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

const Node* Source::try_ron() const { return may_be_text() ? parse(ron_, parse_ron) : nullptr; }
const Node* Source::try_json() const { return may_be_text() ? parse(json_, parse_json) : nullptr; }

const Node& Source::ron() const {
  const Node* root = parse(ron_, parse_ron);
  if (root == nullptr) throw host::Failure(ron_.error);
  return *root;
}

const Node& Source::json() const {
  const Node* root = parse(json_, parse_json);
  if (root == nullptr) throw host::Failure(json_.error);
  return *root;
}

std::string Source::placed(const std::string& message) const {
  return path_.string() + ": " + message;
}

std::size_t Source::line_of(std::size_t offset) const {
  if (line_starts_.empty()) {
    for (std::size_t end = 0; end != std::string::npos;) {
      line_starts_.push_back(line_starts_.empty() ? 0 : ++end);
      end = text().find('\n', end);
    }
  }
  return static_cast<std::size_t>(std::ranges::upper_bound(line_starts_, offset) -
                                  line_starts_.begin());
}

Source::Place Source::place_of(std::size_t offset) const {
  constexpr std::size_t distance = 4096;
  const auto moved_on = [&](std::size_t milestone, std::size_t count) {
    Place place = milestones_[milestone];
    for (const char letter : std::string_view(text()).substr(milestone * distance, count)) {
      if ((static_cast<unsigned char>(letter) & 0xC0U) != 0x80) ++place.column;
      if (letter == '\n') place = {place.line + 1, 1};
    }
    return place;
  };
  offset = std::min(offset, text().size());
  if (milestones_.empty()) milestones_.emplace_back();
  while (milestones_.size() <= offset / distance) {
    milestones_.push_back(moved_on(milestones_.size() - 1, distance));
  }
  return moved_on(offset / distance, offset % distance);
}

std::string Source::placed(std::size_t offset, const std::string& message) const {
  const auto [line, column] = place_of(offset);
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
