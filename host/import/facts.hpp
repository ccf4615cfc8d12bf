// What `kohaku inspect` says of a file: JSON values, without the cost of including the library.
//
//   Facts facts{{"kind", "bindings"}, {"axes", names}, {"size", std::vector{width, height}}};
//   facts.add("icon", nullptr);
#pragma once

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kohaku::bake {

class Facts;

class Fact {
 public:
  Fact(std::nullptr_t) : json_("null") {}
  Fact(bool truth) : json_(truth ? "true" : "false") {}
  template <std::integral Integer>
  Fact(Integer number) : json_(std::to_string(number)) {}
  Fact(double number);
  Fact(std::string_view text);
  Fact(const std::string& text) : Fact(std::string_view(text)) {}
  Fact(const char* text) : Fact(std::string_view(text)) {}
  Fact(const Facts& object);
  template <class Item>
  Fact(const std::vector<Item>& items) {
    for (const Item& item : items) items_.push_back(Fact(item).json_);
    join_items();
  }

  [[nodiscard]] const std::string& json() const { return json_; }
  /// The JSON of each item, if it is a list.
  [[nodiscard]] const std::vector<std::string>& items() const { return items_; }

 private:
  void join_items();

  std::string json_;
  std::vector<std::string> items_;
};

class Facts {
 public:
  using Entry = std::pair<std::string, Fact>;

  Facts() = default;
  Facts(std::initializer_list<Entry> entries) : entries_(entries) {}

  void add(std::string key, Fact fact) { entries_.emplace_back(std::move(key), std::move(fact)); }

  /// One line.
  [[nodiscard]] std::string json() const;
  /// For people: a line for each key, or for each item of a long list.
  [[nodiscard]] std::string text() const;

 private:
  std::vector<Entry> entries_;
};

}  // namespace kohaku::bake
