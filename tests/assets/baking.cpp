#include "baking.hpp"

#include <zlib.h>

#include <kohaku/host/failure.hpp>

#include "import/render.hpp"

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define KOHAKU_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define KOHAKU_SANITIZED
#endif
#endif

namespace kohaku::test {
namespace {

std::string lines_of(const std::vector<std::string>& messages) {
  std::string text;
  for (const std::string& message : messages) text += message + "\n";
  return text;
}

std::string big_endian(std::int64_t number) {
  const std::string bytes = little_endian(4, {number});
  return {bytes.rbegin(), bytes.rend()};
}

std::string png_chunk(const std::string& type, const std::string& data) {
  return big_endian(std::ssize(data)) + type + data +
         big_endian(kohaku::crc32(bytes_of(type + data)));
}

std::string replaced(const std::string& text, char letter, const std::string& by) {
  std::string result;
  for (const char old : text) result += old == letter ? by : std::string(1, old);
  return result;
}

}  // namespace

std::string AssetFolder::bake() {
  imported.clear();
  const bake::BakedFolder baked = baker.bake(
      [&](const std::filesystem::path& file, auto, auto) { imported.push_back(file.filename()); });
  bytes = baked.pack.bytes();
  host::require(pack.open(bytes_of(bytes)));
  warnings = lines_of(baked.warnings);
  return lines_of(baked.errors);
}

std::string AssetFolder::bake(const std::string& name, std::string_view contents) {
  write(name, contents);
  return bake();
}

void AssetFolder::write_png(const std::string& name, Size size, Color fill) const {
  write(name, host::encode_png(host::Picture(size, fill)));
}

host::Picture AssetFolder::render(const std::string& name, int frame) const {
  const bake::Source source(path() / name, read(name));
  bake::Import import(source);
  return bake::render(import, frame);
}

host::Picture gradient(Size size) {
  host::Picture picture(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) picture.at(x, y) = Color::hex(x << 16 | y << 8 | 1);
  }
  return picture;
}

host::Picture picture_of(const Image& image) {
  host::Picture picture(image.size());
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) picture.at(x, y) = image.at({x, y});
  }
  return picture;
}

std::vector<Rect> sources_of(const Sheet& sheet) {
  std::vector<Rect> sources(sheet.frame_count());
  for (int index = 0; index < sheet.frame_count(); ++index)
    sources[index] = sheet.frame(index).source;
  return sources;
}

std::vector<std::string> resaved(const std::string& ascii) {
  std::string little = "\xFF\xFE";
  std::string big = "\xFE\xFF";
  for (const char letter : replaced(ascii, '\n', "\r\n")) {
    little += {letter, '\0'};
    big += {'\0', letter};
  }
  return {replaced(ascii, '\n', "\r\n"),
          replaced(ascii, '\n', "\r"),
          "\xEF\xBB\xBF" + ascii,
          replaced(ascii, ' ', "\t"),
          "// caf\xE9, in Latin-1\n" + ascii + "\n\n",
          little,
          big};
}

std::string deflated(const std::string& bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, '\0');
  compress(reinterpret_cast<Bytef*>(packed.data()), &size,
           reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  return packed.substr(0, size);
}

std::string little_endian(int size, std::initializer_list<std::int64_t> numbers) {
  std::string bytes;
  for (const std::int64_t number : numbers) {
    for (int byte = 0; byte < size; ++byte) bytes += static_cast<char>(number >> (8 * byte));
  }
  return bytes;
}

std::string png_of(const PngParts& parts) {
  std::string png = "\x89PNG\r\n\x1A\n" +
                    png_chunk("IHDR", big_endian(parts.size.width) + big_endian(parts.size.height) +
                                          little_endian(1, {parts.depth, parts.color_type, 0, 0,
                                                            parts.interlaced ? 1 : 0}));
  for (const auto& [type, data] : parts.chunks) png += png_chunk(type, data);
  return png + png_chunk("IDAT", deflated(parts.rows)) + png_chunk("IEND", "");
}

Outcome run_capped(std::vector<std::string> arguments) {
#ifdef KOHAKU_SANITIZED
  const std::string caps = "ulimit -t 60";  // A sanitizer reserves terabytes of addresses.
#else
  const std::string caps = "ulimit -t 10 && ulimit -v 262144";
#endif
  arguments.insert(arguments.begin(),
                   {"sh", "-c", caps + " && exec \"$@\"", "sh", program("kohaku")});
  return run(arguments);
}

}  // namespace kohaku::test
