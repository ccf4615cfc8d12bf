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
#include <kohaku/gfx/detail/patch.hpp>
#include <kohaku/gfx/detail/same_bytes.hpp>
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

struct Drawn;

/// The engine's own shapes derive from this, and have more members:
///
///   bool suits_swapped() const;   // it is quick on pixels in the panel's byte order
///   bool cover_changes(const Shape& before, Point moved, Damage& damage) const;
///   Point place() const;          // optional: a point that moves with it, to notice scrolling by
///   bool hides(const Rect& area) const;   // optional: although it is not opaque all over
///
/// That `cover_changes` marks where the shape differs from `before` once that is moved, within the
/// clip, which both cover. It is false if it cannot tell. Any arrays of items come last.
struct EngineShape {
  bool operator==(const EngineShape&) const = default;
};

struct ShapeType {
  void (*paint)(const Drawn&, const Surface&);
  bool (*equal)(const Drawn&, const Drawn&);
  // The rest may be null.
  void (*cover)(const Drawn&, Damage&);
  bool (*cover_changes)(const Drawn& now, const Drawn& before, Point moved, Damage&);
  Point (*place)(const Drawn&);
  bool (*hides)(const Drawn&, const Rect&);
  bool needs_same_bounds;  ///< For `cover_changes`, as a game's own shapes are promised.
};

/// Followed in the list by the shape, then its items.
struct alignas(8) Drawn {
  static constexpr std::uint32_t opaque = 1;
  static constexpr std::uint32_t suits_swapped = 2;
  static constexpr unsigned flag_bits = 2;

  const ShapeType* type;
  std::uint32_t count_and_flags;

  [[nodiscard]] std::uint32_t item_count() const { return count_and_flags >> flag_bits; }
  [[nodiscard]] bool has(std::uint32_t flag) const { return (count_and_flags & flag) != 0; }
};

template <class Shape>
struct DrawnShape : Drawn {
  static_assert(std::is_trivially_copyable_v<Shape> && alignof(Shape) <= alignof(Drawn));
  static constexpr bool has_items = requires { typename Shape::Item; };
  static constexpr bool is_engines = std::is_base_of_v<EngineShape, Shape>;

  Shape shape;

  static const DrawnShape& of(const Drawn& drawn) { return static_cast<const DrawnShape&>(drawn); }
  [[nodiscard]] auto items() const {
    return std::span(reinterpret_cast<const typename Shape::Item*>(this + 1), item_count());
  }

  static void paint(const Drawn& drawn, const Surface& surface) {
    if constexpr (has_items) {
      of(drawn).shape.paint(surface, of(drawn).items());
    } else {
      of(drawn).shape.paint(surface);
    }
  }
  static bool equal(const Drawn& a, const Drawn& b) {
    if (!(of(a).shape == of(b).shape)) return false;
    if constexpr (has_items) {
      if (a.item_count() != b.item_count()) return false;
      std::size_t i = 0;
      if constexpr (std::is_integral_v<typename Shape::Item>) {
        const std::size_t words = of(a).items().size_bytes() / sizeof(AnyWord);
        if (!same_words(of(a).items().data(), of(b).items().data(), words)) return false;
        i = words * sizeof(AnyWord) / sizeof(typename Shape::Item);
      }
      for (; i < a.item_count(); ++i) {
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
  static bool cover_changes(const Drawn& now, const Drawn& before, Point moved, Damage& damage) {
    if constexpr (!is_engines) {
      return moved == Point() && of(now).shape.cover_changes(of(before).shape, damage);
    } else if constexpr (has_items) {
      return of(now).shape.cover_changes(of(before).shape, moved, damage, of(now).items(),
                                         of(before).items());
    } else {
      return of(now).shape.cover_changes(of(before).shape, moved, damage);
    }
  }
  static Point place(const Drawn& drawn) { return of(drawn).shape.place(); }
  static bool hides(const Drawn& drawn, const Rect& area) { return of(drawn).shape.hides(area); }

  static constexpr ShapeType describe() {
    ShapeType described{paint, equal, nullptr, nullptr, nullptr, nullptr, !is_engines};
    if constexpr (requires { &Shape::cover; }) described.cover = cover;
    if constexpr (requires { &Shape::cover_changes; }) described.cover_changes = cover_changes;
    if constexpr (is_engines) {
      if constexpr (requires { &Shape::place; }) described.place = place;
      if constexpr (requires { &Shape::hides; }) described.hides = hides;
    }
    return described;
  }
};

template <class Shape>
inline constexpr ShapeType shape_type = DrawnShape<Shape>::describe();

/// Small, since windows look at many entries.
struct DrawEntry {
  Patch bounds;
  std::int32_t layer;
  std::uint32_t key;
  std::uint32_t depth;  ///< How far before the end of the list's memory its shape starts.
};

}  // namespace detail

class DrawList {
 public:
  DrawList() = default;
  /// `memory` is aligned to eight bytes.
  explicit DrawList(std::span<std::byte> memory) : memory_(memory.first(memory.size() / 8 * 8)) {}

  void clear() { *this = DrawList(memory_); }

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

  // For the engine. Entries fill the memory from the front, and their shapes from the back.

  [[nodiscard]] std::span<detail::DrawEntry> entries() const {
    return {reinterpret_cast<detail::DrawEntry*>(memory_.data()), count_};
  }
  [[nodiscard]] const detail::Drawn& drawn(const detail::DrawEntry& entry) const {
    return *reinterpret_cast<const detail::Drawn*>(memory_.data() + memory_.size() - entry.depth);
  }
  /// Any other shape may equal its former self, and yet point to other memory.
  [[nodiscard]] bool has_only_engine_shapes() const { return has_only_engines_; }
  /// The same frame in other memory, which has room for it.
  [[nodiscard]] DrawList copied_to(std::span<std::byte> memory) const;

  /// Adds an entry whose bounds are not empty, and returns the place for `size` bytes of its shape,
  /// a multiple of eight. Null if they do not fit.
  [[nodiscard, gnu::always_inline]] void* allocate(detail::Patch bounds, int layer,
                                                   std::uint32_t key, std::size_t size) {
    needed_ += size + sizeof(detail::DrawEntry);
    if (needed_ > memory_.size()) return nullptr;
    if (layer < top_layer_) is_sorted_ = false;
    top_layer_ = layer;
    depth_ += size;
    new (memory_.data() + count_++ * sizeof(detail::DrawEntry))
        detail::DrawEntry{bounds, layer, key, static_cast<std::uint32_t>(depth_)};
    return memory_.data() + memory_.size() - depth_;
  }

  /// Puts a shape in such a place, and returns where its items go.
  template <class Shape>
  [[gnu::always_inline]] static void* store(void* room, const Shape& shape, bool opaque,
                                            std::size_t item_count = 0) {
    using detail::Drawn;
    using Record = detail::DrawnShape<Shape>;
    auto bits = static_cast<std::uint32_t>(item_count) << Drawn::flag_bits;
    if (opaque) bits |= Drawn::opaque;
    if constexpr (Record::is_engines) {
      if (shape.suits_swapped()) bits |= Drawn::suits_swapped;
    }
    return new (room) Record{{&detail::shape_type<Shape>, bits}, shape} + 1;
  }

 private:
  template <class Shape>
  void* place(const Placement& placement, const Shape& shape, std::size_t item_count,
              std::size_t item_size) {
    if constexpr (!detail::DrawnShape<Shape>::is_engines) has_only_engines_ = false;
    void* room = allocate(placement, sizeof(detail::DrawnShape<Shape>) + item_count * item_size);
    return room == nullptr ? nullptr : store(room, shape, placement.opaque, item_count);
  }
  void* allocate(const Placement& placement, std::size_t size);

  std::span<std::byte> memory_;
  std::size_t depth_ = 0;
  std::size_t count_ = 0;
  std::size_t needed_ = 0;
  int top_layer_ = INT32_MIN;
  bool is_sorted_ = true;
  bool has_only_engines_ = true;
};

}  // namespace kohaku
