#pragma once

#include "formats/text/input_error.h"

// Kinds of file that people try and Linkleap does not read. Each throws an InputError that says what to do.
namespace linkleap {

/// Pictures, old workbooks, archives and PDF, by their first bytes.
void refuseForeignBinary(const QByteArray& bytes);
/// XML, HTML, RTF and Kyodai's layouts.
void refuseForeignText(const QString& text);

} // namespace linkleap
