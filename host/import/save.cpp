// `kohaku inspect` for a save. Values are shown as in a trace, but for a save's own lack of types:
// a Vec2 has its field names, an optional is a list, and an asset is the hash of its name.
#include <kohaku/math/duration.hpp>
#include <kohaku/save/detail/format.hpp>

#include "import/importer.hpp"

namespace kohaku::bake {
namespace {

using detail::SaveItem;
using detail::SaveTag;

Fact read_value(ByteReader& in);

Facts read_fields(ByteReader& in, std::size_t count) {
  Facts fields;
  for (std::size_t i = 0; i < count; ++i) {
    const std::string name(in.text());
    fields.add(name, read_value(in));
  }
  return fields;
}

std::vector<Fact> read_elements(ByteReader& in, std::size_t count) {
  std::vector<Fact> elements;
  while (elements.size() < count) elements.push_back(read_value(in));
  return elements;
}

Fact read_value(ByteReader& in) {
  const SaveItem item = detail::read_save_item(in);
  const auto raw = static_cast<double>(item.number);
  switch (item.tag) {
    case SaveTag::boolean: return item.number != 0;
    case SaveTag::integer:
    case SaveTag::asset: return item.number;
    case SaveTag::huge_integer: return static_cast<std::uint64_t>(item.number);
    case SaveTag::fixed: return raw / Fixed::raw_one;
    case SaveTag::wide: return raw / static_cast<double>(Wide(1).raw());
    case SaveTag::angle: return raw * 360 / Fixed::raw_one;
    case SaveTag::duration: return raw / Duration::ticks_per_second;
    case SaveTag::name:
    case SaveTag::text: return item.text;
    case SaveTag::list: return read_elements(in, item.count);
    case SaveTag::record: return read_fields(in, item.count);
  }
  return nullptr;
}

Claim claim(const Source& file) {
  return claim_if(file.bytes().starts_with("KSAV"), file, {".ksav"});
}

Facts inspect(Import& import) {
  Bytes body;
  const Status status = detail::open_save(bytes_of(import.source().bytes()), body);
  if (!status) import.source().fail(std::string(status.message()));
  ByteReader in(body);
  return {{"kind", "save"}, {"format", detail::save_format}, {"resources", read_value(in)}};
}

const host::Registered<Importer> registered({"save", claim, nullptr, inspect});

}  // namespace
}  // namespace kohaku::bake
