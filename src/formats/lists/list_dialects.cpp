#include "formats/lists/list_dialects.h"

#include "formats/import/board_import.h"

#include <QRegularExpression>

#include <map>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// These stand for Markdown's \| and its plain quotes while a row is split. No text has such control
/// characters.
constexpr char escapedBar = '\1';
constexpr char plainQuote = '\2';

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
    // Anki's older exports have no headers.
    if (!dialect.isAnki && std::ranges::any_of(lines, [](const ListLine& line) {
            return line.text.find("[sound:") != std::string::npos &&
                   line.text.find('\t') != std::string::npos;
        })) {
        dialect.isAnki = dialect.hasHtml = true;
    } else if (dialect.isAnki) {
        dialect.hasHtml = hasHtml;
        std::erase_if(lines, isRemark);
        // A spreadsheet that saves the file again keeps the header, but uses a separator of its own.
        if (dialect.cut && std::ranges::none_of(lines, [&](const ListLine& line) {
                return line.text.find(dialect.cut->mark) != std::string::npos;
            })) {
            dialect.cut.reset();
        }
    }
}

/// A file may have several tables, each with its header over a rule. Of the text round them, only a first
/// line is kept, as the title.
void takeMarkdownFrames(std::vector<ListLine>& lines, ListDialect& dialect) {
    static const QRegularExpression rule(uR"(\A(?=.*\|)[ |]*+(:?-++:?[ |]*+)++\z)"_s);
    static const QRegularExpression frame(uR"(\A\s*(\||#+ )|\|\s*\z)"_s);
    const auto isRule = [](const ListLine& line) {
        return line.text.size() < 4000 && line.text.find('-') != std::string::npos &&
               rule.match(syntax::toQString(line.text)).hasMatch();
    };
    if (lines.empty() || std::none_of(lines.begin() + 1, lines.end(), isRule)) {
        return;
    }
    dialect.isMarkdown = true;
    dialect.cut = ListCut::named("|");
    std::vector<ListLine> rows;
    bool isInTable = false;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        const bool hasBar = line->text.find('|') != std::string::npos;
        const bool isApart = line->followsBlank || line->text.starts_with('#');
        isInTable = isInTable && (hasBar || !isApart);
        // Within a table, a row of dashes stands for empty cells.
        const bool isHeader = line + 1 != lines.end() && isRule(line[1]) &&
                              (!isInTable || isApart || line[1].text.find("---") != std::string::npos);
        if (isRule(*line)) {
            continue;
        }
        line->text = syntax::toQString(line->text)
                         .replace(u"\\|"_s, QChar::fromLatin1(escapedBar))
                         .replace(u'"', QChar::fromLatin1(plainQuote))
                         .remove(frame)
                         .toStdString();
        if (isHeader) {
            dialect.header = dialect.header.value_or(*line);
            isInTable = true;
        } else if (isInTable || line == lines.begin()) {
            rows.push_back(std::move(*line));
        }
    }
    lines = std::move(rows);
}

/// Zero for a name that is not known.
char32_t entityNamed(const QString& name) {
    static const QStringList fromNoBreakSpace =
        QStringLiteral(
            "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn "
            "sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave "
            "Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc "
            "Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute "
            "THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml "
            "igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave "
            "uacute ucirc uuml yacute thorn yuml")
            .split(u' ');
    static const std::map<QString, char32_t> others{
        {u"lt"_s, U'<'},    {u"gt"_s, U'>'},    {u"quot"_s, U'"'},   {u"apos"_s, U'\''}, {u"amp"_s, U'&'},
        {u"ndash"_s, U'–'}, {u"mdash"_s, U'—'}, {u"hellip"_s, U'…'}, {u"lsquo"_s, U'‘'}, {u"rsquo"_s, U'’'},
        {u"ldquo"_s, U'“'}, {u"rdquo"_s, U'”'}, {u"oelig"_s, U'œ'},  {u"euro"_s, U'€'},  {u"rarr"_s, U'→'}};
    const qsizetype place = fromNoBreakSpace.indexOf(name);
    return place >= 0 ? static_cast<char32_t>(0xA0 + place) : others.contains(name) ? others.at(name) : 0;
}

QString withoutHtml(QString text) {
    static const QRegularExpression gap(uR"(<(br|/?div|/?p|/?li)\b[^<>]*>)"_s,
                                        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tag(uR"(<(style|script|rt|rp)\b[^<>]*>[^<]*|<[/!]?[A-Za-z-][^<>]*>)"_s);
    static const QRegularExpression entity(uR"(&(?:#(\d{1,7})|#[xX]([0-9A-Fa-f]{1,6})|(\w{2,6}));)"_s);
    text.replace(gap, u" "_s).remove(tag);
    if (!text.contains(u'&')) {
        return text;
    }
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& found : entity.globalMatch(text)) {
        const char32_t code = found.hasCaptured(3)   ? entityNamed(found.captured(3))
                              : found.hasCaptured(1) ? found.captured(1).toUInt()
                                                     : found.captured(2).toUInt(nullptr, 16);
        if (code == 0 && found.hasCaptured(3)) {
            continue;
        }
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
            .replace(QChar::fromLatin1(plainQuote), u'"')
            .replace(u"<br>"_s, u" "_s)
            .replace(emphasis, uR"(\2)"_s);
    } else {
        text = text.contains(u'[') ? text.remove(sound) : text;
        text = hasHtml ? withoutHtml(text) : text;
    }
    return std::string(syntax::trimmed(text.simplified().toStdString()));
}

} // namespace linkleap
