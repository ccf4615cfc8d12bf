// Finds the commands that were written before. The player reads those again in place, so unlike an
// archive's compression this takes it no RAM.
#include <algorithm>

#include "import/music/commands.hpp"

namespace kohaku::bake::music {
namespace {

constexpr std::size_t replay_size = 4;
constexpr std::size_t longest_replay = 255;
constexpr std::size_t farthest_replay = (1U << 20U) - 1;
/// Of the places that start alike, so many of the first and as many of the last are tried.
constexpr std::size_t most_tried = 200;

std::size_t size_of(Command command) { return detail::size_of_command(command >> 24U); }

}  // namespace

std::uint64_t CommandWriter::key_at(std::size_t at) const {
  std::uint64_t key = 0;
  for (std::size_t i = at; i < std::min(at + 3, played_.size()); ++i)
    key = key * 1000003 + played_[i];
  return key;
}

CommandWriter::Replay CommandWriter::replay_from(std::size_t first_written, std::size_t at) const {
  Replay replay{.place = written_[first_written].place};
  if (size_ - replay.place > farthest_replay) return {};
  for (const Written& next : std::span(written_).subspan(first_written)) {
    const auto ahead = std::span(played_).subspan(at + replay.count);
    if (next.depth == units::deepest_replay || next.count > ahead.size() ||
        replay.size + size_of(next.command) > longest_replay ||
        !std::ranges::equal(std::span(played_).subspan(next.first, next.count),
                            ahead.first(next.count))) {
      break;
    }
    replay.size += size_of(next.command);
    replay.count += next.count;
    replay.depth = std::max(replay.depth, next.depth + 1);
  }
  return replay;
}

CommandWriter::Replay CommandWriter::best_replay(std::size_t at) const {
  const auto found = starts_.find(key_at(at));
  if (found == starts_.end()) return {};
  const std::vector<std::size_t>& starts = found->second;
  Replay best;
  for (std::size_t i = 0; i < starts.size(); ++i) {
    if (i == most_tried) i = std::max(i, starts.size() - most_tried);
    const Replay replay = replay_from(starts[i], at);
    if (replay.count > best.count || (replay.count == best.count && replay.depth < best.depth))
      best = replay;
  }
  return best;
}

void CommandWriter::write(std::span<const Command> commands) {
  std::size_t at = played_.size();
  played_.insert(played_.end(), commands.begin(), commands.end());
  while (at < played_.size()) {
    const Replay replay = best_replay(at);
    std::size_t plain_size = 0;
    for (const Command plain : std::span(played_).subspan(at, replay.count))
      plain_size += size_of(plain);
    starts_[key_at(at)].push_back(written_.size());
    if (plain_size > replay_size) {
      const auto operand = static_cast<std::uint32_t>((size_ - replay.place) << 8U | replay.size);
      append(command(detail::TuneOp::replay, operand), at, replay.count, replay.depth);
    } else {
      append(played_[at], at, 1, 0);
    }
    at += written_.back().count;
  }
}

std::size_t CommandWriter::write_alone(Command alone) {
  append(alone, 0, 0, units::deepest_replay);
  return written_.size() - 1;
}

void CommandWriter::append(Command command, std::size_t first, std::size_t count,
                           std::size_t depth) {
  written_.push_back({command, size_, first, count, depth});
  size_ += size_of(command);
}

std::string CommandWriter::bytes() const {
  std::string bytes;
  for (const Written& next : written_) {
    for (std::size_t i = 0; i < size_of(next.command); ++i)
      bytes += static_cast<char>(next.command >> (24 - 8 * i));
  }
  return bytes;
}

}  // namespace kohaku::bake::music
