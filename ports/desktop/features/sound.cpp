// Takes the mixer's samples to the sound device, to --wav and to the report's hash.
#include "../file_feature.hpp"
#include "../sdl_sound.hpp"

namespace kohaku::desktop {
namespace {

constexpr std::size_t wav_header_size = 44;
constexpr std::size_t most_wav_samples = (UINT32_MAX - wav_header_size) / sizeof(StereoSample);

/// Written here, since libsndfile cannot write a WAV file to a pipe.
std::string wav_header(std::uint32_t rate, std::uint32_t data_size) {
  constexpr std::uint16_t pcm = 1;
  std::array<std::byte, wav_header_size> header{};
  ByteWriter out(header);
  out.bytes(bytes_of("RIFF"));
  out.u32(data_size + std::uint32_t{wav_header_size - 8});
  out.bytes(bytes_of("WAVEfmt "));
  out.u32(16);  // The size of the next six fields.
  out.u16(pcm);
  out.u16(2);  // Channels.
  out.u32(rate);
  out.u32(rate * std::uint32_t{sizeof(StereoSample)});
  out.u16(sizeof(StereoSample));
  out.u16(16);  // Bits.
  out.bytes(bytes_of("data"));
  out.u32(data_size);
  return std::string(text_of(header));
}

class SoundOutput final : public FileFeature, public Speaker {
 public:
  SoundOutput() : FileFeature("--wav", "The run's sound") {}

  void prepare(Run& run) override {
    FileFeature::prepare(run);
    hasher_ = &run.sound;
    run.session.play_on(*this);
  }

  using Speaker::started;
  void started(Run& run) override {
    const Mixer* mixer = find_mixer(run.engine);
    if (mixer == nullptr || run.options.headless) return;
    const auto& board = run.options.board;
    if (board && board->spec().sound.kind == board::Sound::Kind::none) return;
    try {
      device_.emplace(mixer->rate());
    } catch (const host::Failure& failure) {
      run.warn(std::string("playing without sound: ") + failure.what());
    }
  }

  void after_frame(Run& /*run*/, Duration /*now*/) override {
    if (device_) device_->play(for_device_);
    for_device_.clear();
  }

  void finish(Run& run) override {
    device_.reset();
    FileFeature::finish(run);
  }

 private:
  void play(std::span<const StereoSample> samples) override {
    hash_samples(*hasher_, samples);
    if (device_) for_device_.insert(for_device_.end(), samples.begin(), samples.end());
    if (wanted() && for_file_.size() <= most_wav_samples) {
      for_file_.insert(for_file_.end(), samples.begin(), samples.end());
    }
  }

  void write_end(Run& run) override {
    const Mixer* mixer = find_mixer(run.engine);
    const std::uint32_t rate = mixer != nullptr ? mixer->rate() : Mixer::rates.front();
    const Duration length = run.engine.app().pace().step * run.engine.counts().steps;
    const auto count = static_cast<std::size_t>(length / (1_s / rate));
    if (count > most_wav_samples) {
      throw host::Failure("the run is too long for --wav: a WAV file holds at most 4 GiB");
    }
    for_file_.resize(count);  // A game without sound gives silence.
    const Bytes data = std::as_bytes(std::span(for_file_));
    file().write(wav_header(rate, static_cast<std::uint32_t>(data.size())));
    file().write(text_of(data));
  }

  Hasher* hasher_ = nullptr;
  std::optional<SoundDevice> device_;
  std::vector<StereoSample> for_device_;
  std::vector<StereoSample> for_file_;
};

}  // namespace

std::unique_ptr<Feature> make_sound() { return std::make_unique<SoundOutput>(); }

}  // namespace kohaku::desktop
