// Each write adds a record: a header, then the save. docs/saves.md describes the layout.
#include <algorithm>
#include <array>
#include <kohaku/base/function_ref.hpp>
#include <kohaku/base/hash.hpp>
#include <kohaku/board/flash_store.hpp>

namespace kohaku::board {
namespace {

constexpr std::string_view signature = "KFS";
constexpr std::uint8_t layout_version = 1;
constexpr std::size_t record_alignment = 16;
constexpr std::size_t checked_header_bytes = 24;
constexpr std::size_t aside_mark_offset = 28;
constexpr std::size_t header_bytes = 32;
constexpr std::size_t sector_bytes = Flash::sector_bytes;
constexpr std::byte erased{0xFF};
constexpr std::array<std::byte, 4> zeros{};

/// Each try may cost an erase, which stalls the game. The next write goes on to other sectors.
constexpr int most_tries = 3;

constexpr std::size_t round_up(std::size_t value, std::size_t unit) {
  return (value + unit - 1) / unit * unit;
}

struct Record {
  std::uint64_t game = 0;
  std::size_t offset = 0;
  Bytes save;
  std::uint32_t number = 0;
  std::uint32_t save_crc = 0;
  std::uint8_t version = 0;
  bool is_set_aside = false;

  [[nodiscard]] std::size_t end() const {
    return offset + round_up(header_bytes + save.size(), record_alignment);
  }
};

/// The place counts too, so that a copy of a header inside a save is not taken for a record.
std::uint32_t header_crc(Bytes header, std::size_t offset) {
  return crc32(header.first(checked_header_bytes),
               static_cast<std::uint32_t>(offset % sector_bytes));
}

std::optional<Record> record_at(Bytes flash, std::size_t offset) {
  const Bytes rest = flash.subspan(offset);
  if (!text_of(rest).starts_with(signature)) return {};
  ByteReader in(rest.subspan(signature.size()));
  Record record;
  record.offset = offset;
  record.version = in.u8();
  const std::uint32_t size = in.u32();
  record.game = in.u64();
  record.number = in.u32();
  record.save_crc = in.u32();
  const std::uint32_t crc = in.u32();
  record.is_set_aside = in.u32() == 0;
  record.save = in.bytes(size);
  if (!in.ok() || crc != header_crc(rest, offset)) return {};
  return record;
}

/// The first record at or after `offset`.
std::optional<Record> record_from(Bytes flash, std::size_t offset) {
  for (; offset < flash.size(); offset += record_alignment) {
    if (auto record = record_at(flash, offset)) return record;
  }
  return {};
}

/// The later sectors of a long, outdated record may hold other records by now.
std::optional<Record> record_after(Bytes flash, const Record& record) {
  return record_from(flash, std::min(record.end(), round_up(record.offset + 1, sector_bytes)));
}

bool is_outdated(Bytes flash, const Record& record) {
  const auto replaces_it = [&](const std::optional<Record>& other) {
    return other && other->game == record.game && other->number > record.number;
  };
  // Most records are replaced by the very next, which spares the search.
  if (replaces_it(record_after(flash, record))) return true;
  for (auto other = record_from(flash, 0); other; other = record_after(flash, *other)) {
    if (replaces_it(other)) return true;
  }
  return false;
}

/// Visits the records that are worth keeping and lie at least partly between the two offsets.
void each_kept(Bytes flash, std::size_t from, std::size_t to,
               FunctionRef<void(const Record&)> visit) {
  for (auto record = record_from(flash, 0); record && record->offset < to;
       record = record_after(flash, *record)) {
    if (record->end() <= from) continue;
    if (record->is_set_aside || !is_outdated(flash, *record)) visit(*record);
  }
}

bool is_erased(Flash& flash, std::size_t offset, std::size_t size) {
  return std::ranges::all_of(flash.contents().subspan(offset, size),
                             [](std::byte value) { return value == erased; });
}

/// Returns whether the flash holds the bytes afterwards. The rest of each page stays as it is.
bool program(Flash& flash, std::size_t offset, Bytes bytes) {
  while (!bytes.empty()) {
    const std::size_t skipped = offset % Flash::page_bytes;
    const Bytes piece = bytes.first(std::min(bytes.size(), Flash::page_bytes - skipped));
    alignas(4) std::array<std::byte, Flash::page_bytes> page;  // NOLINT(*-member-init)
    page.fill(erased);
    std::ranges::copy(piece, &page[skipped]);
    flash.program(offset - skipped, page);
    if (!std::ranges::equal(piece, flash.contents().subspan(offset, piece.size()))) return false;
    offset += piece.size();
    bytes = bytes.subspan(piece.size());
  }
  return true;
}

std::uint64_t hash_of(std::string_view name) {
  Hasher hasher;
  hasher.add(name);
  return hasher.value();
}

}  // namespace

FlashStore::FlashStore(Flash& flash, Hardware& hardware, std::string_view game)
    : flash_(flash), hardware_(hardware), game_(hash_of(game)) {}

void FlashStore::find_newest() {
  const Bytes flash = flash_.contents();
  std::uint32_t own_number = 0;
  newest_.reset();
  for (auto record = record_from(flash, 0); record; record = record_after(flash, *record)) {
    if (record->game == game_ && record->number > own_number) {
      own_number = record->number;
      newest_ = record->offset;
    }
    if (record->number > last_number_) {
      last_number_ = record->number;
      next_ = record->end();
    }
  }
  has_searched_ = true;
}

// An erase stalls the game, so one that will soon be needed is done before the game begins.
void FlashStore::erase_ahead() {
  constexpr std::size_t ample_room = sector_bytes / 4;
  const Bytes flash = flash_.contents();
  const std::size_t sector_end = round_up(next_, sector_bytes);
  if (flash.empty() || sector_end - next_ >= ample_room) return;
  const std::size_t sector = sector_end % flash.size();
  if (sector == erased_ahead_) return;  // The save is read again for each match.
  bool is_free = true;
  each_kept(flash, sector, sector + sector_bytes, [&](const Record& /*kept*/) { is_free = false; });
  if (!is_free) return;
  flash_.erase(sector);
  erased_ahead_ = sector;
}

Status FlashStore::read(std::optional<Bytes>& save) {
  find_newest();
  erase_ahead();
  const auto record = newest_ ? record_at(flash_.contents(), *newest_) : std::nullopt;
  if (!record || record->is_set_aside) return {};
  if (record->version > layout_version) {
    return Status(Error::newer_format, "the save in flash comes from a later Kohaku");
  }
  // The header was programmed last, so this is no write that was cut short.
  if (crc32(record->save) != record->save_crc) {
    return Status(Error::bad_save, "the save in flash is damaged: its checksum is wrong");
  }
  save = record->save;
  return {};
}

Status FlashStore::write(Bytes save) {
  // With no more than a third, there is room on one side of the old save, wherever that lies.
  const std::size_t room = (flash_.contents().size() / sector_bytes + 1) / 3 * sector_bytes;
  if (header_bytes + save.size() > room) {
    return Status(Error::buffer_too_small, "the save has ", save.size(),
                  " bytes, and this board's flash takes up to ",
                  room - std::min(room, header_bytes));
  }
  if (!has_searched_) find_newest();
  const std::size_t bytes = round_up(header_bytes + save.size(), record_alignment);
  for (int tries = 0; tries < most_tries; ++tries) {
    const bool fits =
        next_ + bytes <= round_up(next_, sector_bytes) && is_erased(flash_, next_, bytes);
    const std::optional<std::size_t> offset = fits ? next_ : make_room(bytes);
    if (!offset) break;
    if (write_record(*offset, save)) {
      newest_ = offset;
      next_ = *offset + bytes;
      return {};
    }
    next_ = round_up(*offset + 1, sector_bytes);
  }
  return Status(Error::device_failed, "the flash did not take the save; it may be worn out");
}

// Erases the next sectors that hold nothing worth keeping, or else those whose loss is the oldest.
std::optional<std::size_t> FlashStore::make_room(std::size_t bytes) {
  constexpr std::uint32_t never = UINT32_MAX;
  const Bytes flash = flash_.contents();
  const std::size_t length = round_up(bytes, sector_bytes);
  std::size_t best = 0;
  std::uint32_t least_loss = never;
  for (std::size_t ahead = 0; ahead < flash.size() && least_loss != 0; ahead += sector_bytes) {
    const std::size_t start = (round_up(next_, sector_bytes) + ahead) % flash.size();
    if (start + length > flash.size()) continue;
    std::uint32_t loss = 0;
    each_kept(flash, start, start + length, [&](const Record& record) {
      loss = std::max(loss, record.offset == newest_ ? never : record.number);
    });
    if (loss < least_loss) {
      least_loss = loss;
      best = start;
    }
  }
  if (least_loss == never) return {};

  if (least_loss != 0) {
    hardware_.log("the flash is full, so the oldest save that is not in use makes room");
    // A header that outlived its save would tell its game of damage.
    each_kept(flash, best, best + length,
              [&](const Record& record) { program(flash_, record.offset, zeros); });
  }
  // Even a sector that looks erased is erased again, since a cut erase may only look complete.
  for (std::size_t sector = best; sector < best + length; sector += sector_bytes) {
    if (sector != erased_ahead_) flash_.erase(sector);
  }
  erased_ahead_.reset();
  return best;
}

bool FlashStore::write_record(std::size_t offset, Bytes save) {
  std::array<std::byte, header_bytes> header{};
  ByteWriter out(header);
  out.bytes(bytes_of(signature));
  out.u8(layout_version);
  out.u32(static_cast<std::uint32_t>(save.size()));
  out.u64(game_);
  out.u32(++last_number_);
  out.u32(crc32(save));
  out.u32(header_crc(header, offset));
  return is_erased(flash_, offset, header_bytes) && program(flash_, offset + header_bytes, save) &&
         program(flash_, offset, out.written());
}

Status FlashStore::set_aside(const Status& damage) {
  if (!has_searched_) find_newest();
  if (newest_ && !program(flash_, *newest_ + aside_mark_offset, zeros)) {
    return Status(Error::device_failed, damage.message(), ", and the flash failed to set it aside");
  }
  warn(Status(damage.error(), damage.message(),
              "; it is set aside, and the game starts from its defaults"));
  return {};
}

void FlashStore::warn(const Status& trouble) { hardware_.log(trouble.message()); }

}  // namespace kohaku::board
