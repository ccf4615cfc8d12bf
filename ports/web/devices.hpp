// The page's canvas, sound, storage and downloads, as the engine's interfaces.
#pragma once

#include <kohaku/audio/mixer.hpp>
#include <kohaku/display/panel.hpp>
#include <kohaku/replay/stream.hpp>
#include <kohaku/save/store.hpp>

#include "page.hpp"

namespace kohaku::web {

/// Takes windows of XRGB8888, of at most `band_pixels`.
class PagePanel final : public Panel {
 public:
  explicit PagePanel(std::size_t band_pixels);
  bool send(const Rect& window, Bytes pixels) override;

 private:
  std::uint32_t* rgba_;
};

/// Stands in for a board's panel, and passes its bytes on as they are.
class BusPanel final : public Panel {
 public:
  bool send(const Rect& window, Bytes pixels) override;
  bool scroll(const Scroll& wanted) override;
};

class PageSpeaker final : public Speaker {
 public:
  [[nodiscard]] std::uint64_t hash() const { return hasher_.value(); }

 private:
  void play(std::span<const StereoSample> samples) override;

  Hasher hasher_;
};

class PageStore final : public SaveStore {
 public:
  Status read(std::optional<Bytes>& save) override;
  Status write(Bytes save) override;
  Status set_aside(const Status& damage) override;
  void warn(const Status& trouble) override;
};

/// Hands its bytes to one of the functions of page.hpp.
template <void (*Take)(const page::Block&)>
class PageSink final : public ByteSink {
 public:
  bool write(Bytes bytes) override {
    Take(bytes);
    return true;
  }
};

}  // namespace kohaku::web
