#include "formats/lists/list_scripts.h"

#include "formats/own/board_syntax.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// Enough for the longest label.
QString startOfRow(std::string_view row) {
    return syntax::toQString(row.substr(0, 4000));
}

std::size_t bytesBefore(const QString& text, qsizetype place) {
    return place > 0 ? static_cast<std::size_t>(text.left(place).toUtf8().size()) : std::string_view::npos;
}

/// The scripts that Japanese mixes count as one.
QChar::Script scriptOf(char32_t letter) {
    const QChar::Script script = QChar::isLetter(letter) ? QChar::script(letter) : QChar::Script_Common;
    return script == QChar::Script_Hiragana || script == QChar::Script_Katakana ? QChar::Script_Han : script;
}

/// The place of the first letter in a second script, or -1.
qsizetype secondScriptIn(const QString& text) {
    QChar::Script first = QChar::Script_Common;
    qsizetype at = 0;
    for (const char32_t letter : text.toUcs4()) {
        const QChar::Script script = scriptOf(letter);
        if (first == QChar::Script_Common) {
            first = script;
        } else if (script != QChar::Script_Common && script != first &&
                   letter != U'θ') { // pronunciations borrow θ
            return at;
        }
        at += QChar::requiresSurrogates(letter) ? 2 : 1;
    }
    return -1;
}

/// Blanks what says nothing of the word's script: anything in brackets, and the T of T恤.
QString withoutAsides(const QString& text) {
    static const QRegularExpression aside(uR"(\[[^\[\]]*+\]|[(（][^()（）]*+[)）]|\A[A-Z](?=\p{Han}))"_s);
    QString bare = text;
    for (const QRegularExpressionMatch& found : aside.globalMatch(text)) {
        std::fill_n(bare.begin() + found.capturedStart(), found.capturedLength(), u'_');
    }
    return bare;
}

/// Kana beside Chinese, which `scriptOf` cannot tell from Japanese. Gives the end of the word, or -1.
qsizetype endOfKana(const QString& text) {
    static const QRegularExpression word(
        uR"(\A\p{Han}*+[ぁ-ー][ぁ-ー\p{Han}]*+(?=\h++\p{Han}[^ぁ-ー]*+\z))"_s);
    return word.match(text).capturedEnd();
}

/// The place of a pronunciation or a part of speech, or -1.
qsizetype remarkIn(const QString& text, bool mayBeBareLetter) {
    static const QRegularExpression remark(
        uR"(\h(\[|/\S|[^\hˈˌːɪʊ]*+[ˈˌːɪʊ]|\*?(vt|vi|adj|adv|prep|pron|conj)[.\h]|\*?(n|v|a|ad|aux|num|art|int|interj)\.))"
        uR"(|(?<=[a-z)）])\[(?![^\[\]]*+\][a-z]++(?!\.)))"_s);
    static const QRegularExpression bareLetter(uR"((?<![Ll]etter)\h\*?[nv]\h)"_s);
    const qsizetype plain = text.indexOf(remark);
    const qsizetype bare = mayBeBareLetter ? text.indexOf(bareLetter) : -1;
    return plain < 0 || bare < 0 ? std::max(plain, bare) : std::min(plain, bare);
}

/// The space between a number on that side and words that are not Latin, or -1.
qsizetype spaceBesideNumber(const QString& text, ScriptHabits::Side side) {
    static const QRegularExpression first(uR"(\A\P{L}*?\d\P{L}*\K\h(?=[(（]?[^\P{L}\p{Latin}]))"_s);
    static const QRegularExpression last(uR"(\A\P{Latin}*\p{L}\P{L}*?\K\h(?=\P{L}*?\d\P{L}*+\z))"_s);
    return side == ScriptHabits::Side::None
               ? -1
               : (side == ScriptHabits::Side::First ? first : last).match(text).capturedStart();
}

} // namespace

ScriptHabits ScriptHabits::of(std::span<const std::string_view> rows) {
    static const QRegularExpression startsInLatin(uR"(\A\P{L}*+\p{Latin})"_s);
    int split = 0;
    int latinFirst = 0;
    int remarks = 0;
    for (const std::string_view row : rows) {
        const QString text = startOfRow(row);
        if (const qsizetype meaning = secondScriptIn(text); meaning >= 0) {
            ++split;
            latinFirst += withoutAsides(text).contains(startsInLatin) ? 1 : 0;
            remarks += remarkIn(text.left(meaning), true) > 0 ? 1 : 0;
        }
    }
    return {2 * latinFirst > split ? Side::First : Side::Last, 2 * remarks > split};
}

std::size_t startOfOtherScript(std::string_view row, ScriptHabits habits) {
    static const QRegularExpression lastSpace(uR"(\A\P{L}*+.*\K\h)"_s);
    const QString text = startOfRow(row);
    const QString bare = withoutAsides(text);
    const qsizetype first = secondScriptIn(text);
    if (first < 0) {
        const qsizetype kana = endOfKana(text);
        return bytesBefore(text, kana < 0 ? spaceBesideNumber(text, habits.latinSide) : kana);
    }
    const qsizetype meaning = std::max(first, secondScriptIn(bare));
    qsizetype place = remarkIn(text.left(meaning), habits.hasRemarks);
    for (const qsizetype end : {first, meaning}) {
        place = place > 0 ? place : lastSpace.match(bare.left(end)).capturedStart();
    }
    return bytesBefore(text, place);
}

std::pair<std::size_t, std::size_t> jointOfScripts(std::string_view row) {
    static const QRegularExpression joint(
        uR"((?<=[a-z])-*+(?=[一-鿿ぁ-ー가-힣А-я])|(?<=[一-鿿ぁ-ー가-힣А-я])-*+(?=[A-Za-z][a-z]))"_s);
    const QString text = startOfRow(row);
    const QRegularExpressionMatch found = joint.match(text);
    return {bytesBefore(text, found.capturedStart()), static_cast<std::size_t>(found.capturedLength())};
}

bool runsIntoMeaning(std::string_view field) {
    const QString bare = withoutAsides(startOfRow(field));
    return secondScriptIn(bare) >= 0 || endOfKana(bare) >= 0 || bare.contains(u'[') || bare.contains(u'(') ||
           bare.contains(u'（');
}

} // namespace linkleap
