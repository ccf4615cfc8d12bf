// The work of the ecs/ cases, written once. A library supplies a `Store` with its own calls.
#pragma once

#include <algorithm>
#include <array>
#include <kohaku/math/random.hpp>
#include <kohaku/reflect/reflect.hpp>
#include <utility>

#include "case.hpp"

namespace kohaku::bench {

struct Position {
  Vec2 value;
};
KOHAKU_REFLECT(Position, value);
struct Velocity {
  Vec2 value;
};
KOHAKU_REFLECT(Velocity, value);
struct Thrust {
  Vec2 value;
};
KOHAKU_REFLECT(Thrust, value);

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name
#define KOHAKU_KIND(Name) \
  struct Name {           \
    int value;            \
  };                      \
  KOHAKU_REFLECT(Name, value);
// NOLINTEND(bugprone-macro-parentheses)
// clang-format off
KOHAKU_KIND(A) KOHAKU_KIND(B) KOHAKU_KIND(C) KOHAKU_KIND(D) KOHAKU_KIND(E) KOHAKU_KIND(F)
KOHAKU_KIND(G) KOHAKU_KIND(H) KOHAKU_KIND(I) KOHAKU_KIND(J) KOHAKU_KIND(K) KOHAKU_KIND(L)
KOHAKU_KIND(M) KOHAKU_KIND(N) KOHAKU_KIND(O) KOHAKU_KIND(P) KOHAKU_KIND(Q) KOHAKU_KIND(R)
KOHAKU_KIND(S) KOHAKU_KIND(T) KOHAKU_KIND(U) KOHAKU_KIND(V) KOHAKU_KIND(W) KOHAKU_KIND(X)
KOHAKU_KIND(Y) KOHAKU_KIND(Z)
    // clang-format on

    inline constexpr std::array entity_counts{10'000, 1'000'000};

inline std::string ecs_case(const std::string& work, int count) {
  return "ecs/" + work + '/' + std::to_string(count);
}

/// Small worlds are worked several times over, so that reading the clock costs nothing much.
constexpr int passes_for(int count) { return std::max(1, 200'000 / count); }

constexpr Position position_of(int index) {
  return {{Fixed::from_raw(index), Fixed::from_raw(-index)}};
}
constexpr Velocity velocity_of(int index) {
  return {{Fixed::from_raw(index & 7), Fixed::from_raw(1)}};
}

inline constexpr auto move = [](Position& at, const Velocity& velocity) {
  at.value += velocity.value;
};
inline constexpr auto accelerate = [](Position& at, Velocity& velocity, const Thrust& thrust) {
  velocity.value += thrust.value;
  at.value += velocity.value;
};

/// Its result is every component of the entities that it made.
template <class Store>
class EcsSide : public Side {
 public:
  explicit EcsSide(int count) : count_(count), entities_(static_cast<std::size_t>(count)) {}

  std::vector<int> result() override {
    std::vector<int> values{found_};
    const auto add = [&](const auto* component) {
      values.push_back(
          component == nullptr ? -1 : component->value.x.raw() * 3 + component->value.y.raw());
    };
    for (const auto entity : entities_) {
      add(store_.template find<Position>(entity));
      add(store_.template find<Velocity>(entity));
      add(store_.template find<Thrust>(entity));
    }
    return values;
  }

 protected:
  [[gnu::noinline]] void populate() {
    for (int index = 0; auto& entity : entities_) {
      entity = store_.spawn(position_of(index), velocity_of(index));
      ++index;
    }
  }

  int count_;
  int found_ = 0;
  Store store_;
  std::vector<typename Store::Entity> entities_;
};

template <class Store>
struct Create : EcsSide<Store> {
  using EcsSide<Store>::EcsSide;
  void prepare() override { this->store_.clear(); }
  void work() override { this->populate(); }
};

template <class Store>
struct Destroy : EcsSide<Store> {
  using EcsSide<Store>::EcsSide;
  void prepare() override {
    this->store_.clear();
    this->populate();
    this->found_ = this->count_;
  }
  void work() override {
    for (const auto entity : this->entities_) this->store_.destroy(entity);
  }
};

/// Changes that a game's system makes, in a world that holds 20 types of component.
template <class Store>
struct InSystem : EcsSide<Store> {
  using EcsSide<Store>::EcsSide;
  void start_anew() {
    this->store_.clear();
    spawn_one_of_each<A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R>();
  }
  template <class... Kinds>
  void spawn_one_of_each() {
    (this->store_.insert(this->store_.spawn(Position{}, Velocity{}), Kinds{1}), ...);
  }
};

template <class Store>
struct CommandsSpawn : InSystem<Store> {
  using InSystem<Store>::InSystem;
  void prepare() override { this->start_anew(); }
  void work() override {
    this->store_.in_system([&](auto& commands) {
      for (int index = 0; auto& entity : this->entities_) {
        entity = commands.spawn(position_of(index), velocity_of(index));
        ++index;
      }
    });
  }
};

template <class Store>
struct CommandsDestroy : InSystem<Store> {
  using InSystem<Store>::InSystem;
  void prepare() override {
    this->start_anew();
    this->populate();
    this->found_ = this->count_;
  }
  void work() override {
    this->store_.in_system([&](auto& commands) {
      for (const auto entity : this->entities_) commands.destroy(entity);
    });
  }
};

/// Frees the lowest slot and spawns twice, again and again, so that the next free slot is far off.
template <class Store>
struct Refill : EcsSide<Store> {
  using EcsSide<Store>::EcsSide;
  void prepare() override {
    this->store_.clear();
    this->populate();
    for (const auto entity : std::span(this->entities_).subspan(1)) this->store_.destroy(entity);
  }
  void work() override {
    auto& entities = this->entities_;
    for (int index = 1; auto& entity : std::span(entities).subspan(1)) {
      this->store_.destroy(entities.front());
      entities.front() = this->store_.spawn(position_of(0), velocity_of(0));
      entity = this->store_.spawn(position_of(index), velocity_of(index));
      ++index;
    }
  }
};

template <class Store>
struct AddRemove : EcsSide<Store> {
  explicit AddRemove(int count) : EcsSide<Store>(count) { this->populate(); }
  void work() override {
    Store& store = this->store_;
    for (const auto entity : this->entities_) store.insert(entity, Thrust{{1, 2}});
    this->found_ = store.template find<Thrust>(this->entities_.back())->value.y.raw();
    for (const auto entity : this->entities_) store.template remove<Thrust>(entity);
  }
};

template <class Store>
struct Get : EcsSide<Store> {
  explicit Get(int count) : EcsSide<Store>(count) {
    this->populate();
    Random random;
    for (std::uint32_t i = 1; i < this->entities_.size(); ++i) {
      std::swap(this->entities_[i], this->entities_[random.below(i + 1)]);
    }
  }
  void work() override {
    std::uint32_t sum = 0;
    const auto find = this->store_.position_finder();
    for (int pass = 0; pass < passes_for(this->count_); ++pass) {
      for (const auto entity : this->entities_) {
        if (const Position* at = find(entity)) sum += static_cast<std::uint32_t>(at->value.x.raw());
      }
    }
    this->found_ = static_cast<int>(sum);
  }
};

template <class Store>
struct Iterate : EcsSide<Store> {
  explicit Iterate(int count) : EcsSide<Store>(count) { this->populate(); }
  void work() override {
    for (int pass = 0; pass < passes_for(this->count_); ++pass) this->store_.move_all();
  }
};

template <class Store>
struct IterateHalf : Iterate<Store> {
  explicit IterateHalf(int count) : Iterate<Store>(count) {
    Random random;
    for (const auto entity : this->entities_) {
      if (random.below(2) == 0) this->store_.template remove<Velocity>(entity);
    }
  }
};

template <class Store>
struct IterateMixed : EcsSide<Store> {
  explicit IterateMixed(int count) : EcsSide<Store>(count) {
    spawn_in_turn<A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z>();
  }
  template <class... Kinds>
  void spawn_in_turn() {
    using Entity = typename Store::Entity;
    const std::array marks{+[](Store& store, Entity entity) { store.insert(entity, Kinds{1}); }...};
    for (int index = 0; Entity & entity : this->entities_) {
      entity = this->store_.spawn(position_of(index), velocity_of(index));
      this->store_.insert(entity, Thrust{{0, Fixed::from_raw(index % 2)}});
      marks[static_cast<std::size_t>(index++) % marks.size()](this->store_, entity);
    }
  }
  void work() override {
    for (int pass = 0; pass < passes_for(this->count_); ++pass) this->store_.accelerate_all();
  }
};

template <class Store>
struct Snapshot : EcsSide<Store> {
  explicit Snapshot(int count)
      : EcsSide<Store>(count), buffer(static_cast<std::size_t>(count) * 64) {
    this->populate();
  }
  void work() override {
    const std::size_t size = this->store_.save(buffer);
    // Only a true restore undoes this.
    this->store_.destroy(this->entities_.front());
    this->store_.restore(std::span(buffer).first(size));
  }
  std::vector<std::byte> buffer;
};

template <template <class> class Work, class Store>
void add_ecs_side(const std::string& work, const std::string& side) {
  for (const int count : entity_counts) add_side<Work<Store>>(ecs_case(work, count), side, count);
}

template <class Store>
void add_ecs_sides(const std::string& side) {
  add_ecs_side<Create, Store>("create", side);
  add_ecs_side<AddRemove, Store>("add_remove", side);
  add_ecs_side<Destroy, Store>("destroy", side);
  add_ecs_side<Get, Store>("get", side);
  add_ecs_side<Refill, Store>("refill", side);
  add_ecs_side<Iterate, Store>("iterate", side);
  add_ecs_side<IterateHalf, Store>("iterate_half", side);
  add_ecs_side<IterateMixed, Store>("iterate_mixed", side);
  add_ecs_side<Snapshot, Store>("snapshot", side);
}

template <class Store>
void add_commands_sides(const std::string& side) {
  add_ecs_side<CommandsSpawn, Store>("commands_spawn", side);
  add_ecs_side<CommandsDestroy, Store>("commands_destroy", side);
}

}  // namespace kohaku::bench
