// Reads JSON into nodes. The library gives no positions, so its way through the text is watched.
#include <nlohmann/json.hpp>

#include "import/facts.hpp"
#include "import/source.hpp"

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
  explicit NodeBuilder(const Source& source) : source_(source) {}

  Node build() {
    const std::string& text = source_.text();
    open_.emplace_back();
    nlohmann::json::sax_parse(WatchedIterator{text.data(), &taken_},
                              WatchedIterator{text.data() + text.size(), &taken_}, this,
                              nlohmann::json::input_format_t::json, true, true);
    return std::move(open_.front().items.front());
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
    open_.back().keys.push_back(make(Kind::text, 0, text));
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
    source_.fail(position == 0 ? 0 : position - 1, "not valid JSON: " + std::string(reason));
  }

 private:
  Node make(Kind kind, double value = 0, const std::string& text = {}) {
    const std::size_t start =
        std::min(source_.text().find_first_not_of(" \t\n,:", last_end_), taken_);
    last_end_ = taken_;
    check_node_limits(source_, start, count_++, open_.size() - 1);
    return {&source_, static_cast<std::uint32_t>(start), kind, value, text};
  }
  bool add(Node node) {
    open_.back().items.push_back(std::move(node));
    return true;
  }
  bool open(Kind kind) {
    open_.push_back(make(kind));
    return true;
  }
  bool close() {
    Node node = std::move(open_.back());
    open_.pop_back();
    last_end_ = taken_;
    return add(std::move(node));
  }

  const Source& source_;
  std::vector<Node> open_;
  std::size_t taken_ = 0;
  std::size_t last_end_ = 0;
  std::size_t count_ = 0;
};

}  // namespace

Node parse_json(const Source& source) { return NodeBuilder(source).build(); }

Fact::Fact(std::string_view text)
    : json_(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)) {}

Fact::Fact(double number) : json_(nlohmann::json(number).dump()) {}

}  // namespace kohaku::bake
