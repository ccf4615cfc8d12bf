#include <algorithm>
#include <kohaku/base/hash.hpp>

#include "tags.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

void skip_contents(ByteReader& in, const SaveItem& item, int depth = 0) {
  if (depth == deepest_save && item.count > 0) in.fail();
  for (std::size_t i = 0; i < item.count && in.ok(); ++i) {
    if (item.tag == SaveTag::record) in.text();
    skip_contents(in, read_save_item(in), depth + 1);
  }
}

void skip_value(ByteReader& in) { skip_contents(in, read_save_item(in)); }

void load_number(const SaveItem& item, const Type& type, void* value) {
  const Member* named = item.tag == SaveTag::name ? type.find(item.text) : nullptr;
  if (named == nullptr && item.tag != tag_of_number(type, item.number)) return;
  // A number that no longer fits leaves the default.
  static_cast<void>(write_number(type, value, named != nullptr ? named->value : item.number));
}

void load_value(ByteReader& in, const Type& type, void* value);

void load_fields(ByteReader& in, std::size_t count, const Type& type, void* value) {
  for (std::size_t i = 0; i < count; ++i) {
    if (const Member* field = type.find(in.text())) {
      load_value(in, *field->type, field->in(value));
    } else {
      skip_value(in);
    }
  }
}

void load_elements(ByteReader& in, std::size_t count, const Type& type, void* value) {
  const std::size_t kept = std::min(count, type.sequence->capacity);
  if (type.kind != Kind::array) type.sequence->resize(value, kept);
  for (std::size_t i = 0; i < kept; ++i) load_value(in, *type.element, element_at(type, value, i));
  for (std::size_t i = kept; i < count; ++i) skip_value(in);
}

void load_value(ByteReader& in, const Type& type, void* value) {
  const SaveItem item = read_save_item(in);
  if (type.is_record() && item.tag == SaveTag::record) {
    load_fields(in, item.count, type, value);
  } else if (type.kind == Kind::text && item.tag == SaveTag::text) {
    const std::size_t kept = whole_characters(item.text, type.sequence->capacity);
    static_cast<void>(write_text(type, value, {item.text.data(), kept}));
  } else if (type.is_sequence() && type.kind != Kind::text && item.tag == SaveTag::list) {
    load_elements(in, item.count, type, value);
  } else {
    if (type.is_number()) load_number(item, type, value);
    skip_contents(in, item);
  }
}

Status damaged(std::string_view how) {
  return Status(Error::bad_save, "the save is damaged: ", how);
}

}  // namespace

SaveItem read_save_item(ByteReader& in) {
  SaveItem item{.tag = static_cast<SaveTag>(in.u8())};
  if (item.tag < SaveTag::boolean || item.tag > SaveTag::record) {
    in.fail();
    return item;
  }
  if (item.tag < SaveTag::name) {
    item.number = in.signed_varint();
  } else if (item.tag < SaveTag::list) {
    item.text = in.text();
  } else if (const std::uint64_t count = in.varint(); count <= in.rest().size()) {
    item.count = static_cast<std::size_t>(count);
  } else {
    in.fail();
  }
  return item;
}

Status open_save(Bytes save, Bytes& body) {
  ByteReader in(save);
  if (in.u32() != save_magic && in.ok()) return damaged("it does not begin with KSAV");
  const std::uint32_t size = in.u32();
  const std::uint32_t crc = in.u32();
  const std::uint32_t format = in.u32();
  if (!in.ok() || save.size() < size) return damaged("it is cut short");
  if (save.size() > size) return damaged("it is longer than it says");
  if (crc != crc32(save.subspan(save_checked_from))) return damaged("its checksum is wrong");
  if (format > save_format) {
    return Status(Error::newer_format, "the save has format ", format,
                  ", and this Kohaku reads up to ", save_format);
  }
  const SaveItem resources = read_save_item(in);
  skip_contents(in, resources);
  if (format == 0 || resources.tag != SaveTag::record || !in.ok() || !in.rest().empty()) {
    return damaged("its values make no sense");
  }
  body = save.subspan(save_header_size);
  return {};
}

void each_saved_resource(Bytes body, FunctionRef<void(std::string_view, Bytes)> visit) {
  ByteReader in(body);
  for (std::size_t left = read_save_item(in).count; left > 0; --left) {
    const Bytes start = in.rest();
    const std::string_view name = in.text();
    skip_contents(in, read_save_item(in));
    visit(name, start.first(start.size() - in.rest().size()));
  }
}

void load_resource(Bytes body, const Type& type, void* value) {
  const Member resource{type.name, &type};
  ByteReader in(body);
  load_value(in, {.members = {&resource, 1}}, value);
}

}  // namespace kohaku::detail
