#include "formats/workbook/sheet_cells.h"

#include <set>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

std::int64_t repeatsOf(const QXmlStreamReader& xml, QStringView attribute) {
    return std::max(1, attributeOf(xml, attribute).toInt());
}

/// A cell's paragraphs, which are what it shows. Comments, drawings and readings above the text are left out.
QString readShownText(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isCharacters() && depth > 1) {
            text += xml.text();
        } else if (xml.isEndElement()) {
            --depth;
        } else if (xml.isStartElement() &&
                   ((depth == 1 && xml.name() != u"p") || xml.name() == u"ruby-text")) {
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            const bool isSpace =
                depth++ == 1 || xml.name() == u"s" || xml.name() == u"tab" || xml.name() == u"line-break";
            text += isSpace ? u" "_s : u""_s;
        }
    }
    return text.trimmed();
}

/// Empty cells and rows may be repeated a million times, so only the filled ones are gone through.
void readOdsRow(QXmlStreamReader& xml, std::int64_t& row, SheetCells& cells) {
    struct Run {
        std::int64_t column;
        std::int64_t count;
        QString text;
    };
    const std::int64_t end = row + repeatsOf(xml, u"number-rows-repeated");
    std::vector<Run> runs;
    for (std::int64_t column = 0; xml.readNextStartElement();) {
        const std::int64_t count = repeatsOf(xml, u"number-columns-repeated");
        const QString value = attributeOf(xml, u"value") + attributeOf(xml, u"string-value");
        if (const QString text = readShownText(xml); !(text + value).trimmed().isEmpty()) {
            runs.push_back({column, count, text.isEmpty() ? value : text});
        }
        column += count;
    }
    for (; row < end && !runs.empty(); ++row) {
        for (const auto& [column, count, text] : runs) {
            for (std::int64_t repeat = 0; repeat < count; ++repeat) {
                cells.put(row, column + repeat, text);
            }
        }
    }
    row = end;
}

} // namespace

Sheet readOdsSheet(const ZipArchive& archive, const QString& wanted) {
    Sheet sheet;
    SheetCells cells;
    std::set<QString> hiddenStyles;
    QString style;
    bool isReading = false;
    std::int64_t row = 0;
    forEachElement(archive.part(u"content.xml"_s), [&](QXmlStreamReader& xml) {
        if (xml.name() == u"style") {
            style = attributeOf(xml, u"name");
        } else if (xml.name() == u"table-properties" && attributeOf(xml, u"display") == u"false") {
            hiddenStyles.insert(style);
        } else if (xml.name() == u"table") {
            const QString name = attributeOf(xml, u"name");
            const bool isHidden = hiddenStyles.contains(attributeOf(xml, u"style-name"));
            isReading = sheet.name.isEmpty() && isWantedSheet(name, isHidden, wanted);
            sheet.name = isReading ? name : sheet.name;
            if (!isHidden) {
                sheet.allNames += name;
            }
        } else if (xml.name() == u"table-row" && isReading) {
            readOdsRow(xml, row, cells);
        }
    });
    sheet.cells = cells.text();
    return sheet;
}

} // namespace linkleap
