#include <pugixml.hpp>

#include "import/tiled/element.hpp"

namespace kohaku::bake::tiled {
namespace {

class XmlReader {
 public:
  explicit XmlReader(const Source& file) : file_(file), buffer_(file.text()) {}

  Element read() {
    pugi::xml_document document;
    // In place, so that the address of a name says where it stands.
    const pugi::xml_parse_result result = document.load_buffer_inplace(
        buffer_.data(), buffer_.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
      const auto offset = static_cast<std::size_t>(result.offset);
      const bool at_end = offset + 2 >= file_.text().find_last_not_of(" \t\n");
      file_.fail(offset, std::string("not valid XML: ") + result.description() +
                             (at_end ? "; the file seems to be cut short" : ""));
    }
    return convert(document.document_element(), 0);
  }

 private:
  std::size_t offset_of(const char* name) const {
    return *name == '\0' ? 0 : static_cast<std::size_t>(name - buffer_.data());
  }

  Element convert(pugi::xml_node node, std::size_t depth) {
    Element element{&file_, std::max<std::size_t>(offset_of(node.name()), 1) - 1, node.name()};
    check_node_limits(file_, element.offset, count_++, depth);
    for (const pugi::xml_attribute attribute : node.attributes()) {
      element.attributes.push_back(
          {attribute.name(), attribute.value(), offset_of(attribute.name())});
    }
    const bool holds_cells = element.name == "data" || element.name == "chunk";
    for (const pugi::xml_node child : node.children()) {
      if (child.type() != pugi::node_element) {
        element.content += child.value();
      } else if (holds_cells && std::string_view(child.name()) == "tile") {
        element.content += child.attribute("gid").as_string("0");
        element.content += ',';
      } else {
        element.children.push_back(convert(child, depth + 1));
      }
    }
    return element;
  }

  const Source& file_;
  std::string buffer_;
  std::size_t count_ = 0;
};

}  // namespace

bool is_xml(const Source& file) {
  const std::size_t first = file.text().find_first_not_of(" \t\n");
  return first != std::string::npos && file.text()[first] == '<';
}

Element read_xml(const Source& file) { return XmlReader(file).read(); }

}  // namespace kohaku::bake::tiled
