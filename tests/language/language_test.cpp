// A program has one list of phrases, so all these tests share one game, which ru.po translates.
#include <iconv.h>

#include <iomanip>
#include <kohaku/interface/scrolling_menu.hpp>
#include <kohaku/language/language.hpp>
#include <kohaku/save/save.hpp>
#include <kohaku/story/dialogue.hpp>
#include <kohaku/ui/menu.hpp>

#include "bake/translation_check.hpp"
#include "import/live_pack.hpp"
#include "import/po/plural_rule.hpp"
#include "tilemap/project.hpp"

namespace kohaku::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

constexpr Phrase play = "Play"_menu;
constexpr Phrase coins = "{count} coin||{count} coins"_menu;
constexpr Phrase found = "{who} has found {what}."_speech;
constexpr std::array opens{"door::Open"_label, phrase_within<16, "Open">()};
constexpr auto cyrillic_font = Handle<Font>::named("cyrillic");
constexpr auto han_font = Handle<Font>::named("han");
static_assert(sizeof(Phrase) == sizeof(void*) && Phrase().empty() && !play.empty());

constexpr std::string_view chinese = R"(msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=1; plural=0;\n"
msgid "Play"
msgstr "开始"
msgid "{count} coin"
msgid_plural "{count} coins"
msgstr[0] "{count}枚金币"
msgid "Opponent"
msgstr "对手"
msgctxt "Opponent"
msgid "Easy"
msgstr "简单"
msgid "Language"
msgstr "语言"
msgid "{who} has found {what}."
msgstr "{who}找到了{what}。"
msgid "Heron"
msgstr "苍鹭"
msgctxt "door"
msgid "Open"
msgstr "开着"
msgid "Open"
msgstr "打开"
)";

/// A BDF font with ASCII and the characters of that text. Each glyph shows its code as bits.
std::string font_with(std::string_view text) {
  std::set<char32_t> characters;
  for (char32_t character = ' '; character <= '~'; ++character) characters.insert(character);
  while (!text.empty()) characters.insert(detail::take_character(text));
  characters.erase('\n');
  std::ostringstream out;
  out << "STARTFONT 2.1\nFONT test\nSIZE 8 75 75\nFONTBOUNDINGBOX 8 2 0 0\nSTARTPROPERTIES 5\n"
         "PIXEL_SIZE 8\nFONT_ASCENT 7\nFONT_DESCENT 1\nCHARSET_REGISTRY \"ISO10646\"\n"
         "CHARSET_ENCODING \"1\"\nENDPROPERTIES\nCHARS "
      << characters.size() << '\n';
  for (const unsigned code : characters) {
    out << "STARTCHAR c\nENCODING " << code << "\nSWIDTH 1000 0\nDWIDTH 8 0\nBBX 8 2 0 0\nBITMAP\n"
        << std::hex << std::setfill('0') << std::setw(2) << (code >> 8U) << '\n'
        << std::setw(2) << (code & 0xFFU) << std::dec << "\nENDCHAR\n";
  }
  return out.str() + "ENDFONT\n";
}

std::string in_charset(std::string text, const char* charset) {
  std::string converted(4 * text.size(), '\0');
  char* in = text.data();
  char* out = converted.data();
  std::size_t in_left = text.size();
  std::size_t out_left = converted.size();
  iconv_t converter = iconv_open(charset, "UTF-8");
  EXPECT_EQ(iconv(converter, &in, &in_left, &out, &out_left), 0U);
  iconv_close(converter);
  return converted.substr(0, converted.size() - out_left);
}

void show_menu(Menu menu, Words words, Language& language) {
  choose_language<"Language">(menu, words, language);
  static_cast<void>(menu.button(words(play)));
  menu.label(words(coins, 22));
  int opponent = 0;
  menu.choice(words("Opponent"_menu), opponent, {words("Opponent::Easy"_choice)});
}

void build(App& app) {
  app.display({.view = {240, 240}});
  app.insert_resource(MenuTheme{.font = cyrillic_font});
  app.insert_resource(DialogueTheme{.font = cyrillic_font});
  app.add(menus);
  app.add(dialogues);
  app.add(languages);
  keep_saved<Language>(app);
  app.on_step("show_menu", show_menu);
  app.on_start("speak", [](Dialogue dialogue, Words words) {
    dialogue.say(words(found, "Kit", 7), words("Heron"_speaker));
  });
}

Words words_of(TestGame& game) {
  App& app = game.engine().app();
  return Words::from_parameters(game.resource<Language>(), app.pack(),
                                *app.services().find<detail::LanguageSetup>());
}

std::vector<std::string> rows_of(TestGame& game) {
  std::vector<std::string> rows;
  for (const auto& widget : game.resource<detail::MenuState>().widgets)
    rows.emplace_back(widget.text.view());
  return rows;
}

struct Languages : testing::Test {
  Languages() {
    project.write("ru.po", russian);
    project.write("cyrillic.bdf",
                  font_with("абвгдеёжзийклмнопрстуфхцчшщъыьэюяАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЭЮЯ"));
  }

  void add_chinese() {
    project.write("locale/zh_CN/LC_MESSAGES/game.po", chinese);
    project.write("locale/zh_CN/LC_MESSAGES/game.po.ron", R"((name: "中文", font: "han"))");
    project.write("han.bdf", font_with(std::string(chinese) + "中文门"));
  }

  /// What the build says. Warnings go to `project.warnings`.
  std::vector<std::string> errors(void (*builder)(App&) = build) {
    const bake::TextPlaces places(project.game(builder));
    const Pack& pack = project.bake();
    std::vector<std::string> messages;
    for (const bake::Fault& fault : bake::find_faults(pack, &project.warnings, &places))
      messages.push_back(fault.message);
    return messages;
  }
  std::vector<std::string> errors_with(const std::string& from, const std::string& to) {
    project.write("ru.po", replaced(russian, from, to));
    return errors();
  }

  /// What the game shows for "Play" in that language.
  std::string play_in(std::string_view code) {
    TestGame game(project.game(build));
    game.resource<Language>().code.assign(code);
    return std::string(words_of(game)(play));
  }

  const std::string russian = host::read_file(source("tests/language/ru.po"));
  Project project;
};

TEST_F(Languages, AGameRunsWithNoTranslation) {
  std::filesystem::remove(project / "ru.po");
  EXPECT_THAT(errors(), IsEmpty());
  TestGame game(project.game(build));
  game.type(Key::right);
  game.step(2);
  EXPECT_THAT(rows_of(game), ElementsAre("LanguageEnglish", "Play", "22 coins", "OpponentEasy"));
  EXPECT_EQ(game.resource<detail::DialogueState>().text, "Kit has found 7.");
  EXPECT_EQ(words_of(game)(coins, 1), "1 coin");
  EXPECT_EQ(words_of(game)(opens[0]), "Open");
}

TEST_F(Languages, RussianHasItsPluralsContextsAndOrderOfArguments) {
  EXPECT_THAT(errors(), IsEmpty());
  EXPECT_THAT(project.warnings, IsEmpty());
  TestGame game(project.game(build));
  game.resource<Language>().code = "ru";
  const Words words = words_of(game);
  EXPECT_EQ(words(coins, 0), "0 монет");
  EXPECT_EQ(words(coins, std::uint8_t{21}), "21 монета");
  EXPECT_EQ(words(coins, -3), "-3 монеты");
  EXPECT_EQ(words(coins, 111), "111 монет");
  EXPECT_EQ(words(coins, 5'000'000'002), "5000000002 монеты");
  EXPECT_EQ(words(found, "{what}", 1.5_fx), "1.5 - вот что нашёл {what}.");
  EXPECT_EQ(words(opens[0]), "Открыта");
  EXPECT_EQ(words(opens[1]), "Открыть");
  EXPECT_EQ(words(Phrase()), "");
  EXPECT_EQ(words(coins, std::uint64_t{UINT64_MAX}), "18446744073709551615 монет");
  EXPECT_EQ(words(found, std::string(600, 'x'), "").size(), 510U);
  EXPECT_THAT(failure_of([&] { static_cast<void>(words(found, 1)); }),
              HasSubstr("takes 2 arguments, and was given 1"));
}

TEST_F(Languages, TheMenuGoesThroughTheLanguagesAndTheirFonts) {
  add_chinese();
  EXPECT_THAT(errors(), IsEmpty());
  EXPECT_THAT(project.warnings, IsEmpty());
  TestGame game(project.game(build), {.verify = true});
  const auto turn = [&](Key key) {
    game.step();
    game.type(key);
    game.step(2);
    return rows_of(game);
  };
  EXPECT_THAT(turn(Key::right),
              ElementsAre("ЯзыкРусский", "Играть", "22 монеты", "СоперникСлабый"));
  EXPECT_THAT(turn(Key::right), ElementsAre("语言中文", "开始", "22枚金币", "对手简单"));
  EXPECT_EQ(game.resource<MenuTheme>().font, han_font);
  EXPECT_EQ(game.resource<DialogueTheme>().font, cyrillic_font) << "the box is still open";
  game.resource<detail::DialogueState>() = {};
  game.step();
  EXPECT_EQ(game.resource<DialogueTheme>().font, han_font);
  EXPECT_THAT(turn(Key::right), Contains("Play"));
  EXPECT_EQ(game.resource<MenuTheme>().font, cyrillic_font);
  EXPECT_THAT(turn(Key::left), Contains("开始"));
}

TEST_F(Languages, ASaveMeansTheSameLanguageAfterAnotherIsAdded) {
  std::string save;
  {
    TestGame game(project.game(build));
    game.resource<Language>().code = "ru";
    game.step();
    save = game.save();
  }
  project.write("de.po", "msgid \"Play\"\nmsgstr \"Spielen\"\n");
  TestGame game(project.game(build), {.save = save});
  EXPECT_EQ(game.resource<detail::DialogueState>().speaker, "Цапля");
  EXPECT_EQ(words_of(game).language_index(), 2);
  EXPECT_EQ(words_of(game).language(1).name, "Deutsch");
  EXPECT_EQ(play_in("fr"), "Play");
}

TEST_F(Languages, AButtonOf29RussianLettersStopsTheBuildUnlessMenusHoldIt) {
  const std::string just_fits = "Продолжитьсохранённуюиг";
  EXPECT_THAT(errors_with("Играть", just_fits), IsEmpty());
  EXPECT_THAT(errors_with("Играть", "Продолжить сохранённую партию"),
              ElementsAre("ru.po:12: 'Play' is too long: it takes 56 bytes, and a menu's widget "
                          "holds 46 bytes; shorten it by about 6 characters"));
  EXPECT_THAT(errors([](App& app) {
                build(app);
                app.add(scrolling_menus);
              }),
              IsEmpty());
}

TEST_F(Languages, ArgumentsThatOverfillAWidgetAreCutBetweenCharacters) {
  project.write("ru.po", replaced(russian, "{count} монеты", "{count} совершенно новые монеты"));
  TestGame game(project.game(build));
  game.resource<Language>().code = "ru";
  game.step();
  EXPECT_THAT(rows_of(game), Contains("22 совершенно новые монет"));
}

TEST_F(Languages, TheCheckRunsNoSystemOfTheGame) {
  const auto with_a_starter = [](App& app) {
    build(app);
    app.on_start("fail", [] { ADD_FAILURE() << "a faulty text could stop the check here"; });
  };
  EXPECT_THAT(errors(with_a_starter), IsEmpty());
}

TEST_F(Languages, EachPlaceHasItsOwnLength) {
  EXPECT_THAT(errors_with("Слабый", "Совсем начинающий"),
              ElementsAre(HasSubstr("takes 49 bytes with 'Соперник', and a menu's choice holds")));
  EXPECT_THAT(errors_with("Язык", "Язык всех надписей"), ElementsAre(HasSubstr("with 'Русский'")));
  EXPECT_THAT(errors_with("Открыта", "Открыта настежь!!"),
              ElementsAre(HasSubstr("a label holds 30 bytes")));
  EXPECT_THAT(errors_with("Открыть", "Распахнуть"), ElementsAre(HasSubstr("holds 16 bytes")));
  EXPECT_THAT(errors_with("вот что", std::string(400, 'a')), IsEmpty());
  EXPECT_THAT(errors_with("вот что", std::string(500, 'a')),
              ElementsAre(HasSubstr("a dialogue holds 510 bytes")));
  EXPECT_THAT(errors_with("Цапля", "Журавль"),
              ElementsAre("ru.po:39: the translation of 'Heron' has 7 characters, and its "
                          "max-length is 6"));
  EXPECT_THAT(errors_with("монеты", std::string(42, 'a')), IsEmpty());
  EXPECT_THAT(project.warnings, ElementsAre(HasSubstr("leaves under 5 bytes for each argument")));
}

TEST_F(Languages, GapsStopTheBuildUnlessTheLanguageIsUnfinished) {
  EXPECT_THAT(errors_with("msgid \"Opponent\"", "msgid \"Rival\""),
              ElementsAre("ru.po: 'Opponent' is missing", HasSubstr("(unfinished: true)")));
  EXPECT_THAT(project.warnings,
              ElementsAre(HasSubstr("ru.po:22: warning: the game has no phrase")));
  EXPECT_THAT(
      errors_with("{count} монеты", ""),
      Contains("ru.po:16: '{count} coin' is not translated; it needs 3 forms, and no empty one"));
  EXPECT_THAT(errors_with("\nmsgid \"Play\"", "#, fuzzy\nmsgid \"Play\""),
              Contains("ru.po:12: 'Play' is marked fuzzy"));
  project.write("ru.po.ron", "(unfinished: true)");
  EXPECT_THAT(errors(), IsEmpty());
  EXPECT_THAT(project.warnings, ElementsAre(HasSubstr("stands in for 1 text")));
  EXPECT_EQ(play_in("ru"), "Play");
}

TEST_F(Languages, WrongArgumentsAndPluralsStopTheBuild) {
  EXPECT_THAT(errors_with("нашёл {who}", "нашёл {кто}"),
              ElementsAre(HasSubstr("has '{кто}', which the game does not give"),
                          HasSubstr("lacks '{who}'")));
  EXPECT_THAT(errors_with("{count} монета", "Одна монета"),
              ElementsAre("ru.po:16: msgstr[0] of '{count} coin' lacks '{count}'"));
  EXPECT_THAT(errors_with("msgstr[2] \"{count} монет\"", ""),
              ElementsAre(HasSubstr("has 2 forms, and the header's Plural-Forms has 3")));
  EXPECT_THAT(errors_with("Plural-Forms", "X-Forms"),
              ElementsAre(HasSubstr("needs the language's")));
  EXPECT_THAT(errors_with("? 1 : 2", "? 1 : 3"), ElementsAre(HasSubstr("gives form 3 for 0")));
  EXPECT_THAT(errors_with("? 1 : 2", "? 1 2"), ElementsAre(HasSubstr("needs ':' before '2);'")));
  project.write("ru.po", replaced(replaced(russian, "n%10==1 && n%100!=11", "n==1"),
                                  "{count} монета", "Одна монета"));
  EXPECT_THAT(errors(), IsEmpty());
}

TEST_F(Languages, FontsTakeTheCharactersInUseAndTheBuildNamesThoseThatNoneHas) {
  add_chinese();
  const Font han = project.bake().get(han_font);
  EXPECT_TRUE(han.has(U'鹭') && han.has(U'中'));
  EXPECT_FALSE(han.has(U'门'));
  EXPECT_THAT(errors_with("Играть", "Грати ї"),
              ElementsAre("ru.po:12: no font of the game has ї (U+0457)"));

  project.write("ru.po", russian);
  project.write("han.bdf.ron", R"((translations: ["ru"]))");
  EXPECT_THAT(errors(), ElementsAre(HasSubstr("this language's font, 'han', lacks 。 (U+3002)")));
  std::filesystem::remove(project / "han.bdf");
  EXPECT_THAT(errors(), ElementsAre(HasSubstr("game.po.ron: a font that it names is not among")));
  std::filesystem::remove_all(project / "locale");
  EXPECT_THAT(errors([](App& app) { app.add(menus); }), IsEmpty());
  EXPECT_THAT(project.warnings, Contains(HasSubstr("the built-in one, lacks")));
  std::filesystem::remove(project / "cyrillic.bdf");
  EXPECT_THAT(errors(), ElementsAre(HasSubstr("the built-in font is Latin only")));
}

TEST_F(Languages, AFontThatChoosesItsCharactersTakesNoOthersUnasked) {
  add_chinese();
  for (const char* options : {"(sets: [Ascii])", "(ranges: [(48, 57)])", R"((characters: "门"))"}) {
    project.write("han.bdf.ron", options);
    EXPECT_FALSE(project.bake().get(han_font).has(U'鹭')) << options;
  }
  project.write("han.bdf.ron", "(sets: [Ascii], translations: true)");
  EXPECT_TRUE(project.bake().get(han_font).has(U'鹭'));
}

TEST_F(Languages, AGlyphThatCannotBeDrawnIsLeftOutIfOnlyATranslationHasIt) {
  project.write("han.bdf", replaced(font_with("Иг"), "ENCODING 1048\nSWIDTH 1000 0\nDWIDTH 8",
                                    "ENCODING 1048\nSWIDTH 1000 0\nDWIDTH 900"));
  const Font font = project.bake().get(han_font);
  EXPECT_TRUE(font.has(U'г'));
  EXPECT_FALSE(font.has(U'И'));
  project.write("han.bdf.ron", R"((characters: "И"))");
  EXPECT_THAT(bake::FolderBaker(project / "").bake().errors, ElementsAre(HasSubstr("U+0418")));
}

TEST_F(Languages, AFileAsEditorsSaveItReadsTheSame) {
  const std::string labelled_cp1251 = replaced(russian, "UTF-8", "CP1251");
  for (const std::string& bytes :
       {"\xEF\xBB\xBF" + replaced(russian, "\n", "\r\n"), in_charset(russian, "UTF-16"),
        in_charset(labelled_cp1251, "CP1251"), labelled_cp1251,
        in_charset(replaced(russian, "UTF-8", "KOI8-R"), "KOI8-R"),
        replaced(russian, "UTF-8", "CHARSET"), replaced(russian, "Language: ru", "Language: ")}) {
    project.write("ru.po", bytes);
    EXPECT_THAT(errors(), IsEmpty());
    EXPECT_EQ(play_in("ru"), "Играть");
  }
  // In this charset, the second byte of the first character is a backslash.
  project.write("ja.po", in_charset("msgid \"\"\nmsgstr \"Content-Type: text/plain; "
                                    "charset=SHIFT_JIS\\n\"\nmsgid \"Play\"\nmsgstr \"表示\"\n",
                                    "SHIFT_JIS"));
  EXPECT_EQ(play_in("ja"), "表示");
}

TEST_F(Languages, ADamagedFileStillBakesAndIsAnErrorOnlyForAGameWithPhrases) {
  EXPECT_THAT(errors_with("\"Играть\"", "\"Играть"), ElementsAre(StartsWith("ru.po:14: ")));
  EXPECT_THAT(errors_with("msgid \"Language\"", "msgid \"Play\""),
              ElementsAre("ru.po:29: duplicate message definition"));
  project.write("ru.po", in_charset(russian, "CP1251"));
  EXPECT_THAT(errors(), ElementsAre(StartsWith("ru.po:13: ")));
  EXPECT_THAT(bake::check_translations(project.bake(), {}, {}), IsEmpty());
  project.write("ru.po", russian);
  project.write("ru.po.ron", "(unfinished: 3)");
  EXPECT_THAT(errors(), ElementsAre(StartsWith("ru.po.ron:1:14: expected true or false")));
}

TEST_F(Languages, TheTemplateHoldsEveryPhraseAndMayLieAmongTheAssets) {
  const std::string pot = bake::template_of(bake::program_phrases(), {}, "test");
  EXPECT_THAT(pot, HasSubstr("#. For a menu's widget: up to 46 bytes of UTF-8.\n"
                             "#, python-brace-format\nmsgid \"{count} coin\"\n"
                             "msgid_plural \"{count} coins\"\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n"));
  project.write("game.pot", pot);
  project.write("de.po", pot);
  project.write("de.po.ron", "(unfinished: true)");
  EXPECT_THAT(errors(), IsEmpty());
  EXPECT_THAT(project.warnings, ElementsAre(HasSubstr("stands in for 9 texts")));
  project.write("de.po.ron", "()");
  EXPECT_THAT(errors(), testing::Not(Contains(HasSubstr("is missing"))));
}

TEST_F(Languages, AnEditShowsAtOnceWithItsNewLettersAndABadOneIsHeldBack) {
  const Game built = project.game(build);
  bake::LivePack pack(project.path(), built.pack);
  TestGame game(built);
  game.resource<Language>().code = "ru";
  const auto save = [&](const std::string& name, const std::string& text) {
    std::filesystem::rename(project.write("saving.tmp", text), project / name);
    const bake::LivePack::News news = pack.update();
    if (!news.changed.empty()) pack.load_into(game.engine());
    game.step();
    return news.messages.empty() ? "" : news.messages.back();
  };
  const auto font_has = [&](char32_t letter) {
    return game.engine().app().pack().get(cyrillic_font).has(letter);
  };
  EXPECT_FALSE(font_has(U'Ж'));
  EXPECT_EQ(save("ru.po", replaced(russian, "Играть", "Жми")), "");
  EXPECT_THAT(save("ru.po", replaced(russian, "Играть", "Продолжить сохранённую партию")),
              HasSubstr("is too long"));
  EXPECT_THAT(save("ru.po", russian.substr(0, 400)), HasSubstr("ru.po:"));
  EXPECT_THAT(rows_of(game), Contains("Жми"));
  EXPECT_TRUE(font_has(U'Ж'));

  EXPECT_EQ(save("ru.po", russian), "");
  EXPECT_EQ(save("bg.po", replaced(replaced(russian, ": ru", ": bg"), "Играть", "Щрак")), "");
  EXPECT_TRUE(font_has(U'Щ'));
}

TEST(PluralRules, ComeOutAsTheCompilerWorksThemOut) {
  const auto compare = [](const std::string& rule, unsigned (*expected)(unsigned)) {
    const bake::PluralRule read =
        bake::plural_rule_of({.header = "Plural-Forms: nplurals=6; plural=" + rule + ";\n"});
    for (unsigned n = 0; n <= 3'000'000; n += n < 1300 ? 1 : 5000 - n % 5000)
      ASSERT_EQ(detail::plural_form(bytes_of(read.program), n), expected(n)) << rule << ", " << n;
  };
#define COMPARE(rule) compare(#rule, [](unsigned n) -> unsigned { return rule; })
  // Arabic, French, Slovenian, Icelandic and Breton.
  COMPARE(n == 0                          ? 0
          : n == 1                        ? 1
          : n == 2                        ? 2
          : n % 100 >= 3 && n % 100 <= 10 ? 3
          : n % 100 >= 11                 ? 4
                                          : 5);
  COMPARE((n == 0 || n == 1) ? 0 : n != 0 && n % 1000000 == 0 ? 1 : 2);
  COMPARE(n % 100 == 1 ? 0 : n % 100 == 2 ? 1 : n % 100 == 3 || n % 100 == 4 ? 2 : 3);
  COMPARE(n % 10 != 1 || n % 100 == 11);
  COMPARE(n % 10 == 1 && !(n % 100 == 11 || n % 100 == 71) ? 0
          : n != 0 && n % 1000000 == 0                     ? 3
                                                           : 4);
  // The rest of C's operators, and a division by 0 that is never reached.
  COMPARE(n > 0 ? (n + 20 - 7 - 2 * 3 + 100 / n / 2) % 5 : n < 1);
#undef COMPARE
}

}  // namespace
}  // namespace kohaku::test
