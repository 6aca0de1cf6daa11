#pragma once

#include "designer/design_files.h"

#include <QDialog>

namespace linkleap {

/// Shows a board's picture and its code, to copy or to save.
class ShareDialog : public QDialog {
    Q_OBJECT

public:
    /// `files` holds the board, and does the copying and saving.
    ShareDialog(const Board& board, DesignFiles& files, bool isUnwinnable, QWidget* parent);
};

} // namespace linkleap
