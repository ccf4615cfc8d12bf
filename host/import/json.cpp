// Reads JSON into nodes. The library gives no positions, so its way through the text is watched.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "import/facts.hpp"
#include "import/json_outline.hpp"

namespace kohaku::bake {
namespace {

using Kind = Node::Kind;

struct WatchedIterator {
  // NOLINTBEGIN(readability-identifier-naming): the standard's names
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;
  // NOLINTEND(readability-identifier-naming)

  const char* at;
  std::size_t* taken;

  reference operator*() const { return *at; }
  WatchedIterator& operator++() {
    ++at;
    ++*taken;
    return *this;
  }
  bool operator==(const WatchedIterator&) const = default;
};

class NodeBuilder final : public nlohmann::json::json_sax_t {
 public:
  using Visitor = std::function<void(const Node&)>;

  NodeBuilder(const Source& source, std::span<const std::string_view> long_lists)
      : source_(source), long_lists_(long_lists) {}

  Node build() {
    parse();
    return std::move(open_.front().items.front());
  }

  void visit_items(std::size_t list_offset, const Visitor& visit) {
    start_ = taken_ = last_end_ = list_offset;
    visit_ = &visit;
    parse();
  }

  bool null() override { return add(make(Kind::none)); }
  bool boolean(bool value) override { return add(make(Kind::boolean, value ? 1 : 0)); }
  bool number_integer(std::int64_t value) override {
    return add(make(Kind::number, static_cast<double>(value)));
  }
  bool number_unsigned(std::uint64_t value) override {
    return add(make(Kind::number, static_cast<double>(value)));
  }
  bool number_float(double value, const std::string& /*written*/) override {
    return add(make(Kind::number, value));
  }
  bool string(std::string& text) override { return add(make(Kind::text, 0, text)); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool key(std::string& text) override {
    if (skipped_depth_ == 0) open_.back().keys.push_back(make(Kind::text, 0, text));
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return open(Kind::map); }
  bool start_array(std::size_t /*size*/) override { return open(Kind::list); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    // The library's message has its own preamble, and may quote a token of any length.
    std::string_view reason = error.what();
    const std::size_t dash = reason.find(" - ");
    reason.remove_prefix(dash == std::string_view::npos ? reason.find("] ") + 2 : dash + 3);
    reason = reason.substr(0, std::min(reason.find("; last read"), reason.find(" parsing '")));
    source_.fail(start_ + (position == 0 ? 0 : position - 1),
                 "not valid JSON: " + std::string(reason));
  }

 private:
  void parse() {
    const std::string& text = source_.text();
    const bool is_whole_text = visit_ == nullptr;
    open_.emplace_back();
    nlohmann::json::sax_parse(WatchedIterator{text.data() + start_, &taken_},
                              WatchedIterator{text.data() + text.size(), &taken_}, this,
                              nlohmann::json::input_format_t::json, is_whole_text, true);
  }
  Node make(Kind kind, double value = 0, const std::string& text = {}) {
    if (skipped_depth_ > 0) return {};
    const std::size_t start =
        std::min(source_.text().find_first_not_of(" \t\n,:", last_end_), taken_);
    last_end_ = taken_;
    check_node_limits(source_, start, count_++, open_.size() - 1);
    return {&source_, static_cast<std::uint32_t>(start), kind, value, text};
  }
  bool add(Node node) {
    if (skipped_depth_ > 0) return true;
    // The first that is open stands for the file, and the second is the list that is visited.
    if (visit_ != nullptr && open_.size() == 2) {
      (*visit_)(node);
      count_ = 0;
    } else {
      open_.back().items.push_back(std::move(node));
    }
    return true;
  }
  bool open(Kind kind) {
    if (skipped_depth_ > 0) {
      check_node_limits(source_, taken_ - 1, 0, open_.size() - 1 + skipped_depth_++);
      return true;
    }
    const std::vector<Node>& keys = open_.back().keys;
    const bool is_long = kind == Kind::list && !keys.empty() &&
                         std::ranges::find(long_lists_, keys.back().name) != long_lists_.end();
    open_.push_back(make(kind));
    if (is_long) {
      open_.back().offset = static_cast<std::uint32_t>(taken_ - 1);
      skipped_depth_ = 1;
    }
    return true;
  }
  bool close() {
    if (skipped_depth_ > 0) --skipped_depth_;
    if (skipped_depth_ > 0) return true;
    Node node = std::move(open_.back());
    open_.pop_back();
    last_end_ = taken_;
    return add(std::move(node));
  }

  const Source& source_;
  std::span<const std::string_view> long_lists_;
  const Visitor* visit_ = nullptr;
  std::vector<Node> open_;
  std::size_t skipped_depth_ = 0;  ///< How many brackets are open in a long list, with its own.
  std::size_t start_ = 0;
  std::size_t taken_ = 0;
  std::size_t last_end_ = 0;
  std::size_t count_ = 0;
};

}  // namespace

Node parse_json(const Source& source) { return NodeBuilder(source, {}).build(); }

Node outline_json(const Source& source, std::span<const std::string_view> long_lists) {
  return NodeBuilder(source, long_lists).build();
}

void each_json_item(const Node& list, std::span<const std::string_view> long_lists,
                    const std::function<void(const Node&)>& visit) {
  if (list.kind != Kind::list) list.fail_expecting("a list");
  NodeBuilder(*list.source, long_lists).visit_items(list.offset, visit);
}

Fact::Fact(std::string_view text)
    : json_(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)) {}

Fact::Fact(double number) : json_(nlohmann::json(number).dump()) {}

}  // namespace kohaku::bake
