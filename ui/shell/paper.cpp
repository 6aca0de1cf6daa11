#include "shell/paper.h"

#include <QLocale>
#include <QPrinter>

namespace linkleap {

QPageSize usualPaper() {
    const bool usesLetter = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    return QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4);
}

bool hasPrintDialog([[maybe_unused]] const QPrinter& printer) {
#ifdef Q_OS_WIN
    return printer.outputFormat() == QPrinter::NativeFormat;
#else
    return true;
#endif
}

} // namespace linkleap
