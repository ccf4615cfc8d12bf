// A panel in memory that is as strict as a real one. It notes a fault for a window that is out of
// bounds or misaligned, and for a buffer that is touched before its transfer ends.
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

  /// Also after a change of size. The picture starts black.
  void reset(const PanelProfile& profile);

  /// For `Screen::framebuffer`. Until the next `reset`, windows must come without pixels.
  [[nodiscard]] Surface share_memory();

  bool send(const Rect& window, Bytes pixels) override;
  bool wait() override;
  void begin_frame() override { windows_.clear(); }

  /// Is told of each window, with its bytes exactly as sent.
  void listen(Listener listener) { listeners_.push_back(std::move(listener)); }

  [[nodiscard]] const PanelProfile& profile() const { return profile_; }
  /// What it shows, as it is wired.
  [[nodiscard]] Picture picture() const;
  /// The same without a copy, in the profile's format and this machine's byte order.
  [[nodiscard]] const Surface& surface() const { return surface_; }
  /// Those of the last frame.
  [[nodiscard]] const std::vector<Rect>& windows() const { return windows_; }
  /// The first one; empty if there was none.
  [[nodiscard]] const std::string& fault() const { return fault_; }

 private:
  bool refuse(const Rect& window, const char* reason);

  PanelProfile profile_;
  std::vector<std::uint32_t> memory_;
  Surface surface_;
  std::vector<Rect> windows_;
  std::vector<Listener> listeners_;
  Bytes in_flight_;
  std::vector<std::byte> as_sent_;
  std::string fault_;
  bool shared_ = false;
};

}  // namespace kohaku::host
