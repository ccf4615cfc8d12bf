#include "board/fields.hpp"

#include <algorithm>
#include <kohaku/base/text.hpp>

#include "common/suggest.hpp"

namespace kohaku::bake {
namespace {

std::string without_dashes(std::string_view name) {
  std::string bare(name);
  std::erase_if(bare, [](char letter) { return letter == '-' || letter == '_'; });
  return bare;
}

}  // namespace

bool is_same_name(std::string_view a, std::string_view b) {
  return equal_ignoring_case(without_dashes(a), without_dashes(b));
}

std::size_t choice_of(const Node& node, const std::vector<std::string>& names) {
  const auto found = std::ranges::find_if(
      names, [&](const std::string& name) { return is_same_name(name, node.name); });
  return found == names.end() ? node.one_of(names)
                              : static_cast<std::size_t>(found - names.begin());
}

std::vector<const Node*>::const_iterator Fields::writer_of(std::string_view field) const {
  return std::ranges::find_if(layers_, [&](const Node* layer) { return layer->has(field); });
}

const Node* Fields::find(std::string_view field) const {
  const auto writer = writer_of(field);
  return writer == layers_.end() ? nullptr : (*writer)->find(field);
}

Fields Fields::down_to(std::string_view field) const {
  const auto writer = writer_of(field);
  return Fields({layers_.begin(), writer == layers_.end() ? writer : writer + 1});
}

Fields Fields::from(std::string_view field) const {
  return Fields({writer_of(field), layers_.end()});
}

const Node& Fields::kind() const {
  const auto named =
      std::ranges::find_if(layers_, [](const Node* layer) { return !layer->name.empty(); });
  return named == layers_.end() ? node() : **named;
}

const Node& Fields::at(std::string_view field) const {
  const Node* found = find(field);
  if (found == nullptr) node().fail("the field '" + std::string(field) + "' is missing");
  return *found;
}

Fields Fields::within(std::string_view field) const {
  std::vector<const Node*> inner;
  std::string name;
  for (const Node* layer : layers_) {
    if (!layer->has(field)) continue;
    const Node* record = layer->find(field);
    if (record == nullptr) break;
    if (name.empty()) name = record->name;
    if (!record->name.empty() && !is_same_name(record->name, name)) break;
    inner.push_back(record->kind == Node::Kind::word ? record : &record->fields());
  }
  return Fields(std::move(inner));
}

void Fields::allow(const std::vector<std::string>& known) const {
  for (const Node* layer : layers_) {
    for (const Node& key : layer->keys) {
      if (std::ranges::find(known, key.name) != known.end()) continue;
      // The names of pins are so short that the nearest is often another wire.
      std::string hint = key.name.size() > 4 ? host::did_you_mean(key.name, known) : "";
      if (hint.empty()) {
        for (const std::string& name : known) hint += (hint.empty() ? "; there are " : ", ") + name;
      }
      key.fail("unknown field " + in_quotes(key.name) + hint);
    }
  }
}

}  // namespace kohaku::bake
