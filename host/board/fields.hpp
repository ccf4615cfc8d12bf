// The fields of a board file, with those of the board that it is `like` beneath them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "import/node.hpp"

namespace kohaku::bake {

class Fields {
 public:
  /// Of the records in `layers`, the first that writes a field decides it, even with `None`.
  explicit Fields(std::vector<const Node*> layers) : layers_(std::move(layers)) {}

  [[nodiscard]] bool empty() const { return layers_.empty(); }
  /// Null if it is absent or `None`.
  [[nodiscard]] const Node* find(std::string_view field) const;
  [[nodiscard]] const Node& at(std::string_view field) const;
  /// A record within, whose fields are layered in turn. One of another kind, as `Dac(..)` over
  /// `Pwm(..)`, hides those beneath. It is empty if the field is absent.
  [[nodiscard]] Fields within(std::string_view field) const;
  /// The layers down to the first that writes the field.
  [[nodiscard]] Fields down_to(std::string_view field) const;
  /// The layers from that one on.
  [[nodiscard]] Fields from(std::string_view field) const;
  /// The topmost record that has a name, as `Pwm(..)` does.
  [[nodiscard]] const Node& kind() const;
  /// The topmost record.
  [[nodiscard]] const Node& node() const { return *layers_.front(); }

  /// Throws for any other field, since a misspelt pin would only show as a blank panel.
  void allow(const std::vector<std::string>& known) const;

 private:
  [[nodiscard]] std::vector<const Node*>::const_iterator writer_of(std::string_view field) const;

  std::vector<const Node*> layers_;
};

/// The place in `names` of a word, a text or a record's name. Letter case, `-` and `_` make no
/// difference.
[[nodiscard]] std::size_t choice_of(const Node& node, const std::vector<std::string>& names);

[[nodiscard]] bool is_same_name(std::string_view a, std::string_view b);

}  // namespace kohaku::bake
