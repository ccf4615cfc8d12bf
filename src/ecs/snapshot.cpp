// A snapshot: the header, a label for each column, the slots, then each column's bits and values.
#include <algorithm>
#include <array>
#include <cstring>
#include <kohaku/ecs/world.hpp>

#include "runs.hpp"

namespace kohaku {

using detail::Column;
using detail::Word;

namespace {

struct Header {
  std::uint64_t checksum;  ///< Of all that follows it.
  std::uint32_t used;
  std::uint32_t count;
  std::uint32_t no_free_below;
  std::uint32_t columns;
};

struct Label {
  std::uint32_t name_hash;
  std::uint32_t role;
  std::uint32_t value_size;
  std::uint32_t events;
  std::uint32_t old_events;
};

/// Fletcher's two sums, in lanes: they notice damage at about the speed of reading the memory.
class Checksum {
 public:
  /// Takes the whole blocks of `bytes` that it has not seen. They begin as the last ones did.
  void catch_up(Bytes bytes) {
    Lanes sums = sums_;
    Lanes sums_of_sums = sums_of_sums_;
    for (; bytes.size() - seen_ >= sizeof sums; seen_ += sizeof sums) {
      for (std::size_t i = 0; i < sums.size(); ++i) {
        std::uint64_t word = 0;
        std::memcpy(&word, &bytes[seen_ + i * sizeof word], sizeof word);
        sums[i] += word;
        sums_of_sums[i] += sums[i];
      }
    }
    sums_ = sums;
    sums_of_sums_ = sums_of_sums;
  }

  std::uint64_t finish(Bytes bytes) {
    catch_up(bytes);
    Hasher hasher;
    hasher.add(bytes.size());
    hasher.add(text_of(bytes.subspan(seen_)));
    for (const std::uint64_t sum : sums_) hasher.add(sum);
    for (const std::uint64_t sum : sums_of_sums_) hasher.add(sum);
    return hasher.value();
  }

 private:
  using Lanes = std::array<std::uint64_t, 8>;
  Lanes sums_{};
  Lanes sums_of_sums_{};
  std::size_t seen_ = 0;
};

Bytes after_checksum(Bytes snapshot) { return snapshot.subspan(sizeof Header::checksum); }

// Saving and restoring share these two, so that they cannot disagree on the layout.

template <class Copy>
void copy_slots(const detail::Slots& slots, Copy copy) {
  copy(slots.generations, slots.used * sizeof *slots.generations);
  copy(slots.occupied.words, detail::words_for(slots.used) * sizeof(Word));
}

template <class Copy>
void copy_column(const Column& column, std::uint32_t entity_slots, Copy copy) {
  const std::size_t value_size = column.storage->type->size;
  if (column.storage->role == Role::event) {
    copy(column.senders, column.events * sizeof *column.senders);
    copy(column.values, column.events * value_size);
    return;
  }
  const std::uint32_t slots = detail::slots_of(*column.storage, entity_slots);
  copy(column.present.words, detail::words_for(slots) * sizeof(Word));
  if (column.storage->type->members.empty()) return;
  detail::each_run(column.present, slots, value_size, [&](std::size_t offset, std::size_t size) {
    copy(column.values + offset, size);
  });
}

void write_snapshot(const detail::Slots& slots, const Column* first,
                    FunctionRef<void(const void* from, std::size_t size)> copy) {
  Header header{0, slots.used, slots.count, slots.no_free_below, 0};
  for (const Column* column = first; column != nullptr; column = column->next) ++header.columns;
  copy(&header, sizeof header);
  for (const Column* column = first; column != nullptr; column = column->next) {
    const Label label{column->storage->name_hash, static_cast<std::uint32_t>(column->storage->role),
                      column->storage->type->size, column->events, column->old_events};
    copy(&label, sizeof label);
  }
  copy_slots(slots, copy);
  for (const Column* column = first; column != nullptr; column = column->next) {
    copy_column(*column, slots.used, copy);
  }
}

void read_into(ByteReader& in, void* to, std::size_t size) {
  const Bytes bytes = in.bytes(size);
  if (!bytes.empty()) std::memcpy(to, bytes.data(), size);
}

template <class Record>
Record read(ByteReader& in) {
  Record record{};
  read_into(in, &record, sizeof record);
  return record;
}

void empty_column(Column& column, std::uint32_t entity_slots) {
  column.events = column.old_events = 0;
  if (column.storage->role == Role::event) return;
  const std::uint32_t words = detail::words_for(detail::slots_of(*column.storage, entity_slots));
  std::fill_n(column.present.words, words, 0);
  if (column.storage->interpolated) std::fill_n(column.had_previous.words, words, 0);
}

}  // namespace

std::size_t World::snapshot_size() const {
  std::size_t total = 0;
  write_snapshot(slots_, first_column_, [&](const void*, std::size_t size) { total += size; });
  return total;
}

Status World::snapshot(std::span<std::byte> buffer) const {
  if (deferring_ != 0) return Status(Error::wrong_moment, "cannot take a snapshot inside a query");
  ByteWriter out(buffer);
  Checksum checksum;
  write_snapshot(slots_, first_column_, [&](const void* from, std::size_t size) {
    // Summed piece by piece, while each is still in the cache.
    constexpr std::size_t piece = 16 * 1024;
    for (std::size_t at = 0; at < size; at += piece) {
      out.bytes({static_cast<const std::byte*>(from) + at, std::min(piece, size - at)});
      if (out.ok()) checksum.catch_up(after_checksum(out.written()));
    }
  });
  if (!out.ok()) {
    return Status(Error::buffer_too_small, "the snapshot needs ", out.size(),
                  " bytes, and its buffer has ", buffer.size());
  }
  ByteWriter(buffer).u64(checksum.finish(after_checksum(out.written())));
  return {};
}

Status World::restore(Bytes snapshot) {
  if (deferring_ != 0) return Status(Error::wrong_moment, "cannot restore inside a query");
  ByteReader in(snapshot);
  const auto header = read<Header>(in);
  if (!in.ok() || header.checksum != Checksum().finish(after_checksum(snapshot))) {
    return Status(Error::bad_snapshot, "the snapshot is cut or damaged");
  }
  if (header.used > slots_.capacity) {
    return Status(Error::too_many_entities, "the snapshot needs Limits::entities of ", header.used);
  }

  // All that can fail comes before the first change.
  const auto storage_for = [&](const Label& label) {
    return find_storage(static_cast<Role>(label.role), label.name_hash);
  };
  ByteReader labels = in;
  for (std::uint32_t i = 0; i < header.columns; ++i) {
    const auto label = read<Label>(in);
    const Storage* storage = storage_for(label);
    if (storage == nullptr || storage->type->size != label.value_size) {
      return Status(Error::bad_snapshot, "the snapshot holds a type that this program lacks");
    }
    if (label.events > limits_.events) {
      return Status(Error::too_many_events, "the snapshot needs Limits::events of ", label.events);
    }
    if (!exists(&column(*storage))) return status_;
  }

  for (Column* column = first_column_; column != nullptr; column = column->next) {
    empty_column(*column, slots_.used);
  }
  std::fill_n(slots_.occupied.words, detail::words_for(slots_.used), 0);
  slots_.used = header.used;
  slots_.count = header.count;
  slots_.no_free_below = header.no_free_below;
  const auto copy = [&](void* to, std::size_t size) { read_into(in, to, size); };
  copy_slots(slots_, copy);
  for (std::uint32_t i = 0; i < header.columns; ++i) {
    const auto label = read<Label>(labels);
    Column& column = find(*storage_for(label));
    column.events = label.events;
    column.old_events = label.old_events;
    copy_column(column, slots_.used, copy);
  }
  if (detail::large_processor) mark_owners(0);
  return {};
}

}  // namespace kohaku
