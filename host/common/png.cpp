#include <png.h>

#include <cstring>
#include <kohaku/host/failure.hpp>
#include <kohaku/host/picture.hpp>
#include <utility>

#include "common/files.hpp"
#include "common/picture_limits.hpp"

namespace kohaku::host {
namespace {

/// Names what people often find under the name of a PNG.
void check_signature(std::string_view bytes, const std::string& name) {
  if (bytes.starts_with("\x89PNG")) return;
  std::string found = bytes.empty() ? "an empty file" : "something else";
  for (const auto& [start, kind] : {std::pair{"\xFF\xD8\xFF", "a JPEG"},
                                    {"GIF8", "a GIF"},
                                    {"BM", "a BMP"},
                                    {"RIFF", "a WebP"},
                                    {"version https://git-lfs", "a Git LFS pointer"}}) {
    if (bytes.starts_with(start)) found = kind;
  }
  throw Failure(name + ": expected a PNG, found " + found);
}

class Decoder {
 public:
  Decoder(std::string_view bytes, const std::string& name) : rest_(bytes), name_(name) {}
  ~Decoder() { png_destroy_read_struct(&png_, &info_, nullptr); }
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;

  Picture decode() {
    // libpng reports errors by longjmp, so no frame that it can skip owns anything.
    // NOLINTNEXTLINE(cert-err52-cpp)
    if (setjmp(png_jmpbuf(png_)) != 0) throw Failure(name_ + ": not a readable PNG: " + error_);
    png_set_read_fn(png_, this, read);
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Skips text and colour profiles unread: they change no pixel, and could unpack to any size.
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(png_, info_);
    make_room();
    png_set_expand(png_);
    png_set_scale_16(png_);
    png_set_gray_to_rgb(png_);
    png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
    for (int row = 0; row < passes * picture_.height(); ++row) {
      png_read_row(png_, &picture_.at(0, row % picture_.height()).r, nullptr);
    }
    png_read_end(png_, nullptr);
    return std::move(picture_);
  }

 private:
  void make_room() {
    const png_uint_32 width = png_get_image_width(png_, info_);
    const png_uint_32 height = png_get_image_height(png_, info_);
    check_picture_size(width, height, name_ + ": the image");
    if (png_get_rowbytes(png_, info_) * height > rest_.size() * deflate_best_ratio) {
      throw Failure(name_ + ": not a readable PNG: the file is cut short");
    }
    picture_ = Picture({static_cast<int>(width), static_cast<int>(height)});
  }

  static void read(png_structp png, png_bytep to, std::size_t size) {
    std::string_view& rest = static_cast<Decoder*>(png_get_io_ptr(png))->rest_;
    if (size > rest.size()) png_error(png, "the file is cut short");
    std::memcpy(to, rest.data(), size);
    rest.remove_prefix(size);
  }
  static void fail(png_structp png, png_const_charp message) {
    static_cast<Decoder*>(png_get_error_ptr(png))->error_ = message;
    png_longjmp(png, 1);
  }
  static void ignore(png_structp /*png*/, png_const_charp /*warning*/) {}

  std::string_view rest_;
  const std::string& name_;
  std::string error_;
  Picture picture_;
  png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, ignore);
  png_infop info_ = png_create_info_struct(png_);
};

}  // namespace

Picture decode_png(std::string_view bytes, const std::string& name) {
  check_signature(bytes, name);
  return Decoder(bytes, name).decode();
}

std::string encode_png(const Picture& picture) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(picture.width());
  image.height = static_cast<png_uint_32>(picture.height());
  image.format = PNG_FORMAT_RGBA;
  std::size_t size = picture.pixels().size() * 5 + 4096;  // More than storing it raw would take.
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, picture.pixels().data(), 0,
                                nullptr) == 0) {
    throw Failure(std::string("cannot make a PNG: ") + image.message);
  }
  bytes.resize(size);
  return bytes;
}

Picture load_png(const std::filesystem::path& file) {
  return decode_png(read_file(file), file.string());
}

void save_png(const Picture& picture, const std::filesystem::path& file) {
  write_file(file, encode_png(picture));
}

}  // namespace kohaku::host
