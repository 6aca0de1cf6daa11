#pragma once

#include <QStringList>

namespace linkleap {

/// One sheet of an .xlsx or .ods workbook.
struct Sheet {
    /// As a spreadsheet saves it as text: a line for each row, with quoted fields between tabs.
    QByteArray cells{};
    QString name{};
    /// Of every sheet that is not hidden, in order.
    QStringList allNames{};
};

bool isZipFile(const QByteArray& bytes);

/// The sheet of that name, or the first if the name is empty. Throws an InputError.
Sheet readSheet(const QByteArray& zipFile, const QString& name);

} // namespace linkleap
