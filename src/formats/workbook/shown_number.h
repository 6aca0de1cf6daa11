#pragma once

#include <QString>

namespace linkleap {

/// A number of an .xlsx cell as its format shows it, where that changes what a reader takes it for: a date, a
/// time, a percentage, a fraction, or so many digits. A date is always written as 2026-12-31.
/// `countsFrom1904` is the workbook's.
QString shownNumber(double number, QString format, bool countsFrom1904);

/// The format that every workbook has under that number, as far as `shownNumber` tells them apart.
QString builtInNumberFormat(int id);

} // namespace linkleap
