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

std::string RecipeWriter::value(const Node& written, std::string_view name, const Node& place) {
  using detail::Form;
  const auto stored = [&](Form form, std::string_view body) {
    return node(form, *place.source, place.offset, name, body);
  };
  switch (written.kind) {
    case Node::Kind::none: return stored(Form::none, {});
    case Node::Kind::boolean: return stored(Form::word, written.boolean() ? "true" : "false");
    case Node::Kind::number: return stored(Form::word, plain_decimal(written.value));
    case Node::Kind::text:
    case Node::Kind::word: return stored(Form::word, written.name);
    default: break;
  }
  const bool named = written.kind == Node::Kind::record || written.kind == Node::Kind::map;
  std::string body;
  for (std::size_t i = 0; i < written.items.size(); ++i) {
    const Node& item = written.items[i];
    body += named ? value(item, written.keys[i].text(), written.keys[i]) : value(item, {}, item);
  }
  return stored(named ? Form::record : Form::list, body);
}

std::string RecipeWriter::file_mark(const Source& file) {
  return stored_node(detail::Form::file, 0, {}, file_name(file));
}

std::string RecipeWriter::file_name(const Source& file) const {
  return import_.name_of(file.path()) + file.path().extension().string();
}

}  // namespace kohaku::bake
