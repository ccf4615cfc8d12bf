#include "import/facts.hpp"

namespace kohaku::bake {

Fact::Fact(const Facts& object) : json_(object.json()) {}

void Fact::join_items() {
  json_ = "[";
  for (const std::string& item : items_) json_ += (json_.size() == 1 ? "" : ",") + item;
  json_ += "]";
}

std::string Facts::json() const {
  std::string text = "{";
  for (const auto& [key, fact] : entries_) {
    text += (text.size() == 1 ? "" : ",") + Fact(key).json() + ":" + fact.json();
  }
  return text + "}";
}

std::string Facts::text() const {
  constexpr std::size_t longest_line = 80;
  std::string text;
  for (const auto& [key, fact] : entries_) {
    if (fact.items().empty() || fact.json().size() <= longest_line) {
      text += key + ": " + fact.json() + "\n";
      continue;
    }
    text += key + ": " + std::to_string(fact.items().size()) + "\n";
    for (const std::string& item : fact.items()) text += "  " + item + "\n";
  }
  return text;
}

}  // namespace kohaku::bake
