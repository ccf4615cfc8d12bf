#include "import/po/folder_texts.hpp"

#include <kohaku/host/failure.hpp>

#include "bake/utf8.hpp"
#include "import/po/language_options.hpp"

namespace kohaku::bake {
namespace {

/// The key of the list in `Listings::found`. No real file has such an extension.
constexpr const char* gettext_files_key = "/gettext";

std::string name_in_lists(Import& import, const Source& po, const std::string& code) {
  if (const auto options = find_language_options(import, po)) {
    if (const Node* name = import.consult(*options).ron().find("name")) return name->text();
  }
  return own_name_of(code);
}

void add_texts(Import& import, const Source& source, std::vector<LanguageText>& texts) {
  const PoFile file = read_po(source);
  LanguageText sources;
  LanguageText translations;
  for (const PoEntry& entry : file.entries) {
    sources.text += entry.singular + entry.plural.value_or("");
    if (!entry.is_translated()) continue;
    for (const std::string& form : entry.forms) translations.text += form;
  }
  texts.push_back(std::move(sources));
  if (source.extension() == ".pot") return;
  translations.code = language_code(file, source.path().lexically_relative(import.root()));
  translations.text += name_in_lists(import, source, translations.code);
  texts.push_back(std::move(translations));
}

}  // namespace

bool is_gettext_file(const std::filesystem::path& file) {
  const std::string extension = lower_case(file.extension().string());
  return extension == ".po" || extension == ".pot";
}

void list_gettext_files(Listings& listings, const std::filesystem::path& root,
                        std::vector<std::filesystem::path> files) {
  listings.found[{root.string(), gettext_files_key}] = std::move(files);
}

std::vector<LanguageText> texts_of_folder(Import& import) {
  std::vector<LanguageText> texts;
  for (const std::filesystem::path& file : import.files_in(import.root(), gettext_files_key)) {
    try {
      add_texts(import, import.consult(file), texts);
    } catch (const PoMistake&) {
      continue;
    } catch (const host::Failure&) {
      continue;
    }
  }
  return texts;
}

}  // namespace kohaku::bake
