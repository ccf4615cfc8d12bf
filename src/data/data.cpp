#include <kohaku/data/data.hpp>

#include "../prefab/assign.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

bool DataFile::check(Bytes data) {
  ByteReader in(data);
  static_cast<void>(in.text());
  return in.ok();
}

DataFile DataFile::read(Bytes data) {
  ByteReader in(data);
  return {in.text(), text_of(in.rest())};
}

namespace detail {
namespace {

constinit const DataUse* first_use = nullptr;

}  // namespace

void DataUse::add(const Type& its_type, Handle<DataFile> its_file) {
  if (type != nullptr) return;
  type = &its_type;
  file = its_file;
  next = std::exchange(first_use, this);
}

const DataUse* first_data_use() { return first_use; }

bool fill_from(const Pack& pack, Handle<DataFile> file, const Type& type, void* value,
               Mistake& mistake) {
  const DataFile found = pack.get(file);
  const auto no_entities = [](const Node& /*node*/) { return std::optional<Entity>(); };
  const Node root = Nodes(found.stored).next().value_or(Node());
  if (Assignment(pack, no_entities, mistake)
          .set(type, value, root, type.is_record() ? type.name : "data"))
    return true;
  mistake.file = found.file;
  return false;
}

Status read_data(const Pack& pack, Handle<DataFile> file, const Type& type, void* value) {
  Mistake mistake;
  return fill_from(pack, file, type, value, mistake) ? Status() : mistake.located();
}

}  // namespace detail
}  // namespace kohaku
