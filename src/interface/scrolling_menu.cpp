// Takes the widgets that a game describes, and keeps the texts of those that may be in sight.
#include <algorithm>

#include "../ui/menu_rows.hpp"
#include "../ui/menu_systems.hpp"
#include "row_text.hpp"
#include "scroll_layout.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace detail {
namespace {

constexpr Fixed highest_row = 16;  ///< In lines.

RowShape shape_of(const NewWidget& widget, const RowMeasures& measures, const Pack& pack) {
  const Font font = Font::from(pack, measures.font);
  const Fixed line = measures.line;
  // Whether the list scrolls is not known yet, so there must be room for its bar.
  const Box row{{}, {measures.width - line * scroll_bar_room, line}};
  const RowTexts texts(widget.kind, !widget.value.empty(), row, line);
  const Fixed size = text_size_of(widget.kind);
  const Fixed text = max(fitted_lines(font, widget.caption, texts.caption.size().x, line, size),
                         fitted_lines(font, widget.value, texts.value.size().x, line, size));
  const Fixed lines = min(lines_of(widget.kind) + max(text - size, 0), highest_row);
  return {widget.kind, static_cast<std::uint8_t>((lines * RowShape::parts_to_line).round())};
}

/// Where the next row of the list is kept, or null if it is too far down. Rows above the opening
/// are kept until there are enough below, since the list may turn out shorter than it was.
ShownRow* place_in_window(ScrollState& list) {
  if (list.window.push_back({})) return &list.window.back();
  ShownRow& oldest = list.window[list.oldest];
  if (oldest.bottom > list.scroll()) return nullptr;
  list.oldest = static_cast<std::uint8_t>((list.oldest + 1U) % ScrollState::window_rows);
  return &oldest;
}

void require_room(const ScrollState& list, const NewWidget& widget) {
  if (widget.caption.size() + widget.value.size() > longest_scrolling_menu_text) {
    panic(Status(Error::out_of_range, "a widget has room for ", longest_scrolling_menu_text,
                 " bytes of text; shorten '", widget.caption, widget.value, "'"));
  }
  if (list.rows.full()) {
    panic(Status(Error::out_of_range, "a scrolling menu holds ", list.rows.size(),
                 " widgets, and '", widget.caption,
                 "' is one more; move some to a state of their own"));
  }
  if (widget.kind == WidgetKind::placed_button && list.placed.full()) {
    panic(Status(Error::out_of_range, "a scrolling menu holds ", list.placed.size(),
                 " buttons outside its rows, and '", widget.caption, "' is one more"));
  }
}

class ScrollingRows final : public MenuRows {
 public:
  explicit ScrollingRows(App& app) : app_(&app) {}

  [[nodiscard]] std::uint8_t count() const override {
    return static_cast<std::uint8_t>(state().rows.size());
  }

  void add(const NewWidget& widget) const override {
    ScrollState& list = state();
    require_room(list, widget);
    RowShape shape{widget.kind, 0};
    const auto keep = [&](ShownRow& row, Fixed top, Fixed lines) {
      row = {count(),    widget.kind,  static_cast<std::uint8_t>(widget.caption.size()),
             {},         widget.level, top,
             top + lines};
      row.text.append(widget.caption, widget.value);
    };

    if (widget.kind == WidgetKind::placed_button) {
      static_cast<void>(list.placed.push_back({{}, widget.anchor, widget.box}));
      keep(list.placed.back().row, 0, 0);
    } else if (widget.kind == WidgetKind::heading && list.rows.size() == list.placed.size()) {
      keep(list.heading.emplace(), 0, shape_of(widget, list.measures, app_->pack()).lines());
    } else {
      shape = shape_of(widget, list.measures, app_->pack());
      if (ShownRow* row = place_in_window(list)) keep(*row, list.length, shape.lines());
      list.length += shape.lines();
    }
    static_cast<void>(list.rows.push_back(shape));
  }

  [[nodiscard]] bool has_focus() const override {
    return state().focused(0) || app_->world().resource<MenuInput>().is_typing;
  }

 private:
  [[nodiscard]] ScrollState& state() const { return app_->world().resource<ScrollState>(); }

  App* app_;
};

}  // namespace

MenuExtras* MenuExtras::of(App& app) {
  app.add(scrolling_menus);
  return app.services().find<MenuExtras>();
}

}  // namespace detail

void scrolling_menus(App& app) {
  const bool has_plain_menus = app.world().find_resource<detail::MenuState>() != nullptr;
  if (!has_plain_menus) {
    detail::menu_resources(app);
    app.on_step("steer_menu", detail::begin_menu).in_stage(Stage::early);
  }
  app.make_service<detail::MenuExtras>();
  auto* rows = app.arena().make<detail::ScrollingRows>(app);
  app.require_memory(rows != nullptr && app.services().provide<detail::MenuRows>(*rows), "menus");
  app.insert_resource(detail::ScrollState{});
  app.insert_resource(detail::MenuInput{});
  // "steer_menu" never has a widget now, but it still keeps each state's focus.
  app.on_step("read_menu_input", detail::read_menu_input)
      .in_stage(Stage::early)
      .after("steer_menu");
  app.on_step("steer_scrolling_menu", detail::steer_scrolling_menu)
      .in_stage(Stage::early)
      .after("read_menu_input");
  app.on_frame("draw_scrolling_menu", detail::draw_scrolling_menu);
}

}  // namespace kohaku
