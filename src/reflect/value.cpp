#include <kohaku/reflect/value.hpp>

namespace kohaku {
namespace {

/// Calls `take` with each number of the value, and with each length that can vary.
template <class Take>
void each_number(const Type& type, const void* value, const Take& take) {
  if (type.is_number()) {
    take(read_number(type, value));
  } else if (type.is_record()) {
    for (const Member& field : type.members) each_number(*field.type, field.in(value), take);
  } else {
    const std::size_t size = type.sequence->size(value);
    if (type.kind != Kind::array) take(static_cast<std::int64_t>(size));
    for (std::size_t i = 0; i < size; ++i) {
      each_number(*type.element, element_at(type, value, i), take);
    }
  }
}

}  // namespace

void hash_value(Hasher& hasher, const Type& type, const void* value) {
  each_number(type, value, [&](std::int64_t n) { hasher.add(static_cast<std::uint64_t>(n)); });
}

void encode_value(ByteWriter& out, const Type& type, const void* value) {
  each_number(type, value, [&](std::int64_t number) { out.signed_varint(number); });
}

void decode_value(ByteReader& in, const Type& type, void* value) {
  if (type.is_number()) {
    if (!write_number(type, value, in.signed_varint())) in.fail();
  } else if (type.is_record()) {
    for (const Member& field : type.members) decode_value(in, *field.type, field.in(value));
  } else {
    const std::uint64_t size = type.kind == Kind::array
                                   ? type.sequence->capacity
                                   : static_cast<std::uint64_t>(in.signed_varint());
    if (size > type.sequence->capacity) {
      in.fail();
      return;
    }
    type.sequence->resize(value, static_cast<std::size_t>(size));
    for (std::size_t i = 0; i < size; ++i) {
      decode_value(in, *type.element, element_at(type, value, i));
    }
  }
}

}  // namespace kohaku
