#pragma once

#include "formats/input_error.h"
#include "linkup/session/records.h"

// The best results, and with them the campaign's progress. docs/files.md gives the layout.
namespace linkleap {

/// Throws an InputError.
Records readRecords(const QByteArray& bytes);
QByteArray writeRecords(const Records& records);

} // namespace linkleap
