#include "formats/lists/list_headings.h"

#include "formats/lists/list_rows.h"

#include <QHash>
#include <QRegularExpression>

#include <ranges>
#include <set>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

struct UsualHeading {
    ColumnRole role;
    /// One heading in several languages, in lower case.
    const char* spellings;
};

constexpr auto usualHeadings = std::to_array<UsualHeading>({
    {ColumnRole::Word, "word|words|vocabulary|vocab|单词|單詞|單字|词语|詞語|词汇|生词|単語|단어|palabra|mot|"
                       "wort|vokabel|parola|palavra|слово"},
    {ColumnRole::Word, "term|terms|术语|término|terme|begriff"},
    {ColumnRole::Word, "phrase|expression|短语|词组"},
    {ColumnRole::Word, "front|正面|前面"},
    {ColumnRole::Word, "question|问题|题目|pregunta|frage|вопрос"},
    {ColumnRole::Word, "hanzi|character|simplified|kanji|汉字|漢字"},
    {ColumnRole::Meaning, "meaning|meanings|释义|釋義|意思|词义|含义|中文释义|中文意思|意味|뜻|significado|"
                          "sens|bedeutung|значение"},
    {ColumnRole::Meaning, "definition|definitions|定义|解释|definición|définition"},
    {ColumnRole::Meaning,
     "translation|翻译|翻譯|译文|traducción|traduction|übersetzung|traduzione|tradução|перевод"},
    {ColumnRole::Meaning, "back|背面|后面"},
    {ColumnRole::Meaning, "answer|答案|respuesta|réponse|antwort|ответ"},
    {ColumnRole::Other, "no|number|nr|id|index|#|序号|序號|编号"},
    {ColumnRole::Other, "pronunciation|phonetic|phonetics|ipa|reading|音标|音標|发音|读音"},
    {ColumnRole::Other, "pinyin|romaji|拼音"},
    {ColumnRole::Other, "part of speech|pos|词性|詞性"},
    {ColumnRole::Other, "example|examples|sentence|example sentence|例句"},
    {ColumnRole::Other, "unit|lesson|level|单元|课"},
    {ColumnRole::Other, "note|notes|tags|category|备注"},
    {ColumnRole::Language, "english|英语|英文|英語|inglés|anglais|englisch|inglese|inglês|английский|영어"},
    {ColumnRole::Language, "chinese|mandarin|中文|汉语|漢語|语文|chino|chinois|chinesisch|китайский|中国語"},
    {ColumnRole::Language, "spanish|español|espanol|西班牙语|espagnol|spanisch|spagnolo|испанский"},
    {ColumnRole::Language, "french|français|francais|法语|francés|französisch|francese|французский"},
    {ColumnRole::Language, "german|deutsch|德语|alemán|allemand|tedesco|немецкий"},
    {ColumnRole::Language, "italian|italiano|意大利语|italien|italienisch"},
    {ColumnRole::Language, "portuguese|português|葡萄牙语"},
    {ColumnRole::Language, "russian|русский|俄语|ruso|russe|russisch"},
    {ColumnRole::Language, "japanese|日本語|日语|日文|japonés|japonais|japanisch"},
    {ColumnRole::Language, "korean|한국어|韩语"},
    {ColumnRole::Language, "arabic|العربية|阿拉伯语"},
    {ColumnRole::Language, "latin|latein|latín|拉丁语"},
    {ColumnRole::Language, "dutch|nederlands"},
    {ColumnRole::Language, "polish|polski"},
    {ColumnRole::Language, "turkish|türkçe"},
    {ColumnRole::Language, "greek|ελληνικά"},
    {ColumnRole::Language, "hebrew|עברית"},
    {ColumnRole::Language, "hindi|हिन्दी"},
    {ColumnRole::Language, "swedish|svenska"},
    {ColumnRole::Language, "ukrainian|українська"},
    {ColumnRole::Language, "vietnamese|tiếng việt"},
    {ColumnRole::Language, "thai|ไทย"},
    {ColumnRole::Language, "indonesian|bahasa indonesia"},
    {ColumnRole::Language, "czech|čeština"},
    {ColumnRole::Language, "danish|dansk"},
    {ColumnRole::Language, "finnish|suomi"},
    {ColumnRole::Language, "norwegian|norsk"},
    {ColumnRole::Language, "hungarian|magyar"},
    {ColumnRole::Language, "romanian|română"},
    {ColumnRole::Language, "bulgarian|български"},
    {ColumnRole::Language, "croatian|hrvatski"},
    {ColumnRole::Language, "serbian|српски"},
    {ColumnRole::Language, "slovak|slovenčina"},
    {ColumnRole::Language, "catalan|català"},
    {ColumnRole::Language, "irish|gaeilge"},
    {ColumnRole::Language, "welsh|cymraeg"},
    {ColumnRole::Language, "persian|farsi|فارسی"},
    {ColumnRole::Language, "urdu|اردو"},
    {ColumnRole::Language, "bengali|বাংলা"},
    {ColumnRole::Language, "tamil|தமிழ்"},
    {ColumnRole::Language, "malay|bahasa melayu"},
    {ColumnRole::Language, "tagalog|filipino"},
    {ColumnRole::Language, "swahili|kiswahili"},
    {ColumnRole::Language, "cantonese|粤语|粵語"},
    {ColumnRole::Language, "esperanto"},
});

/// Null for any other text. "Meaning (Chinese)", "No." and "English word" are known too.
const UsualHeading* usualHeadingOf(const std::string& text) {
    static const QRegularExpression trimmings(
        uR"(\s*[(（].*|[.:：*\s]+\z|\A\*+|(?<=\S)[ _](word|meaning|translation)\z)"_s);
    static const QHash<QString, const UsualHeading*> bySpelling = [] {
        QHash<QString, const UsualHeading*> all;
        for (const UsualHeading& heading :
             usualHeadings | std::views::reverse) { // so the first wins a spelling that two share
            for (const QString& spelling : QString::fromUtf8(heading.spellings).split(u'|')) {
                all.insert(spelling, &heading);
            }
        }
        return all;
    }();
    return bySpelling.value(syntax::toQString(text).toLower().remove(trimmings));
}

} // namespace

ColumnRole roleOf(const std::string& heading) {
    const UsualHeading* usual = usualHeadingOf(heading);
    return usual == nullptr ? ColumnRole::Unknown : usual->role;
}

bool looksLikeHeader(const Labels& fields) {
    std::set<const UsualHeading*> known;
    std::ranges::transform(fields, std::inserter(known, known.end()), usualHeadingOf);
    known.erase(nullptr);
    const int filled = filledCount(fields);
    return filled == 1 ? !known.empty() && (*known.begin())->role == ColumnRole::Word
                       : known.size() >= 2 && 2 * std::ssize(known) >= filled;
}

bool startsLikeTitle(const std::string& text) {
    static const QRegularExpression start(
        uR"(\A((.{0,30}\h)?(unit|lesson|chapter|week|module|list|lektion|leçon|lección|unidad|урок)\s*\d|第.{1,4}(课|課|单元|章|周)))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return start.match(syntax::toQString(text.substr(0, 200))).hasMatch();
}

} // namespace linkleap
