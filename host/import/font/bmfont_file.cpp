// Each of the three forms is first read into the tree of elements that the XML form has.
#include "import/font/bmfont_file.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "common/files.hpp"
#include "import/font/encoding.hpp"
#include "import/tiled/element.hpp"

#include "bake/utf8.hpp"

namespace kohaku::bake {
namespace {

using tiled::Element;

constexpr std::string_view binary_mark = "BMF";
constexpr std::string_view blanks = " \t";
constexpr int farthest_on_page = UINT16_MAX;
constexpr int most_pages = 256;
constexpr std::size_t most_fields = 32;  ///< Of one line.
constexpr int glyph_and_outline = 2;     ///< What a channel holds, as `alphaChnl` says it.

Element& add_child(Element& root, std::string name, std::size_t offset) {
  check_node_limits(*root.source, offset, root.children.size(), 0);
  return root.children.emplace_back(Element{root.source, offset, std::move(name)});
}

/// Takes what comes before any of `ends`.
std::string_view take_until(std::string_view& text, std::string_view ends) {
  const std::string_view taken = text.substr(0, text.find_first_of(ends));
  text.remove_prefix(taken.size());
  return taken;
}

bool skip_blanks(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return !text.empty();
}

/// Nothing is escaped, as in `letter="""`, so only a quote before a blank ends a quoted value.
std::string_view take_value(std::string_view& line) {
  if (!line.starts_with('"')) return take_until(line, blanks);
  std::size_t end = line.find('"', 1);
  while (end < line.size() - 1 && blanks.find(line[end + 1]) == std::string_view::npos) {
    end = line.find('"', end + 1);
  }
  end = std::min(end, line.size());
  const std::string_view value = line.substr(1, end - 1);
  line.remove_prefix(std::min(end + 1, line.size()));
  return value;
}

/// Each line is a name, and then fields such as `x=4`.
Element read_text(const Source& file) {
  const auto offset_of = [&](std::string_view part) {
    return static_cast<std::size_t>(part.data() - file.text().data());
  };
  Element root{&file, 0, "font"};
  for (std::string_view rest = file.text(); !rest.empty();) {
    std::string_view line = take_until(rest, "\n");
    if (!rest.empty()) rest.remove_prefix(1);
    if (!skip_blanks(line)) continue;
    const std::size_t start = offset_of(line);
    Element& element = add_child(root, std::string(take_until(line, blanks)), start);
    while (skip_blanks(line) && element.attributes.size() < most_fields) {
      const std::string_view name = take_until(line, "= \t");
      if (!line.starts_with('=')) continue;
      line.remove_prefix(1);
      element.attributes.push_back(
          {std::string(name), std::string(take_value(line)), offset_of(name)});
    }
  }
  return root;
}

class BinaryReader {
 public:
  explicit BinaryReader(const Source& file) : root_{&file, 0, "font"} {}

  Element read() {
    constexpr char version = 3;
    std::string_view rest = root_.source->bytes();
    if (take(rest, binary_mark.size() + 1).back() != version) {
      root_.source->fail("only version 3 of BMFont's binary form is read; export it as text");
    }
    while (!rest.empty()) {
      const std::int64_t type = take_number(rest, 1);
      read_block(type, take(rest, static_cast<std::size_t>(take_number(rest, 4))));
    }
    return std::move(root_);
  }

 private:
  struct Field {
    const char* name;
    std::size_t bytes;
    bool is_signed = false;
  };

  std::string_view take(std::string_view& bytes, std::size_t count) const {
    if (count > bytes.size()) root_.source->fail("the file is cut short, or damaged");
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return taken;
  }

  std::int64_t take_number(std::string_view& bytes, std::size_t size,
                           bool is_signed = false) const {
    std::int64_t number = 0;
    std::int64_t weight = 1;
    for (const char byte : take(bytes, size)) {
      number += weight * static_cast<unsigned char>(byte);
      weight *= 256;
    }
    return is_signed && number >= weight / 2 ? number - weight : number;
  }

  static std::string take_string(std::string_view& bytes) {
    const std::string_view text = take_until(bytes, std::string_view("\0", 1));
    if (!bytes.empty()) bytes.remove_prefix(1);
    return std::string(text);
  }

  Element& add(const char* name, std::string_view& bytes, std::initializer_list<Field> fields) {
    Element& element = add_child(root_, name, 0);
    for (const Field& field : fields) {
      element.attributes.push_back(
          {field.name, std::to_string(take_number(bytes, field.bytes, field.is_signed))});
    }
    return element;
  }

  void read_info(std::string_view block) {
    // The format numbers its flags from the highest bit, but some tools do so from the lowest.
    constexpr int unicode_flags = 0x42;
    Element& info = add("info", block,
                        {{"size", 2, true},
                         {"flags", 1},
                         {"charset", 1},
                         {"stretchH", 2},
                         {"aa", 1},
                         {"padding", 4},
                         {"spacing", 2},
                         {"outline", 1}});
    const bool is_unicode = (info.integer("flags", 0, UINT8_MAX, 0) & unicode_flags) != 0;
    info.attributes.push_back({"unicode", is_unicode ? "1" : "0"});
    info.attributes.push_back({"face", take_string(block)});
  }

  void read_block(std::int64_t type, std::string_view block) {
    enum : std::uint8_t { info = 1, common, pages, characters, kernings };
    if (type == info) read_info(block);
    if (type == common) {
      add("common", block,
          {{"lineHeight", 2},
           {"base", 2},
           {"scaleW", 2},
           {"scaleH", 2},
           {"pages", 2},
           {"flags", 1},
           {"alphaChnl", 1}});
    }
    for (int id = 0; type == pages && !block.empty(); ++id) {
      add_child(root_, "page", 0).attributes = {{"id", std::to_string(id)},
                                                {"file", take_string(block)}};
    }
    while (type == characters && !block.empty()) {
      add("char", block,
          {{"id", 4, true},
           {"x", 2},
           {"y", 2},
           {"width", 2},
           {"height", 2},
           {"xoffset", 2, true},
           {"yoffset", 2, true},
           {"xadvance", 2, true},
           {"page", 1},
           {"chnl", 1}});
    }
    while (type == kernings && !block.empty()) {
      add("kerning", block, {{"first", 4, true}, {"second", 4, true}, {"amount", 2, true}});
    }
  }

  Element root_;
};

/// Some tools write fractions.
int pixels(const Element& element, const char* field, int lowest, int highest,
           std::optional<double> fallback = std::nullopt) {
  return static_cast<int>(std::lround(element.number(field, lowest, highest, fallback)));
}

class TreeReader {
 public:
  BmFont read(const Element& root) {
    if (const Element* info = root.child("info")) read_info(*info);
    const Element* common = root.child("common");
    if (common == nullptr)
      root.source->fail("it has no 'common', which gives the height of a line");
    font_.line_height = pixels(*common, "lineHeight", 1, Font::farthest);
    font_.baseline =
        std::max(pixels(*common, "base", -Font::farthest, Font::farthest, font_.line_height), 0);
    font_.outline_shares_channel =
        has_outline_ && tiled::parse_number(common->text("alphaChnl")) == glyph_and_outline;
    read_children(root);
    if (font_.glyphs.empty()) root.source->fail("it has no 'char', or is cut short");
    return std::move(font_);
  }

 private:
  void read_info(const Element& info) {
    font_.face = info.text("face");
    const double size = std::abs(tiled::parse_number(info.text("size")).value_or(0));
    font_.size = size <= farthest_on_page ? static_cast<int>(std::lround(size)) : 0;
    has_outline_ = tiled::parse_number(info.text("outline")).value_or(0) > 0;
    if (info.text("unicode") == "0") encoding_ = Encoding::of_windows(info.text("charset"));
  }

  void read_children(const Element& parent) {
    for (const Element& element : parent.children) {
      if (element.name == "page") {
        font_.pages[element.integer("id", 0, most_pages - 1, 0)] = {element.text("file"),
                                                                    element.offset};
      } else if (element.name == "char") {
        read_glyph(element);
      } else if (element.name == "kerning") {
        font_.pairs[{character(element, "first"), character(element, "second")}] =
            pixels(element, "amount", INT16_MIN, INT16_MAX);
      } else if (element.name == "distanceField") {
        font_.is_distance_field = true;
      }
      read_children(element);
    }
  }

  /// The id -1 is the tool's glyph for a missing character, and gives 0.
  [[nodiscard]] char32_t character(const Element& element, const char* field) const {
    const auto id = static_cast<char32_t>(
        std::max(element.integer(field, -1, last_character, std::nullopt), 0));
    // Some tools name an encoding and write Unicode all the same.
    return encoding_ ? encoding_->character_of(id).value_or(id) : id;
  }

  void read_glyph(const Element& element) {
    const char32_t id = character(element, "id");
    if (id < U' ') return;
    const auto near = [&](const char* field, std::optional<double> fallback) {
      return pixels(element, field, -Font::farthest, Font::farthest, fallback);
    };
    font_.glyphs[id] = {
        {pixels(element, "x", -farthest_on_page, farthest_on_page),
         pixels(element, "y", -farthest_on_page, farthest_on_page),
         pixels(element, "width", 0, UINT8_MAX), pixels(element, "height", 0, UINT8_MAX)},
        {near("xoffset", 0), near("yoffset", 0)},
        std::max(near("xadvance", std::nullopt), 0),
        element.integer("page", 0, most_pages - 1, 0),
        static_cast<unsigned>(element.integer("chnl", 0, UINT8_MAX, 0))};
  }

  BmFont font_;
  std::optional<Encoding> encoding_;
  bool has_outline_ = false;
};

bool is_binary(const Source& file) {
  const std::string& bytes = file.bytes();
  return bytes.starts_with(binary_mark) && bytes.size() > 4 && bytes[3] >= 1 && bytes[3] <= 3;
}

}  // namespace

bool is_bmfont(const Source& file) {
  constexpr std::size_t enough = 4096;
  if (is_binary(file)) return true;
  const std::string start = host::plain_text(std::string_view(file.bytes()).substr(0, enough));
  const std::size_t first = start.find_first_not_of(" \t\n");
  if (first == std::string::npos) return false;
  const auto has = [&](std::string_view word) { return start.find(word) != std::string::npos; };
  if (start[first] == '<') return has("<font") && has("<common") && has("lineHeight");
  std::string_view rest = std::string_view(start).substr(first);
  const std::string_view word = take_until(rest, blanks);
  return ((word == "info" || word == "common") && has("lineHeight=")) ||
         (word == "info" && has("face=") && file.extension() == ".fnt");
}

BmFont read_bmfont(const Source& file) {
  if (file.bytes().size() > largest_text) file.fail("the file is over the limit of 32 MiB");
  if (is_binary(file)) return TreeReader().read(BinaryReader(file).read());
  return TreeReader().read(tiled::is_xml(file) ? tiled::read_xml(file) : read_text(file));
}

}  // namespace kohaku::bake
