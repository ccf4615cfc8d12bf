// `kohaku diff A B`: where two traces, or two bus logs, part.
#include "tool/diff.hpp"

#include <iostream>
#include <kohaku/host/failure.hpp>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>

#include "common/files.hpp"
#include "common/json.hpp"
#include "tool/bus_logs.hpp"
#include "tool/command.hpp"

namespace kohaku::tool {
namespace {

using host::Json;

/// A million entities fit in a line of this length.
constexpr std::size_t longest_line = std::size_t{256} << 20U;

/// Traces can be far larger than memory, so they are read a line at a time.
class Trace {
 public:
  explicit Trace(std::string name) : name_(std::move(name)), file_(name_), unread_(file_.block()) {
    file_.require_text("trace");
    // A byte-order mark, UTF-16 and lines that end in CR alone are rare, and are converted whole.
    const bool ends_lines_with_cr =
        unread_.find('\n') == std::string::npos && unread_.find('\r') != std::string::npos;
    if (unread_.starts_with("{\"") && !ends_lines_with_cr) return;
    converted_ = host::plain_text(file_.read_rest());
    unread_ = converted_;
  }
  Trace(const Trace&) = delete;
  Trace& operator=(const Trace&) = delete;

  /// False at the end.
  bool next() {
    while (read_line()) {
      if (line_.find_first_not_of(" \t\r\n") != std::string::npos) return true;
    }
    return false;
  }

  [[nodiscard]] Json step() const {
    Json json;
    try {
      json = host::parse_json(line_);
    } catch (const host::Failure&) {
      refuse();
    }
    if (!json.is_object() || !json["step"].is_number_integer() || !json["entities"].is_array() ||
        !json["resources"].is_object()) {
      refuse();
    }
    for (const Json& entity : json["entities"]) {
      if (!entity.is_object() || !entity.contains("id")) refuse();
    }
    return json;
  }

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& line() const { return line_; }

 private:
  bool read_line() {
    ++number_;
    line_.clear();
    while (!line_.ends_with('\n') && !unread_.empty()) {
      const std::string_view piece =
          unread_.substr(0, std::min(unread_.find('\n'), unread_.size()) + 1);
      if (piece.find('\0') != std::string::npos || line_.size() + piece.size() > longest_line) {
        refuse();
      }
      line_ += piece;
      unread_.remove_prefix(piece.size());
      if (!unread_.empty()) continue;
      file_.next_block();
      unread_ = file_.block();
    }
    return !line_.empty();
  }

  [[noreturn]] void refuse() const {
    throw host::Failure(name_ + ":" + std::to_string(number_) +
                        ": this is not a line of a trace, as --trace writes them");
  }

  std::string name_;
  host::InputFile file_;
  std::string converted_;
  std::string_view unread_;  ///< Of the file's present block, or of `converted_`.
  std::string line_;
  std::size_t number_ = 0;
};

struct Difference {
  std::string place;
  const Json* left;  ///< Null where a trace has nothing.
  const Json* right;
};
using Found = std::optional<Difference>;

const Json* member(const Json& object, const std::string& key) {
  const auto found = object.find(key);
  return found == object.end() ? nullptr : &*found;
}

Found compare(const std::string& place, const Json* left, const Json* right);

Found compare_members(const std::string& prefix, const Json& left, const Json& right) {
  for (const Json* side : {&left, &right}) {
    for (const auto& item : side->items()) {
      const std::string& key = item.key();
      if (Found found = compare(prefix + key, member(left, key), member(right, key))) return found;
    }
  }
  return {};
}

Found compare(const std::string& place, const Json* left, const Json* right) {
  if (left == nullptr || right == nullptr) return Difference{place, left, right};
  if (*left == *right) return {};
  if (left->is_object() && right->is_object()) return compare_members(place + ".", *left, *right);
  if (!left->is_array() || !right->is_array()) return Difference{place, left, right};
  const auto item = [](const Json& list, std::size_t i) {
    return i < list.size() ? &list[i] : nullptr;
  };
  for (std::size_t i = 0; i < std::max(left->size(), right->size()); ++i) {
    const std::string inner = place + "[" + std::to_string(i) + "]";
    if (Found found = compare(inner, item(*left, i), item(*right, i))) return found;
  }
  return {};
}

Found compare_entities(const Json& left, const Json& right) {
  const auto by_id = [](const Json& entities) {
    std::map<std::string, const Json*> found;
    for (const Json& entity : entities) found[host::dump(entity["id"])] = &entity;
    return found;
  };
  auto lefts = by_id(left);
  auto rights = by_id(right);
  for (const Json* side : {&left, &right}) {
    for (const Json& entity : *side) {
      const std::string id = host::dump(entity["id"]);
      const Json* one = lefts[id];
      const Json* other = rights[id];
      if (one == nullptr || other == nullptr) return Difference{"entity " + id, one, other};
      if (Found found = compare_members("entity " + id + ", ", *one, *other)) return found;
    }
  }
  return {};
}

Found compare_steps(const Json& left, const Json& right) {
  Found found = compare("the step's number", &left["step"], &right["step"]);
  if (!found) found = compare_entities(left["entities"], right["entities"]);
  if (!found) found = compare_members("resource ", left["resources"], right["resources"]);
  if (!found && left.contains("hash") && right.contains("hash")) {
    found = compare("the hash alone, which also covers pending events and free entity slots",
                    &left["hash"], &right["hash"]);
  }
  return found;
}

[[noreturn]] void report(const std::string& step, const std::string& details) {
  std::cout << "step " << step << ": " << details << '\n';
  throw host::Failure("the traces differ at step " + step);
}

void diff_traces(Trace& left, Trace& right) {
  for (std::size_t steps = 0;; ++steps) {
    const bool has_left = left.next();
    const bool has_right = right.next();
    if (!has_left && !has_right) {
      std::cout << "The traces are the same, for " << steps << " steps.\n";
      return;
    }
    if (!has_left || !has_right) {
      report(host::dump((has_left ? left : right).step()["step"]),
             (has_left ? right : left).name() + " has ended, and the other trace goes on");
    }
    const Json one = left.step();
    if (left.line() == right.line()) continue;
    const Json other = right.step();
    if (const Found found = compare_steps(one, other)) {
      const auto side = [](const Trace& trace, const Json* value) {
        return "\n  " + trace.name() + ": " + (value != nullptr ? host::dump(*value) : "(absent)");
      };
      report(host::dump(one["step"]),
             found->place + side(left, found->left) + side(right, found->right));
    }
  }
}

std::function<void()> define(host::Flags& flags) {
  const auto names = std::make_shared<std::pair<std::string, std::string>>();
  flags.required("A", "FILE", names->first, "A trace, from a game's --trace; or a --bus-log");
  flags.required("B", "FILE", names->second, "Another");
  return [names] { diff_files(names->first, names->second); };
}

const host::Registered<Command> registered(
    {"diff", "Name the first step, entity and field at which two traces differ", define});

}  // namespace

void diff_files(const std::string& left, const std::string& right) {
  if (is_bus_log(left) || is_bus_log(right)) return diff_bus_logs(left, right);
  Trace one(left);
  Trace other(right);
  diff_traces(one, other);
}

}  // namespace kohaku::tool
