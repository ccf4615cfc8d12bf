#pragma once

#include <kohaku/app/app.hpp>

namespace kohaku::detail {

/// The game's view, which widgets are anchored to. It is the same on every panel.
class ViewBox {
 public:
  static constexpr ServiceInfo service{"ViewBox", true};

  explicit ViewBox(const Display& display) : display_(&display) {}

  /// A bundle.
  static void provide(App& app) { app.make_service<ViewBox>(app.display()); }

  [[nodiscard]] Box box() const { return {{}, {display_->view.width, display_->view.height}}; }

 private:
  const Display* display_;
};

}  // namespace kohaku::detail
