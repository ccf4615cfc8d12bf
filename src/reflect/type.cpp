#include <cstring>
#include <kohaku/reflect/type.hpp>

namespace kohaku {
namespace {

template <class Signed, class Unsigned>
std::int64_t read_as(const void* value, bool is_signed) {
  Unsigned bits = 0;
  std::memcpy(&bits, value, sizeof bits);
  return is_signed ? static_cast<Signed>(bits) : static_cast<std::int64_t>(bits);
}

bool can_hold(const Type& type, std::int64_t number) {
  if (type.kind == Kind::boolean) return number == 0 || number == 1;
  if (type.size == sizeof number) return true;
  const std::int64_t count = std::int64_t{1} << (type.size * 8);
  const std::int64_t lowest = type.is_signed ? -count / 2 : 0;
  return number >= lowest && number < lowest + count;
}

}  // namespace

const Member* Type::find(std::string_view member_name) const {
  for (const Member& member : members) {
    if (member_name == member.name) return &member;
  }
  return nullptr;
}

const char* Type::name_of(std::int64_t value) const {
  for (const Member& member : members) {
    if (member.value == value) return member.name;
  }
  return nullptr;
}

std::int64_t read_number(const Type& type, const void* value) {
  switch (type.size) {
    case 1: return read_as<std::int8_t, std::uint8_t>(value, type.is_signed);
    case 2: return read_as<std::int16_t, std::uint16_t>(value, type.is_signed);
    case 4: return read_as<std::int32_t, std::uint32_t>(value, type.is_signed);
    default: return read_as<std::int64_t, std::uint64_t>(value, type.is_signed);
  }
}

bool write_number(const Type& type, void* value, std::int64_t number) {
  static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "Kohaku needs a little-endian target.");
  if (!can_hold(type, number)) return false;
  std::memcpy(value, &number, type.size);
  return true;
}

const void* element_at(const Type& type, const void* sequence, std::size_t index) {
  return static_cast<const std::byte*>(type.sequence->first(sequence)) + index * type.element->size;
}

void* element_at(const Type& type, void* sequence, std::size_t index) {
  return const_cast<void*>(element_at(type, static_cast<const void*>(sequence), index));
}

std::string_view read_text(const Type& type, const void* value) {
  return {static_cast<const char*>(type.sequence->first(value)), type.sequence->size(value)};
}

bool write_text(const Type& type, void* value, std::string_view text) {
  if (!type.sequence->resize(value, text.size())) return false;
  if (!text.empty()) std::memcpy(element_at(type, value, 0), text.data(), text.size());
  return true;
}

}  // namespace kohaku
