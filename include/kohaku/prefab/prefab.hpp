// An entity and its children, described in a RON file of the game's assets:
//
//   Prefab(components: [Sprite(sheet: "coin"), Coin(value: 5)])
//
//   app.add(prefabs);
//   void drop_coin(Spawner spawner) { spawner.spawn(assets::coin, {40, 24}); }
//
// Components and fields go by their reflected names. The build checks them against the game.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/ecs/system.hpp>
#include <kohaku/prefab/detail/recipe.hpp>

namespace kohaku {

class App;

/// In a pack: the file's name, the count, then for each entity its depth, name and recipe.
struct Prefab {
  static constexpr std::uint32_t tag = asset_tag("PFAB");
  static constexpr std::size_t most_entities = 64;
  static constexpr std::size_t deepest = 8;  ///< Generations of children.

  std::string_view file;
  std::size_t entity_count = 0;  ///< The root and all its descendants.
  Bytes parts;

  [[nodiscard]] static bool check(Bytes data);
  [[nodiscard]] static Prefab read(Bytes data);
};

/// On every entity that a prefab made. It is how a hot reload finds them.
struct FromPrefab {
  Handle<Prefab> prefab;
  std::uint8_t part = 0;  ///< 0 for the root, then in the order of the file.
};
KOHAKU_REFLECT(FromPrefab, prefab, part);

namespace detail {

struct PrefabSource {
  static constexpr ServiceInfo service{"Spawner", true};

  explicit PrefabSource(const Pack& assets) : pack(&assets) {}

  const Pack* pack;
};

}  // namespace detail

/// A parameter of step systems. Like those of `Commands`, its entities appear when the system
/// returns.
class Spawner {
 public:
  /// For code that has the world itself.
  Spawner(World& world, const Pack& pack) : Spawner(Commands(world), pack) {}
  [[nodiscard]] static Spawner from_parameters(Commands commands,
                                               const detail::PrefabSource& source) {
    return {commands, *source.pack};
  }

  /// Returns the root, whose `Transform` is that of the file moved by `position`.
  Entity spawn(Handle<Prefab> prefab, Vec2 position = {}) const;

 private:
  Spawner(Commands commands, const Pack& pack) : commands_(commands), pack_(&pack) {}

  Commands commands_;
  const Pack* pack_;
};

/// The bundle that lets systems take a `Spawner`. It adds `parents` too.
void prefabs(App& app);

namespace detail {

struct PrefabPart {
  std::size_t depth;
  std::string_view name;
  std::string_view recipe;

  /// A braced list is evaluated from left to right.
  [[nodiscard]] static PrefabPart read(ByteReader& in) { return {in.u8(), in.text(), in.text()}; }
};

/// Makes `root` the prefab's root. The blueprint's `base` is not used.
bool furnish_prefab(Commands commands, const Pack& pack, Entity root, Handle<Prefab> prefab,
                    const Blueprint& blueprint, Link link, Mistake& mistake);

}  // namespace detail
}  // namespace kohaku
