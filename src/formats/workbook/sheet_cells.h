#pragma once

#include "formats/text/input_error.h"
#include "formats/workbook/workbook.h"
#include "formats/workbook/zip_archive.h"

#include <QXmlStreamReader>

#include <functional>

// What the readers of the two kinds of workbook share.
namespace linkleap {

InputError damagedWorkbook();
InputError oversizedWorkbook();

/// Gathers a sheet's filled cells, which come in reading order.
class SheetCells {
public:
    /// Both count from 0. Throws an InputError if the sheet grows too large.
    void put(std::int64_t row, std::int64_t column, const QString& text);
    /// As `Sheet::cells`.
    QByteArray text() const;

private:
    struct Row {
        QByteArray text;
        std::int64_t lastColumn = 0;
    };

    std::vector<Row> rows_;
    std::int64_t lastColumn_ = 0;
    std::int64_t bytes_ = 0;
};

/// Calls `visit` at the start of each element of the document. It may read on to that element's end.
void forEachElement(const QByteArray& document, const std::function<void(QXmlStreamReader&)>& visit);
/// By its name without a prefix, since programs differ in their namespaces.
QString attributeOf(const QXmlStreamReader& xml, QStringView name);

/// Whether a workbook's sheet is the one to read, of those before it being none.
bool isWantedSheet(const QString& name, bool isHidden, const QString& wanted);

/// The sheet's name is null if there is no such sheet.
Sheet readXlsxSheet(const ZipArchive& archive, const QString& wanted);
Sheet readOdsSheet(const ZipArchive& archive, const QString& wanted);

} // namespace linkleap
