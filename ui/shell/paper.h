#pragma once

#include <QPageSize>

class QPrinter;

namespace linkleap {

/// Letter in the United States, and A4 elsewhere.
QPageSize usualPaper();

/// On Windows there is none unless a printer is installed. A PDF is then the way to print.
bool hasPrintDialog(const QPrinter& printer);

} // namespace linkleap
