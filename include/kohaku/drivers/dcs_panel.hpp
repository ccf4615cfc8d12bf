// Drives a panel whose controller speaks MIPI DCS, such as the ST7789 or ILI9341, over your SPI.
//
//   struct Spi final : DcsBus {
//     bool send(std::uint8_t command, Bytes data) override { ... }
//     void sleep(Duration time) override { delay(time.milliseconds()); }
//   } spi;
//   DcsPanel panel(spi, controllers::st7789);
//   Status status = panel.start();
//   if (status) status = engine.start(game, {.screen = panel.screen()});
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/display/renderer.hpp>
#include <kohaku/drivers/controllers.hpp>
#include <kohaku/drivers/detail/dcs_scroll.hpp>

namespace kohaku {

class DcsBus {
 public:
  /// Sends the command with the D/C line low, then any data with it high. It may return while the
  /// data is still going out; that stays untouched until `wait`, which follows every send.
  virtual bool send(std::uint8_t command, Bytes data) = 0;
  virtual bool wait() { return true; }
  /// Used only by `DcsPanel::start`.
  virtual void sleep(Duration time) = 0;

  /// For a module whose reset pin is wired: true holds it low.
  virtual void hold_in_reset(bool /*held*/) {}
  /// For one whose backlight is. It is lit once the first frame is in.
  virtual void switch_backlight(bool /*lit*/) {}

 protected:
  ~DcsBus() = default;
};

class DcsPanel final : public Panel {
 public:
  /// The bus must outlive it.
  constexpr DcsPanel(DcsBus& bus, const DcsController& controller)
      : bus_(bus), controller_(controller), turned_(controller) {
    if (!controller.can_scroll()) controller_.profile.scrolls = ScrollAxis::none;
  }

  /// Resets and wakes the controller, in about 0.3 s. It shows nothing until a whole frame is in.
  Status start();
  [[nodiscard]] Screen screen(Mounting mounting = {}) {
    return {this, controller_.profile, mounting};
  }

  bool take_mounting(Mounting mounting) override;
  void begin_frame() override { frame_failed_ = false; }
  bool send(const Rect& window, Bytes pixels) override;
  bool wait() override;
  void end_frame() override;
  bool scroll(const Scroll& wanted) override;

 private:
  bool command(std::uint8_t code, Bytes data = {});
  bool set_range(std::uint8_t code, int first, int count);
  bool send_address_mode();
  bool send_scroll();
  bool set_window(const Rect& window);
  bool send_widened(const Rect& window, Bytes pixels);

  DcsBus& bus_;
  DcsController controller_;
  DcsController turned_;
  detail::DcsScroll scroll_;
  bool mode_is_sent_ = false;
  bool sending_ = false;
  bool frame_failed_ = false;
  bool shown_ = false;
};

}  // namespace kohaku
