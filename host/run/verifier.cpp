#include "run/verifier.hpp"

#include <algorithm>
#include <cstring>
#include <kohaku/host/failure.hpp>

#include "run/world_difference.hpp"

namespace kohaku::host {
namespace {

using detail::Internals;

// What the stack is filled with in the first run and in the second. They differ in every bit.
constexpr char first_filler = '\xA5';
constexpr char second_filler = '\x5A';

constexpr std::string_view never_set = "is never set; give that field a default, as in int x = 0";

bool is_filler(std::string_view bytes) {
  return !bytes.empty() && bytes.find_first_not_of(first_filler) == std::string_view::npos;
}

/// The path of a field that holds just the filler. Of small numbers, that could well be the value.
std::optional<std::string> unset_field(const Type& type, const void* value,
                                       const std::string& path) {
  if (type.is_number()) {
    const bool tells = type.size >= 4 || type.kind == Kind::boolean;
    if (tells && is_filler({static_cast<const char*>(value), type.size})) return path;
    return {};
  }
  for (const Member& field : type.members) {
    if (auto found = unset_field(*field.type, field.in(value), path + "." + field.name))
      return found;
  }
  for (std::size_t i = 0; type.kind == Kind::array && i < type.sequence->capacity; ++i) {
    if (auto found = unset_field(*type.element, element_at(type, value, i), path)) return found;
  }
  return {};
}

/// Puts the services back as they were, so that verifying changes no picture and no sound.
class KeptServices {
 public:
  explicit KeptServices(const Services& services) {
    services.each([&](const detail::ServiceType& type, void* object) {
      const auto* bytes = static_cast<const std::byte*>(object);
      kept_.emplace_back(object, std::vector(bytes, bytes + type.plain_size));
    });
  }
  ~KeptServices() {
    for (const auto& [object, bytes] : kept_)
      std::ranges::copy(bytes, static_cast<std::byte*>(object));
  }
  KeptServices(const KeptServices&) = delete;
  KeptServices& operator=(const KeptServices&) = delete;

 private:
  std::vector<std::pair<void*, std::vector<std::byte>>> kept_;
};

}  // namespace

Verifier::Verifier(Engine& engine) : engine_{engine} { engine_.watcher() = this; }

detail::StateChanges* Verifier::state_changes() const {
  return engine_.engine.app().services().find<detail::StateChanges>();
}

Verifier::Snapshot Verifier::snapshot() const {
  Snapshot bytes(Internals::blendable_snapshot_size(world()));
  world().fail(Internals::blendable_snapshot(world(), bytes));
  return bytes;
}

[[gnu::no_sanitize_address]] void Verifier::fill_stack() {
  // Deeper than the stack of any board.
  char room[32 * 1024];
  std::memset(room, noting_ == &second_ ? second_filler : first_filler, sizeof room);
  __asm__ volatile("" : : "r"(room) : "memory");
}

void Verifier::begin() {
  if (noting_ == &second_) return;
  if (engine_.steps() == 0) check_built_world();
  latest_ = {engine_.steps(), engine_.engine.app().pack().checksum(), snapshot()};
  if (const auto* changes = state_changes()) latest_.changes_before = *changes;
  noting_ = &latest_.moments;
}

void Verifier::ran(std::string_view system) {
  if (noting_ == nullptr) return;
  const auto* changes = state_changes();
  noting_->push_back({std::string(system), snapshot(), changes != nullptr ? changes->count() : 0});
}

void Verifier::end() {
  if (world().status()) {
    ran("");
    const Snapshot finished = latest_.moments.back().world;
    {
      const KeptServices kept(engine_.engine.app().services());
      describe_hidden_frame();
      latest_.hash = world().hash();
      std::vector<std::uintptr_t> changed = words_changed_by_running_again(latest_);
      if (earlier_) run_again(*earlier_);
      for (const Suspect& suspect : suspects_) run_again(suspect.pass);
      if (!suspects_.empty()) run_again(latest_);
      suspect_latest_of(std::move(changed));
    }
    world().fail(world().restore(finished));
    earlier_ = std::move(latest_);
  }
  noting_ = nullptr;
}

/// `build` runs only once, so what it left unset shows only by holding the filler.
void Verifier::check_built_world() {
  const auto check = [&](const Storage& of, const void* value) {
    if (value == nullptr) return;
    if (const auto field = unset_field(*of.type, value, of.type->name)) {
      fail(0, "build", *field, never_set);
    }
  };
  world().each_storage(Role::resource,
                       [&](const Storage& of) { check(of, world().find_resource(of)); });
  world().each_storage(Role::component, [&](const Storage& of) {
    world().each_entity([&](Entity entity) { check(of, world().get(entity, of)); });
  });
}

/// It falls at a time at which no real frame does, so that what it writes is its own.
void Verifier::describe_hidden_frame() {
  const std::int64_t part = engine_.steps() % 11 + 1;
  const Duration ahead = engine_.engine.app().pace().step * part / 13;
  engine_.frame_time() = {ahead, world().resource<Time>().elapsed + ahead, Fixed::ratio(part, 13)};
  Renderer& renderer = engine_.engine.renderer();
  DrawList nowhere;
  renderer.canvas().begin(nowhere, renderer.layout().projection());
  engine_.run_frame_systems();
}

std::vector<std::uintptr_t> Verifier::words_changed_by_running_again(const Pass& pass) {
  const Services& services = engine_.engine.app().services();
  outside_.pass_over_changes(services);
  run_again(pass);
  return outside_.take_changes(services);
}

/// One step is enough for each word, so a counter that changes at every step hides no rarer one.
void Verifier::suspect_latest_of(std::vector<std::uintptr_t> words) {
  constexpr std::size_t most_suspects = 8;
  std::erase_if(words, [&](std::uintptr_t word) {
    return std::ranges::any_of(suspects_, [&](const Suspect& suspect) {
      return std::ranges::binary_search(suspect.words, word);
    });
  });
  if (words.empty()) return;
  if (suspects_.size() == most_suspects) suspects_.erase(suspects_.begin());
  suspects_.push_back({latest_, std::move(words)});
}

void Verifier::run_again(const Pass& pass) {
  if (!world().status() || pass.pack_checksum != latest_.pack_checksum) return;
  world().fail(world().restore(pass.before));
  if (pass.changes_before) *state_changes() = *pass.changes_before;
  second_.clear();
  noting_ = &second_;
  pass.step == 0 ? engine_.run_starters() : engine_.run_systems();
  if (world().status() && world().hash() != pass.hash) blame(pass);
}

void Verifier::blame(const Pass& pass) {
  constexpr std::string_view differs =
      "differs when run again; does it use a static or a global, or what a frame wrote?";
  for (std::size_t i = 0; i < pass.moments.size() && world().status(); ++i) {
    const Moment& first = pass.moments[i];
    if (first.system.empty()) continue;
    const bool ran_twice = i < second_.size();
    const Moment& other = ran_twice ? second_[i] : pass.moments[i - 1];
    if (const auto found = first_difference(world(), first.world, other.world)) {
      fail(pass.step, first.system, found->place,
           !ran_twice                      ? "is changed, which only a step system may do"
           : is_filler(found->first_bytes) ? never_set
                                           : differs);
    } else if (ran_twice && first.state_changes != other.state_changes) {
      fail(pass.step, first.system, "its change of StateStack.names", differs);
    }
  }
}

void Verifier::fail(std::int64_t step, std::string_view system, std::string_view place,
                    std::string_view how) {
  world().fail(Status(Error::not_deterministic, "not deterministic at step ", step, ", in '",
                      system, "': ", place, " ", how));
}

}  // namespace kohaku::host
