#include <kohaku/replay/detail/records.hpp>

namespace kohaku::detail {

Bytes Blob::copy_to(std::span<std::byte> room) const {
  if (size > room.size()) return {};
  PartReader(place).bytes(room.first(size));
  return room.first(size);
}

Record read_record(PartReader& in) {
  Record record;
  const std::uint64_t kind = in.varint();
  if (kind > static_cast<std::uint64_t>(RecordKind::engine_rules)) return record;
  const RecordShape shape = shape_of(static_cast<RecordKind>(kind));
  for (std::uint64_t& number : std::span(record.numbers).first(shape.numbers)) number = in.varint();
  for (Blob& blob : std::span(record.blobs).first(shape.blobs)) {
    const std::uint64_t size = in.varint();
    blob = {in, static_cast<std::size_t>(size)};
    in.skip(size);
  }
  if (in.ok()) record.kind = static_cast<RecordKind>(kind);
  return record;
}

void write_record(PartWriter& out, RecordKind kind, std::array<std::uint64_t, 2> numbers,
                  std::array<Bytes, 2> blobs) {
  const RecordShape shape = shape_of(kind);
  out.varint(static_cast<std::uint64_t>(kind));
  for (const std::uint64_t number : std::span(numbers).first(shape.numbers)) out.varint(number);
  for (const Bytes blob : std::span(blobs).first(shape.blobs)) out.text(text_of(blob));
}

}  // namespace kohaku::detail
