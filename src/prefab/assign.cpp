#include "assign.hpp"

#include <bit>
#include <kohaku/pack/color.hpp>
#include <kohaku/reflect/value.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

std::size_t count_of(const Node& list) {
  std::size_t count = 0;
  for (Nodes nodes(list.body); nodes.next();) ++count;
  return count;
}

/// "#RRGGBB" or "#RRGGBBAA".
std::optional<Color> parse_color(std::string_view text) {
  if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9)) return std::nullopt;
  text.remove_prefix(1);
  std::uint32_t digits = 0;
  for (const char letter : text) {
    const int lower = letter | 0x20;
    const bool is_digit = letter >= '0' && letter <= '9';
    if (!is_digit && (lower < 'a' || lower > 'f')) return std::nullopt;
    digits = digits << 4U | static_cast<std::uint32_t>(is_digit ? letter - '0' : lower - 'a' + 10);
  }
  return text.size() == 6 ? Color::hex(digits) : Color::from_argb(std::rotr(digits, 8));
}

bool is_color(const Type& type) { return &type == &type_of<Color>(); }

void describe_integer(const Type& type, Status& status) {
  if (type.size == sizeof(std::int64_t)) {
    status.append(type.is_signed ? "a whole number" : "a whole number from 0");
    return;
  }
  const std::int64_t values = std::int64_t{1} << (type.size * 8);
  const std::int64_t lowest = type.is_signed ? -values / 2 : 0;
  status.append("a whole number from ", lowest, " to ", lowest + values - 1);
}

void describe(const Type& type, Status& status) {
  switch (type.kind) {
    case Kind::boolean: return status.append("true or false");
    case Kind::integer: return describe_integer(type, status);
    case Kind::fixed: return status.append("a number from -32768 to 32767");
    case Kind::wide: return status.append("a number");
    case Kind::angle: return status.append("a number of degrees");
    case Kind::duration: return status.append("a number of seconds");
    case Kind::enumeration: return status.append("a value of ", type.name);
    case Kind::asset: return status.append("the name of an asset");
    case Kind::entity: return status.append("an entity of the same file");
    case Kind::text: return status.append("a text of up to ", type.sequence->capacity, " bytes");
    case Kind::array: return status.append("a list of ", type.sequence->capacity);
    case Kind::list: return status.append("a list of up to ", type.sequence->capacity);
    default: break;
  }
  if (is_color(type)) status.append("\"#RRGGBB\" or ");
  status.append("(");
  for (const Member& member : type.members) {
    status.append(&member == type.members.data() ? "" : ", ", member.name);
  }
  status.append(")");
}

}  // namespace

bool Assignment::set(const Type& type, void* value, const Node& node, std::string_view label) {
  met_inherited = met_inherited || node.inherited;
  if (node.inherited && !takes_inherited) return true;
  if (type.kind == Kind::optional) {
    const bool present = node.form != Form::none;
    type.sequence->resize(value, present ? 1 : 0);
    return !present || set(*type.element, element_at(type, value, 0), node, label);
  }
  if (node.form == Form::choice) return set_choice(type, value, node, label);
  if (node.form == Form::none && (type.kind == Kind::entity || type.kind == Kind::asset)) {
    type.construct(value);
    return true;
  }
  if (type.kind == Kind::entity) return set_entity(value, node, label);
  if (type.is_record()) return set_record(type, value, node, label);
  if (type.is_sequence() && type.kind != Kind::text) return set_sequence(type, value, node, label);
  return set_word(type, value, node, label);
}

bool Assignment::set_field(const Type& record, void* value, const Node& field) {
  if (const Member* member = record.find(field.name)) {
    return set(*member->type, member->in(value), field, field.name);
  }
  if (field.inherited) return true;
  mistake_.status = Status(Error::unknown_name, record.name, " has no field '", field.name, "'");
  blame(field, Mistake::Wanted::member, field.name, record);
  return false;
}

bool Assignment::set_record(const Type& type, void* value, const Node& node,
                            std::string_view label) {
  if (node.form == Form::word && is_color(type)) {
    const std::optional<Color> color = parse_color(node.body);
    if (color) *static_cast<Color*>(value) = *color;
    return color || unsuited(type, node, label);
  }
  Nodes fields(node.body);
  if (node.form == Form::record) {
    while (const std::optional<Node> field = fields.next()) {
      if (!set_field(type, value, *field) && !field->inherited) return false;
    }
    return true;
  }
  const std::size_t count = node.form == Form::list ? count_of(node) : SIZE_MAX;
  const bool lacks_only_alpha = is_color(type) && count + 1 == type.members.size();
  if (count != 0 && count != type.members.size() && !lacks_only_alpha) {
    return unsuited(type, node, label);
  }
  for (const Member& member : type.members) {
    const std::optional<Node> field = fields.next();
    if (field && !set(*member.type, member.in(value), *field, member.name)) return false;
  }
  return true;
}

bool Assignment::set_sequence(const Type& type, void* value, const Node& node,
                              std::string_view label) {
  if (node.form != Form::list || !type.sequence->resize(value, count_of(node))) {
    return unsuited(type, node, label);
  }
  Nodes items(node.body);
  for (std::size_t i = 0; const std::optional<Node> item = items.next(); ++i) {
    if (!set(*type.element, element_at(type, value, i), *item, label)) return false;
  }
  return true;
}

bool Assignment::set_choice(const Type& type, void* value, const Node& node,
                            std::string_view label) {
  Mistake ignored;
  Assignment attempt(pack_, link_, ignored);
  for (Nodes spellings(node.body); const std::optional<Node> spelling = spellings.next();) {
    if (spelling->form != Form::choice && attempt.set(type, value, *spelling, label)) return true;
  }
  // The first spelling is the one that was written, so the mistake is about that.
  Node written = Nodes(node.body).next().value_or(Node());
  written.form = Form::word;
  return set(type, value, written, label);
}

bool Assignment::set_word(const Type& type, void* value, const Node& node, std::string_view label) {
  if (node.form == Form::position && type.kind == Kind::enumeration) {
    return detail::set_by_position(type, value, parse_decimal(node.body, 1).value_or(-1));
  }
  if (node.form != Form::word && node.form != Form::object) return unsuited(type, node, label);
  if (type.kind != Kind::asset || node.body.empty() ||
      pack_.find(name_hash(node.body), type.asset_kind)) {
    return parse_value(type, value, node.body) || unsuited(type, node, label);
  }
  mistake_.status = Status(Error::missing_asset, "there is no asset '", node.body,
                           "' of the kind that '", label, "' takes");
  blame(node, Mistake::Wanted::asset, node.body, type);
  return false;
}

bool Assignment::set_entity(void* value, const Node& node, std::string_view label) {
  const bool is_name = (node.form == Form::word && !node.body.empty()) || node.form == Form::object;
  const std::optional<Entity> entity = is_name ? link_(node) : std::nullopt;
  if (entity) *static_cast<Entity*>(value) = *entity;
  return entity || unsuited(type_of<Entity>(), node, label);
}

bool Assignment::unsuited(const Type& type, const Node& node, std::string_view label) {
  Status& status = mistake_.status;
  status = Status(Error::bad_pack, "'", label, "' takes ");
  describe(type, status);
  if (node.form == Form::list) {
    status.append(", not ", count_of(node), " values");
  } else if (node.form == Form::record) {
    status.append(", not named fields");
  } else {
    status.append(", not '", node.form == Form::none ? "None" : node.body, "'");
  }
  const bool is_name = type.kind == Kind::enumeration && node.form == Form::word;
  blame(node, is_name ? Mistake::Wanted::member : Mistake::Wanted::value, node.body, type);
  return false;
}

void Assignment::blame(const Node& node, Mistake::Wanted wanted, std::string_view name,
                       const Type& type) {
  mistake_.file = {};  // Whoever knows the file fills it in.
  mistake_.line = node.line;
  mistake_.wanted = wanted;
  mistake_.wrong_name = name;
  mistake_.type = &type;
}

}  // namespace kohaku::detail
