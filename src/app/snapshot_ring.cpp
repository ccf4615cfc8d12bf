#include <algorithm>
#include <kohaku/app/detail/snapshot_ring.hpp>
#include <new>

namespace kohaku::detail {

SnapshotRing::SnapshotRing(std::span<std::byte> memory, bool stay_low) : stay_low_(stay_low) {
  const std::size_t skipped =
      (0 - reinterpret_cast<std::uintptr_t>(memory.data())) % alignof(Entry);
  memory_ = memory.subspan(std::min(skipped, memory.size()));
}

std::size_t SnapshotRing::offset_of(const Entry* entry) const {
  return static_cast<std::size_t>(reinterpret_cast<const std::byte*>(entry) - memory_.data());
}

SnapshotRing::Entry* SnapshotRing::push(std::int64_t step, std::size_t size) {
  const std::size_t needed = footprint(size);
  std::size_t start = 0;
  std::size_t end = memory_.size();
  if (newest_ != nullptr) {
    const std::size_t first = offset_of(oldest_);
    start = offset_of(newest_) + footprint(newest_->size);
    if (start <= first) {
      end = first;
    } else if (needed > end - start || (stay_low_ && first >= 4 * (used_ + needed))) {
      start = 0;
      end = first;
    }
  }
  if (needed > end - start) return nullptr;
  auto* entry = new (&memory_[start]) Entry{step, size, newest_, nullptr};
  (newest_ != nullptr ? newest_->newer : oldest_) = entry;
  used_ += needed;
  return newest_ = entry;
}

void SnapshotRing::drop_oldest() {
  used_ -= footprint(oldest_->size);
  oldest_ = oldest_->newer;
  (oldest_ != nullptr ? oldest_->older : newest_) = nullptr;
}

void SnapshotRing::drop_from(std::int64_t step) {
  while (newest_ != nullptr && newest_->step >= step) {
    used_ -= footprint(newest_->size);
    newest_ = newest_->older;
    (newest_ != nullptr ? newest_->newer : oldest_) = nullptr;
  }
}

SnapshotRing::Entry* SnapshotRing::at_or_before(std::int64_t step) const {
  Entry* entry = newest_;
  while (entry != nullptr && entry->step > step) entry = entry->older;
  return entry;
}

}  // namespace kohaku::detail
