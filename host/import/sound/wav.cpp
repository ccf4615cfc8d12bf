// Finds the chunks of a WAV file as players do, whatever their order and stated sizes. libsndfile
// is stricter, so it gets the samples behind a clean header.
#include <algorithm>
#include <kohaku/base/bytes.hpp>

#include "bake/raw.hpp"
#include "import/sound/formats.hpp"

namespace kohaku::bake::sound {
namespace {

constexpr std::size_t riff_header_size = 12;
constexpr std::size_t chunk_header_size = 8;
constexpr std::size_t absent = std::string_view::npos;

// The codings that need more than passing on.
constexpr std::uint16_t pcm = 1;
constexpr std::uint16_t floats = 3;
constexpr std::uint16_t mp2 = 0x50;
constexpr std::uint16_t mp3 = 0x55;
constexpr std::uint16_t extensible = 0xFFFE;

/// The start of the "fmt " chunk.
struct Format {
  std::uint16_t coding;
  std::uint16_t channels;
  std::uint32_t rate;
  std::uint32_t bytes_a_second;
  std::uint16_t block_size;
  std::uint16_t bits;
};

/// The offset of each chunk's header.
struct Chunks {
  std::size_t format = absent;
  std::size_t data = absent;
  std::size_t sampler = absent;
};

std::uint32_t number_at(std::string_view bytes, std::size_t offset) {
  return ByteReader(bytes_of(part(bytes, offset))).u32();
}

std::uint32_t size_of_chunk(std::string_view bytes, std::size_t chunk) {
  return number_at(bytes, chunk + 4);
}

bool has_name(std::string_view bytes, std::size_t chunk) {
  const auto is_printable = [](char letter) { return letter >= ' ' && letter <= '~'; };
  return chunk + chunk_header_size <= bytes.size() &&
         std::ranges::all_of(bytes.substr(chunk, 4), is_printable);
}

bool is_whole_chunk(std::string_view bytes, std::size_t chunk) {
  return has_name(bytes, chunk) &&
         size_of_chunk(bytes, chunk) <= bytes.size() - chunk - chunk_header_size;
}

/// A chunk of odd size should be followed by one more byte, but some writers leave that out.
std::size_t after_chunk(std::string_view bytes, std::size_t chunk) {
  const std::size_t size = size_of_chunk(bytes, chunk);
  const std::size_t end = chunk + chunk_header_size + size;
  return size % 2 == 0 || is_whole_chunk(bytes, end) ? end : end + 1;
}

Chunks find_chunks(std::string_view bytes) {
  Chunks chunks;
  for (std::size_t at = riff_header_size; has_name(bytes, at); at = after_chunk(bytes, at)) {
    const std::string_view name = bytes.substr(at, 4);
    if (name == "fmt ") chunks.format = std::min(chunks.format, at);
    if (name == "data") chunks.data = std::min(chunks.data, at);
    if (name == "smpl") chunks.sampler = at;
  }
  // One wrong size hides all the chunks after it.
  if (chunks.format == absent) chunks.format = bytes.find("fmt ");
  if (chunks.data == absent) chunks.data = bytes.find("data", chunks.format);
  return chunks;
}

std::string_view samples_in(std::string_view bytes, std::size_t chunk, Remarks& remarks) {
  const std::size_t start = chunk + chunk_header_size;
  const std::string_view rest = part(bytes, start);
  const std::size_t size = size_of_chunk(bytes, chunk);
  // A writer that cannot go back to the header leaves 0 there, or about 2 or 4 GiB.
  constexpr std::size_t least_placeholder = 0x7FFF0000;
  if (size >= least_placeholder || (size == 0 && !is_whole_chunk(bytes, start))) return rest;
  remarks.cut = size > rest.size();

  constexpr std::size_t longest_padding = 1024;
  const std::size_t next = after_chunk(bytes, chunk);
  const std::string_view after = after_id3_tags(part(bytes, next));
  if (!is_whole_chunk(bytes, next) && after.size() > longest_padding &&
      after.find_first_not_of('\0') != absent) {
    remarks.warnings.push_back("the " + std::to_string(after.size()) +
                               " bytes after its stated length are left out");
  }
  return rest.substr(0, size);
}

void read_loop(std::string_view bytes, std::size_t chunk, Remarks& remarks) {
  const std::string_view sampler =
      part(bytes, chunk + chunk_header_size, size_of_chunk(bytes, chunk));
  constexpr std::size_t count_offset = 28;
  constexpr std::size_t first_loop_offset = 36;
  const std::uint32_t count = number_at(sampler, count_offset);
  ByteReader in(bytes_of(part(sampler, first_loop_offset)));
  in.u32();  // Its id.
  const bool forwards = in.u32() == 0;
  const std::uint64_t first = in.u32();
  const std::uint64_t last = in.u32();
  if (count == 0 || !in.ok() || last == 0) return;
  remarks.loop = {first, last + 1};
  if (!forwards)
    remarks.warnings.emplace_back("its loop runs backwards or to and fro, but is played forwards");
  if (count > 1)
    remarks.warnings.push_back("only the first of its " + std::to_string(count) + " loops is used");
}

/// For `Block::speakers`. Each bit of the mask stands for a speaker.
std::string speakers_in(std::uint32_t mask, std::size_t channels) {
  std::string speakers;
  for (const char place : std::string_view("LRCBlrLRClrClCrlCr")) {
    if ((mask & 1U) != 0) speakers += place;
    mask >>= 1U;
  }
  return speakers.size() == channels ? speakers : "";
}

/// Players go by the channels and the bits, so the fields that follow from those are often wrong.
void mend_sizes(Format& format) {
  if (format.bits == 0)
    format.bits = static_cast<std::uint16_t>(format.block_size / format.channels * 8);
  // libsndfile knows what old editors meant by 24 bits in four bytes.
  if (format.bits != 24 || format.block_size != format.channels * 4) {
    format.bits = static_cast<std::uint16_t>(rounded_up(format.bits, 8));
    format.block_size = static_cast<std::uint16_t>(format.channels * (format.bits / 8));
  }
  format.bytes_a_second = format.rate * format.block_size;
}

std::string clean_header(const Format& format, std::string_view extension, std::size_t data_size) {
  std::string header = "RIFF....WAVEfmt ";
  append_raw(header, static_cast<std::uint32_t>(sizeof format + rounded_up(extension.size(), 2)));
  append_raw(header, format);
  header += extension;
  pad_to(header, 2);
  header += "data";
  append_raw(header, static_cast<std::uint32_t>(data_size));
  ByteWriter(std::as_writable_bytes(std::span(header)).subspan(4))
      .u32(static_cast<std::uint32_t>(header.size() - chunk_header_size + data_size));
  return header;
}

}  // namespace

Remarks decode_wav(const Source& file, std::string_view bytes, const Listener& listener) {
  const Chunks chunks = find_chunks(bytes);
  if (chunks.format == absent) file.fail("the WAV file is cut or damaged: it has no 'fmt ' chunk");
  if (chunks.data == absent) file.fail("the WAV file is cut or damaged: it has no 'data' chunk");

  constexpr std::size_t size_without_bits = 14;
  constexpr std::size_t longest_format = 1024;
  const std::size_t format_size = size_of_chunk(bytes, chunks.format);
  const std::string_view fields = part(bytes, chunks.format + chunk_header_size);
  ByteReader in(bytes_of(fields));
  Format format{in.u16(), in.u16(), in.u32(), in.u32(), in.u16(), in.u16()};
  if (format_size == size_without_bits) format.bits = 0;
  if (format.channels == 0) file.fail("the WAV file is damaged: it has 0 channels");
  if (format.rate == 0) file.fail("the WAV file is damaged: its rate is 0");
  std::string_view extension =
      part(fields.substr(0, std::min(format_size, longest_format)), sizeof format);
  std::string speakers;
  if (format.coding == extensible) {
    speakers = speakers_in(number_at(extension, 4), format.channels);
    const auto coding = static_cast<std::uint16_t>(number_at(extension, 8));
    if (coding == pcm || coding == floats) format.coding = coding;
  }
  if (format.coding == pcm || format.coding == floats) {
    mend_sizes(format);
    extension = {};
  }

  Remarks remarks;
  const std::string_view samples = samples_in(bytes, chunks.data, remarks);
  if (samples.empty()) return remarks;
  if (format.coding == mp2 || format.coding == mp3) {
    remarks.warnings = decode_mp3(file, samples, listener).warnings;
  } else if (format.coding != pcm && samples.starts_with("OggS")) {
    remarks.warnings = decode_ogg(file, samples, listener).warnings;
  } else {
    decode_with_sndfile(file, clean_header(format, extension, samples.size()), samples,
                        [&](const Block& block) {
                          listener({block.samples, block.channels, block.rate, speakers});
                        });
  }
  if (chunks.sampler != absent) read_loop(bytes, chunks.sampler, remarks);
  return remarks;
}

}  // namespace kohaku::bake::sound
