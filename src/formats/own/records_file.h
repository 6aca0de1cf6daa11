#pragma once

#include "formats/text/input_error.h"
#include "linkup/records/records.h"

// The best results, and with them the campaign's progress. docs/maintainers/formats.md gives the layout.
namespace linkleap {

bool isRecordsFile(const QByteArray& utf8);

/// Throws an InputError.
Records readRecords(const QByteArray& bytes);
QByteArray writeRecords(const Records& records);

} // namespace linkleap
