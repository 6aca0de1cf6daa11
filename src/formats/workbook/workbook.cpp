#include "formats/workbook/workbook.h"

#include "formats/text/wording.h"
#include "formats/workbook/sheet_cells.h"

using namespace Qt::StringLiterals;

namespace linkleap {

bool isZipFile(const QByteArray& bytes) {
    return bytes.startsWith("PK\x03\x04");
}

Sheet readSheet(const QByteArray& zipFile, const QString& name) {
    const ZipArchive archive(zipFile);
    const bool isOds =
        archive.has(u"mimetype"_s) && archive.part(u"mimetype"_s).contains("opendocument.spreadsheet");
    if (!isOds && !archive.has(u"xl/workbook.xml"_s)) {
        throw InputError(0, FileText::tr("this is an archive or a document, not an .xlsx or .ods workbook: "
                                         "unpack it, or copy and paste its table"));
    }
    Sheet sheet = isOds ? readOdsSheet(archive, name) : readXlsxSheet(archive, name);
    if (sheet.name.isEmpty()) {
        QStringList names;
        for (const QString& other : sheet.allNames.mid(0, 20)) {
            names += excerpt(other);
        }
        throw names.isEmpty()
            ? damagedWorkbook()
            : InputError(0, filled(FileText::tr("the workbook has no sheet %1, but only %2"), excerpt(name),
                                   names.join(u", ")));
    }
    return sheet;
}

} // namespace linkleap
