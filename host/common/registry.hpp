// A list that files add themselves to, so that a new importer, command or flag is one new file.
//
//   const Registered<Command> registered({.name = "diff", ...});
//
// Libraries that hold such files are linked whole.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace kohaku::host {

/// `Entry` has a `name`, by which the list is ordered, so that link order makes no difference.
template <class Entry>
class Registered {
 public:
  explicit Registered(const Entry& entry) noexcept {
    const auto later = std::ranges::find_if(
        entries(), [&](const Entry& other) { return std::string_view(entry.name) < other.name; });
    entries().insert(later, entry);
  }

  [[nodiscard]] static const std::vector<Entry>& all() { return entries(); }

 private:
  static std::vector<Entry>& entries() {
    static std::vector<Entry> list;
    return list;
  }
};

}  // namespace kohaku::host
