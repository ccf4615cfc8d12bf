// Follows the pages of an Ogg file. It may chain several streams, which play one after the other.
// A stream's length is what its packets hold, whatever its last page claims.
#include <algorithm>
#include <set>

#include "import/sound/formats.hpp"
#include "import/sound/ogg_codecs.hpp"

namespace kohaku::bake::sound {
namespace {

/// Takes a page, and whether bytes that are no page came before it.
using PageVisitor = std::function<void(ogg_page&, bool)>;

/// Makes a page of the whole segments that are left of a cut one. A short sound has no other.
void visit_cut_page(std::string_view bytes, bool after_junk, const PageVisitor& visit) {
  constexpr std::size_t flags_offset = 5;
  constexpr std::size_t count_offset = 26;
  constexpr char last_page = 4;
  constexpr std::size_t table_offset = count_offset + 1;
  const std::size_t stated_count = big_endian(part(bytes, count_offset, 1));
  std::string body(part(bytes, table_offset + stated_count));
  if (body.empty() || bytes.rfind("OggS") != 0) return;

  std::size_t count = 0;
  std::size_t size = 0;
  for (const char segment : bytes.substr(table_offset, stated_count)) {
    if (size + static_cast<unsigned char>(segment) > body.size()) break;
    size += static_cast<unsigned char>(segment);
    ++count;
  }
  std::string header(bytes.substr(0, table_offset + count));
  header[flags_offset] &= ~last_page;
  header.replace(flags_offset + 1, sizeof(ogg_int64_t), sizeof(ogg_int64_t),
                 '\xFF');  // No position.
  header[count_offset] = static_cast<char>(count);
  ogg_page page{reinterpret_cast<unsigned char*>(header.data()), std::ssize(header),
                reinterpret_cast<unsigned char*>(body.data()), static_cast<long>(size)};
  visit(page, after_junk);
}

/// Gives each page whose checksum is right, and then what is left of a cut one.
void each_page(std::string_view bytes, const PageVisitor& visit) {
  constexpr std::size_t piece_size = 65536;
  ogg_sync_state state{};
  ogg_sync_init(&state);
  const std::unique_ptr<ogg_sync_state, int (*)(ogg_sync_state*)> sync(&state, ogg_sync_clear);
  bool skipped = false;
  for (std::size_t at = 0; at < bytes.size(); at += piece_size) {
    const std::size_t size = bytes.copy(ogg_sync_buffer(sync.get(), piece_size), piece_size, at);
    ogg_sync_wrote(sync.get(), static_cast<long>(size));
    ogg_page page{};
    while (const int result = ogg_sync_pageout(sync.get(), &page)) {
      if (result > 0) visit(page, skipped);
      skipped = result < 0;
    }
  }
  const auto unread = static_cast<std::size_t>(state.fill - state.returned);
  visit_cut_page(bytes.substr(bytes.size() - unread), skipped, visit);
}

std::string_view body_of(const ogg_page& page) {
  return {reinterpret_cast<const char*>(page.body), static_cast<std::size_t>(page.body_len)};
}

/// Refuses a Vorbis file that is far too long without decoding it. The positions on its last page
/// may be wrong, and those on its first need not start at 0, so only those between count.
void check_stated_length(const Source& file, std::string_view bytes) {
  std::uint64_t samples_a_position = 0;
  std::uint64_t total = 0;
  std::int64_t position = 0;
  each_page(bytes, [&](ogg_page& page, bool /*after_junk*/) {
    if (ogg_page_bos(&page) != 0) {
      constexpr std::size_t channels_offset = 11;
      const bool is_vorbis = body_of(page).starts_with("\x01vorbis");
      samples_a_position = is_vorbis ? big_endian(part(body_of(page), channels_offset, 1)) : 0;
      position = 0;
    }
    const std::int64_t next = ogg_page_granulepos(&page);
    if (ogg_page_eos(&page) != 0 || next <= position) return;
    constexpr std::int64_t most_on_a_page = std::int64_t{255} * 4096;
    if (position != 0) {
      total += static_cast<std::uint64_t>(std::min(next - position, most_on_a_page)) *
               samples_a_position;
    }
    position = next;
    check_sample_count(file, total);
  });
}

class Chain {
 public:
  Chain(const Source& file, const Listener& listener) : file_(file), listener_(listener) {}
  ~Chain() { ogg_stream_clear(&stream_); }
  Chain(const Chain&) = delete;
  Chain& operator=(const Chain&) = delete;

  void add(ogg_page& page, bool after_junk) {
    damaged_ = damaged_ || after_junk;
    // The first pages of streams that run side by side all come before any other.
    const bool is_first = ogg_page_bos(&page) != 0;
    if ((is_first && !among_first_pages_) || (ended_ && after_junk)) finish_stream();
    among_first_pages_ = is_first;
    const int serial = ogg_page_serialno(&page);
    if (is_first) start_stream(page);
    has_strays_ = has_strays_ || !serials_.contains(serial);
    if (!codec_ || serial != stream_.serialno) return;

    ogg_stream_pagein(&stream_, &page);
    ended_ = ogg_page_eos(&page) != 0;
    ogg_packet packet{};
    while (const int result = ogg_stream_packetout(&stream_, &packet)) {
      if (result > 0) {
        codec_->add(packet, page);
      } else if (damaged_) {
        file_.fail("the Ogg file is damaged: the page before number " +
                   std::to_string(ogg_page_pageno(&page)) + " fails its checksum");
      } else {
        has_gaps_ = true;  // As in a recording of a broadcast.
      }
    }
    damaged_ = false;
  }

  Remarks finish() {
    finish_stream();
    if (serials_.empty())
      file_.fail("the Ogg file is cut or damaged: its first page cannot be read");
    if (streams_ == 0) file_.fail("the Ogg file holds no Vorbis, Opus or FLAC sound");
    if (has_gaps_)
      remarks_.warnings.emplace_back("some of its pages are missing; the others are used");
    if (has_strays_)
      remarks_.warnings.emplace_back("a stream in it lacks its first page, and is left out");
    if (has_other_tracks_) remarks_.warnings.emplace_back("only the first of its tracks is used");
    return remarks_;
  }

 private:
  void start_stream(const ogg_page& page) {
    serials_.insert(ogg_page_serialno(&page));
    std::unique_ptr<OggCodec> codec = make_ogg_codec(file_, body_of(page), listener_);
    if (!codec) return;
    if (codec_) {
      has_other_tracks_ = true;
      return;
    }
    constexpr int most_streams = 1000;
    if (++streams_ > most_streams) {
      file_.fail("it is over the limit of " + std::to_string(most_streams) + " streams");
    }
    codec_ = std::move(codec);
    ogg_stream_clear(&stream_);
    ogg_stream_init(&stream_, ogg_page_serialno(&page));
  }

  void finish_stream() {
    if (!codec_) return;
    Remarks remarks = codec_->finish();
    if (streams_ == 1) remarks_ = std::move(remarks);
    remarks_.cut = remarks_.cut || !ended_;
    codec_.reset();
  }

  const Source& file_;
  const Listener& listener_;
  std::unique_ptr<OggCodec> codec_;  ///< Of the stream that is being decoded.
  ogg_stream_state stream_{};
  std::set<int> serials_;
  int streams_ = 0;
  bool among_first_pages_ = false;
  bool ended_ = false;
  bool damaged_ = false;  ///< Bytes have been skipped since the stream's last page.
  bool has_gaps_ = false;
  bool has_strays_ = false;
  bool has_other_tracks_ = false;
  Remarks remarks_;
};

}  // namespace

Remarks decode_ogg(const Source& file, std::string_view bytes, const Listener& listener) {
  check_stated_length(file, bytes);
  Chain chain(file, listener);
  each_page(bytes, [&](ogg_page& page, bool after_junk) { chain.add(page, after_junk); });
  return chain.finish();
}

}  // namespace kohaku::bake::sound
