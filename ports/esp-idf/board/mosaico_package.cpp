#include <algorithm>

#include "check.hpp"
#include "mosaico.hpp"
#include "package.hpp"

namespace kohaku::esp::detail {
namespace {

class LcdTouch final : public board::Touchscreen {
 public:
  LcdTouch(esp_lcd_touch_handle_t handle, Size panel) : handle_(handle), panel_(panel) {}

  // A read that fails now and then must not lift the finger, which would make a tap.
  std::optional<Point> read() override {
    esp_lcd_touch_point_data_t point{};
    std::uint8_t count = 0;
    const bool answered = esp_lcd_touch_read_data(handle_) == ESP_OK &&
                          esp_lcd_touch_get_data(handle_, &point, &count, 1) == ESP_OK;
    failures_ = answered ? 0 : std::min(failures_ + 1, failures_to_lift);
    if (answered || failures_ == failures_to_lift) finger_.reset();
    if (answered && count > 0) {
      finger_ = Point{std::min<int>(point.x, panel_.width - 1),
                      std::min<int>(point.y, panel_.height - 1)};
    }
    return finger_;
  }

 private:
  static constexpr int failures_to_lift = 8;

  esp_lcd_touch_handle_t handle_;
  Size panel_;
  std::optional<Point> finger_;
  int failures_ = 0;
};

class Mosaico final : public Package {
 public:
  Status open_panel() override {
    Lcd lcd;
    const Status status = check(mosaico::open_lcd(lcd), "start the panel");
    return status ? panel_.open(lcd) : status;
  }

  Panel& panel() override { return panel_; }

  board::Touchscreen* open_touch(Size panel) override {
    esp_lcd_touch_handle_t handle = mosaico::open_touch();
    return handle != nullptr ? &touch_.emplace(handle, panel) : nullptr;
  }

  SoundDevice& speaker() override { return codec_; }

 private:
  LcdPanel panel_;
  std::optional<LcdTouch> touch_;
  mosaico::Codec codec_;
};

}  // namespace

Package& mosaico_package() {
  static Mosaico package;
  return package;
}

}  // namespace kohaku::esp::detail
