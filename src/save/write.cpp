#include <kohaku/base/hash.hpp>

#include "tags.hpp"

namespace kohaku::detail {
namespace {

void write_tag(ByteWriter& out, SaveTag tag) { out.u8(static_cast<std::uint8_t>(tag)); }

void write_number_or_name(ByteWriter& out, const Type& type, std::int64_t number) {
  if (const char* name = type.name_of(number)) {
    write_tag(out, SaveTag::name);
    out.text(name);
  } else {
    write_tag(out, tag_of_number(type, number));
    out.signed_varint(number);
  }
}

void write_value(ByteWriter& out, const Type& type, const void* value) {
  if (type.is_number()) {
    write_number_or_name(out, type, read_number(type, value));
  } else if (type.is_record()) {
    write_tag(out, SaveTag::record);
    out.varint(type.members.size());
    for (const Member& field : type.members) {
      out.text(field.name);
      write_value(out, *field.type, field.in(value));
    }
  } else if (type.kind == Kind::text) {
    write_tag(out, SaveTag::text);
    out.text(read_text(type, value));
  } else {
    const std::size_t size = type.sequence->size(value);
    write_tag(out, SaveTag::list);
    out.varint(size);
    for (std::size_t i = 0; i < size; ++i) {
      write_value(out, *type.element, element_at(type, value, i));
    }
  }
}

}  // namespace

void begin_save(ByteWriter& out, std::size_t resources) {
  for (std::size_t i = 0; i < save_checked_from; ++i) out.u8(0);
  out.u32(save_format);
  write_tag(out, SaveTag::record);
  out.varint(resources);
}

void save_resource(ByteWriter& out, const Type& type, const void* value) {
  out.text(type.name);
  write_value(out, type, value);
}

void seal_save(std::span<std::byte> save) {
  ByteWriter header(save);
  header.u32(save_magic);
  header.u32(static_cast<std::uint32_t>(save.size()));
  header.u32(crc32(save.subspan(save_checked_from)));
}

}  // namespace kohaku::detail
