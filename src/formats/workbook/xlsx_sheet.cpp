#include "formats/text/wording.h"
#include "formats/workbook/sheet_cells.h"
#include "formats/workbook/shown_number.h"

#include <QDir>
#include <QRegularExpression>

#include <cmath>
#include <map>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// Characters that XML cannot hold are written as _x000D_.
QString unescapedCellText(const QString& text) {
    static const QRegularExpression escape(u"_x([0-9A-Fa-f]{4})_"_s);
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& found : escape.globalMatch(text)) {
        plain +=
            text.mid(done, found.capturedStart() - done) + QChar(found.captured(1).toUShort(nullptr, 16));
        done = found.capturedEnd();
    }
    return plain + text.mid(done);
}

/// The runs of a text, without the readings that Japanese Excel keeps beside them.
QString readRuns(QXmlStreamReader& xml, bool isRun = false) {
    QString text;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"t") {
            text += unescapedCellText(xml.readElementText());
        } else if (xml.name() == u"r" && !isRun) {
            text += readRuns(xml, true);
        } else {
            xml.skipCurrentElement();
        }
    }
    return text;
}

/// From 0, of a reference such as "AB12".
std::int64_t columnOfReference(const QString& reference) {
    std::int64_t column = 0;
    for (const QChar letter : reference.left(3)) {
        column = letter.isLetter() ? 26 * column + (letter.toUpper().unicode() - 'A' + 1) : column;
    }
    return column - 1;
}

class XlsxReader {
public:
    explicit XlsxReader(const ZipArchive& archive) : archive_(archive) {}

    Sheet read(const QString& wanted) {
        readRelations();
        Sheet sheet;
        QString path;
        forEachElement(archive_.part(u"xl/workbook.xml"_s), [&](const QXmlStreamReader& xml) {
            if (xml.name() == u"workbookPr") {
                countsFrom1904_ =
                    countsFrom1904_ || QStringList{u"1"_s, u"true"_s}.contains(attributeOf(xml, u"date1904"));
            } else if (xml.name() == u"sheet" && sheetPaths_.contains(attributeOf(xml, u"id"))) {
                const QString name = attributeOf(xml, u"name");
                const bool isHidden = attributeOf(xml, u"state").endsWith(u"hidden", Qt::CaseInsensitive);
                if (path.isEmpty() && isWantedSheet(name, isHidden, wanted)) {
                    path = sheetPaths_[attributeOf(xml, u"id")];
                    sheet.name = name;
                }
                if (!isHidden) {
                    sheet.allNames += name;
                }
            }
        });
        if (!path.isEmpty()) {
            sheet.cells = readCells(path);
        }
        return sheet;
    }

private:
    void readRelations() {
        std::map<QString, QString> others;
        forEachElement(archive_.part(u"xl/_rels/workbook.xml.rels"_s), [&](const QXmlStreamReader& xml) {
            const QString target = attributeOf(xml, u"Target");
            const QString path = QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : u"xl/"_s + target);
            const QString kind = attributeOf(xml, u"Type").section(u'/', -1);
            (kind == u"worksheet" ? sheetPaths_[attributeOf(xml, u"Id")] : others[kind]) = path;
        });
        if (const auto strings = others.find(u"sharedStrings"_s); strings != others.end()) {
            forEachElement(archive_.part(strings->second), [this](QXmlStreamReader& xml) {
                if (xml.name() == u"si") {
                    strings_ += readRuns(xml);
                }
            });
        }
        if (const auto styles = others.find(u"styles"_s); styles != others.end()) {
            readFormats(styles->second);
        }
    }

    void readFormats(const QString& path) {
        std::map<int, QString> ownFormats;
        forEachElement(archive_.part(path), [&](QXmlStreamReader& xml) {
            if (xml.name() == u"numFmt") {
                ownFormats[attributeOf(xml, u"numFmtId").toInt()] = attributeOf(xml, u"formatCode");
            } else if (xml.name() == u"cellXfs") {
                for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
                    const int id = attributeOf(xml, u"numFmtId").toInt();
                    formats_ += ownFormats.contains(id) ? ownFormats[id] : builtInNumberFormat(id);
                }
            }
        });
    }

    // A row or a cell need not say where it is. It then follows the last.
    QByteArray readCells(const QString& path) const {
        SheetCells cells;
        std::int64_t row = -1;
        std::int64_t column = -1;
        forEachElement(archive_.part(path), [&](QXmlStreamReader& xml) {
            const QString place = attributeOf(xml, u"r");
            if (xml.name() == u"row") {
                row = place.isEmpty() ? row + 1 : std::int64_t{place.toInt()} - 1;
                column = -1;
            } else if (xml.name() == u"c") {
                column = place.isEmpty() ? column + 1 : columnOfReference(place);
                cells.put(row, column, readCell(xml, row + 1));
            }
        });
        return cells.text();
    }

    QString readCell(QXmlStreamReader& xml, std::int64_t line) const {
        const QString type = attributeOf(xml, u"t");
        const QString format = formats_.value(attributeOf(xml, u"s").toInt());
        QString value;
        bool hasFormula = false;
        while (xml.readNextStartElement()) {
            if (xml.name() == u"v" || xml.name() == u"is") {
                value = xml.name() == u"v" ? unescapedCellText(xml.readElementText()) : readRuns(xml);
            } else {
                hasFormula = hasFormula || xml.name() == u"f";
                xml.skipCurrentElement();
            }
        }
        if (value.isEmpty() && hasFormula && type != u"str") {
            throw InputError(
                std::max<std::int64_t>(line, 0),
                FileText::tr(
                    "a formula has no stored value: open the workbook in a spreadsheet, and save it again"));
        }
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        if (value.isEmpty() || (type != u"s" && !(isNumber && std::isfinite(number)))) {
            return value;
        }
        if (type == u"s") {
            return isNumber && 0 <= number && number < static_cast<double>(strings_.size())
                       ? strings_[static_cast<qsizetype>(number)]
                       : throw damagedWorkbook();
        }
        if (type == u"b") {
            return number == 0 ? u"FALSE"_s : u"TRUE"_s;
        }
        return type.isEmpty() || type == u"n" ? shownNumber(number, format, countsFrom1904_) : value;
    }

    const ZipArchive& archive_;
    /// By the id that the workbook gives each. A sheet that is only a chart has none.
    std::map<QString, QString> sheetPaths_;
    QStringList strings_;
    /// By a cell's style.
    QStringList formats_;
    bool countsFrom1904_ = false;
};

} // namespace

Sheet readXlsxSheet(const ZipArchive& archive, const QString& wanted) {
    return XlsxReader(archive).read(wanted);
}

} // namespace linkleap
