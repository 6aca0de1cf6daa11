#include "formats/lists/list_dialects.h"

#include "formats/import/board_import.h"

#include <QRegularExpression>

#include <map>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// Stands for Markdown's \| while a row is split. No text has it, since it is a control character.
constexpr char escapedBar = '\1';

ListCut ankiCut(const QString& value) {
    static const std::map<QString, const char*> names{{u"tab"_s, "\t"},      {u"comma"_s, ","},
                                                      {u"semicolon"_s, ";"}, {u"space"_s, " "},
                                                      {u"pipe"_s, "|"},      {u"colon"_s, ":"}};
    const auto named = names.find(value.trimmed().toLower());
    const std::string mark =
        named != names.end() ? named->second : (value.size() > 1 ? value.trimmed() : value).toStdString();
    return mark == " " ? ListCut::named(mark) : ListCut{ListCut::Kind::Columns, mark};
}

/// In a file with these headers, every other line that starts with # is a comment.
void takeAnkiHeaders(std::vector<ListLine>& lines, ListDialect& dialect) {
    static const QRegularExpression header(
        uR"(\A#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):(.*)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const auto isRemark = [](const ListLine& line) { return line.text.starts_with('#'); };
    bool hasHtml = true;
    for (const ListLine& line : std::span(lines.begin(), std::ranges::find_if_not(lines, isRemark))) {
        const QRegularExpressionMatch found = header.match(syntax::toQString(line.text));
        const QString key = found.captured(1).toLower();
        const QString value = found.captured(2);
        dialect.isAnki = dialect.isAnki || found.hasMatch();
        if (key == u"separator" && !value.isEmpty()) {
            dialect.cut = ankiCut(value);
        } else if (key == u"html") {
            hasHtml = !value.contains(u"false", Qt::CaseInsensitive);
        } else if (key == u"columns") {
            dialect.header = ListLine{value.toStdString(), line.number};
        } else if (key.endsWith(u" column") && value.toInt() > 0) {
            dialect.unusedColumns.insert(value.toInt() - 1);
        }
    }
    if (dialect.isAnki) {
        dialect.hasHtml = hasHtml;
        std::erase_if(lines, isRemark);
    }
}

/// A file may have several tables, each with its header over a rule.
void takeMarkdownFrames(std::vector<ListLine>& lines, ListDialect& dialect) {
    static const QRegularExpression rule(uR"(\A(?=.*\|)[ |]*+(:?-++:?[ |]*+)++\z)"_s);
    static const QRegularExpression frame(uR"(\A\s*(\||#+ )|\|\s*\z)"_s);
    const auto isRule = [](const ListLine& line) {
        return line.text.find("--") != std::string::npos &&
               rule.match(syntax::toQString(line.text)).hasMatch();
    };
    if (lines.empty() || std::none_of(lines.begin() + 1, lines.end(), isRule)) {
        return;
    }
    dialect.isMarkdown = true;
    dialect.cut = ListCut::named("|");
    std::vector<ListLine> rows;
    for (ListLine& line : lines) {
        if (!isRule(line)) {
            line.text = syntax::toQString(line.text)
                            .replace(u"\\|"_s, QChar::fromLatin1(escapedBar))
                            .remove(frame)
                            .toStdString();
            rows.push_back(std::move(line));
        } else if (!rows.empty()) {
            dialect.header = dialect.header.value_or(rows.back());
            rows.pop_back();
        }
    }
    lines = std::move(rows);
}

QString withoutHtml(QString text) {
    static const QRegularExpression gap(uR"(<(br|/?div|/?p|/?li)\b[^<>]*>)"_s,
                                        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tag(uR"(<[/!]?[A-Za-z-][^<>]*>)"_s);
    static const QRegularExpression entity(
        uR"(&(?:#(\d{1,7})|#[xX]([0-9A-Fa-f]{1,6})|(nbsp|lt|gt|quot|apos|amp));)"_s);
    static const std::map<QString, char32_t> named{{u"nbsp"_s, ' '}, {u"lt"_s, '<'},    {u"gt"_s, '>'},
                                                   {u"quot"_s, '"'}, {u"apos"_s, '\''}, {u"amp"_s, '&'}};
    text.replace(gap, u" "_s).remove(tag);
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& found : entity.globalMatch(text)) {
        const char32_t code = found.hasCaptured(3)   ? named.at(found.captured(3))
                              : found.hasCaptured(1) ? found.captured(1).toUInt()
                                                     : found.captured(2).toUInt(nullptr, 16);
        const char32_t letter =
            code < ' ' || code > QChar::LastValidCodePoint || QChar::isSurrogate(code) ? ' ' : code;
        plain += text.mid(done, found.capturedStart() - done) + QString::fromUcs4(&letter, 1);
        done = found.capturedEnd();
    }
    return plain + text.mid(done);
}

} // namespace

ListDialect ListDialect::takeFrom(std::vector<ListLine>& lines) {
    ListDialect dialect;
    if (const auto named =
            lines.empty() ? std::nullopt : separatorNamedBy({lines.front().text, lines.front().number})) {
        dialect.cut = ListCut::named(std::string(spellingOf(*named)));
        lines.erase(lines.begin());
        return dialect;
    }
    takeAnkiHeaders(lines, dialect);
    if (!dialect.isAnki) {
        takeMarkdownFrames(lines, dialect);
    }
    return dialect;
}

std::string ListDialect::labelOf(const std::string& field) const {
    static const QRegularExpression sound(uR"(\[sound:[^\]]*\])"_s);
    static const QRegularExpression emphasis(uR"(\A(\*\*|`|\*)([^*`]+)\1\z)"_s);
    if (!isAnki && !isMarkdown) {
        return field;
    }
    QString text = syntax::toQString(field);
    if (isMarkdown) {
        text.replace(QChar::fromLatin1(escapedBar), u'|')
            .replace(u"<br>"_s, u" "_s)
            .replace(emphasis, uR"(\2)"_s);
    } else {
        text = hasHtml ? withoutHtml(text.remove(sound)) : text.remove(sound);
    }
    return std::string(syntax::trimmed(text.simplified().toStdString()));
}

} // namespace linkleap
