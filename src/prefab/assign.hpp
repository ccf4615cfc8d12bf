#pragma once

#include <kohaku/prefab/detail/recipe.hpp>

namespace kohaku::detail {

/// Sets reflected values from nodes. What a node leaves out keeps its value.
class Assignment {
 public:
  Assignment(const Pack& pack, Link link, Mistake& mistake)
      : pack_(pack), link_(link), mistake_(mistake) {}

  /// `label` names the value in a message. False, with the mistake filled in but for its file, if
  /// the node does not suit the type.
  bool set(const Type& type, void* value, const Node& node, std::string_view label);
  bool set_field(const Type& record, void* value, const Node& field);

  bool takes_inherited = true;  ///< Otherwise inherited nodes change nothing.
  bool met_inherited = false;

 private:
  bool set_record(const Type& type, void* value, const Node& node, std::string_view label);
  bool set_sequence(const Type& type, void* value, const Node& node, std::string_view label);
  bool set_choice(const Type& type, void* value, const Node& node, std::string_view label);
  bool set_word(const Type& type, void* value, const Node& node, std::string_view label);
  bool set_entity(void* value, const Node& node, std::string_view label);
  bool unsuited(const Type& type, const Node& node, std::string_view label);
  void blame(const Node& node, Mistake::Wanted wanted, std::string_view name, const Type& type);

  const Pack& pack_;
  Link link_;
  Mistake& mistake_;
};

}  // namespace kohaku::detail
