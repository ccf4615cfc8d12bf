// What a player may choose at start-up, as `--set KEY=VALUE`.
//
//   const Settings settings = app.settings(Settings{}, {{"fish", "How many koi swim", 0, 5000}});
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/base/arena.hpp>
#include <kohaku/base/function_ref.hpp>
#include <kohaku/base/status.hpp>
#include <kohaku/math/fixed.hpp>
#include <kohaku/reflect/type.hpp>
#include <span>
#include <string_view>

namespace kohaku {

/// Offers a field of a settings struct. Ranges apply to integers and Fixed, ends included.
struct Setting {
  std::string_view name;
  std::string_view help;
  Wide lowest = -Wide::largest();
  Wide highest = Wide::largest();
};

/// A value as the player typed it.
struct Choice {
  std::string_view name;
  std::string_view value;
};

class SettingList {
 public:
  using Words = Text<120>;

  explicit SettingList(Arena& arena) : arena_(arena) {}

  void choose(std::span<const Choice> choices) { choices_ = choices; }
  /// Notes these fields of `record`, and sets those that the player chose.
  Status add(const Type& type, void* record, std::span<const Setting> settings);
  /// An error if a choice names no setting.
  Status check_choices() const;

  [[nodiscard]] std::span<const Choice> choices() const { return choices_; }
  /// Gives each setting with the values that it takes and the one that it has by default, in words.
  void each(FunctionRef<void(const Setting&, std::string_view allowed, std::string_view initial)>
                visit) const;

 private:
  struct Entry {
    Setting setting;
    const Type* type;
    std::int64_t initial;  ///< Of a number.
    Entry* next;
  };

  Arena& arena_;
  std::span<const Choice> choices_;
  Entry* first_ = nullptr;
  Entry** end_ = &first_;
};

}  // namespace kohaku
