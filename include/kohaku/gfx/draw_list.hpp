// One frame, as a description. Two lists are compared to find the damage, and any part of one can
// be painted at any time.
//
// `Canvas` adds the usual shapes. A game may add its own: a plain value with `==` and
//
//   void paint(const Surface& surface) const;   // the same pixels, whatever part the surface holds
//   void cover(Damage& damage) const;           // optional: a tighter outline than its bounds
//   bool cover_changes(const Shape& before, Damage& damage) const;   // optional: just what differs
//
// Equal shapes must paint equal pixels. A shape that is added with an array of items takes that
// array as a last parameter of `paint` and `cover`, as `std::span<const Item>`, and names `Item`.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstddef>
#include <cstdint>
#include <kohaku/base/arena.hpp>
#include <kohaku/base/status.hpp>
#include <kohaku/gfx/damage.hpp>
#include <kohaku/gfx/surface.hpp>
#include <span>

namespace kohaku {

/// Where a shape stands in the frame.
struct Placement {
  Rect bounds;            ///< Nothing is painted outside.
  int layer = 0;          ///< Higher is on top; within a layer, later is on top.
  std::uint32_t key = 0;  ///< Pairs it with its former self. A poor key costs time, never pixels.
  bool opaque = false;    ///< It hides all of `bounds`.
};

namespace detail {

struct MeasuredParts;

struct Drawn;

struct ShapeType {
  void (*paint)(const Drawn&, const Surface&);
  bool (*equal)(const Drawn&, const Drawn&);
  void (*cover)(const Drawn&, Damage&);                                   ///< May be null.
  bool (*cover_changes)(const Drawn& now, const Drawn& before, Damage&);  ///< May be null.
};

/// Followed in the list by the shape, then its items.
struct alignas(8) Drawn {
  const ShapeType* type;
  std::uint32_t item_count : 31;
  std::uint32_t opaque : 1;
};

template <class Shape>
struct DrawnShape : Drawn {
  static_assert(std::is_trivially_copyable_v<Shape> && alignof(Shape) <= alignof(Drawn));
  static constexpr bool has_items = requires { typename Shape::Item; };

  Shape shape;

  static const DrawnShape& of(const Drawn& drawn) { return static_cast<const DrawnShape&>(drawn); }
  [[nodiscard]] auto items() const {
    return std::span(reinterpret_cast<const typename Shape::Item*>(this + 1), item_count);
  }

  static void paint(const Drawn& drawn, const Surface& surface) {
    if constexpr (has_items) {
      of(drawn).shape.paint(surface, of(drawn).items());
    } else {
      of(drawn).shape.paint(surface);
    }
  }
  static bool equal(const Drawn& a, const Drawn& b) {
    if (a.item_count != b.item_count || !(of(a).shape == of(b).shape)) return false;
    if constexpr (has_items) {
      for (std::size_t i = 0; i < a.item_count; ++i) {
        if (!(of(a).items()[i] == of(b).items()[i])) return false;
      }
    }
    return true;
  }
  static void cover(const Drawn& drawn, Damage& damage) {
    if constexpr (has_items) {
      of(drawn).shape.cover(damage, of(drawn).items());
    } else {
      of(drawn).shape.cover(damage);
    }
  }
  static bool cover_changes(const Drawn& now, const Drawn& before, Damage& damage) {
    return of(now).shape.cover_changes(of(before).shape, damage);
  }

  static constexpr ShapeType describe() {
    ShapeType described{paint, equal, nullptr, nullptr};
    if constexpr (requires { &Shape::cover; }) described.cover = cover;
    if constexpr (requires { &Shape::cover_changes; }) described.cover_changes = cover_changes;
    return described;
  }
};

template <class Shape>
inline constexpr ShapeType shape_type = DrawnShape<Shape>::describe();

/// Small, since every window looks at every entry.
struct DrawEntry {
  std::int16_t left;
  std::int16_t top;
  std::int16_t right;
  std::int16_t bottom;
  std::int32_t layer;
  std::uint32_t key;
  std::uint32_t offset;

  [[nodiscard]] Rect bounds() const { return Rect::between(left, top, right, bottom); }
};

}  // namespace detail

class DrawList {
 public:
  DrawList() = default;
  /// `memory` is aligned to eight bytes.
  explicit DrawList(std::span<std::byte> memory) : memory_(memory.first(memory.size() / 8 * 8)) {}

  void clear();

  template <class Shape>
  void add(const Placement& placement, const Shape& shape) {
    static_cast<void>(place(placement, shape, 0, 0));
  }

  /// The caller fills in the items. There are none if the shape is out of sight or does not fit.
  template <class Shape, class Item = typename Shape::Item>
  [[nodiscard]] std::span<Item> add(const Placement& placement, const Shape& shape,
                                    std::size_t item_count) {
    static_assert(std::is_trivially_copyable_v<Item> && alignof(Item) <= alignof(detail::Drawn));
    void* items = place(placement, shape, item_count, sizeof(Item));
    return {static_cast<Item*>(items), items == nullptr ? 0 : item_count};
  }

  /// Puts the layers in order. An error if anything did not fit.
  Status finish();

  /// Sets every pixel of the surface.
  void paint(const Surface& surface, Color background) const;

  /// Adds every pixel that can differ between the two frames. `scratch` is left as it was.
  Status compare(const DrawList& before, Damage& damage, Arena& scratch) const;

  [[nodiscard]] std::size_t size() const { return count_; }
  /// Also counts what did not fit.
  [[nodiscard]] std::size_t bytes_needed() const { return needed_; }

 private:
  friend struct detail::MeasuredParts;

  class Comparison;

  template <class Shape>
  void* place(const Placement& placement, const Shape& shape, std::size_t item_count,
              std::size_t item_size) {
    using Record = detail::DrawnShape<Shape>;
    void* room = allocate(placement, sizeof(Record) + item_count * item_size);
    if (room == nullptr) return nullptr;
    const detail::Drawn head{&detail::shape_type<Shape>,
                             static_cast<std::uint32_t>(item_count) & 0x7FFFFFFFU,
                             placement.opaque};
    return new (room) Record{head, shape} + 1;
  }
  void* allocate(const Placement& placement, std::size_t size);

  /// Shapes fill the memory from the front, and their entries from the back.
  [[nodiscard]] std::span<detail::DrawEntry> entries() const {
    return {reinterpret_cast<detail::DrawEntry*>(memory_.data() + memory_.size()) - count_, count_};
  }
  [[nodiscard]] const detail::Drawn& drawn(const detail::DrawEntry& entry) const {
    return *reinterpret_cast<const detail::Drawn*>(&memory_[entry.offset]);
  }

  std::span<std::byte> memory_;
  std::size_t front_ = 0;
  std::size_t count_ = 0;
  std::size_t needed_ = 0;
};

}  // namespace kohaku
