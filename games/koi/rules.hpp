// The systems that make the fish live, in the order in which they run. Each has its own file.
#pragma once

#include "pond.hpp"

namespace koi {

void stock_pond(const Settings& settings, Random& random, Commands commands);

void feed_by_keys(const Input& input, World& world);
void scatter_food(Reader<Tap> taps, World& world);
void choose_food(Query<Koi, const Transform> fish, Query<const Pellet, const Transform> food,
                 Random& random);
void rest(Query<Koi, Body, Intent, const Transform> fish, Random& random);
void cruise(Query<const Koi, Route, Intent, const Transform> fish);
void chase_food(Query<Koi, Intent, const Transform> fish,
                Query<const Transform, With<Pellet>> food);
void give_room(Query<const Koi, Body, Intent, const Transform> fish, Scratch& scratch);
void swim(Query<const Koi, const Intent, Body, Transform> fish);
void eat(Query<Koi, Intent, Transform> fish, Query<const Transform, With<Pellet>> food,
         Commands commands);
void claim_food(Query<Koi, const Body, const Transform> fish, Query<Pellet, const Transform> food,
                const Settings& settings, Scratch& scratch, Random& random, Writer<Bite> bites);

/// The water in which a fish is well clear of the edge.
inline constexpr Box resting_water = pond.grown(-72);
[[nodiscard]] int steps_until_next_rest(Random& random);

inline constexpr Fixed bite_radius = 11;
inline constexpr Fixed fastest_chase = 150;

}  // namespace koi
