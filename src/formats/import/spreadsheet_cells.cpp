#include "formats/import/spreadsheet_cells.h"

#include "formats/own/board_file.h"
#include "formats/own/share_code.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QChar labelGuard = u'\u2060';
constexpr QChar tabPicture = u'␉';

/// Further guards keep the rest of the label whole. One goes between spaces, which HTML would merge, and
/// after a last one. A tab would end the field, so it becomes a guard and ␉. A guard of its own is doubled.
QString withGuard(const QString& label) {
    QString field = labelGuard;
    for (const QChar letter : label) {
        if (letter == labelGuard || letter == u'\t' || (letter == u' ' && field.back() == u' ')) {
            field += labelGuard;
        }
        field += letter == u'\t' ? tabPicture : letter;
    }
    return field.back().isSpace() ? field + labelGuard : field;
}

QString withoutGuard(QStringView field) {
    QString label;
    bool followsGuard = false;
    for (const QChar letter : field.sliced(1)) {
        if (followsGuard || letter != labelGuard) {
            label += followsGuard && letter == tabPicture ? QChar(u'\t') : letter;
        }
        followsGuard = !followsGuard && letter == labelGuard;
    }
    return label;
}

/// The first line of a board file, or one of its settings.
bool startsBoardFile(const QString& field) {
    static const QRegularExpression start(uR"(^(linkleap\s|\p{L}{4,}\s*[:：]))"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    return start.match(field).hasMatch();
}

std::optional<Cell> facelessCell(const QString& field) {
    if (field.isEmpty() || field == u".") {
        return Cell();
    }
    return field == u"#" ? Cell::wall() : field == u"?" ? std::optional(Cell::undealt()) : std::nullopt;
}

/// Whether a text cell that holds the bare label reads back as that label.
bool comesBackBare(const QString& label) {
    return !facelessCell(label) && label.front() != labelGuard && label.front() != u'"' &&
           !label.front().isSpace() && !label.back().isSpace() && !label.contains(u"  ") &&
           !label.contains(u'\t') && !startsBoardFile(label) && countShareCodes(label) == 0;
}

/// Whether a spreadsheet shows the label as it is, even when not told that it is text. A digit among letters
/// is enough for a date, as in MAR1.
bool isLeftAlone(const QString& label) {
    static const QRegularExpression harmless(
        uR"(\A(0|[1-9][0-9]{0,8}|(?!true\z|false\z)[\p{L}\p{So}][\p{L}\p{M}\p{So}\x{200D}]*)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return harmless.match(label).hasMatch();
}

/// LibreOffice takes a cell's format from `sdnum`, and Excel from `mso-number-format`; @ means text. Google
/// Sheets takes a typed value, where type 2 is text.
QString htmlCellOf(const QString& label) {
    const QString field = comesBackBare(label) ? label : withGuard(label);
    const QJsonDocument typed(QJsonObject{{u"1"_s, 2}, {u"2"_s, field}});
    return uR"(<td sdnum="1033;0;@" style="mso-number-format:'\@'" data-sheets-value="%1">%2</td>)"_s.arg(
        QString::fromUtf8(typed.toJson(QJsonDocument::Compact)).toHtmlEscaped(), field.toHtmlEscaped());
}

struct TableSyntax {
    QString (*ofLabel)(const QString&);
    /// With %1 for what a cell without a face holds.
    QString faceless;
    QString rowStart;
    QString betweenCells;
    QString rowEnd;
};

/// An empty cell is an empty field. But LibreOffice copies a range without its empty edges, so a dot in the
/// corner holds such an edge in place.
QString facelessField(const Board& board, Point at) {
    if (!board.at(at).isEmpty()) {
        return board.at(at).isWall() ? u"#"_s : u"?"_s;
    }
    const Rect bounds = board.bounds();
    const auto isEmptyLine = [&](Point from, Point to) {
        for (const Point cell : Rect{from, to}) {
            if (!board.at(cell).isEmpty()) {
                return false;
            }
        }
        return true;
    };
    const bool holdsEdge =
        (at == bounds.min || at == bounds.max) &&
        (isEmptyLine({1, at.y}, {bounds.max.x, at.y}) || isEmptyLine({at.x, 1}, {at.x, bounds.max.y}));
    return holdsEdge ? u"."_s : u""_s;
}

QString writeCellRows(const Board& board, const TableSyntax& table) {
    QStringList faces;
    for (const std::string& label : board.labels()) {
        faces += table.ofLabel(QString::fromStdString(label));
    }
    QString rows;
    for (const Point at : board.bounds()) {
        const Cell cell = board.at(at);
        rows += at.x == 1 ? table.rowStart : table.betweenCells;
        rows += cell.hasFace() ? faces[cell.look()] : table.faceless.arg(facelessField(board, at));
        if (at.x == board.width()) {
            rows += table.rowEnd;
        }
    }
    return rows;
}

/// Takes the text up to the next tab or line end. Quotes count only if they enclose the whole field, since
/// spreadsheets copy a cell such as `"a" b` as it is.
QString takeCellField(QStringView& text) {
    const auto endsField = [](QChar letter) { return letter == u'\t' || letter == u'\r' || letter == u'\n'; };
    if (text.startsWith(u'"')) {
        qsizetype close = text.indexOf(u'"', 1);
        while (close > 0 && text.sliced(close + 1).startsWith(u'"')) {
            close = text.indexOf(u'"', close + 2);
        }
        if (close > 0 && (close + 1 == text.size() || endsField(text[close + 1]))) {
            QString field = text.sliced(1, close - 1).toString();
            text = text.sliced(close + 1);
            return field.replace(u"\"\""_s, u"\""_s);
        }
    }
    const QStringView field(text.begin(), std::ranges::find_if(text, endsField));
    text = text.sliced(field.size());
    return field.toString();
}

/// Nothing if the rows are of unequal length, or too large for a board.
std::optional<std::vector<QStringList>> splitCellRows(QStringView text) {
    std::vector<QStringList> rows;
    while (!text.isEmpty()) {
        QStringList row{takeCellField(text)};
        while (text.startsWith(u'\t') && row.size() <= Board::maxSide) {
            text = text.sliced(1);
            row += takeCellField(text);
        }
        text = text.mid(text.startsWith(u"\r\n") ? 2 : 1);
        rows.push_back(row);
        if (row.size() != rows.front().size() ||
            std::max(row.size(), qsizetype{std::ssize(rows)}) > Board::maxSide) {
            return std::nullopt;
        }
    }
    return rows;
}

} // namespace

QString textFieldOf(const QString& label) {
    if (isLeftAlone(label)) {
        return label;
    }
    // An import may be set to split at these too, which would leave a formula after one of them unguarded.
    static const QRegularExpression separator(uR"([,;|"\s])"_s,
                                              QRegularExpression::UseUnicodePropertiesOption);
    QString field = withGuard(label);
    return field.contains(separator) ? u'"' + field.replace(u'"', u"\"\""_s) + u'"' : field;
}

QString writeCellsAsText(const Board& board) {
    return writeCellRows(board, {textFieldOf, u"%1"_s, {}, u"\t"_s, u"\n"_s});
}

QString writeCellsAsHtml(const Board& board) {
    return uR"(<html><head><meta http-equiv="content-type" content="text/html; charset=utf-8"></head>)"_s +
           u"<body><table>\n"_s +
           writeCellRows(board, {htmlCellOf, u"<td>%1</td>"_s, u"<tr>"_s, {}, u"</tr>\n"_s}) +
           u"</table></body></html>\n"_s;
}

std::optional<Board> readCells(const QString& text, const QString& html) {
    const bool hasGuard = text.startsWith(labelGuard) || text.contains(u'\n' + QString(labelGuard)) ||
                          text.contains(u'"' + QString(labelGuard));
    if (!hasGuard && !text.contains(u'\t') && !html.contains(u"<td", Qt::CaseInsensitive)) {
        return std::nullopt;
    }
    const auto rows = splitCellRows(text);
    if (!rows || rows->empty() || startsBoardFile(rows->front().front())) {
        return std::nullopt;
    }
    Board board(static_cast<int>(rows->front().size()), static_cast<int>(rows->size()));
    for (const Point at : board.bounds()) {
        const QString field = (*rows)[at.y - 1][at.x - 1].trimmed().replace(u'\n', u' ').remove(u'\r');
        const bool isGuarded = field.startsWith(labelGuard);
        const QString label = isGuarded ? withoutGuard(field) : field;
        const bool hasControl =
            std::ranges::any_of(field, [](QChar letter) { return letter < u' ' && letter != u'\t'; });
        if (hasControl || label.toUcs4().size() > longestLabel ||
            (!isGuarded && countShareCodes(label) > 0)) {
            return std::nullopt;
        }
        const auto faceless = isGuarded && !label.isEmpty() ? std::nullopt : facelessCell(label);
        board.set(at, faceless ? *faceless : Cell::tile(board.lookFor(label.toStdString())));
    }
    return board;
}

} // namespace linkleap
