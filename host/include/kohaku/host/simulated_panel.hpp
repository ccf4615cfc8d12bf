// A panel in memory that is as strict as a real one. It notes a fault for a window that is out of
// bounds or misaligned, for a buffer that is touched before its transfer ends, and for a scroll
// that its profile does not allow.
#pragma once

#include <functional>
#include <kohaku/display/panel.hpp>
#include <kohaku/host/picture.hpp>
#include <string>
#include <vector>

namespace kohaku::host {

class SimulatedPanel final : public Panel {
 public:
  using Listener = std::function<void(const Rect& window, Bytes pixels)>;
  using ScrollListener = std::function<void(const Scroll& wanted)>;

  /// Also after a change of size. The picture starts black, and not scrolled.
  void reset(const PanelProfile& profile);

  /// For `Screen::framebuffer`. Until the next `reset`, windows must come without pixels.
  [[nodiscard]] Surface share_memory();

  bool send(const Rect& window, Bytes pixels) override;
  bool wait() override;
  void begin_frame() override { windows_.clear(); }
  bool scroll(const Scroll& wanted) override;

  /// Is told of each window, with its bytes exactly as sent.
  void listen(Listener listener) { listeners_.push_back(std::move(listener)); }
  /// Is told of each scroll, also of one that changes nothing.
  void listen_to_scrolls(ScrollListener listener) {
    scroll_listeners_.push_back(std::move(listener));
  }

  [[nodiscard]] const PanelProfile& profile() const { return profile_; }
  /// What it shows, as it is wired.
  [[nodiscard]] Picture picture() const;
  /// The same without a copy, in the profile's format and this machine's byte order.
  [[nodiscard]] const Surface& surface() const { return surface_; }
  /// Those of the last frame, as they were sent.
  [[nodiscard]] const std::vector<Rect>& windows() const { return windows_; }
  /// Where those show, which differs while it is scrolled.
  [[nodiscard]] std::vector<Rect> shown_windows() const;
  /// The last scroll that it took.
  [[nodiscard]] const Scroll& scrolled() const { return scrolled_; }
  /// The first one; empty if there was none.
  [[nodiscard]] const std::string& fault() const { return fault_; }

 private:
  bool refuse(const Rect& window, const char* reason);
  bool refuse(const Scroll& wanted, const char* reason);
  void show(const Rect& window);

  PanelProfile profile_;
  std::vector<std::uint32_t> memory_;
  std::vector<std::uint32_t> glass_;  ///< Only of a panel that scrolls.
  Surface written_;                   ///< In `memory_`.
  Surface surface_;                   ///< In `glass_` if there is one, or else in `memory_`.
  Scroll scrolled_;
  std::vector<Rect> windows_;
  std::vector<Listener> listeners_;
  std::vector<ScrollListener> scroll_listeners_;
  Bytes in_flight_;
  std::vector<std::byte> as_sent_;
  std::string fault_;
  bool shared_ = false;
};

}  // namespace kohaku::host
