#include "import/recipe_writer.hpp"

#include <array>
#include <charconv>

namespace kohaku::bake {
namespace {

void append_varint(std::string& data, std::uint64_t value) {
  std::array<std::byte, 10> room{};
  ByteWriter out(room);
  out.varint(value);
  data += text_of(out.written());
}

std::string stored_node(detail::Form form, std::size_t line, std::string_view name,
                        std::string_view body) {
  std::string data(1, static_cast<char>(form));
  append_varint(data, line);
  append_text(data, name);
  append_text(data, body);
  return data;
}

}  // namespace

void append_text(std::string& data, std::string_view text) {
  append_varint(data, text.size());
  data += text;
}

std::string plain_decimal(double number) {
  std::array<char, 400> room{};  // The longest double takes 326.
  return {
      room.data(),
      std::to_chars(room.data(), room.data() + room.size(), number, std::chars_format::fixed).ptr};
}

std::string RecipeWriter::node(detail::Form form, const Source& file, std::size_t offset,
                               std::string_view name, std::string_view body) {
  return stored_node(form, file.line_of(offset), name, body);
}

std::string RecipeWriter::file_mark(const Source& file) {
  return stored_node(detail::Form::file, 0, {}, file_name(file));
}

std::string RecipeWriter::file_name(const Source& file) const {
  return import_.name_of(file.path()) + file.path().extension().string();
}

}  // namespace kohaku::bake
