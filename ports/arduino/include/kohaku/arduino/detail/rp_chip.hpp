// The RP2040 and RP2350 under arduino-pico, which has the Pico SDK's functions too.
#pragma once

#include <Arduino.h>
#include <hardware/clocks.h>
#include <hardware/dma.h>
#include <hardware/gpio.h>
#include <hardware/i2c.h>
#include <hardware/spi.h>

#include <cstdlib>
#include <kohaku/arduino/detail/any_chip.hpp>
#include <kohaku/arduino/detail/rp_flash.hpp>
#include <kohaku/arduino/detail/rp_i2s_sound.hpp>
#include <kohaku/arduino/detail/rp_pwm_sound.hpp>

namespace kohaku::detail::ino {

class Chip final : public AnyChip {
 public:
  /// At any speed but the SDK's own, the core leaves SPI with a clock of 48 MHz, and so with a rate
  /// of 24 MHz at most. The UARTs share that clock, so it is changed before one is opened.
  static void open(const board::Spec& spec) {
    if (spec.panel.sck == board::no_pin || spec.panel.hertz <= clock_get_hz(clk_peri) / 2) return;
    const std::uint32_t hertz = clock_get_hz(clk_sys);
    clock_configure(clk_peri, 0, CLOCKS_CLK_PERI_CTRL_AUXSRC_VALUE_CLK_SYS, hertz, hertz);
  }

  static std::byte* allocate(std::size_t bytes) {
    return static_cast<std::byte*>(std::malloc(bytes));
  }

  static Stream& open_uart(const board::SerialWiring& wiring) {
    SerialUART& uart = (wiring.tx + 4) / 8 % 2 == 0 ? Serial1 : Serial2;
    uart.setTX(number_of(wiring.tx));
    uart.setRX(number_of(wiring.rx));  // `no_pin` becomes the core's own number for none.
    uart.setFIFOSize(256);             // A peer would fill the usual 32 bytes within a frame.
    uart.begin(wiring.baud);
    return uart;
  }

  board::SoundOutput* sound(const board::Sound& wiring) {
    if (wiring.kind == board::Sound::Kind::pwm) return &pwm_.emplace(wiring);
    if (wiring.kind != board::Sound::Kind::i2s) return nullptr;
    flash_.mute_while_erasing(wiring.pin);
    return &i2s_.emplace(wiring);
  }

  SaveStore* saves(std::string_view game) {
    if (RpFlash::is_free()) return &store_.emplace(flash_, *this, game);
    log("the sketch leaves no room in flash for saves; choose a larger Flash Size, or a smaller "
        "FS");
    return nullptr;
  }

  void frame_ended() override {
    if (pwm_) pwm_->clear_played();
  }

  Status open_spi(const board::PanelWiring& wiring) override {
    const int unit = wiring.sck / 8 % 2;
    if (wiring.sck % 4 != 2 || wiring.mosi % 4 != 3 || wiring.mosi / 8 % 2 != unit) {
      return Status(Error::bad_display, "pins ", wiring.sck, " and ", wiring.mosi,
                    " are not the SCK and TX of one of this chip's SPI units");
    }
    const int channel = dma_claim_unused_channel(false);
    if (channel < 0) return Status(Error::device_failed, "no DMA channel is free for the panel");
    channel_ = static_cast<unsigned>(channel);
    spi_ = unit == 0 ? spi0 : spi1;

    const unsigned mode = wiring.controller.spi_mode;
    spi_init(spi_, wiring.hertz);
    spi_set_format(spi_, 8, (mode & 2U) != 0 ? SPI_CPOL_1 : SPI_CPOL_0,
                   (mode & 1U) != 0 ? SPI_CPHA_1 : SPI_CPHA_0, SPI_MSB_FIRST);
    gpio_set_function(number_of(wiring.sck), GPIO_FUNC_SPI);
    gpio_set_function(number_of(wiring.mosi), GPIO_FUNC_SPI);

    dma_channel_config config = dma_channel_get_default_config(channel_);
    channel_config_set_transfer_data_size(&config, DMA_SIZE_8);
    channel_config_set_dreq(&config, spi_get_dreq(spi_, true));
    dma_channel_configure(channel_, &config, &spi_get_hw(spi_)->dr, nullptr, 0, false);
    return {};
  }

  bool start_spi(Bytes bytes) override {
    dma_channel_transfer_from_buffer_now(channel_, bytes.data(),
                                         static_cast<std::uint32_t>(bytes.size()));
    return true;
  }

  // When the DMA ends, up to eight bytes are still in the SPI's queue.
  bool finish_spi() override {
    dma_channel_wait_for_finish_blocking(channel_);
    while (spi_is_busy(spi_)) {
    }
    return true;
  }

  // Wire would wait for each byte, which takes a millisecond at a PicoCalc's rate. The unit's own
  // queues hold a whole transfer.
  bool open_i2c(board::Pin sda, board::Pin scl, std::uint32_t hertz) override {
    i2c_ = sda / 2 % 2 == 0 ? i2c0 : i2c1;
    i2c_init(i2c_, hertz);
    for (const board::Pin pin : {sda, scl}) {
      gpio_set_function(number_of(pin), GPIO_FUNC_I2C);
      gpio_pull_up(number_of(pin));
    }
    return true;
  }

  void write_i2c(std::uint8_t address, Bytes bytes) override {
    i2c_hw_t& unit = address_i2c(address);
    for (std::size_t at = 0; at < bytes.size(); ++at) {
      unit.data_cmd = std::to_integer<std::uint32_t>(bytes[at]) | stop_if(at + 1 == bytes.size());
    }
  }

  void request_i2c(std::uint8_t address, std::size_t count) override {
    i2c_hw_t& unit = address_i2c(address);
    while (i2c_get_read_available(i2c_) != 0) i2c_read_byte_raw(i2c_);
    for (std::size_t at = 0; at < count; ++at) {
      unit.data_cmd = I2C_IC_DATA_CMD_CMD_BITS | stop_if(at + 1 == count);
    }
  }

  bool take_i2c(std::span<std::byte> room) override {
    if (i2c_get_read_available(i2c_) < room.size()) return false;
    for (std::byte& value : room) value = std::byte{i2c_read_byte_raw(i2c_)};
    return true;
  }

  std::uint64_t make_seed() override { return rp2040.hwrand32(); }
  void restart() override { rp2040.reboot(); }

 private:
  static std::uint32_t stop_if(bool last) { return last ? I2C_IC_DATA_CMD_STOP_BITS : 0; }

  i2c_hw_t& address_i2c(std::uint8_t address) {
    i2c_hw_t& unit = *i2c_get_hw(i2c_);
    if (unit.tar != address) {
      unit.enable = 0;
      unit.tar = address;
      unit.enable = 1;
    }
    // After a transfer that nobody answered, the unit takes no other until this is read.
    [[maybe_unused]] const std::uint32_t cleared = unit.clr_tx_abrt;
    return unit;
  }

  spi_inst_t* spi_ = nullptr;
  unsigned channel_ = 0;
  i2c_inst_t* i2c_ = nullptr;
  std::optional<RpPwmSound> pwm_;
  std::optional<RpI2sSound> i2s_;
  RpFlash flash_;
  std::optional<board::FlashStore> store_;
};

}  // namespace kohaku::detail::ino
