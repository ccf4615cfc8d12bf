#include <array>
#include <kohaku/input/key.hpp>
#include <kohaku/reflect/value.hpp>

namespace kohaku {
namespace {

struct Alias {
  const char* name;
  Key key;
};

constexpr std::array<Alias, 11> aliases{{{"Add", Key::numpad_add},
                                         {"Subtract", Key::numpad_subtract},
                                         {"Multiply", Key::numpad_multiply},
                                         {"Divide", Key::numpad_divide},
                                         {"Decimal", Key::numpad_decimal},
                                         {"LMenu", Key::left_alt},
                                         {"RMenu", Key::right_alt},
                                         {"Enter", Key::enter},
                                         {"Backspace", Key::backspace},
                                         {"Esc", Key::escape},
                                         {"0", Key::digit0}}};

}  // namespace

std::optional<Key> key_named(std::string_view name) {
  if (Key key{}; parse_value(type_of<Key>(), &key, name)) return key;
  for (const Alias& alias : aliases) {
    if (equal_ignoring_case(name, alias.name)) return alias.key;
  }
  if (name.size() == 1 && name[0] >= '1' && name[0] <= '9') {
    return static_cast<Key>(static_cast<int>(Key::digit1) + name[0] - '1');
  }
  return std::nullopt;
}

}  // namespace kohaku
