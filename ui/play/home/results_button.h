#pragma once

#include "shell/file_saver.h"
#include "store/lesson_results.h"

#include <QPushButton>

namespace linkleap {

/// Copies a lesson's results, or saves them for a spreadsheet.
class ResultsButton : public QPushButton {
    Q_OBJECT

public:
    ResultsButton(const OpenPack& lesson, const Records& records, QWidget* parent);

private:
    FileSaver saver_;
};

} // namespace linkleap
