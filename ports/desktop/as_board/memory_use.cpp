#include "memory_use.hpp"

#include <algorithm>
#include <bit>
#include <kohaku/audio/mixer.hpp>
#include <kohaku/controls/controls.hpp>
#include <kohaku/ecs/detail/internals.hpp>

#include "measured_parts.hpp"
#include "queue_bytes.hpp"

// An "excess" is the bytes that something takes here beyond those that it takes on a board.
namespace kohaku::desktop {
namespace {

using detail::Cell;
using detail::Internals;
using detail::MeasuredParts;

/// The figures for `on_board` are what `sizeof` gives on Cortex-M and RV32 alike.
template <class T>
constexpr std::size_t excess_over(std::size_t on_board) {
  return sizeof(T) - on_board;
}

constexpr std::size_t round_up(std::size_t size, std::size_t unit) {
  return (size + unit - 1) / unit * unit;
}

std::size_t excess_of_systems(const Schedule& schedule) {
  std::size_t excess = 0;
  for (const auto* system = MeasuredParts::first_system(schedule); system != nullptr;
       system = system->next) {
    excess += excess_over<detail::SystemNode>(48) + pointer_excess;
    for (const auto* other = system->dependencies; other != nullptr; other = other->next) {
      excess += excess_over<detail::Dependency>(16);
    }
  }
  return excess;
}

template <class Binding>
std::size_t excess_of_bindings(const detail::BoundName<Binding>* first) {
  std::size_t excess = 0;
  for (; first != nullptr; first = first->next) excess += 3 * pointer_excess;
  return excess;
}

/// A board has the service for tunes only if the pack has one.
std::size_t excess_of_tunes(const Pack& pack) {
  constexpr std::size_t here = 40;
  constexpr std::size_t on_board = 24;
  for (std::size_t i = 0; i < pack.size(); ++i) {
    if (pack[i].kind == Sound::tag && Sound::read(pack[i].data).format == SoundFormat::tune) {
      return here - on_board;
    }
  }
  return here;
}

std::size_t excess_of_services(App& app) {
  const Services& services = app.services();
  std::size_t excess = 0;
  services.each([&](const detail::ServiceType&, void*) { excess += 3 * pointer_excess; });
  app.settings().each([&](const Setting&, std::string_view, std::string_view) {
    excess += excess_over<Setting>(32) + 2 * pointer_excess;
  });
  if (services.find<Mixer>() != nullptr)
    excess += excess_over<Mixer>(1952) + excess_of_tunes(app.pack());
  if (services.find<detail::StateChanges>() != nullptr) {
    excess += excess_over<detail::StateChanges>(720);
  }
  if (const auto* bound = services.find<detail::BoundNames>()) {
    excess += excess_over<detail::BoundNames>(20) + excess_of_bindings(bound->files) +
              excess_of_bindings(bound->axes) + excess_of_bindings(bound->actions);
  }
  return excess;
}

struct PieceSizes {
  std::size_t block;
  std::size_t value;
};

/// As `ComponentColumn::allocate` sizes its pools, for pointers of `link` bytes.
PieceSizes piece_sizes(const detail::ComponentColumn& column, std::size_t slots, std::size_t link) {
  const Type& type = *column.storage->type;
  const std::size_t cells = std::min<std::size_t>(slots, detail::word_bits);
  const std::size_t value = std::max<std::size_t>(detail::size_with_previous(*column.storage),
                                                  round_up(type.size, link) + link);
  return {column.cell == Cell::value ? round_up(cells * type.size + link, 16) : (cells + 1) * link,
          round_up(value, std::max<std::size_t>(type.alignment, link))};
}

/// It takes them from a copy, which leaves the pool as it is.
std::size_t spare_pieces(detail::Pool pool) {
  std::size_t count = 0;
  for (; pool.has_spare(); ++count) static_cast<void>(pool.take());
  return count;
}

}  // namespace

Limits BoardMemoryUse::widened(Limits board, const Limits& generous) {
  board.command_bytes = generous.command_bytes;
  board.draw_bytes = generous.draw_bytes;
  return board;
}

void BoardMemoryUse::measure() {
  const Addresses addresses(memory_, engine_.game().pack);
  const Renderer& renderer = engine_.renderer();
  const std::size_t list = draw_bytes_on_board(MeasuredParts::last_draw_list(renderer), addresses);
  draw_bytes_ = std::max(draw_bytes_, list);

  // The longest batch is still in the queue, though shorter ones may have replaced its start.
  const detail::CommandQueue& queue = Internals::commands(engine_.world());
  if (std::exchange(measured_commands_, queue.peak) < queue.peak) {
    command_bytes_ =
        std::max(command_bytes_, command_bytes_on_board(queue.memory.first(queue.peak), addresses));
  }

  App& app = engine_.app();
  const std::size_t excess =
      excess_of_systems(app.schedule()) + excess_of_services(app) + excess_of_world();
  const std::size_t rest = app.arena().used() - MeasuredParts::work_bytes(renderer) - excess;
  block_bytes_ = std::max(
      block_bytes_, rest + MeasuredParts::bytes_with(renderer, engine_.game().board_limits, list));
}

std::size_t BoardMemoryUse::excess_of_world() {
  World& world = engine_.world();
  std::size_t excess = 0;
  std::size_t components = 0;
  if (const std::size_t queue = Internals::commands(world).memory.size(); queue != 0) {
    excess += queue - engine_.game().board_limits.command_bytes;
  }
  world.each_storage(Role::resource, [&](const Storage& /*resource*/) {
    excess += excess_over<detail::ResourceColumn>(20);
  });
  world.each_storage(Role::event, [&](const Storage& /*event*/) {
    excess += excess_over<detail::EventColumn>(44);
  });
  world.each_storage(Role::component, [&](const Storage& component) {
    excess +=
        excess_of(static_cast<detail::ComponentColumn&>(*Internals::column(world, component)));
    // The list of types is made anew, and longer, for every sixteenth.
    if (components++ % 16 == 0) excess += round_up(components, 16) * pointer_excess;
  });
  return excess;
}

std::size_t BoardMemoryUse::excess_of(const detail::ComponentColumn& column) {
  const std::size_t of_column = excess_over<detail::ComponentColumn>(76);
  if (column.cell == Cell::none) return of_column;

  const std::uint32_t slots = engine_.world().limits().entities;
  const std::span<const detail::Word> words(column.present.words, detail::words_for(slots));
  std::size_t blocks = 0;
  std::size_t values = 0;
  for (const detail::Word word : words) {
    if (word != 0) ++blocks;
    if (column.cell == Cell::pointer) values += static_cast<std::size_t>(std::popcount(word));
  }

  const auto of_pool = [&](const detail::Pool& pool, std::size_t taken, std::size_t size_here,
                           std::size_t size_on_board) {
    const std::size_t pieces = taken + spare_pieces(pool);
    const std::size_t most = most_taken_[&pool] = std::max(most_taken_[&pool], taken);
    // With plenty of memory a pool grows by an eighth, and where it is short by one piece. More
    // spare ones than that were reserved, or needed between two frames.
    const std::size_t needed = most + pieces / 9 > pieces ? most : pieces;
    return pieces * size_here - needed * size_on_board;
  };
  const PieceSizes here = piece_sizes(column, slots, sizeof(void*));
  const PieceSizes on_board = piece_sizes(column, slots, 4);
  return of_column + words.size() * pointer_excess +
         of_pool(column.block_pool, blocks, here.block, on_board.block) +
         of_pool(column.value_pool, values, here.value, on_board.value);
}

Limits BoardMemoryUse::limits_used() const {
  Limits used = engine_.peak_use();
  used.command_bytes = static_cast<std::uint32_t>(command_bytes_);
  used.draw_bytes = static_cast<std::uint32_t>(draw_bytes_);
  return used;
}

}  // namespace kohaku::desktop
