#include <kohaku/effects/particles.hpp>

namespace kohaku {

ParticleState detail::particle_at(const Particle& particle, Duration now,
                                  const ParticleStyle& style, std::size_t slot) {
  constexpr std::size_t shapes_each = 16;
  Duration age = now - particle.born;
  if (style.tick > Duration()) age -= age % style.tick;
  Vec2 mean_velocity = particle.velocity;
  if (style.gravity != Vec2()) mean_velocity += style.gravity * age / 2;
  return {mean_velocity == Vec2() ? particle.position : particle.position + mean_velocity * age,
          progress(age, particle.life), slot, static_cast<std::uint32_t>(slot * shapes_each)};
}

}  // namespace kohaku
