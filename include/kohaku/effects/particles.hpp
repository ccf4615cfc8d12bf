// Sparks, rain and ripples. A particle's place follows from its birth and the time, so nothing is
// stepped, and every frame rate shows the same flight. Keep them in a service, out of the world.
//
//   sparks.emit({.position = at, .velocity = {0, -40}, .born = time.elapsed, .life = 0.5_s});
//
//   sparks.each(frame.elapsed, [&](const Particle& spark, const ParticleState& now) {
//     canvas.key(now.key);
//     canvas.circle(now.position, spark.size, amber.faded(1 - now.progress));
//   });
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <kohaku/math/vec2.hpp>

namespace kohaku {

struct Particle {
  Vec2 position{};
  Vec2 velocity{};
  Duration born{};  ///< It stays unseen until then.
  Duration life{};
  Fixed size = 1;
  std::uint8_t kind = 0;  ///< The game's own.
};

struct ParticleState {
  Vec2 position;
  Fixed progress;     ///< Through its life, from 0 to just under 1.
  std::size_t slot;   ///< Its place in the pool, which it keeps for life.
  std::uint32_t key;  ///< For `Canvas::key`, with room for 16 shapes.
};

/// What the particles of one pool share.
struct ParticleStyle {
  Vec2 gravity{};
  /// If set, each particle changes only this often, and costs a panel nothing in between.
  Duration tick{};
};

namespace detail {
[[nodiscard]] ParticleState particle_at(const Particle& particle, Duration now,
                                        const ParticleStyle& style, std::size_t slot);
}

template <std::size_t Capacity>
class Particles {
 public:
  constexpr Particles() = default;
  constexpr explicit Particles(const ParticleStyle& style) : style_(style) {}

  /// Takes the place of the particle that ends first, even if that one is still alive.
  void emit(const Particle& particle) {
    Particle* first = particles_.data();
    for (Particle& other : particles_) {
      if (end_of(other) < end_of(*first)) first = &other;
    }
    *first = particle;
  }

  /// Calls `visit(particle, state)` for each one that is alive at `now`.
  template <class Visit>
  void each(Duration now, Visit&& visit) const {
    for (std::size_t slot = 0; slot < Capacity; ++slot) {
      const Particle& particle = particles_[slot];
      if (now < particle.born || now >= end_of(particle)) continue;
      visit(particle, detail::particle_at(particle, now, style_, slot));
    }
  }

  void clear() { particles_ = {}; }

 private:
  static_assert(Capacity > 0);
  static constexpr Duration end_of(const Particle& particle) {
    return particle.born + particle.life;
  }

  std::array<Particle, Capacity> particles_{};
  ParticleStyle style_;
};

}  // namespace kohaku
