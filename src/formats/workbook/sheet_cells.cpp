#include "formats/workbook/sheet_cells.h"

#include "formats/identify.h"
#include "formats/text/wording.h"

using namespace Qt::StringLiterals;

namespace linkleap {

InputError damagedWorkbook() {
    return {0, FileText::tr("the workbook is damaged, cut short or locked by a password")};
}

InputError oversizedWorkbook() {
    return {0, FileText::tr("the file is too large: it unpacks to over %1 MB").arg(largestImport >> 20)};
}

void SheetCells::put(std::int64_t row, std::int64_t column, const QString& text) {
    constexpr std::int64_t mostRows = 100'000;
    QString label = text.trimmed();
    if (label.isEmpty()) {
        return;
    }
    lastColumn_ = std::max(lastColumn_, column);
    if (row >= mostRows || lastColumn_ >= largestImport ||
        bytes_ + label.size() + (row + 1) * lastColumn_ > largestImport) {
        throw oversizedWorkbook();
    }
    if (row < 0 || column < 0 || row + 1 < std::ssize(rows_) ||
        (row + 1 == std::ssize(rows_) && column <= rows_.back().lastColumn)) {
        throw damagedWorkbook();
    }
    label.replace(u"\r\n"_s, u" "_s).replace(u'"', u"\"\""_s);
    std::ranges::replace_if(
        label, [](QChar letter) { return letter < u' '; }, u' ');
    const QByteArray field = '"' + label.toUtf8() + '"';
    rows_.resize(row + 1);
    rows_.back().text.append(column - std::exchange(rows_.back().lastColumn, column), '\t').append(field);
    bytes_ += field.size();
}

QByteArray SheetCells::text() const {
    QByteArray text;
    for (const Row& row : rows_) {
        text.append(row.text).append(lastColumn_ - row.lastColumn, '\t').append('\n');
    }
    return text;
}

void forEachElement(const QByteArray& document, const std::function<void(QXmlStreamReader&)>& visit) {
    QXmlStreamReader xml(document);
    // No workbook has a DTD, and its entities could grow without limit.
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::DTD) {
        if (xml.isStartElement()) {
            visit(xml);
        }
    }
    if (!xml.isEndDocument()) {
        throw damagedWorkbook();
    }
}

QString attributeOf(const QXmlStreamReader& xml, QStringView name) {
    const QXmlStreamAttributes attributes = xml.attributes();
    const auto found = std::ranges::find(attributes, name, &QXmlStreamAttribute::name);
    return found == attributes.end() ? QString() : found->value().toString();
}

bool isWantedSheet(const QString& name, bool isHidden, const QString& wanted) {
    return !name.isEmpty() && (wanted.isEmpty() ? !isHidden : name.compare(wanted, Qt::CaseInsensitive) == 0);
}

} // namespace linkleap
