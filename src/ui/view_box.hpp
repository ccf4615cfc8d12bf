#pragma once

#include <kohaku/app/app.hpp>

namespace kohaku::detail {

/// The game's view, which widgets are anchored to, and its step. They are the same on every panel.
class ViewBox {
 public:
  static constexpr ServiceInfo service{"ViewBox", true};

  explicit ViewBox(const App& app) : app_(&app) {}

  /// A bundle.
  static void provide(App& app) { app.make_service<ViewBox>(app); }

  [[nodiscard]] Box box() const {
    return {{}, {app_->display().view.width, app_->display().view.height}};
  }
  /// Widgets go by this, since the game's `Time` may stand still.
  [[nodiscard]] Duration step() const { return app_->pace().step; }

 private:
  const App* app_;
};

}  // namespace kohaku::detail
