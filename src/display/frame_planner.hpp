// From two draw lists to the windows that turn one picture into the other.
#pragma once

#include <kohaku/gfx/draw_list.hpp>

#include "../gfx/compare.hpp"
#include "plan.hpp"

namespace kohaku::detail {

struct Plan {
  std::span<Patch> windows{};  ///< In canvas pixels. They last until the planner's next call.
  bool identical = false;      ///< The list from before can stand for the new one.
  Point motion{};              ///< Of most of the picture, if that was asked for.
};

class FramePlanner {
 public:
  /// `cells` has `Damage::words_for(canvas)` items. With too little `scratch`, windows are looser.
  FramePlanner(const DrawList& now, const DrawList& before, Size canvas, WindowCosts costs,
               std::span<std::uint32_t> cells, Arena& scratch)
      : now_(now),
        before_(before),
        canvas_(Rect::of(canvas)),
        costs_(costs),
        cells_(cells),
        scratch_(scratch) {}

  [[nodiscard]] Plan in_place(bool finds_motion);
  /// For a panel that has moved the part `region` of its picture, along one axis.
  [[nodiscard]] Plan scrolled(const Rect& region, Point moved);
  [[nodiscard]] Plan everything();

  /// In pixels.
  [[nodiscard]] int cost_of(const Plan& plan) const;
  [[nodiscard]] const DrawList& now() const { return now_; }
  [[nodiscard]] const DrawList& before() const { return before_; }

 private:
  Damage no_damage();
  Compared add_changes(const Comparing& how, Damage& damage);
  std::span<Patch> windows_for(const Damage& damage);

  const DrawList& now_;
  const DrawList& before_;
  Rect canvas_;
  WindowCosts costs_;
  std::span<std::uint32_t> cells_;
  Arena& scratch_;
  std::size_t mark_ = scratch_.used();
  Patch whole_ = Patch::of(canvas_);
};

}  // namespace kohaku::detail
