// A snapshot: the header, a label for each column, the slots, the bits of all components, and then
// each column's values.
#include <algorithm>
#include <cstring>
#include <kohaku/ecs/detail/internals.hpp>

#include "checksum.hpp"
#include "each_column.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using detail::Cell;
using detail::Column;
using detail::ComponentColumn;
using detail::EventColumn;
using detail::ResourceColumn;
using detail::Word;
using detail::word_bits;
using detail::words_for;

namespace {

struct Header {
  std::uint64_t checksum;  ///< Of all that follows it.
  std::uint32_t used;
  std::uint32_t count;
  std::uint32_t no_free_below;
  std::uint16_t columns;
  std::uint16_t blendable;  ///< Whether it has the previous values of interpolated types.
};

struct Label {
  std::uint32_t name_hash;
  std::uint32_t value_size : 30;
  std::uint32_t role : 2;
  std::uint32_t values;  ///< Of components, only those in the pool.
  /// The blocks of components, the old ones of events, or whether a resource has a previous value.
  std::uint32_t others;
};

Label label_of(const Column& any, std::uint32_t slots) {
  const Storage& storage = *any.storage;
  Label label{storage.name_hash, storage.type->size & 0x3FFFFFFFU,
              static_cast<std::uint32_t>(storage.role) & 3U, 0, 0};
  if (storage.role == Role::component) {
    const auto& column = static_cast<const ComponentColumn&>(any);
    for (const Word bits : std::span(column.present.words, words_for(slots))) {
      if (bits != 0) ++label.others;
      if (column.cell == Cell::pointer) label.values += static_cast<unsigned>(std::popcount(bits));
    }
  } else if (storage.role == Role::resource) {
    label.values = static_cast<const ResourceColumn&>(any).present ? 1 : 0;
    label.others = static_cast<const ResourceColumn&>(any).has_previous ? 1 : 0;
  } else {
    label.values = static_cast<const EventColumn&>(any).count;
    label.others = static_cast<const EventColumn&>(any).old;
  }
  return label;
}

Bytes after_checksum(Bytes snapshot) { return snapshot.subspan(sizeof Header::checksum); }

// Saving and restoring share these two, so that they cannot disagree on the layout.

template <class Copy>
void copy_slots(const detail::Slots& slots, Copy copy) {
  copy(slots.generations, slots.used * sizeof *slots.generations);
  copy(slots.occupied.words, words_for(slots.used) * sizeof(Word));
}

template <class Copy>
void copy_values(const Column& any, const Header& header, Copy copy) {
  const Storage& storage = *any.storage;
  const bool with_previous = header.blendable != 0 && storage.interpolated;
  const std::size_t size = with_previous ? detail::size_with_previous(storage) : storage.type->size;
  if (storage.role == Role::event) {
    const auto& column = static_cast<const EventColumn&>(any);
    copy(column.senders, column.count * sizeof *column.senders);
    copy(column.values, column.count * size);
  } else if (storage.role == Role::resource) {
    const auto& column = static_cast<const ResourceColumn&>(any);
    if (column.present) copy(column.value, size);
  } else if (const auto& column = static_cast<const ComponentColumn&>(any);
             column.cell == Cell::pointer) {
    if (with_previous) copy(column.had_previous.words, words_for(header.used) * sizeof(Word));
    column.present.each(header.used, [&](std::uint32_t slot) { copy(column.at(slot), size); });
  } else if (column.cell == Cell::value) {
    for (std::uint32_t first = 0; first < header.used; first += word_bits) {
      if (column.present.word_of(first) == 0) continue;
      copy(column.blocks[first / word_bits], std::min(word_bits, header.used - first) * size);
    }
  }
}

template <class Copy>
void write_snapshot(const detail::Slots& slots, Column* first, bool blendable, Copy copy) {
  Header header{0, slots.used, slots.count, slots.no_free_below, 0, blendable};
  for (const Column* column = first; column != nullptr; column = column->next) ++header.columns;
  copy(&header, sizeof header);
  for (const Column* column = first; column != nullptr; column = column->next) {
    const Label label = label_of(*column, slots.used);
    copy(&label, sizeof label);
  }
  copy_slots(slots, copy);
  const auto copy_bits = [&](const ComponentColumn& column) {
    copy(column.present.words, words_for(slots.used) * sizeof(Word));
  };
  detail::each_column(first, copy_bits, detail::pass, detail::pass);
  for (const Column* column = first; column != nullptr; column = column->next) {
    copy_values(*column, header, copy);
  }
}

std::size_t measure(const detail::Slots& slots, Column* first, bool blendable) {
  std::size_t total = 0;
  write_snapshot(slots, first, blendable, [&](const void*, std::size_t size) { total += size; });
  return total;
}

Status take(const detail::Slots& slots, Column* first, bool blendable,
            std::span<std::byte> buffer) {
  // Summed piece by piece, while each is still in the cache.
  constexpr std::size_t piece = std::size_t{8} * 1024;
  detail::Checksum checksum;
  std::size_t written = 0;
  std::size_t summed = 0;
  write_snapshot(slots, first, blendable, [&](const void* from, std::size_t size) {
    const std::size_t start = std::exchange(written, written + size);
    for (std::size_t done = 0; done < size && written <= buffer.size();) {
      const std::size_t part = std::min(piece, size - done);
      std::memcpy(&buffer[start + done], static_cast<const std::byte*>(from) + done, part);
      done += part;
      if (start + done - summed < piece) continue;
      summed = start + done;
      checksum.catch_up(after_checksum(buffer.first(summed)));
    }
  });
  if (written > buffer.size()) {
    return Status(Error::buffer_too_small, "the snapshot needs ", written,
                  " bytes, and its buffer has ", buffer.size());
  }
  ByteWriter(buffer).u64(checksum.finish(after_checksum(buffer.first(written))));
  return {};
}

Status inside_a_query() {
  return Status(Error::wrong_moment, "cannot take or restore a snapshot inside a query");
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

/// Leaves the column with values in just the slots of `wanted`, which has 0 for the words it lacks.
void set_bits(ComponentColumn& column, Bytes wanted, std::uint32_t words) {
  const auto wanted_in = [&](std::uint32_t word) {
    Word bits = 0;
    if (word * sizeof bits < wanted.size()) {
      std::memcpy(&bits, &wanted[word * sizeof bits], sizeof bits);
    }
    return bits;
  };
  // All that goes is given back first, since just enough was reserved for what comes.
  for (const bool adding : {false, true}) {
    for (std::uint32_t word = 0; word < words; ++word) {
      const Word now = column.present.words[word];
      const Word bits = adding ? wanted_in(word) : wanted_in(word) & now;
      if (bits != now) column.set_word(word, bits);
    }
  }
  if (column.storage->interpolated) std::fill_n(column.had_previous.words, words, 0);
}

}  // namespace

std::size_t World::snapshot_size() const { return measure(slots_, first_column_, false); }

Status World::snapshot(std::span<std::byte> buffer) const {
  return deferring_ != 0 ? inside_a_query() : take(slots_, first_column_, false, buffer);
}

std::size_t detail::Internals::blendable_snapshot_size(const World& world) {
  return measure(world.slots_, world.first_column_, true);
}

Status detail::Internals::blendable_snapshot(const World& world, std::span<std::byte> buffer) {
  if (world.deferring_ != 0) return inside_a_query();
  return take(world.slots_, world.first_column_, true, buffer);
}

Status World::make_room_for_snapshot(ByteReader& labels, std::uint32_t columns) {
  for (; columns > 0; --columns) {
    const auto label = read<Label>(labels);
    const auto role = static_cast<Role>(label.role);
    const Storage* storage = find_storage(role, label.name_hash);
    if (storage == nullptr || storage->type->size != label.value_size) {
      return Status(Error::bad_snapshot, "the snapshot holds a type that this program lacks");
    }
    Column* found = column(*storage);
    if (found == nullptr) return status_;
    if (role == Role::component &&
        !static_cast<ComponentColumn*>(found)->reserve(arena_, label.values, label.others)) {
      report_no_memory(*storage);
      return status_;
    }
    if (role != Role::event) continue;
    auto& events = static_cast<EventColumn&>(*found);
    if (label.values > events.room()) {
      return Status(Error::too_many_events, "the snapshot needs Limits::events of ", label.values);
    }
    if (!detail::Internals::make_room(*this, events, label.values)) {
      report_no_memory(*storage);
      return status_;
    }
  }
  return {};
}

Status World::restore(Bytes snapshot) {
  if (deferring_ != 0) return inside_a_query();
  ByteReader in(snapshot);
  const auto header = read<Header>(in);
  if (!in.ok() || header.checksum != detail::Checksum().finish(after_checksum(snapshot))) {
    return Status(Error::bad_snapshot, "the snapshot is cut or damaged");
  }
  if (header.used > slots_.capacity) {
    return Status(Error::too_many_entities, "the snapshot needs Limits::entities of ", header.used);
  }
  // All that can fail comes before the first change.
  const ByteReader labels(in.rest().first(header.columns * sizeof(Label)));
  if (Status status = make_room_for_snapshot(in, header.columns); !status) return status;

  note_lost_resource();
  const auto copy = [&](void* to, std::size_t size) { read_into(in, to, size); };
  const std::uint32_t words = words_for(std::max(slots_.used, header.used));
  std::fill_n(slots_.occupied.words, words, 0);
  slots_.used = header.used;
  slots_.count = header.count;
  slots_.no_free_below = header.no_free_below;
  copy_slots(slots_, copy);
  for (std::uint32_t word = 0; word < words; ++word) slots_.summarize(word);

  // The labels are in the order of the columns, but a column made since has none.
  const auto each_with_label = [&](auto visit) {
    ByteReader rest = labels;
    for (Column* column = first_column_; column != nullptr; column = column->next) {
      ByteReader ahead = rest;
      const auto label = read<Label>(ahead);
      const bool is_its = label.name_hash == column->storage->name_hash &&
                          static_cast<Role>(label.role) == column->storage->role;
      if (is_its) rest = ahead;
      visit(*column, is_its ? label : Label{});
    }
  };
  each_with_label([&](Column& column, const Label& label) {
    if (column.storage->role == Role::component) {
      const std::size_t size = label.name_hash != 0 ? words_for(header.used) * sizeof(Word) : 0;
      set_bits(static_cast<ComponentColumn&>(column), in.bytes(size), words);
    } else if (column.storage->role == Role::resource) {
      static_cast<ResourceColumn&>(column).present = label.values != 0;
      static_cast<ResourceColumn&>(column).has_previous = (label.others & header.blendable) != 0;
    } else {
      static_cast<EventColumn&>(column).count = label.values;
      static_cast<EventColumn&>(column).old = label.others;
    }
  });
  each_with_label([&](const Column& column, const Label& label) {
    if (label.name_hash != 0) copy_values(column, header, copy);
  });
  detail::each_column(first_column_, detail::pass, detail::pass, [](EventColumn& column) {
    column.inputs = static_cast<std::uint32_t>(std::count(
        column.senders + column.old, column.senders + column.count, detail::sent_from_outside));
  });
  return {};
}

}  // namespace kohaku
