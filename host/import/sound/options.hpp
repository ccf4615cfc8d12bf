// The options of a sound or a tune: those in its own file, such as rain.ogg.ron, and those in each
// sounds.options.ron from its folder up.
#pragma once

#include "import/importer.hpp"

namespace kohaku::bake::sound {

class Options {
 public:
  /// `own_fields` are those that only the sound's own file may have.
  Options(Import& import, const std::vector<std::string>& own_fields);

  /// From the nearest file that has it.
  [[nodiscard]] const Node* find(std::string_view field) const;
  /// Only from the sound's own file.
  [[nodiscard]] const Node* find_own(std::string_view field) const {
    return own_ != nullptr ? own_->find(field) : nullptr;
  }

 private:
  std::vector<const Node*> files_;  ///< The nearest first.
  const Node* own_ = nullptr;
};

}  // namespace kohaku::bake::sound
