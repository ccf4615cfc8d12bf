// Sound files as editors, taggers and broken downloads leave them.
#include <ogg/ogg.h>

#include "common/files.hpp"
#include "sound_files.hpp"

namespace kohaku::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

using SoundFormats = SoundImport;

std::string case_file(const std::string& name) {
  return host::read_file(source("tests/cases/" + name));
}

std::string id3_tag(const std::string& body) {
  return std::string("ID3\3\0\0\0\0", 8) + static_cast<char>(body.size() / 128) +
         static_cast<char>(body.size() % 128) + body;
}

std::string riff(const std::string& chunks) { return chunk("RIFF", "WAVE" + chunks); }

/// Mono, at 24 kHz.
std::string format_chunk(std::uint32_t coding = 1, std::uint32_t bits = 16,
                         std::uint32_t block_size = 2) {
  return chunk("fmt ", words({coding | 1U << 16U, 24000, 48000, block_size | bits << 16U}));
}

/// An Ogg file's pages.
std::vector<std::string> pages_of(const std::string& file) {
  std::vector<std::string> pages;
  for (std::size_t at = 0; at < file.size(); at += pages.back().size()) {
    pages.push_back(file.substr(at, file.find("OggS", at + 1) - at));
  }
  return pages;
}

/// With their checksums put right.
std::string joined(std::vector<std::string> pages) {
  std::string file;
  for (std::string& page : pages) {
    auto* bytes = reinterpret_cast<unsigned char*>(page.data());
    const long header = 27 + bytes[26];
    ogg_page view{bytes, header, bytes + header, std::ssize(page) - header};
    ogg_page_checksum_set(&view);
    file += page;
  }
  return file;
}

TEST_F(SoundFormats, TheCaseOfAnMp3) {
  const Sound found = sound_of(case_file("mp3/quiet.mp3"), "quiet.mp3");
  EXPECT_EQ(found.rate, 44100U);
  EXPECT_EQ(found.channels, 1);
  EXPECT_EQ(found.length, 40U * 1152);
  EXPECT_THAT(baked.warnings, IsEmpty());
}

TEST_F(SoundFormats, TheCaseOfAnOggThatEndsEarly) {
  EXPECT_EQ(sound_of(case_file("ogg-ends-early/s.ogg"), "s.ogg").length, 64000U);
}

TEST_F(SoundFormats, TheCaseOfAChainedOgg) {
  EXPECT_EQ(sound_of(case_file("ogg-chained/two.ogg"), "two.ogg").length, 16000U);
  EXPECT_THAT(baked.warnings, IsEmpty());
}

TEST_F(SoundFormats, TheCaseOfLoopPoints) {
  const Sound found = sound_of(case_file("loop-points/tune.wav"));
  EXPECT_EQ(std::pair(found.loop_start(), found.loop_end()), std::pair(800U, 1600U));
  for (const std::string& file : {folder / "note.wav", folder.write(".pack", baked.pack.bytes())}) {
    EXPECT_THAT(run({program("kohaku"), "inspect", file, "--json"}).out,
                HasSubstr(R"("loop_start":800,"loop_end":1600)"));
  }
}

TEST_F(SoundFormats, TagsAndJunkAroundAnMp3ChangeNothing) {
  const std::string file = encoded(mp3, tone(440, 0.5, 12000));
  const std::string clean(text_of(sound_of(file, "note.mp3").data));
  EXPECT_EQ(sound().length, 12000U);
  const std::string false_frames =
      "\xFF\xFB\x90\xC0 junk \xFF\xFB\x90\xC0" + std::string(3000, 'x');
  for (const std::string& variant :
       {id3_tag(false_frames) + file, id3_tag("a") + id3_tag("b") + std::string(99, '\0') + file,
        false_frames + file, id3_tag(std::string(900, 'x')).substr(0, 500) + file,
        file + "TAG" + std::string(125, ' '), file + "APETAGEX" + false_frames}) {
    EXPECT_TRUE(text_of(sound_of(variant, "note.mp3").data) == clean)
        << variant.size() - file.size();
    EXPECT_THAT(baked.warnings, IsEmpty());
  }
  std::filesystem::remove(folder / "note.mp3");
  EXPECT_TRUE(text_of(sound_of(id3_tag("a") + file, "note.dat").data) == clean);
}

TEST_F(SoundFormats, AnMp3WithoutAXingHeaderIsReadToItsEnd) {
  // Its first frames are large, so a guess from those falls short.
  const std::string large = std::string("\xFF\xFB\xE0\xC0") + std::string(1040, '\0');
  const std::string small = std::string("\xFF\xFB\x10\xC0") + std::string(100, '\0');
  std::string file = large + large;
  for (int i = 0; i < 98; ++i) file += small;
  EXPECT_EQ(sound_of(file).length, 100U * 1152);
  EXPECT_EQ(sound_of(file + id3_tag("next") + file).length, 200U * 1152);
  EXPECT_THAT(baked.warnings, IsEmpty());
  EXPECT_EQ(sound_of(file + "rubbish" + file).length, 200U * 1152);
  EXPECT_THAT(baked.warnings, ElementsAre(HasSubstr("7 bytes between its frames")));
  EXPECT_EQ(sound_of(riff(format_chunk(0x55) + chunk("data", file))).length, 100U * 1152);
}

TEST_F(SoundFormats, AWavsWrongSizesAndOrderChangeNothing) {
  const std::string samples = encoded(wav, tone(440, 0.5, 2000)).substr(44);
  const std::string data = chunk("data", samples);
  const std::string format = format_chunk();
  int index = 0;
  for (const std::string& variant : {
           "RIFF" + words({0}) + "WAVE" + format + data,
           "RIFF" + words({36}) + "WAVE" + format + "data" + words({0}) + samples,
           "RIFF" + words({UINT32_MAX}) + "WAVE" + format + "data" + words({UINT32_MAX}) + samples,
           riff(data + format),
           riff(chunk("odd ", "abc") + format + data),
           riff(chunk("odd ", "abc") + '\0' + format + data),
           riff(format + "LIST" + words({999999}) + "INFO" + data),
           riff(format + "LIST" + words({2}) + "INFOISFT" + data),
           riff(format_chunk(1, 16, 0) + data),
           riff(format_chunk(1, 12, 2) + data),
           riff(format + data) + id3_tag(std::string(2000, 'x')),
           id3_tag("title") + riff(format + data),
       }) {
    EXPECT_TRUE(text_of(sound_of(variant).data) == samples) << index;
    EXPECT_THAT(baked.warnings, IsEmpty()) << index++;
  }
  EXPECT_EQ(sound_of(riff(format + "data" + words({100}) + samples)).length, 50U);
  EXPECT_THAT(baked.warnings, ElementsAre(HasSubstr("3900 bytes after its stated length")));
}

TEST_F(SoundFormats, CompressedWavsAreDecoded) {
  for (const int coding :
       {SF_FORMAT_IMA_ADPCM, SF_FORMAT_MS_ADPCM, SF_FORMAT_ALAW, SF_FORMAT_GSM610}) {
    write("note.wav", SF_FORMAT_WAV | coding, tone(440, 0.5, 12000));
    EXPECT_NEAR(level_of(440, hear()), 0.5, 0.05) << coding;
    EXPECT_THAT(baked.warnings, IsEmpty());
  }
}

TEST_F(SoundFormats, SurroundSoundKeepsItsSides) {
  // The second of six channels is the front right one in a WAV file, and the centre in an Ogg.
  std::vector<float> samples;
  for (const float sample : tone(440, 0.5, 12000))
    samples.insert(samples.end(), {0, sample, 0, 0, 0, 0});
  for (const auto& [format, left] : {std::pair(wav, 0.0), std::pair(ogg, 0.146)}) {
    SF_INFO info{.samplerate = 24000, .channels = 6, .format = format};
    SNDFILE* file = sf_open((folder / "note.wav").c_str(), SFM_WRITE, &info);
    sf_write_float(file, samples.data(), std::ssize(samples));
    sf_close(file);
    const Samples heard = hear();
    EXPECT_NEAR(level_of(440, heard), left, 0.01);
    EXPECT_GT(largest_jump(heard), 400);
  }
}

TEST_F(SoundFormats, ChainedStreamsMayDifferInCodecRateAndChannels) {
  folder.write("note.ogg", encoded(ogg, tone(440, 0.5, 6000)) +
                               encoded(opus, tone(1000, 0.5, 12000, 48000), 48000, 2));
  const Samples heard = hear();
  EXPECT_EQ(sound().length, 12000U);
  EXPECT_EQ(sound().channels, 2);
  EXPECT_NEAR(level_of(440, std::span(heard).first(6000)), 0.5, 0.03);
  EXPECT_NEAR(level_of(1000, std::span(heard).last(6000)), 0.5, 0.03);
  EXPECT_THAT(baked.warnings, IsEmpty());
}

TEST_F(SoundFormats, AnOggsLengthIsWhatItsPacketsHold) {
  for (const int format : {ogg, opus}) {
    std::vector<std::string> pages = pages_of(encoded(format, tone(440, 0.5, 48000)));
    EXPECT_EQ(sound_of(joined(pages) + "TAG" + std::string(125, ' ')).length, 48000U);
    EXPECT_THAT(baked.warnings, IsEmpty());
    pages.back().replace(6, 8, words({0, 1000}));  // Its position.
    EXPECT_NEAR(sound_of(joined(pages)).length, 48500, 500);
  }
}

TEST_F(SoundFormats, LoopsAreReadFromComments) {
  // libsndfile writes only certain comments, so each of ours takes the place of one as long.
  const auto commented = [&](int format, const std::string& first, const std::string& second) {
    SF_INFO info{.samplerate = 48000, .channels = 1, .format = format};
    SNDFILE* file = sf_open((folder / ".encoded").c_str(), SFM_WRITE, &info);
    const std::string title(first.size() - 6, '1');
    const std::string album(second.size() - 6, '2');
    sf_set_string(file, SF_STR_TITLE, title.c_str());
    sf_set_string(file, SF_STR_ALBUM, album.c_str());
    sf_write_float(file, tone(440, 0.5, 2000).data(), 2000);
    sf_close(file);
    std::string bytes = folder.read(".encoded");
    bytes.replace(bytes.find("=" + title) - 5, first.size(), first);
    bytes.replace(bytes.find("=" + album) - 5, second.size(), second);
    const Sound found = sound_of(format == flac ? bytes : joined(pages_of(bytes)));
    return std::pair(found.loop_start(), found.loop_end());
  };
  for (const int format : {ogg, opus, flac}) {
    EXPECT_EQ(commented(format, "LOOPSTART=800", "LOOPLENGTH=700"), std::pair(800U, 1500U));
    EXPECT_EQ(commented(format, "LoopEnd=1600", "loop_start=800"), std::pair(800U, 1600U));
    EXPECT_EQ(commented(format, "LOOPSTART=0:00.01", "OTHER=text"), std::pair(480U, 2000U));
    EXPECT_THAT(baked.warnings, IsEmpty());
    EXPECT_EQ(commented(format, "LOOPSTART=bar 4", "LOOPEND=900"), std::pair(0U, 2000U));
    EXPECT_THAT(baked.warnings, ElementsAre(HasSubstr("LOOPSTART=bar 4")));
  }
}

TEST_F(SoundFormats, TagsAroundAFlacFileChangeNothing) {
  const std::string file = encoded(flac, tone(440, 0.5, 9000));
  EXPECT_EQ(sound_of(id3_tag("title") + file + "TAG" + std::string(125, ' ')).length, 9000U);
  EXPECT_THAT(baked.warnings, IsEmpty());
}

TEST_F(SoundFormats, ACutFileGivesWhatItHas) {
  for (const int format : {wav, flac, ogg, opus, mp3, aiff}) {
    const std::string file = encoded(format, tone(440, 0.5, 96000));
    EXPECT_GT(sound_of(file.substr(0, file.size() * 9 / 10)).length, 48000U) << std::hex << format;
    EXPECT_THAT(baked.warnings, ElementsAre(HasSubstr("cut short")));
  }
}

TEST_F(SoundFormats, ADamagedFileIsAnErrorThatNamesItsCause) {
  const auto flipped = [](std::string file) {
    file[file.size() / 2] ^= 0x55;
    return file;
  };
  std::string endless = encoded(flac, tone(440, 0.5, 100));
  endless[22] = 0x7F;  // The top of its length.
  const std::vector<std::pair<std::string, std::string>> files{
      {flipped(case_file("ogg-ends-early/s.ogg")), "fails its checksum"},
      {flipped(encoded(flac, tone(440, 0.5, 48000))), "damaged near sample"},
      {endless, "over the limit"},
      {riff(format_chunk()), "no 'data' chunk"},
      {riff(chunk("data", "abcd")), "no 'fmt ' chunk"},
      {riff(format_chunk(3, 32, 4) + chunk("data", words({0x7FC00000}))), "not numbers"},
      {"<html>Not found</html>", "no MP3 frames"},
      {"", "empty"}};
  for (const auto& [file, cause] : files) {
    folder.write("note.wav", file);
    EXPECT_THAT(bake().errors, ElementsAre(AllOf(HasSubstr("note.wav"), HasSubstr(cause))));
  }
}

}  // namespace
}  // namespace kohaku::test
