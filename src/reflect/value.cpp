#include <kohaku/reflect/detail/rules.hpp>
#include <kohaku/reflect/value.hpp>

namespace kohaku {

using detail::Rules;

namespace {

constexpr Rules newest;

/// Calls `take` with each number of the value, and with each length that can vary.
template <class Take>
void each_number(const Rules& rules, const Type& type, const void* value, const Take& take) {
  if (type.is_number()) {
    take(read_number(type, value));
  } else if (type.is_record()) {
    for (const Member& field : type.members) {
      if (!rules.lack(field)) each_number(rules, *field.type, field.in(value), take);
    }
  } else {
    const std::size_t size = type.sequence->size(value);
    if (type.kind != Kind::array) take(static_cast<std::int64_t>(size));
    for (std::size_t i = 0; i < size; ++i) {
      each_number(rules, *type.element, element_at(type, value, i), take);
    }
  }
}

}  // namespace

bool Rules::lack(const Member& field) const {
  for (const LaterField* later = later_fields; later != nullptr; later = later->next) {
    if (later->field == &field) return true;
  }
  return false;
}

void Rules::hash(Hasher& hasher, const Type& type, const void* value) const {
  each_number(*this, type, value,
              [&](std::int64_t number) { hasher.add(static_cast<std::uint64_t>(number)); });
}

void Rules::encode(ByteWriter& out, const Type& type, const void* value) const {
  each_number(*this, type, value, [&](std::int64_t number) { out.signed_varint(number); });
}

void Rules::decode(ByteReader& in, const Type& type, void* value) const {
  if (type.is_number()) {
    if (!write_number(type, value, in.signed_varint())) in.fail();
  } else if (type.is_record()) {
    for (const Member& field : type.members) {
      if (!lack(field)) decode(in, *field.type, field.in(value));
    }
  } else {
    const std::uint64_t size = type.kind == Kind::array
                                   ? type.sequence->capacity
                                   : static_cast<std::uint64_t>(in.signed_varint());
    if (size > type.sequence->capacity) {
      in.fail();
      return;
    }
    type.sequence->resize(value, static_cast<std::size_t>(size));
    for (std::size_t i = 0; i < size; ++i) decode(in, *type.element, element_at(type, value, i));
  }
}

void hash_value(Hasher& hasher, const Type& type, const void* value) {
  newest.hash(hasher, type, value);
}

void encode_value(ByteWriter& out, const Type& type, const void* value) {
  newest.encode(out, type, value);
}

void decode_value(ByteReader& in, const Type& type, void* value) { newest.decode(in, type, value); }

}  // namespace kohaku
